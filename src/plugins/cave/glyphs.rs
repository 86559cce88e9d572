//! A colour and a shape for each up and each wall, and for each sign.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use rules::cave::{Sign, Up};
use scenery::{
    colour::SIGN_COLOURS,
    glyph::{Glyph, GlyphShape},
};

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

/// Of the wall that is the floor of `up`.
pub fn of_wall(up: Up) -> Glyph {
    Glyph::of(up.lattice, up.name.wall())
}

pub fn colour(glyph: Glyph) -> Color32 {
    theme::opaque(glyph.colour)
}

pub fn paint(painter: &Painter, centre: Pos2, radius: f32, glyph: Glyph) {
    let (sides, first, grow) = match glyph.shape {
        GlyphShape::Square => (4, PI / 4.0, 1.1),
        GlyphShape::Triangle => (3, -PI / 2.0, 1.15),
        GlyphShape::Circle => (16, 0.0, 0.9),
        GlyphShape::Diamond => (4, 0.0, 1.15),
        GlyphShape::Pentagon => (5, -PI / 2.0, 1.05),
    };
    let corner = |i| centre + Vec2::angled(first + i as f32 * TAU / sides as f32) * radius * grow;
    let stroke = Stroke::new(1.5, colour(glyph));
    let fill = if glyph.is_hollow { theme::INK } else { stroke.color };
    painter.add(Shape::convex_polygon((0..sides).map(corner).collect(), fill, stroke));
    for side in [1.0, -1.0].into_iter().take(glyph.bars as usize) {
        let middle = centre + vec2(0.0, side * (radius * 1.15 + 2.5));
        painter.line_segment([middle - Vec2::X * radius, middle + Vec2::X * radius], stroke);
    }
}
