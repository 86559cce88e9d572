//! A colour and a shape for each of the grid's eight directions.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};
use rules::space::{Axis, Direction};

use crate::ui::theme;

/// None of these is the teal or rose of ana and kata, which turn with the player.
pub fn direction_colour(direction: Direction) -> Color32 {
    const COLOURS: [u32; 8] =
        [0xff9d4d, 0xffd2a1, 0x9be564, 0xd7f5a8, 0x5fb0ff, 0xb5dcff, 0xc58bff, 0xe6cfff];
    let [_, r, g, b] = COLOURS[direction.index()].to_be_bytes();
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
