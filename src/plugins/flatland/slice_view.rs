//! What the creature sees: its plane, face on.

use bevy::math::{Vec2, Vec3Swizzles};
use bevy_egui::egui::{Mesh, Painter, Rect, vec2};
use rules::flatland::{Flatland, Plane, room};

use super::{
    creature,
    paint::{self, Canvas},
};

/// Points kept clear for the title.
const TITLE: f32 = 20.0;
/// How deep the floor is drawn, in units of the room.
const FLOOR: f32 = 0.4;

pub fn paint(painter: &Painter, rect: Rect, lesson: &Flatland, seconds: f32) {
    let rect = rect.with_min_y(rect.top() + TITLE);
    let scale =
        (rect.size() / vec2(2.0 * room::HALF_SIZE.x + 1.0, room::HEIGHT + FLOOR + 0.5)).min_elem();
    // The view follows a little, to keep the creature in sight in the room's far corners.
    let plane = lesson.plane();
    let along = plane.through.dot(plane.along);
    let middle = Vec2::new(along - along.clamp(-4.1, 4.1), (room::HEIGHT - FLOOR) / 2.0);
    let place = |at: Vec2| rect.center() + vec2(at.x - middle.x, middle.y - at.y) * scale;
    let canvas = Canvas { painter, place: &place, scale };
    floor(&canvas, plane);
    canvas.air(plane);
    canvas.sections(plane);
    creature::paint(&canvas, lesson, seconds);
}

/// The tiles that the plane crosses. They stretch and slide, so even an empty slice shows a turn.
fn floor(canvas: &Canvas, plane: Plane) {
    let air = room::air().section(plane);
    let [from, to] = [f32::min, f32::max].map(|end| air.iter().map(|at| at.x).reduce(end));
    let (Some(from), Some(to)) = (from, to) else { return };
    let columns = ((to - from) * canvas.scale) as u16;
    let corners = (0..=columns).flat_map(|column| {
        let along = from + f32::from(column) / canvas.scale;
        let colour = paint::tile_colour(plane.lift(Vec2::X * along).xz());
        [0.0, -FLOOR].map(|up| ((canvas.place)(Vec2::new(along, up)), colour))
    });
    let mut strip = Mesh::default();
    corners.for_each(|(at, colour)| strip.colored_vertex(at, colour));
    (2..strip.vertices.len() as u32).for_each(|i| strip.add_triangle(i - 2, i - 1, i));
    canvas.painter.add(strip);
}
