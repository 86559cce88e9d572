//! Pip, who is drawn in the plane and so is as flat as it is.

use std::f32::consts::{PI, TAU};

use bevy::math::{Vec2, vec2};
use bevy_egui::egui::{Color32, Stroke};
use rules::flatland::{Flatland, Stage};

use super::paint::Canvas;
use crate::ui::theme::{GOLD, INK};

const FUR: Color32 = Color32::from_rgb(0xff, 0xf4, 0xe0);
const CHEEK: Color32 = Color32::from_rgb(0xff, 0xb8, 0x8f);
const FEET: Color32 = Color32::from_rgb(0xff, 0x9d, 0x4d);

pub fn paint(canvas: &Canvas, lesson: &Flatland, seconds: f32) {
    let plane = lesson.plane();
    let stride = (seconds * 13.0).sin() * lesson.pace();
    let hop = if lesson.is_done() { 0.3 * (seconds * 4.5).sin().abs() } else { 0.0 };
    let bob = 0.015 * (seconds * 2.5).sin() + 0.04 * stride.abs();
    // Pip's own points are (forward, up), from between the feet.
    let foot = vec2(plane.through.dot(plane.along), hop);
    let place = |at: Vec2| foot + at * vec2(lesson.facing(), 1.0);
    let oval = |centre: Vec2, radii: Vec2, colour| {
        let rim = (0..24u8).map(|i| centre + Vec2::from_angle(f32::from(i) * TAU / 24.0) * radii);
        canvas.shape(rim.map(place), colour, colour);
    };
    let line = |points: &[Vec2], colour| {
        let stroke = Stroke::new((0.04 * canvas.scale).max(1.0), colour);
        for pair in points.windows(2) {
            canvas.painter.line_segment([0, 1].map(|i| (canvas.place)(place(pair[i]))), stroke);
        }
    };
    let arc = |centre: Vec2, radii: Vec2| {
        [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|part| centre + Vec2::from_angle(part * PI) * radii)
    };

    for (x, swing) in [(-0.14, stride), (0.16, -stride)] {
        oval(vec2(x + 0.13 * swing, 0.07), vec2(0.13, 0.06), FEET);
    }
    let body = vec2(0.0, 0.5 + bob);
    let lamp = body + vec2(0.12 - 0.2 * lesson.pace() + 0.03 * (seconds * 2.0).sin(), 0.66);
    line(&[body, body + vec2(-0.03, 0.5), lamp], FUR);
    oval(lamp, Vec2::splat(0.07), GOLD);
    oval(body, vec2(0.42, 0.38 + bob), FUR);
    oval(body + vec2(-0.13, -0.08), vec2(0.07, 0.045), CHEEK);

    let blinking = seconds % 3.7 > 3.55;
    for eye in [vec2(0.01, 0.08), vec2(0.26, 0.08)].map(|eye| body + eye) {
        if lesson.is_done() {
            line(&arc(eye, vec2(0.07, 0.07)), INK);
        } else {
            oval(eye, vec2(0.035, if blinking { 0.005 } else { 0.07 }), INK);
        }
    }
    let mouth = body + vec2(0.14, -0.1);
    match lesson.stage() {
        Stage::Turn => oval(mouth - Vec2::Y * 0.04, Vec2::splat(0.03), INK),
        _ => line(&arc(mouth, vec2(0.08, -0.06)), INK),
    }
}
