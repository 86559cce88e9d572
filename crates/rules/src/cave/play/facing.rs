//! Which way the player faces. The rules never depend on it.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::{DMat3, DQuat, DVec3, DVec4};

use crate::{cave::Orientation, space::Direction};

/// Radians by which turning leans into w.
pub const DEFAULT_TILT: f32 = std::f32::consts::FRAC_PI_4;
/// Radians, up and down.
pub const MAX_PITCH: f64 = 1.45;

/// Radians to turn right, to look up, and to twist right toward ana.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub turn: f32,
    pub pitch: f32,
    pub twist: f32,
}

/// The three directions across up make an ordinary 3D space, so a facing is a 3D rotation. Its x, y
/// and z are right, forward and ana.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facing {
    pub(super) up: Direction,
    /// From the player's own axes to those of [`Orientation::with_up`].
    pub(super) rotation: DQuat,
    pub(super) pitch: f64,
}

impl Facing {
    /// Level and square to the grid. With +y up, forward is +z.
    pub fn square(up: Direction) -> Self {
        Self { up, rotation: DQuat::IDENTITY, pitch: 0.0 }
    }

    pub fn up(self) -> Direction {
        self.up
    }

    pub fn pitch(self) -> f64 {
        self.pitch
    }

    /// Right, forward and ana, before any pitch.
    pub fn axes(self) -> [DVec4; 3] {
        DVec3::AXES.map(|axis| to_cave(self.up, self.rotation * axis))
    }

    /// How far `vector` runs along right, forward and ana.
    pub fn locate(self, vector: DVec4) -> DVec3 {
        self.rotation.inverse() * from_cave(self.up, vector)
    }

    /// Turning moves forward toward `right·cos(tilt) + ana·sin(tilt)`. A look that is not finite is
    /// ignored.
    pub fn looked(self, look: Look, tilt: f32) -> Self {
        let angles = DVec4::from([look.turn, look.pitch, look.twist, tilt].map(f64::from));
        if !angles.is_finite() {
            return self;
        }
        let [turn, pitch, twist, tilt] = angles.to_array();
        let turn = DQuat::from_axis_angle(DVec3::new(tilt.sin(), 0.0, -tilt.cos()), turn);
        self.turned(turn * DQuat::from_rotation_y(-twist), pitch)
    }

    /// The grid directions nearest forward, then right, then ana: three different ones.
    pub fn orientation(self) -> Orientation {
        let [right, forward, ana] =
            self.squared().axes().map(|axis| Direction::nearest(axis.as_vec4()));
        Orientation { right, up: self.up, forward, ana }
    }

    /// The grid direction nearest ana, and the radians by which ana leans off it.
    pub fn w_readout(self) -> (Direction, f32) {
        let [_, _, ana] = self.axes();
        (Direction::nearest(ana.as_vec4()), ana.abs().max_element().min(1.0).acos() as f32)
    }

    /// Turned to lie exactly along its [orientation](Self::orientation).
    pub fn squared(self) -> Self {
        let nearest = |vector: DVec3| DVec3::AXES[vector.abs().max_position()] * vector.signum();
        let forward = nearest(self.rotation * DVec3::Y);
        let right = nearest((self.rotation * DVec3::X).reject_from_normalized(forward));
        Self { rotation: rotation_to(right, forward), ..self }
    }

    /// Turned the shortest way to look along `vector`.
    pub fn toward(self, vector: DVec4) -> Self {
        let level = self.locate(vector);
        let pitch = vector.dot(self.up.step().as_dvec4()).atan2(level.length());
        let way = if level.length() > 1e-3 { level.normalize() } else { DVec3::Y };
        self.turned(DQuat::from_rotation_arc(DVec3::Y, way), pitch - self.pitch)
    }

    /// Turned to look level at the wall toward `wall`. An about-turn stays within the slice.
    pub fn facing_wall(self, wall: Direction) -> Self {
        let way = self.locate(wall.step().as_dvec4());
        let turn = match way.y < -0.99 {
            true => DQuat::from_rotation_z(PI),
            false => DQuat::from_rotation_arc(DVec3::Y, way),
        };
        self.turned(turn, -self.pitch)
    }

    /// Turned the shortest way that makes `ana`, which must be perpendicular to up, its ana.
    pub fn with_ana(self, ana: Direction) -> Self {
        self.turned(DQuat::from_rotation_arc(DVec3::Z, self.locate(ana.step().as_dvec4())), 0.0)
    }

    /// The facing after a flip: a quarter turn in the plane of the old up and the new.
    pub fn tipped(self, up: Direction) -> Self {
        let [right, forward, _] =
            self.axes().map(|axis| from_cave(up, tip(axis, self.up, up, FRAC_PI_2)));
        Self { up, rotation: rotation_to(right, forward), ..self }
    }

    /// Turned about the player's own axes.
    pub(super) fn turned(self, by: DQuat, pitch: f64) -> Self {
        let pitch = (self.pitch + pitch).clamp(-MAX_PITCH, MAX_PITCH);
        Self { rotation: (self.rotation * by).normalize(), pitch, ..self }
    }
}

/// Rotates `vector` by `angle` in the plane that takes `from` toward `to`.
pub(super) fn tip(vector: DVec4, from: Direction, to: Direction, angle: f64) -> DVec4 {
    let (from, to) = (from.step().as_dvec4(), to.step().as_dvec4());
    let (a, b) = (vector.dot(from), vector.dot(to));
    vector + (from * a + to * b) * (angle.cos() - 1.0) + (to * a - from * b) * angle.sin()
}

/// A vector across `up`, from its parts along the axes of [`Orientation::with_up`].
pub(super) fn to_cave(up: Direction, parts: DVec3) -> DVec4 {
    let [right, forward, ana] = grid_axes(up);
    right * parts.x + forward * parts.y + ana * parts.z
}

fn from_cave(up: Direction, vector: DVec4) -> DVec3 {
    grid_axes(up).map(|axis| axis.dot(vector)).into()
}

fn grid_axes(up: Direction) -> [DVec4; 3] {
    let Orientation { right, forward, ana, .. } = Orientation::with_up(up);
    [right, forward, ana].map(|way| way.step().as_dvec4())
}

fn rotation_to(right: DVec3, forward: DVec3) -> DQuat {
    DQuat::from_mat3(&DMat3::from_cols(right, forward, right.cross(forward))).normalize()
}
