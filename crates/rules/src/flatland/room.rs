//! The room: a wall with a way round it, a crystal behind, and things that are fun to slice.

use std::{f32::consts::PI, sync::LazyLock};

use glam::{Vec2, Vec3, vec2};

use super::{Plane, Solid};

/// Half the size of the floor.
pub const HALF_SIZE: Vec2 = vec2(4.5, 3.0);
pub const HEIGHT: f32 = 2.8;
pub const START: Vec2 = vec2(-3.6, 0.0);
pub const CRYSTAL: Vec2 = vec2(3.6, 0.0);
pub const CREATURE_RADIUS: f32 = 0.45;

/// The wall runs from the back of the room to its free end, which is at `WALL_MAX`.
const WALL_MIN: Vec2 = vec2(-0.3, -HALF_SIZE.y);
const WALL_MAX: Vec2 = vec2(0.3, 0.9);
const TALL_STALK: Footprint = Footprint { place: vec2(2.3, -1.85), radius: 0.2 };
const CONE: Footprint = Footprint { place: vec2(3.6, 2.2), radius: 0.65 };
const SHORT_STALK: Footprint = Footprint { place: vec2(-3.0, 1.9), radius: 0.14 };

struct Footprint {
    place: Vec2,
    radius: f32,
}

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
    Solid::block(-HALF_SIZE, HALF_SIZE, HEIGHT)
}

pub static THINGS: LazyLock<Vec<(Thing, Solid)>> = LazyLock::new(|| {
    let ball: Vec<_> = (0..=8u8)
        .map(|ring| Vec2::from_angle(f32::from(ring) * PI / 8.0) * 0.85)
        .map(|point| (point.y, 1.85 - point.x))
        .collect();
    let crystal = [(0.0, 0.1), (0.58, 0.6), (0.48, 1.2), (0.0, 1.7)];
    let mut things = vec![
        (Thing::Wall, Solid::block(WALL_MIN, WALL_MAX, HEIGHT)),
        (Thing::Crystal, Solid::revolved(CRYSTAL, 7, &crystal)),
        (Thing::Ball, Solid::revolved(vec2(-2.9, -1.7), 14, &ball)),
        (Thing::Cone, Solid::revolved(CONE.place, 12, &[(CONE.radius, 0.0), (0.0, 1.5)])),
    ];
    for (Footprint { place, radius }, height) in [(TALL_STALK, 1.5), (SHORT_STALK, 1.1)] {
        let cap = [(1.0, 0.0), (0.9, 0.3), (0.55, 0.6), (0.0, 0.72)]
            .map(|(wide, tall)| (wide * radius * 5.0, height + tall * radius * 5.0));
        things.push((Thing::Stalk, Solid::revolved(place, 8, &[(radius, 0.0), (radius, height)])));
        things.push((Thing::Cap, Solid::revolved(place, 12, &cap)));
    }
    things
});

/// The nearest place where the creature fits, so that it slides along what it meets.
pub fn nearest_clear_place(place: Vec2) -> Vec2 {
    let wall = Footprint { place: place.clamp(WALL_MIN, WALL_MAX), radius: 0.0 };
    let clear = [wall, TALL_STALK, CONE, SHORT_STALK].into_iter().fold(place, |place, obstacle| {
        let overlap = obstacle.radius + CREATURE_RADIUS - place.distance(obstacle.place);
        place + (place - obstacle.place).normalize_or_zero() * overlap.max(0.0)
    });
    clear.clamp(CREATURE_RADIUS - HALF_SIZE, HALF_SIZE - CREATURE_RADIUS)
}

pub fn is_at_wall(place: Vec2) -> bool {
    place.distance(place.clamp(WALL_MIN, WALL_MAX)) < CREATURE_RADIUS + 0.01
}

pub fn is_past_wall(place: Vec2) -> bool {
    place.x > WALL_MAX.x + CREATURE_RADIUS / 2.0
}

/// The places to make for in turn, the last being the crystal.
pub fn route(from: Vec2) -> Vec<Vec2> {
    let [near, far] = [-0.6, 1.0].map(|x| vec2(x, WALL_MAX.y + 1.0));
    if is_past_wall(from) {
        vec![CRYSTAL]
    } else if from.y > WALL_MAX.y + CREATURE_RADIUS || from.x > WALL_MIN.x {
        vec![far, CRYSTAL]
    } else {
        vec![near, far, CRYSTAL]
    }
}

/// The tint of a point of the wall, stronger toward its free end: up to 1 if that end lies to
/// ana, and down to −1 if to kata.
pub fn wall_tint(plane: Plane, point: Vec3) -> f32 {
    let nearness = (point.z - WALL_MIN.y) / (WALL_MAX.y - WALL_MIN.y);
    nearness * (plane.ana().y * 8.0).clamp(-1.0, 1.0)
}
