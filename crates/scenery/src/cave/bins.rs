//! Sorts what floats in the slice by the directions in which it can be seen, so that a ray tests
//! only a few things.
//!
//! Directions are binned by bearing round gravity's up, and by elevation. A floor's reflection
//! keeps a ray's bearing, so the bearing bins serve reflections too.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use crate::Viewpoint;

/// This is a power of two, since the shader wraps round by a mask.
pub const BEARING_BINS: usize = 128;
pub const ELEVATION_BINS: usize = 64;
/// The most shards, and the most glows, in a frame. A bin has a bit for each.
pub const MOST_BINNED: usize = 64;
/// Radians of allowance for the shader's coarser arctangent.
const ANGLE_MARGIN: f32 = 0.006;

/// `ViewBins` in `bindings.wesl`. Vectors are in the slice's own (right, up, forward).
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct ViewBins {
    /// Bearings go round gravity's up.
    up: Vec3,
    /// Radians of bearing that are in view on either side of `ahead`.
    half_view_angle: f32,
    ahead: Vec4,
    aside: Vec4,
    /// A bit for each shard, then a bit for each glow.
    bearings: [[[u32; 2]; 2]; BEARING_BINS],
    elevations: [[[u32; 2]; 2]; ELEVATION_BINS],
}

#[derive(Clone, Copy)]
pub enum BinKind {
    Shard,
    Glow,
}

/// Something cut by the slice, with a bounding ball in the slice's (right, up, forward).
pub struct Sliced<T> {
    pub uniform: T,
    pub centre: Vec3,
    pub radius: f32,
}

impl ViewBins {
    pub fn new(Viewpoint { slice, lens, .. }: &Viewpoint, up: Vec4) -> Self {
        let up = Vec3::new(up.dot(slice.right), up.dot(slice.up), up.dot(slice.forward));
        let up = if up.length_squared() > 0.01 { up.normalize() } else { Vec3::Y };
        let horizontal = Vec3::Z.reject_from_normalized(up);
        let ahead = if horizontal.length() > 0.01 {
            horizontal.normalize()
        } else {
            up.any_orthonormal_vector()
        };
        let aside = up.cross(ahead);
        let corners = [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];
        let half_view_angle = corners.iter().fold(0.0, |widest: f32, corner| {
            let ray = (corner * lens.tan_half_fov).extend(1.0);
            let onward = ray.dot(ahead);
            widest.max(if onward > 0.0 { ray.dot(aside).abs().atan2(onward) } else { PI })
        });
        Self {
            up,
            half_view_angle,
            ahead: ahead.extend(0.0),
            aside: aside.extend(0.0),
            ..Self::zeroed()
        }
    }

    /// Whether any of a ball has a bearing in view, so that it or its reflection might show.
    pub fn may_show<T>(&self, sliced: &Sliced<T>) -> bool {
        let horizontal = self.horizontal(sliced.centre);
        horizontal.to_angle().abs() - angular_radius(sliced.radius, horizontal.length())
            < self.half_view_angle
    }

    /// How far ahead and aside a point is.
    fn horizontal(&self, point: Vec3) -> Vec2 {
        Vec2::new(self.ahead.truncate().dot(point), self.aside.truncate().dot(point))
    }

    /// Bins the first [`MOST_BINNED`] of `items` that may be in view, and returns those as a list.
    pub fn insert_visible<T: Pod>(
        &mut self,
        kind: BinKind,
        items: impl Iterator<Item = Sliced<T>>,
    ) -> [T; MOST_BINNED] {
        let mut list = [T::zeroed(); MOST_BINNED];
        let mut count = 0;
        for sliced in items {
            if count < MOST_BINNED && self.may_show(&sliced) {
                list[count] = sliced.uniform;
                self.bin(kind, count, sliced.centre, sliced.radius);
                count += 1;
            }
        }
        list
    }

    fn bin(&mut self, kind: BinKind, index: usize, centre: Vec3, radius: f32) {
        let horizontal = self.horizontal(centre);
        let set_bit = |bin: &mut [[u32; 2]; 2]| bin[kind as usize][index / 32] |= 1 << (index % 32);

        let bearing = horizontal.to_angle() + PI;
        let half_width = angular_radius(radius, horizontal.length());
        let bin = |angle: f32| (angle / TAU * BEARING_BINS as f32).floor() as i32;
        for bin in bin(bearing - half_width)..=bin(bearing + half_width) {
            set_bit(&mut self.bearings[bin.rem_euclid(BEARING_BINS as i32) as usize]);
        }

        let elevation = self.up.dot(centre).atan2(horizontal.length());
        let half_height = angular_radius(radius, centre.length());
        let bin = |angle: f32| {
            let share = angle.clamp(-FRAC_PI_2, FRAC_PI_2).sin() / 2.0 + 0.5;
            ((share * ELEVATION_BINS as f32) as usize).min(ELEVATION_BINS - 1)
        };
        self.elevations[bin(elevation - half_height)..=bin(elevation + half_height)]
            .iter_mut()
            .for_each(set_bit);
    }
}

/// The angle, in radians, between a ball's centre and its edge as seen from `distance`.
fn angular_radius(radius: f32, distance: f32) -> f32 {
    if distance > radius { (radius / distance).asin() + ANGLE_MARGIN } else { PI }
}
