//! Where the editor looks from, and which slice it shows.

use glam::{Vec2, Vec3, Vec4};
use rules::{
    cave::Orientation,
    space::{Axis, Direction, Lens, Slice, rotate},
};

use crate::{Extent, Space};

/// Radians, up or down.
const MOST_PITCH: f32 = 1.55;
/// Radians for a point of the pointer's travel.
const TURN_RATE: f32 = 0.007;
const DISTANCES: (f32, f32) = (8.0, 700.0);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pose {
    /// What is looked at. Its hidden coordinate is kept, for when that axis is shown again.
    target: Vec4,
    yaw: f32,
    pitch: f32,
    /// From the eye to the target. In flight it is 0.
    distance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    space: &'static Space,
    hidden: Axis,
    layer: i32,
    pose: Pose,
    /// The pose to come back to, while in flight.
    left: Option<Pose>,
}

impl Camera {
    pub(crate) fn new(space: &'static Space, layer: i32) -> Self {
        let (yaw, pitch) = if space.lifts_hidden { (-1.0, -0.72) } else { (-0.7, -0.5) };
        let pose = Pose { target: Vec4::ZERO, yaw, pitch, distance: DISTANCES.1 };
        Self { space, hidden: Axis::W, layer, pose, left: None }
    }

    /// The axis that the slice leaves out.
    pub fn hidden(&self) -> Axis {
        self.hidden
    }

    /// The slice's whole coordinate on that axis.
    pub fn layer(&self) -> i32 {
        self.layer
    }

    /// Its exact coordinate.
    pub fn depth(&self) -> f32 {
        self.layer as f32 + self.space.slice_inset
    }

    /// w takes the place of the axis that is left out.
    pub fn axes(&self) -> Orientation {
        let shown = |way: Direction| if way.axis == self.hidden { Direction::W } else { way };
        let [right, up, forward] = [Direction::X, Direction::Y, Direction::Z].map(shown);
        Orientation { right, up, forward, ana: Direction::along(self.hidden) }
    }

    pub fn is_flying(&self) -> bool {
        self.left.is_some()
    }

    /// The share of the player's lens that it uses. From outside, a narrow one keeps walls parallel.
    pub fn lens_share(&self) -> f32 {
        if self.is_flying() { 1.0 } else { 0.5 }
    }

    /// `off_centre` is where on the screen the target is to lie, from −1 to 1 rightward and upward.
    pub(crate) fn slice(&self, lens: Lens, off_centre: Vec2) -> Slice {
        let Orientation { right, up, forward, ana } = self.axes();
        let Pose { target, yaw, pitch, distance } = self.pose;
        let (forward, right) = rotate(forward.vector(), right.vector(), yaw);
        let turned = Slice { eye: target, right, up: up.vector(), forward, ana: ana.vector() }
            .pitched(pitch);
        let aside = off_centre * lens.tan_half_fov;
        let mut eye =
            target - (turned.forward + turned.right * aside.x + turned.up * aside.y) * distance;
        eye[self.hidden.index()] = self.depth();
        if self.space.lifts_hidden {
            eye.y = eye.y.max(1.0);
        }
        Slice { eye, ..turned }
    }

    pub(crate) fn set_layer(&mut self, layer: i32) {
        self.layer = layer;
    }

    /// Shows the slice through `point` that leaves out `axis`.
    pub(crate) fn leave_out(&mut self, axis: Axis, point: Vec4) {
        self.hidden = axis;
        self.layer = (point[axis.index()] - self.space.slice_inset).round() as i32;
    }

    /// Shows the whole of `extent`, within a cone whose half angle has this tangent.
    pub(crate) fn frame(&mut self, extent: Extent, tan_half_angle: f32) {
        self.land();
        let mut size = extent.size().as_vec4();
        size[self.hidden.index()] = 0.0;
        let share = if self.space.lifts_hidden { 0.3 } else { 0.52 };
        self.pose.distance =
            (share * size.length() / tan_half_angle.atan().sin()).clamp(DISTANCES.0, DISTANCES.1);
        self.pose.target = extent.centre().as_vec4();
    }

    /// Flies from `eye`, looking ahead.
    pub(crate) fn take_off(&mut self, eye: Vec4) {
        self.left.get_or_insert(self.pose);
        self.pose = Pose { target: eye, yaw: 0.0, pitch: -0.1, distance: 0.0 };
        self.leave_out(self.hidden, eye);
    }

    pub(crate) fn land(&mut self) {
        self.pose = self.left.take().unwrap_or(self.pose);
    }

    /// Keeps to the same view of a level that has been moved.
    pub(crate) fn follow_shift(&mut self, by: Vec4) {
        self.layer += by[self.hidden.index()] as i32;
        for pose in [Some(&mut self.pose), self.left.as_mut()].into_iter().flatten() {
            pose.target += by;
        }
    }

    /// For a drag of so many points.
    pub fn turn(&mut self, drag: Vec2) {
        let rate = if self.is_flying() { TURN_RATE / 2.0 } else { TURN_RATE };
        let highest = if self.space.lifts_hidden && !self.is_flying() { -0.1 } else { MOST_PITCH };
        self.pose.yaw += drag.x * rate;
        self.pose.pitch = (self.pose.pitch - drag.y * rate).clamp(-MOST_PITCH, highest);
    }

    /// Brings the picture `factor` times as near. In flight, it flies ahead.
    pub fn zoom(&mut self, factor: f32) {
        match self.is_flying() {
            true => self.travel(Vec3::Z * factor.ln()),
            false => {
                self.pose.distance = (self.pose.distance / factor).clamp(DISTANCES.0, DISTANCES.1)
            }
        }
    }

    /// Moves right, up and ahead, by about so many heights of the picture. Outside flight, ahead is level.
    pub fn travel(&mut self, by: Vec3) {
        let slice = self.slice(Lens { tan_half_fov: Vec2::ONE }, Vec2::ZERO);
        let level = slice.pitched(-self.pose.pitch);
        let (up, ahead, scale) = match (self.is_flying(), self.space.lifts_hidden) {
            (true, is_lake) => (level.up, slice.forward, if is_lake { 40.0 } else { 14.0 }),
            (false, true) => (level.forward, level.forward, 0.7 * self.pose.distance),
            (false, false) => (slice.up, level.forward, 0.7 * self.pose.distance),
        };
        let moved = self.pose.target + (slice.right * by.x + up * by.y + ahead * by.z) * scale;
        self.pose.target = moved.clamp(Vec4::splat(-120.0), Vec4::splat(120.0));
    }
}
