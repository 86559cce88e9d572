//! A colour and a shape for each of the grid's eight directions.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};
use rules::space::{Axis, Direction};

use crate::ui::theme;

pub fn direction_colour(direction: Direction) -> Color32 {
    let [_, r, g, b] = scenery::colour::DIRECTION_COLOURS[direction.index()].to_be_bytes();
    Color32::from_rgb(r, g, b)
}

/// A shape for each axis: solid for its positive way, hollow for its negative.
pub fn direction_glyph(painter: &Painter, centre: Pos2, radius: f32, direction: Direction) {
    let (sides, first, grow) = match direction.axis {
        Axis::X => (4, PI / 4.0, 1.1),
        Axis::Y => (3, -PI / 2.0, 1.15),
        Axis::Z => (16, 0.0, 0.9),
        Axis::W => (4, 0.0, 1.15),
    };
    let corner = |i| centre + Vec2::angled(first + i as f32 * TAU / sides as f32) * radius * grow;
    let colour = direction_colour(direction);
    let fill = if direction.positive { colour } else { theme::INK };
    painter.add(Shape::convex_polygon(
        (0..sides).map(corner).collect(),
        fill,
        Stroke::new(1.5, colour),
    ));
}
