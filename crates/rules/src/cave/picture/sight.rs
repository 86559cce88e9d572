//! Sorts what floats in the slice by the directions in which it can be seen, so that a ray tests
//! only a few things.
//!
//! Directions are binned by bearing round gravity's up, and by height. A floor's reflection keeps a
//! ray's bearing, so the bearing bins serve reflections too.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};

use crate::space::Slice;

const BEARINGS: usize = 128;
const HEIGHTS: usize = 64;
/// Shards and glows each have this many bits of a bin.
pub const MOST_SEEN: usize = 64;
/// Radians of allowance for the shader's coarser arctangent.
const SLACK: f32 = 0.006;

/// `Sight` in `bindings.wgsl`. Vectors are in the slice's own (right, up, forward).
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Sight {
    pole: Vec4,
    ahead: Vec4,
    aside: Vec4,
    /// A bit for each shard, then a bit for each glow.
    bearings: [[[u32; 2]; 2]; BEARINGS],
    heights: [[[u32; 2]; 2]; HEIGHTS],
}

#[derive(Clone, Copy)]
pub enum Kind {
    Shard,
    Glow,
}

/// Something in the slice, and a ball there that holds it.
pub struct Seen<T> {
    pub thing: T,
    pub centre: Vec3,
    pub radius: f32,
}

impl Sight {
    pub fn new(slice: &Slice, up: Vec4) -> Self {
        let up = Vec3::new(up.dot(slice.right), up.dot(slice.up), up.dot(slice.forward));
        let pole = if up.length_squared() > 0.01 { up.normalize() } else { Vec3::Y };
        let level = Vec3::Z.reject_from_normalized(pole);
        let ahead =
            if level.length() > 0.01 { level.normalize() } else { pole.any_orthonormal_vector() };
        let [pole, ahead, aside] = [pole, ahead, pole.cross(ahead)].map(|axis| axis.extend(0.0));
        Self { pole, ahead, aside, ..Self::zeroed() }
    }

    /// Whether any of a ball lies before the eye, where it or its reflection might show.
    pub fn faces(&self, centre: Vec3, radius: f32) -> bool {
        centre.z.max(centre.dot(self.ahead.truncate())) > -radius
    }

    /// Bins as many things as there is room for, first come first served, and lists them.
    pub fn admit<T: Pod>(
        &mut self,
        kind: Kind,
        things: impl Iterator<Item = Seen<T>>,
    ) -> [T; MOST_SEEN] {
        let mut list = [T::zeroed(); MOST_SEEN];
        let mut count = 0;
        for Seen { thing, centre, radius } in things {
            if count < MOST_SEEN && self.faces(centre, radius) {
                list[count] = thing;
                self.bin(kind, count, centre, radius);
                count += 1;
            }
        }
        list
    }

    fn bin(&mut self, kind: Kind, index: usize, centre: Vec3, radius: f32) {
        let [up, ahead, aside] =
            [self.pole, self.ahead, self.aside].map(|a| a.truncate().dot(centre));
        let level = ahead.hypot(aside);
        let spread =
            |distance: f32| if distance > radius { (radius / distance).asin() + SLACK } else { PI };
        let mark = |bin: &mut [[u32; 2]; 2]| bin[kind as usize][index / 32] |= 1 << (index % 32);

        let bearing = aside.atan2(ahead) + PI;
        let bin = |angle: f32| (angle / TAU * BEARINGS as f32).floor() as i32;
        for bin in bin(bearing - spread(level))..=bin(bearing + spread(level)) {
            mark(&mut self.bearings[bin.rem_euclid(BEARINGS as i32) as usize]);
        }

        let (height, spread) = (up.atan2(level), spread(centre.length()));
        let bin = |angle: f32| {
            let share = angle.clamp(-FRAC_PI_2, FRAC_PI_2).sin() / 2.0 + 0.5;
            ((share * HEIGHTS as f32) as usize).min(HEIGHTS - 1)
        };
        self.heights[bin(height - spread)..=bin(height + spread)].iter_mut().for_each(mark);
    }
}
