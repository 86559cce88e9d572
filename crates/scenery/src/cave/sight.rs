//! Sorts what floats in the slice by the directions in which it can be seen, so that a ray tests
//! only a few things.
//!
//! Directions are binned by bearing round gravity's up, and by height. A floor's reflection keeps a
//! ray's bearing, so the bearing bins serve reflections too.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use crate::Viewpoint;

/// A power of two, since the shader wraps round by a mask.
pub const BEARINGS: usize = 128;
pub const HEIGHTS: usize = 64;
/// The most shards, and the most glows, in a frame. A bin has a bit for each.
pub const MOST_SEEN: usize = 64;
/// Radians of allowance for the shader's coarser arctangent.
const ANGLE_MARGIN: f32 = 0.006;

/// `Sight` in `bindings.wgsl`. Vectors are in the slice's own (right, up, forward).
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct SightBins {
    /// Gravity's up, which bearings go round.
    pole: Vec3,
    /// Radians of bearing that are in view on either side of `ahead`.
    half_view: f32,
    ahead: Vec4,
    aside: Vec4,
    /// A bit for each shard, then a bit for each glow.
    bearings: [[[u32; 2]; 2]; BEARINGS],
    heights: [[[u32; 2]; 2]; HEIGHTS],
}

#[derive(Clone, Copy)]
pub enum BinKind {
    Shard,
    Glow,
}

/// Something cut by the slice, with a bounding ball in the slice's (right, up, forward).
pub struct Sliced<T> {
    pub thing: T,
    pub centre: Vec3,
    pub radius: f32,
}

impl SightBins {
    pub fn new(Viewpoint { slice, lens, .. }: &Viewpoint, up: Vec4) -> Self {
        let up = Vec3::new(up.dot(slice.right), up.dot(slice.up), up.dot(slice.forward));
        let pole = if up.length_squared() > 0.01 { up.normalize() } else { Vec3::Y };
        let level = Vec3::Z.reject_from_normalized(pole);
        let ahead =
            if level.length() > 0.01 { level.normalize() } else { pole.any_orthonormal_vector() };
        let aside = pole.cross(ahead);
        let corners = [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];
        let half_view = corners.iter().fold(0.0, |widest: f32, corner| {
            let ray = (corner * lens.reach).extend(1.0);
            let onward = ray.dot(ahead);
            widest.max(if onward > 0.0 { ray.dot(aside).abs().atan2(onward) } else { PI })
        });
        Self {
            pole,
            half_view,
            ahead: ahead.extend(0.0),
            aside: aside.extend(0.0),
            ..Self::zeroed()
        }
    }

    /// Whether any of a ball has a bearing in view, so that it or its reflection might show.
    pub fn faces<T>(&self, seen: &Sliced<T>) -> bool {
        let level = self.level(seen.centre);
        level.to_angle().abs() - spread(seen.radius, level.length()) < self.half_view
    }

    /// How far ahead and aside a point is.
    fn level(&self, point: Vec3) -> Vec2 {
        Vec2::new(self.ahead.truncate().dot(point), self.aside.truncate().dot(point))
    }

    /// Bins the first [`MOST_SEEN`] of `things` that may be in view, and returns those as a list.
    pub fn admit<T: Pod>(
        &mut self,
        kind: BinKind,
        things: impl Iterator<Item = Sliced<T>>,
    ) -> [T; MOST_SEEN] {
        let mut list = [T::zeroed(); MOST_SEEN];
        let mut count = 0;
        for seen in things {
            if count < MOST_SEEN && self.faces(&seen) {
                list[count] = seen.thing;
                self.bin(kind, count, seen.centre, seen.radius);
                count += 1;
            }
        }
        list
    }

    fn bin(&mut self, kind: BinKind, index: usize, centre: Vec3, radius: f32) {
        let level = self.level(centre);
        let mark = |bin: &mut [[u32; 2]; 2]| bin[kind as usize][index / 32] |= 1 << (index % 32);

        let bearing = level.to_angle() + PI;
        let wide = spread(radius, level.length());
        let bin = |angle: f32| (angle / TAU * BEARINGS as f32).floor() as i32;
        for bin in bin(bearing - wide)..=bin(bearing + wide) {
            mark(&mut self.bearings[bin.rem_euclid(BEARINGS as i32) as usize]);
        }

        let height = self.pole.dot(centre).atan2(level.length());
        let tall = spread(radius, centre.length());
        let bin = |angle: f32| {
            let share = angle.clamp(-FRAC_PI_2, FRAC_PI_2).sin() / 2.0 + 0.5;
            ((share * HEIGHTS as f32) as usize).min(HEIGHTS - 1)
        };
        self.heights[bin(height - tall)..=bin(height + tall)].iter_mut().for_each(mark);
    }
}

/// The angle, in radians, between a ball's centre and its edge as seen from `distance`.
fn spread(radius: f32, distance: f32) -> f32 {
    if distance > radius { (radius / distance).asin() + ANGLE_MARGIN } else { PI }
}
