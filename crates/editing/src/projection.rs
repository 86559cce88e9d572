//! Between the world and the screen.

use glam::{Vec2, Vec4};
use rules::space::{Lens, Slice};

use crate::Space;

/// Lines are cut off this far ahead of the eye.
const NEAREST: f32 = 0.3;
/// From y upward to the screen's y downward.
const DOWNWARD: Vec2 = Vec2::new(1.0, -1.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    pub slice: Slice,
    pub lens: Lens,
    /// The screen's, in points.
    pub size: Vec2,
    pub(crate) space: &'static Space,
}

impl Projection {
    /// How far `point` lies ana of the slice.
    pub fn offset(&self, point: Vec4) -> f32 {
        self.slice.locate(point).w
    }

    /// The point of the slice at which `point` is drawn.
    pub(crate) fn shown(&self, point: Vec4) -> Vec4 {
        let lift = if self.space.lifts_hidden { Vec4::Y } else { Vec4::ZERO };
        point + (lift - self.slice.ana) * self.offset(point)
    }

    /// None behind the eye.
    pub fn place(&self, point: Vec4) -> Option<Vec2> {
        self.place_located(self.slice.locate(self.shown(point)))
    }

    fn place_located(&self, located: Vec4) -> Option<Vec2> {
        let at = self.lens.project(located).filter(|_| located.z >= NEAREST * 0.99)?;
        Some((at * DOWNWARD + 1.0) * self.size / 2.0)
    }

    pub(crate) fn line(&self, from: Vec4, to: Vec4) -> Option<[Vec2; 2]> {
        let [from, to] = [from, to].map(|point| self.slice.locate(self.shown(point)));
        let cut = |end: Vec4, other: Vec4| match end.z < NEAREST && other.z > NEAREST {
            true => end.lerp(other, (NEAREST - end.z) / (other.z - end.z)),
            false => end,
        };
        Some([self.place_located(cut(from, to))?, self.place_located(cut(to, from))?])
    }

    /// Points on the screen for a unit of the world, at `point`.
    pub(crate) fn scale(&self, point: Vec4) -> f32 {
        let depth = self.slice.locate(self.shown(point)).z.max(NEAREST);
        self.size.y / (2.0 * self.lens.tan_half_fov.y * depth)
    }

    /// The unit ray through a place on the screen.
    pub(crate) fn ray(&self, at: Vec2) -> Vec4 {
        self.slice.ray(self.lens, (at / self.size * 2.0 - 1.0) * DOWNWARD)
    }

    /// Where the ray through `at` meets a plane of the slice. One that only grazes it meets nothing.
    pub(crate) fn on_plane(&self, at: Vec2, point: Vec4, normal: Vec4) -> Option<Vec4> {
        let ray = self.ray(at);
        let distance = (point - self.slice.eye).dot(normal) / ray.dot(normal);
        (0.0..1500.0).contains(&distance).then(|| self.slice.eye + ray * distance)
    }

    /// How far along a line of the slice is its nearest point to the ray through `at`.
    pub(crate) fn along_line(&self, at: Vec2, origin: Vec4, way: Vec4) -> Option<f32> {
        let facing = (origin - self.slice.eye).reject_from_normalized(way).try_normalize()?;
        Some((self.on_plane(at, origin, facing)? - origin).dot(way))
    }
}
