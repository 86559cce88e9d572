//! A colour and a shape for each of the grid's eight directions, and for each sign.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use rules::{
    cave::Sign,
    space::{Axis, Direction},
};
use scenery::colour::{DIRECTION_COLOURS, SIGN_COLOURS};

use crate::ui::{Icon, theme};

#[rustfmt::skip]
const SUN: Icon = Icon::Figure(&[
    vec2(1.05, 0.00), vec2(0.55, 0.23), vec2(0.74, 0.74), vec2(0.23, 0.55),
    vec2(0.00, 1.05), vec2(-0.23, 0.55), vec2(-0.74, 0.74), vec2(-0.55, 0.23),
    vec2(-1.05, 0.00), vec2(-0.55, -0.23), vec2(-0.74, -0.74), vec2(-0.23, -0.55),
    vec2(0.00, -1.05), vec2(0.23, -0.55), vec2(0.74, -0.74), vec2(0.55, -0.23),
], &[]);
#[rustfmt::skip]
const MOON: Icon = Icon::Figure(&[
    vec2(0.15, -0.95), vec2(-0.45, -0.80), vec2(-0.85, -0.35), vec2(-0.90, 0.25),
    vec2(-0.55, 0.75), vec2(0.00, 0.95), vec2(0.55, 0.80), vec2(0.85, 0.45),
    vec2(0.30, 0.52), vec2(-0.15, 0.25), vec2(-0.30, -0.20), vec2(-0.17, -0.65),
], &[]);
#[rustfmt::skip]
const STAR: Icon = Icon::Figure(&[
    vec2(0.00, -1.05), vec2(0.26, -0.36), vec2(1.00, -0.32), vec2(0.43, 0.14),
    vec2(0.62, 0.85), vec2(0.00, 0.45), vec2(-0.62, 0.85), vec2(-0.43, 0.14),
    vec2(-1.00, -0.32), vec2(-0.26, -0.36),
], &[]);

pub fn sign_icon(sign: Sign) -> Icon {
    [SUN, MOON, STAR][sign.index()]
}

/// A little paler than in the cave, so that it reads over its own gate.
pub fn sign_colour(sign: Sign) -> Color32 {
    theme::opaque(SIGN_COLOURS[sign.index()]).lerp_to_gamma(Color32::WHITE, 0.25)
}

pub fn direction_colour(direction: Direction) -> Color32 {
    theme::opaque(DIRECTION_COLOURS[direction.index()])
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
