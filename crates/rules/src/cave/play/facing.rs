//! Which way the player faces. The rules never depend on it.

use std::f64::consts::PI;

use glam::{DMat3, DQuat, DVec3, DVec4, IVec3, IVec4};

use crate::{
    cave::{Flip, Orientation, Up},
    space::Direction,
};

/// Radians by which turning leans into w.
pub const DEFAULT_TILT: f32 = std::f32::consts::FRAC_PI_4;
/// Radians, up and down.
pub const MAX_PITCH: f64 = 1.45;

/// A named flip is sought this many radians off its direction. Flips that tie when the view is square
/// are then told apart, the same way each time and whatever small turns are made.
const TIE_BREAK: f64 = 0.12;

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
    pub(super) up: Up,
    /// From the player's own axes to those of [`Orientation::with_up`], in the up's frame.
    pub(super) rotation: DQuat,
    pub(super) pitch: f64,
}

impl Facing {
    /// Level and square to the grid. With +y up, forward is +z.
    pub fn square(up: impl Into<Up>) -> Self {
        Self { up: up.into(), rotation: DQuat::IDENTITY, pitch: 0.0 }
    }

    pub fn up(self) -> Up {
        self.up
    }

    pub fn pitch(self) -> f64 {
        self.pitch
    }

    /// Right, forward and ana, before any pitch. Like every vector here, they are in the cave's
    /// coordinates.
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

    /// The directions of its frame that lie nearest forward, then right, then ana: three different
    /// ones.
    pub fn orientation(self) -> Orientation {
        let (rotation, up) = (self.rotation_along_axes(), self.up.direction);
        let [right, forward, ana] =
            DVec3::AXES.map(|axis| Direction::nearest(to_frame(up, rotation * axis).as_vec4()));
        Orientation { right, up, forward, ana }
    }

    /// Of `flips`, the one that has this name. Among cubes each name has its own; in another lattice
    /// it is the flip whose wall lies nearest that way.
    pub fn named(self, flip: Flip, flips: impl Iterator<Item = Up>) -> Up {
        if self.up.lattice.is_cubic() {
            return self.orientation().flipped(flip).up.into();
        }
        let [right, forward, ana] = self.axes();
        // `aside` leans along both other axes, since at a diagonal detent a tie may lie along either.
        let (way, aside) = match flip {
            Flip::Ahead => (forward, right + ana / 2.0),
            Flip::Right => (right, -forward + ana / 2.0),
            Flip::Behind => (-forward, -right - ana / 2.0),
            Flip::Left => (-right, forward - ana / 2.0),
            Flip::Ana => (ana, forward + right / 2.0),
            Flip::Kata => (-ana, -forward - right / 2.0),
        };
        // Where one wall lies above another, the lower is the gentler flip.
        let aim = way + (aside - self.up.vector() / 2.0) * TIE_BREAK;
        let nearest = flips.min_by(|a, b| a.vector().dot(aim).total_cmp(&b.vector().dot(aim)));
        nearest.expect("every up has flips")
    }

    /// The normal of the nearest slice that can be squared up to, in its frame, and the radians by
    /// which ana leans off that. Among cubes it is one voxel along an axis.
    pub fn w_readout(self) -> (IVec4, f32) {
        let ana = self.rotation * DVec3::Z;
        let detents = detents(if self.up.lattice.is_cubic() { &[1] } else { &[1, 2] });
        let nearest = nearest_of(detents, ana);
        let normal = to_frame(self.up.direction, nearest / nearest.abs().max_element());
        (normal.round().as_ivec4(), nearest.dot(ana).min(1.0).acos() as f32)
    }

    /// Turned to lie exactly along its [orientation](Self::orientation). Outside the cubic lattice it
    /// may instead look along a diagonal, which is where the slanted walls lie. Its slice then holds
    /// four diagonals, and so shows those walls at their true slant.
    pub fn squared(self) -> Self {
        if self.up.lattice.is_cubic() {
            return Self { rotation: self.rotation_along_axes(), ..self };
        }
        let [forward, ana] = [DVec3::Y, DVec3::Z].map(|axis| self.rotation * axis);
        let forward = nearest_of(detents(&[1, 3]), forward);
        let ana = nearest_of(detents(&[1, 2]).filter(|it| it.dot(forward).abs() < 0.01), ana);
        Self { rotation: rotation_to(forward.cross(ana), forward), ..self }
    }

    fn rotation_along_axes(self) -> DQuat {
        let nearest = |vector: DVec3| DVec3::AXES[vector.abs().max_position()] * vector.signum();
        let forward = nearest(self.rotation * DVec3::Y);
        let right = nearest((self.rotation * DVec3::X).reject_from_normalized(forward));
        rotation_to(right, forward)
    }

    /// Turned the shortest way to look along `vector`.
    pub fn toward(self, vector: DVec4) -> Self {
        let level = self.locate(vector);
        let pitch = vector.dot(self.up.vector()).atan2(level.length());
        let way = if level.length() > 1e-3 { level.normalize() } else { DVec3::Y };
        self.turned(DQuat::from_rotation_arc(DVec3::Y, way), pitch - self.pitch)
    }

    /// Turned to look squarely at the wall that is the floor of `up`. An about-turn stays within the
    /// slice.
    pub fn facing_floor_of(self, up: Up) -> Self {
        let way = self.locate(-up.vector()).normalize_or(DVec3::Y);
        let turned =
            if way.y < -0.99 { self.turned(DQuat::from_rotation_z(PI), 0.0) } else { self };
        turned.toward(-up.vector())
    }

    /// Turned the shortest way that makes `ana` its ana. That is in its frame, and across up.
    pub fn with_ana(self, ana: IVec4) -> Self {
        let ana = self.locate(self.up.basis.to_cave(ana.as_dvec4())).normalize_or(DVec3::Z);
        self.turned(DQuat::from_rotation_arc(DVec3::Z, ana), 0.0)
    }

    /// The facing after a flip: a turn in the plane of the old up and the new.
    pub fn tipped(self, up: Up) -> Self {
        let [right, forward, _] =
            self.axes().map(|axis| from_cave(up, tip(axis, self.up, up, 1.0)));
        Self { up, rotation: rotation_to(right, forward), ..self }
    }

    /// Turned about the player's own axes.
    pub(super) fn turned(self, by: DQuat, pitch: f64) -> Self {
        let pitch = (self.pitch + pitch).clamp(-MAX_PITCH, MAX_PITCH);
        Self { rotation: (self.rotation * by).normalize(), pitch, ..self }
    }
}

/// Rotates `vector` by a share of the turn that takes one up to another.
pub(super) fn tip(vector: DVec4, from: Up, to: Up, share: f64) -> DVec4 {
    let (from, to) = (from.vector(), to.vector());
    let angle = share * from.dot(to).clamp(-1.0, 1.0).acos();
    let toward = to.reject_from_normalized(from).normalize_or_zero();
    let (a, b) = (vector.dot(from), vector.dot(toward));
    vector + (from * a + toward * b) * (angle.cos() - 1.0) + (toward * a - from * b) * angle.sin()
}

/// The unit vectors across up that run equally along some of its three axes. `counts` says how many.
fn detents(counts: &[i32]) -> impl Iterator<Item = DVec3> {
    let steps = (0..27).map(|number| IVec3::new(number % 3, number / 3 % 3, number / 9) - 1);
    steps.filter(|step| counts.contains(&step.length_squared())).map(|it| it.as_dvec3().normalize())
}

fn nearest_of(detents: impl Iterator<Item = DVec3>, to: DVec3) -> DVec3 {
    detents.max_by(|a, b| a.dot(to).total_cmp(&b.dot(to))).unwrap_or(to)
}

/// A vector of the frame, across `up`, from its parts along the axes of [`Orientation::with_up`].
pub(super) fn to_frame(up: Direction, parts: DVec3) -> DVec4 {
    let [right, forward, ana] = grid_axes(up);
    right * parts.x + forward * parts.y + ana * parts.z
}

fn to_cave(up: Up, parts: DVec3) -> DVec4 {
    up.basis.to_cave(to_frame(up.direction, parts))
}

fn from_cave(up: Up, vector: DVec4) -> DVec3 {
    grid_axes(up.direction).map(|axis| axis.dot(up.basis.to_frame(vector))).into()
}

fn grid_axes(up: Direction) -> [DVec4; 3] {
    let Orientation { right, forward, ana, .. } = Orientation::with_up(up);
    [right, forward, ana].map(|way| way.step().as_dvec4())
}

fn rotation_to(right: DVec3, forward: DVec3) -> DQuat {
    DQuat::from_mat3(&DMat3::from_cols(right, forward, right.cross(forward))).normalize()
}
