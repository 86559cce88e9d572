//! The creature's slice of the room.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

/// An upright plane. Points in it are (along, up), from the point nearest the floor's middle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// A place on the floor that it passes through.
    pub through: Vec2,
    /// The unit vector on the floor that the creature sees as its right.
    pub along: Vec2,
}

impl Plane {
    /// The unit vector out of the plane that a positive turn swings toward. Kata is its opposite.
    pub fn ana(self) -> Vec2 {
        self.along.perp()
    }

    /// How far to ana of the plane a point lies.
    pub fn offset(self, point: Vec3) -> f32 {
        (point.xz() - self.through).dot(self.ana())
    }

    pub fn flatten(self, point: Vec3) -> Vec2 {
        vec2(point.xz().dot(self.along), point.y)
    }

    pub fn lift(self, point: Vec2) -> Vec3 {
        let place = self.through + self.along * (point.x - self.through.dot(self.along));
        vec3(place.x, point.y, place.y)
    }
}
