//! A boat's hulls seen from astern, for the gauge and the boats' menu.

use bevy_egui::egui::{Painter, Pos2, Stroke, vec2};
use rules::lake::BoatKind;

use crate::ui::theme;

/// `scale` is points a metre. The slice is a line reaching `reach` points each way; hulls that it
/// cuts are solid.
pub fn paint(painter: &Painter, centre: Pos2, scale: f32, reach: f32, boat: BoatKind) {
    painter.hline(centre.x - reach..=centre.x + reach, centre.y, Stroke::new(1.0, theme::MUTED));
    for hull in boat.hulls() {
        let offset = hull.offset.as_vec2();
        let (at, radius) = (centre + vec2(offset.x, -offset.y) * scale, hull.radius as f32 * scale);
        if hull.offset.y.abs() < hull.radius {
            painter.circle_filled(at, radius, theme::TEXT);
        } else {
            painter.circle_stroke(at, radius, Stroke::new(1.5, theme::side_colour(offset.y)));
        }
    }
}
