//! From where the body is and how it faces to the slice that it sees.

use glam::{DVec4, FloatExt, Vec4};

use super::{Facing, facing::tip};
use crate::{cave::Up, space::Slice};

/// Voxels from the body's centre up to the eye, less the lattice's `hover`.
pub const EYE_HEIGHT: f64 = 1.5;
/// The same from the feet, which are 2 voxels below the centre.
pub const EYE_ABOVE_FEET: f64 = EYE_HEIGHT + 2.0;
/// The eye's height above the centre in the level view. It is just above the highest ledge that can
/// be stepped onto, so the rock that the view shows is the rock that stops a walk.
const LEVEL_HEIGHT: f64 = -0.5;
/// Voxels by which the eye is moved off the body's centre line. Centres are whole points, and a
/// slice that lay exactly between two voxels would show neither. The axes differ so that the
/// screen's diagonals do not run exactly along the edges of voxels.
pub(in crate::cave) const EYE_OFFSET: DVec4 = DVec4::new(0.0613, 0.0587, 0.0649, 0.0631);
/// Voxels by which an eye that is passing a voxel's face is kept off it.
const FACE_GAP: f32 = 1e-3;

/// The body's smooth position at one tick, from which the eye is placed.
#[derive(Clone, Copy, Debug)]
pub(super) struct BodyPose {
    /// In the cave's coordinates.
    pub centre: DVec4,
    /// Voxels by which the eye is still above its place after a drop, or below it after a rise.
    pub lag: f64,
    /// The share of a flip still to turn, and the up that it is turning from.
    pub untipped: (f64, Up),
}

impl BodyPose {
    pub fn lerp(self, next: Self, share: f64) -> Self {
        let (unturned, from) = next.untipped;
        Self {
            centre: self.centre.lerp(next.centre, share),
            lag: self.lag.lerp(next.lag, share),
            untipped: (self.untipped.0.lerp(unturned, share), from),
        }
    }

    /// During a flip, `facing` already has the new up.
    pub fn slice(self, facing: Facing, swing: f32) -> Slice {
        let (unturned, from) = self.untipped;
        let untip = |axis| tip(axis, from, facing.up, -unturned);
        let up = untip(facing.up.vector());
        let [right, forward, ana] = facing.axes().map(|axis| untip(axis).as_vec4());
        let standing = EYE_HEIGHT - facing.up.lattice.hover();
        let height = (standing + self.lag).lerp(LEVEL_HEIGHT + self.lag.max(-1.0), swing.into());
        let eye = off_faces((self.centre + up * height + EYE_OFFSET).as_vec4());
        Slice { eye, right, up: up.as_vec4(), forward, ana }
            .pitched(facing.pitch as f32 * (1.0 - swing))
            .swung(swing)
    }
}

fn off_faces(eye: Vec4) -> Vec4 {
    eye.clamp(eye.floor() + FACE_GAP, eye.floor() + (1.0 - FACE_GAP))
}
