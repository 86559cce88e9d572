//! The room: a wall with a way round it, a crystal behind, and things that are fun to slice.

use std::{f32::consts::PI, sync::LazyLock};

use glam::{Vec2, Vec3, vec2};

use super::{Plane, Solid};

/// The floor runs this far each way from its middle.
pub const HALF: Vec2 = vec2(4.5, 3.0);
pub const HEIGHT: f32 = 2.8;
pub const START: Vec2 = vec2(-3.6, 0.0);
pub const CRYSTAL: Vec2 = vec2(3.6, 0.0);
/// How near the creature's middle comes to anything.
pub const GIRTH: f32 = 0.45;

/// The wall runs from the back of the room to its free end, which is at the greater corner.
const WALL: [Vec2; 2] = [vec2(-0.3, -HALF.y), vec2(0.3, 0.9)];
/// What stands on the floor, as a place and a radius.
const STALK: (Vec2, f32) = (vec2(2.3, -1.85), 0.2);
const CONE: (Vec2, f32) = (vec2(3.6, 2.2), 0.65);
const BUTTON_STALK: (Vec2, f32) = (vec2(-3.0, 1.9), 0.14);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Wall,
    Crystal,
    Ball,
    Cone,
    Stalk,
    Cap,
}

/// The space inside the room.
pub fn air() -> Solid {
    Solid::block(-HALF, HALF, HEIGHT)
}

pub static THINGS: LazyLock<Vec<(Thing, Solid)>> = LazyLock::new(|| {
    let ball: Vec<_> = (0..=8u8)
        .map(|ring| Vec2::from_angle(f32::from(ring) * PI / 8.0) * 0.85)
        .map(|point| (point.y, 1.85 - point.x))
        .collect();
    let crystal = [(0.0, 0.1), (0.58, 0.6), (0.48, 1.2), (0.0, 1.7)];
    let mut things = vec![
        (Thing::Wall, Solid::block(WALL[0], WALL[1], HEIGHT)),
        (Thing::Crystal, Solid::spun(CRYSTAL, 7, &crystal)),
        (Thing::Ball, Solid::spun(vec2(-2.9, -1.7), 14, &ball)),
        (Thing::Cone, Solid::spun(CONE.0, 12, &[(CONE.1, 0.0), (0.0, 1.5)])),
    ];
    for ((place, radius), height) in [(STALK, 1.5), (BUTTON_STALK, 1.1)] {
        let cap = [(1.0, 0.0), (0.9, 0.3), (0.55, 0.6), (0.0, 0.72)]
            .map(|(wide, tall)| (wide * radius * 5.0, height + tall * radius * 5.0));
        things.push((Thing::Stalk, Solid::spun(place, 8, &[(radius, 0.0), (radius, height)])));
        things.push((Thing::Cap, Solid::spun(place, 12, &cap)));
    }
    things
});

/// The nearest place where the creature fits, so that it slides along what it meets.
pub fn make_room(place: Vec2) -> Vec2 {
    let wall = (place.clamp(WALL[0], WALL[1]), 0.0);
    let clear = [wall, STALK, CONE, BUTTON_STALK].into_iter().fold(place, |place, (at, radius)| {
        place + (place - at).normalize_or_zero() * (radius + GIRTH - place.distance(at)).max(0.0)
    });
    clear.clamp(GIRTH - HALF, HALF - GIRTH)
}

pub fn is_at_wall(place: Vec2) -> bool {
    place.distance(place.clamp(WALL[0], WALL[1])) < GIRTH + 0.01
}

pub fn is_past_wall(place: Vec2) -> bool {
    place.x > WALL[1].x + GIRTH / 2.0
}

/// The places to make for in turn, the last being the crystal.
pub fn route(from: Vec2) -> Vec<Vec2> {
    let [near, far] = [-0.6, 1.0].map(|x| vec2(x, WALL[1].y + 1.0));
    if is_past_wall(from) {
        vec![CRYSTAL]
    } else if from.y > WALL[1].y + GIRTH || from.x > WALL[0].x {
        vec![far, CRYSTAL]
    } else {
        vec![near, far, CRYSTAL]
    }
}

/// The tint of a point of the wall, stronger toward its free end: up to 1 if that end lies to
/// ana, and down to −1 if to kata.
pub fn wall_tint(plane: Plane, point: Vec3) -> f32 {
    let nearness = (point.z - WALL[0].y) / (WALL[1].y - WALL[0].y);
    nearness * (plane.ana().y * 8.0).clamp(-1.0, 1.0)
}
