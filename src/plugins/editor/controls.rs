//! The editor's buttons. Unlike a menu's they never take the focus, which leaves the keys for shortcuts.

use bevy_egui::egui::{Align2, Color32, Rect, Response, Sense, Stroke, Ui, UiBuilder, vec2};

use crate::ui::{entry, theme, widgets};

/// Points between neighbours, and inside a panel's edge.
pub const GAP: f32 = 4.0;
pub const PADDING: f32 = 8.0;
const TEXT_SIZE: f32 = 15.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Chosen,
    Disabled,
}

impl Look {
    pub fn chosen_if(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Plain }
    }

    pub fn enabled_if(is_enabled: bool) -> Self {
        if is_enabled { Self::Plain } else { Self::Disabled }
    }
}

/// Of every control.
pub fn height(ui: &Ui) -> f32 {
    if entry::is_touch(ui.ctx()) { theme::TARGET } else { 30.0 }
}

/// A plate to put controls on.
pub fn panel(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    ui.painter().add(theme::facet(rect, theme::PANEL, Stroke::new(1.0, theme::EDGE)));
    let mut inside = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect.shrink(PADDING)));
    inside.spacing_mut().item_spacing = vec2(GAP, GAP);
    inside
}

/// Gives the room for its words, and their colour.
fn plate(ui: &mut Ui, width: f32, look: Look) -> (Response, Rect, Color32) {
    let sense = if look == Look::Disabled { Sense::hover() } else { Sense::CLICK };
    let (rect, response) = ui.allocate_exact_size(vec2(width, height(ui)), sense);
    let (fill, ink) = match look {
        Look::Chosen => (theme::GOLD, theme::INK),
        Look::Plain if response.hovered() => (theme::LIT, theme::TEXT),
        Look::Plain => (theme::RAISED, theme::TEXT),
        Look::Disabled => (theme::INK, theme::EDGE),
    };
    ui.painter().add(theme::facet(rect, fill, Stroke::NONE));
    (response, rect.shrink2(vec2(GAP, 0.0)), ink)
}

pub fn button(ui: &mut Ui, width: f32, text: &str, look: Look) -> Response {
    let (response, room, ink) = plate(ui, width, look);
    widgets::fitted(ui, room, Align2::CENTER_CENTER, text, TEXT_SIZE, ink);
    response
}

/// A button with a dot of colour before its words, and a small word after them.
pub fn entry(
    ui: &mut Ui,
    width: f32,
    colour: u32,
    [text, after]: [&str; 2],
    look: Look,
) -> Response {
    let (response, room, ink) = plate(ui, width, look);
    let painter = ui.painter();
    painter.circle(
        room.left_center() + vec2(7.0, 0.0),
        5.0,
        theme::opaque(colour),
        Stroke::new(1.0, theme::INK),
    );
    let end = painter.text(
        room.right_center() - vec2(2.0, 0.0),
        Align2::RIGHT_CENTER,
        after,
        theme::body(12.0),
        ink.gamma_multiply(0.65),
    );
    let room = room.with_min_x(room.left() + 18.0).with_max_x(end.left() - 2.0);
    widgets::fitted(ui, room, Align2::LEFT_CENTER, text, TEXT_SIZE, ink);
    response
}

/// The width of each of `count` equal things in a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() - GAP * (count as f32 - 1.0)) / count as f32).floor()
}

/// Buttons in rows of equal length, with at most `most` in a row. Gives the one that was pressed.
pub fn buttons(ui: &mut Ui, most: usize, buttons: &[(&str, Look)]) -> Option<usize> {
    let columns = buttons.len().div_ceil(buttons.len().div_ceil(most));
    let (width, mut pressed) = (share(ui, columns), None);
    for (row, buttons) in buttons.chunks(columns).enumerate() {
        ui.horizontal(|ui| {
            for (column, &(text, look)) in buttons.iter().enumerate() {
                if button(ui, width, text, look).clicked() {
                    pressed = Some(row * columns + column);
                }
            }
        });
    }
    pressed
}

pub fn caption(ui: &mut Ui, width: f32, text: &str, colour: Color32) {
    let (_, room) = ui.allocate_space(vec2(width, height(ui)));
    widgets::fitted(ui, room, Align2::LEFT_CENTER, text, 14.0, colour);
}
