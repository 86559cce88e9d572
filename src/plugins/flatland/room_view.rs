//! The whole room from above and in front, with the creature's plane cutting through it.
//!
//! It is painted back to front: the floor, what is behind the plane, the plane, and then, faintly,
//! what is in front of it. What the creature sees goes over all, so that nothing hides it.

use bevy::math::{Mat3, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke};
use rules::flatland::{
    Flatland, Plane, Stage,
    room::{self, THINGS, Thing},
};

use super::{
    creature,
    paint::{self, Canvas},
};
use crate::ui::{Icon, theme};

/// Radians that the eye is to the left of the room, and above it.
const YAW: f32 = 0.34;
const PITCH: f32 = 0.58;
const LIGHT: Vec3 = vec3(-0.36, 0.8, 0.48);

struct RoomProjection<'a> {
    painter: &'a Painter,
    /// From the room to (right, up, toward the eye).
    turn: Mat3,
    /// Where the middle of the floor is on the screen.
    origin: Pos2,
    /// Points to a unit of the room.
    scale: f32,
}

pub fn paint(painter: &Painter, rect: Rect, lesson: &Flatland, seconds: f32) {
    let scene = RoomProjection::fitted(painter, rect);
    let plane = lesson.plane();
    let near_side = scene.turn.row(2).xz().dot(plane.ana()).signum();
    let place = |at| scene.place(plane.lift(at));
    let canvas = Canvas { painter, place: &place, scale: scene.scale };

    scene.floor();
    if matches!(lesson.stage(), Stage::GoRound | Stage::Reach) {
        scene.trail(plane.through);
    }
    scene.things(plane, -near_side, 1.0);
    canvas.air(plane);
    scene.things(plane, near_side, 0.7);
    canvas.sections(plane);
    if lesson.is_done() {
        scene.sides(plane);
    }
    creature::paint(&canvas, lesson, seconds);
}

impl<'a> RoomProjection<'a> {
    fn fitted(painter: &'a Painter, rect: Rect) -> Self {
        let turn = Mat3::from_rotation_x(PITCH) * Mat3::from_rotation_y(YAW);
        let half = turn.abs() * vec3(room::HALF_SIZE.x, room::HEIGHT / 2.0, room::HALF_SIZE.y);
        // The room's top corner is empty, and may be cropped.
        let scale = (rect.size() / egui::vec2(2.04 * half.x, 1.94 * half.y)).min_elem();
        let drop = (turn * Vec3::Y).y * room::HEIGHT / 2.0 - 0.04 * half.y;
        Self { painter, turn, origin: rect.center() + egui::Vec2::DOWN * drop * scale, scale }
    }

    fn place(&self, point: Vec3) -> Pos2 {
        let seen = self.turn * point * self.scale;
        self.origin + egui::vec2(seen.x, -seen.y)
    }

    fn on_floor(&self, place: Vec2) -> Pos2 {
        self.place(vec3(place.x, 0.0, place.y))
    }

    fn floor(&self) {
        let square = |least: Vec2, size: Vec2| {
            [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|at| self.on_floor(least + at * size))
        };
        let whole = square(-room::HALF_SIZE, 2.0 * room::HALF_SIZE);
        self.painter.add(Shape::convex_polygon(
            whole.into(),
            theme::RAISED,
            Stroke::new(1.0, theme::EDGE),
        ));
        let tiles = (2.0 * room::HALF_SIZE).as_uvec2();
        for (x, y) in (0..tiles.x).flat_map(|x| (0..tiles.y).map(move |y| (x, y))) {
            let least = vec2(x as f32, y as f32) - room::HALF_SIZE;
            let (tile, colour) = (square(least, Vec2::ONE), paint::tile_colour(least + 0.5));
            self.painter.add(Shape::convex_polygon(tile.into(), colour, Stroke::NONE));
        }
        for (thing, solid) in THINGS.iter().filter(|(thing, _)| *thing != Thing::Wall) {
            let radius = if *thing == Thing::Stalk { 0.3 } else { 0.7 } * self.scale;
            let (centre, shade) =
                (self.on_floor(solid.centre().xz()), theme::INK.gamma_multiply(0.45));
            self.painter.add(Shape::ellipse_filled(
                centre,
                egui::vec2(1.0, PITCH.sin()) * radius,
                shade,
            ));
        }
    }

    /// Dots along the way to the crystal, laid from its end so that they keep still.
    fn trail(&self, from: Vec2) {
        let places = room::route(from).into_iter().rev().chain([from]);
        let path: Vec<Pos2> = places.map(|place| self.on_floor(place)).collect();
        self.painter.extend(Shape::dotted_line(
            &path,
            theme::GOLD,
            0.33 * self.scale,
            0.06 * self.scale,
        ));
    }

    /// All that lies on one side of the plane, dimmed because the creature cannot see it.
    fn things(&self, plane: Plane, side: f32, opacity: f32) {
        // The eye is to the left of the wall, so going from right to left is going back to front.
        let mut things: Vec<_> = THINGS.iter().collect();
        things.sort_by_cached_key(|(_, solid)| -solid.centre().x.round() as i32);
        for (thing, solid) in things {
            for (normal, corners) in solid.faces_beside(plane, side) {
                if (self.turn * normal).z <= 0.0 {
                    continue;
                }
                let least = if *thing == Thing::Crystal { 0.7 } else { 0.45 };
                let light = least + 0.3 * normal.dot(LIGHT);
                let shade =
                    |point| theme::INK.lerp_to_gamma(paint::colour(*thing, plane, point), light);
                let places: Vec<Pos2> = corners.iter().map(|&point| self.place(point)).collect();
                let colours = corners.iter().map(|&point| shade(point).gamma_multiply(opacity));
                paint::fill(self.painter, places.iter().copied().zip(colours));
                let middle = corners.iter().sum::<Vec3>() / corners.len() as f32;
                let edge =
                    shade(middle).lerp_to_gamma(Color32::WHITE, 0.08).gamma_multiply(opacity);
                paint::outline(self.painter, &places, Stroke::new(1.0, edge));
            }
        }
    }

    /// Names the two ways out of the plane.
    fn sides(&self, plane: Plane) {
        for (side, name) in [(1.0, "ana"), (-1.0, "kata")] {
            let colour = theme::side_colour(side);
            let [from, to] =
                [0.4, 1.9].map(|far| self.on_floor(plane.through + plane.ana() * side * far));
            let way = (to - from).normalized();
            self.painter.line_segment([from, to], Stroke::new(2.5, colour));
            Icon::Chevron(way).paint(self.painter, to - way * 3.0, 11.0, colour);
            let label = Rect::from_center_size(
                to + egui::vec2(way.x * 14.0, way.y.signum() * 22.0),
                egui::vec2(44.0, 22.0),
            );
            let within = self.painter.clip_rect().shrink2(label.size() / 2.0);
            let label = Rect::from_center_size(within.clamp(label.center()), label.size());
            theme::plate(self.painter, label);
            self.painter.text(
                label.center(),
                Align2::CENTER_CENTER,
                name,
                theme::body(16.0),
                colour,
            );
        }
    }
}
