//! The controls that menus are made of. Each works by pointer, finger and keys; a gamepad's
//! presses arrive as keys.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align, Align2, Color32, Context, EventFilter, FontId, Id, Key, Label, Painter, Rect, Response,
    RichText, Sense, Stroke, Ui, Vec2, WidgetText, lerp, pos2, remap_clamp,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::{
    icons::Icon,
    theme::{self, GAP, TARGET},
};

const PADDING: f32 = 14.0;

#[derive(Clone)]
pub struct Focus {
    pub id: Id,
    pub name: String,
}

/// The control that last had the focus in the open menu. There is none as a menu opens.
pub fn focus(context: &Context) -> Option<Focus> {
    context.data(|data| data.get_temp(Id::NULL))
}

pub fn forget_focus(context: &Context) {
    context.data_mut(|data| data.remove::<Focus>(Id::NULL));
}

/// Makes `response` the control that has the focus when its menu opens, in place of the first.
pub fn start_on(response: &Response) {
    if focus(&response.ctx).is_none() {
        response.request_focus();
    }
}

/// A focusable plate, for the caller to paint on. The first in a menu takes the focus, so that
/// keys always have somewhere to start from.
pub fn control(ui: &mut Ui, size: Vec2, sense: Sense, name: &str, fill: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, sense);
    let pointed_at = response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO);
    let typing = ui.ctx().text_edit_focused();
    let first = ui.memory(|memory| memory.focused().is_none());
    if (pointed_at && !typing) || response.clicked() || first {
        response.request_focus();
    }
    // A later control may yet claim the first focus, by `start_on`.
    if response.has_focus() && !first {
        let now = Focus { id: response.id, name: name.into() };
        // egui's own `gained_focus` misses a move by the arrow keys.
        if focus(ui.ctx()).is_none_or(|before| before.id != now.id) && !pointed_at {
            // The margin brings in a heading above.
            ui.scroll_to_rect(rect.expand2(vec2(0.0, TARGET)), None);
        }
        ui.data_mut(|data| data.insert_temp(Id::NULL, now));
    }
    let (fill, stroke) = if response.has_focus() {
        (fill.lerp_to_gamma(theme::TEXT, 0.1), Stroke::new(2.0, theme::GOLD))
    } else {
        (fill, Stroke::new(1.0, theme::EDGE))
    };
    ui.painter().add(theme::facet(rect.shrink(1.0), fill, stroke));
    response
}

/// One line of text that shrinks, if it must, to fit `at`; and past that is cut short.
pub fn fitted_in(
    painter: &Painter,
    at: Rect,
    align: Align2,
    text: &str,
    mut font: FontId,
    colour: Color32,
) {
    let natural = painter.layout_no_wrap(text.into(), font.clone(), colour).size().x;
    font.size = (font.size * (at.width() / natural).min(1.0)).floor().max(10.0);
    let mut job = LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(at.width() + 4.0);
    let line = painter.layout_job(job);
    painter.galley(align.align_size_within_rect(line.size(), at).min, line, colour);
}

pub fn fitted(ui: &Ui, at: Rect, align: Align2, text: &str, size: f32, colour: Color32) {
    fitted_in(ui.painter(), at, align, text, theme::body(size), colour);
}

pub fn sized_button(ui: &mut Ui, width: f32, text: &str, chosen: bool) -> Response {
    let (fill, ink) = if chosen { (theme::GOLD, theme::INK) } else { (theme::RAISED, theme::TEXT) };
    let response = control(ui, vec2(width, TARGET), Sense::click(), text, fill);
    if chosen && response.has_focus() {
        ui.painter().add(theme::facet(response.rect.shrink(3.5), fill, Stroke::new(1.5, ink)));
    }
    fitted(ui, response.rect.shrink(6.0), Align2::CENTER_CENTER, text, 17.0, ink);
    response
}

pub fn button(ui: &mut Ui, text: &str) -> bool {
    sized_button(ui, ui.available_width(), text, false).clicked()
}

/// The width of each of `count` equal things in a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() - GAP * (count as f32 - 1.0)) / count as f32).floor()
}

/// Lays `items` out in as many columns of at least `least` points as fit. A short last row
/// stretches.
pub fn grid<T>(ui: &mut Ui, least: f32, items: &[T], mut cell: impl FnMut(&mut Ui, f32, &T)) {
    let columns = (((ui.available_width() + GAP) / (least + GAP)) as usize).max(1);
    for row in items.chunks(columns) {
        let width = share(ui, row.len());
        ui.horizontal(|ui| row.iter().for_each(|item| cell(ui, width, item)));
    }
}

/// Buttons side by side, of which one is chosen.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, options: &[(T, &str)]) {
    let width = share(ui, options.len());
    ui.horizontal(|ui| {
        for &(option, name) in options {
            if sized_button(ui, width, name, *chosen == option).clicked() {
                *chosen = option;
            }
        }
    });
}

/// A row with `name` on its left; gives the room that is left on its right.
fn row(ui: &mut Ui, name: &str, sense: Sense, room: f32) -> (Response, Rect) {
    let response = control(ui, vec2(ui.available_width(), TARGET), sense, name, theme::RAISED);
    let inside = response.rect.shrink2(vec2(PADDING, 0.0));
    let (left, right) =
        inside.split_left_right_at_x(inside.right() - room.min(inside.width() * 0.58));
    fitted(ui, left.with_max_x(left.right() - GAP), Align2::LEFT_CENTER, name, 16.0, theme::TEXT);
    (response, right)
}

/// Presses of right less presses of left, which a focused row keeps for itself.
fn nudges(ui: &Ui, response: &Response) -> f32 {
    if !response.has_focus() {
        return 0.0;
    }
    let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    ui.input(|input| {
        input.num_presses(Key::ArrowRight) as f32 - input.num_presses(Key::ArrowLeft) as f32
    })
}

pub fn toggle(ui: &mut Ui, name: &str, on: &mut bool) {
    let (response, room) = row(ui, name, Sense::click(), 64.0);
    *on ^= response.clicked();
    let (icon, word, colour) =
        if *on { (Icon::TICK, "On", theme::GOLD) } else { (Icon::CROSS, "Off", theme::MUTED) };
    icon.paint(ui.painter(), room.right_center() - vec2(9.0, 0.0), 9.0, colour);
    fitted(ui, room.with_max_x(room.right() - 28.0), Align2::RIGHT_CENTER, word, 16.0, colour);
}

pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, name: &str, chosen: &mut T, options: &[(T, &str)]) {
    let (response, room) = row(ui, name, Sense::click(), 150.0);
    let on_left = |x: f32| (room.left() - PADDING..room.left() + 30.0).contains(&x);
    let backward = response.interact_pointer_pos().is_some_and(|at| on_left(at.x));
    let clicks = if !response.clicked() {
        0
    } else if backward {
        -1
    } else {
        1
    };
    let index = options.iter().position(|(option, _)| option == chosen).unwrap_or(0) as isize;
    let index =
        (index + clicks + nudges(ui, &response) as isize).rem_euclid(options.len() as isize);
    let (option, word) = options[index as usize];
    *chosen = option;
    fitted(ui, room.shrink2(vec2(18.0, 0.0)), Align2::CENTER_CENTER, word, 16.0, theme::GOLD);
    for way in [Vec2::LEFT, Vec2::RIGHT] {
        let at = room.center() + way * (room.width() / 2.0 - 6.0);
        Icon::Chevron(way).paint(ui.painter(), at, 8.0, theme::MUTED);
    }
}

pub fn slider(
    ui: &mut Ui,
    name: &str,
    value: &mut f32,
    range: RangeInclusive<f32>,
    step: f32,
    show: fn(f32) -> String,
) {
    // Only the track takes drags, so that a finger on the name still scrolls the page.
    let (response, room) = row(ui, name, Sense::click(), 250.0);
    let track = room.with_max_x(room.right() - 58.0);
    let grip = ui.interact(
        track.expand2(vec2(GAP, 0.0)),
        response.id.with("track"),
        Sense::CLICK | Sense::DRAG,
    );
    let dragged_to =
        grip.interact_pointer_pos().map(|at| remap_clamp(at.x, track.x_range(), range.clone()));
    let nudged = nudges(ui, &response);
    if dragged_to.is_some() || nudged != 0.0 {
        let steps = (dragged_to.unwrap_or(*value) / step).round() + nudged;
        *value = (steps * step).clamp(*range.start(), *range.end());
    }
    let knob = pos2(lerp(track.x_range(), remap_clamp(*value, range, 0.0..=1.0)), track.center().y);
    let painter = ui.painter();
    painter
        .line_segment([track.left_center(), track.right_center()], Stroke::new(3.0, theme::EDGE));
    painter.line_segment([track.left_center(), knob], Stroke::new(3.0, theme::GOLD));
    painter.circle(knob, 7.0, theme::GOLD, Stroke::new(1.5, theme::INK));
    fitted(ui, room, Align2::RIGHT_CENTER, &show(*value), 15.0, theme::GOLD);
}

pub fn subheading(ui: &mut Ui, text: &str) {
    ui.add_space(GAP / 2.0);
    ui.label(RichText::new(text).font(theme::display(17.0)).color(theme::GOLD));
}

pub fn note(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).font(theme::body(15.0)).color(theme::MUTED)).wrap());
}

pub fn centred(ui: &mut Ui, text: impl Into<WidgetText>) {
    ui.vertical_centered(|ui| ui.add(Label::new(text).wrap().halign(Align::Center)));
}
