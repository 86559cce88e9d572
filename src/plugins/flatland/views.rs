//! The page's layout: the flat creature's room, beside the slice of it that the creature sees.

use bevy_egui::egui::{Align2, Painter, Rect, Sense, Stroke, Ui, vec2};
use rules::flatland::{Flatland, Input};

use super::{buttons, caption, room_view, slice_view};
use crate::ui::theme::{self, GAP};

/// Points of width from which the caption fits between the two pairs of buttons.
const WIDE: f32 = 640.0;
/// The most height that a view has use for, as a share of its width.
const TALLEST: f32 = 0.85;

/// The names of the bindings on the device in hand, such as "A / D". Empty on a touch screen.
#[derive(Clone, Debug, Default)]
pub struct KeyNames {
    pub walk: String,
    pub turn: String,
}

/// Fills the room that `ui` has left, and gives what its buttons are being held for.
pub fn show(ui: &mut Ui, lesson: &Flatland, keys: &KeyNames) -> Input {
    let (page, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let layout = PageLayout::of(page);
    let seconds = ui.input(|input| input.time % 3600.0) as f32;
    view(ui, layout.room, "The room, in 3D", |painter, rect| {
        room_view::paint(painter, rect, lesson, seconds);
    });
    view(ui, layout.slice, "What Pip sees, in 2D", |painter, rect| {
        slice_view::paint(painter, rect, lesson, seconds);
    });
    caption::paint(ui.painter(), layout.caption, lesson.stage(), keys);
    buttons::show(ui, layout.buttons, lesson, seconds)
}

struct PageLayout {
    room: Rect,
    slice: Rect,
    caption: Rect,
    /// The row with a pair of buttons at each end, under the thumbs.
    buttons: Rect,
}

impl PageLayout {
    fn of(page: Rect) -> Self {
        let stacked = page.height() > page.width();
        let wide = page.width() >= WIDE;
        let footer = if wide { 72.0 } else { 84.0 + GAP + buttons::SIZE };
        let views = page.width() * TALLEST * if stacked { 2.0 } else { 0.5 };
        let height = page.height().min(views + GAP + footer);
        let page = Rect::from_center_size(page.center(), vec2(page.width(), height));

        let (views, footer) = page.split_top_bottom_at_y(page.bottom() - footer);
        let views = views.with_max_y(views.bottom() - GAP);
        let (room, slice) = if stacked {
            let (room, slice) = views.split_top_bottom_at_fraction(0.6);
            (room.with_max_y(room.bottom() - GAP), slice)
        } else {
            let (room, slice) = views.split_left_right_at_fraction(0.5);
            (room.with_max_x(room.right() - GAP / 2.0), slice.with_min_x(slice.left() + GAP / 2.0))
        };
        let (caption, buttons) = if wide {
            (footer.shrink2(vec2(2.0 * (buttons::SIZE + GAP), 0.0)), footer)
        } else {
            let (caption, buttons) = footer.split_top_bottom_at_y(footer.bottom() - buttons::SIZE);
            (caption.with_max_y(caption.bottom() - GAP), buttons)
        };
        Self { room, slice, caption, buttons }
    }
}

/// A titled plate, with a picture painted inside it.
fn view(ui: &Ui, rect: Rect, title: &str, paint: impl FnOnce(&Painter, Rect)) {
    ui.painter().add(theme::facet(rect, theme::INK, Stroke::new(1.0, theme::EDGE)));
    let inside = rect.shrink(4.0);
    if inside.is_positive() {
        paint(&ui.painter_at(inside), inside);
    }
    let corner = rect.left_top() + vec2(12.0, 7.0);
    ui.painter().text(corner, Align2::LEFT_TOP, title, theme::body(14.0), theme::MUTED);
}
