//! The camera that rides behind the boat.

use glam::{FloatExt, Vec4};
use rules::{
    lake::{Course, Island, Pose, ground},
    space::{Slice, rotate},
};

use super::{hills, view::smoothstep};

/// Radians from the camera's usual place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    /// Positive looks further right; π looks astern from ahead of the boat.
    pub yaw: f32,
    /// Positive lifts the camera, to look further down.
    pub pitch: f32,
}

impl Orbit {
    pub const LEAST_PITCH: f32 = -0.27;
    pub const MOST_PITCH: f32 = 0.95;
}

/// The boom is the line from the boat to the eye. Its lengths are in metres.
const BOOM_AT_REST: f32 = 8.0;
const BOOM_AT_FULL_SPEED: f32 = 11.8;
const BOOM_IN_LEVEL_VIEW: f32 = 20.0;
/// Metres a second.
const FULL_SPEED: f32 = 5.0;
/// Radians above the water, seen from the boat.
const ELEVATION: f32 = 0.385;
/// With land close behind, the camera climbs toward this elevation rather than close on the boat.
const OVERHEAD_ELEVATION: f32 = 1.45;
/// Radians by which the view looks over the boat.
const LOOK_UP_ANGLE: f32 = 0.1;
/// Radians by which the eye stands to the right, so that the cat does not hide a buoy dead ahead.
const SIDE_ANGLE: f32 = 0.11;
/// The level view stands to one side, since from dead astern a cone is only rings.
const LEVEL_YAW: f32 = -0.55;
/// Radians by which the camera trails a turn at full rudder.
const TRAIL_ANGLE: f32 = 0.16;
/// The time constant with which the camera follows speed and rudder.
const LAG_SECONDS: f32 = 0.7;
const BOOM_SAMPLES: u32 = 24;
/// The eye stays this many metres above land. In the level view it is on the water, so this is also
/// the least depth under it.
const CLEARANCE: f32 = 0.15;

/// The chase camera. Its slice is always the boat's own, so the stick's up is the direction that
/// cannot be seen.
#[derive(Clone, Debug)]
pub struct Chase {
    islands: Vec<Island>,
    /// The boat's speed and rudder, smoothed.
    speed: f32,
    rudder: f32,
}

impl Chase {
    pub fn new(course: &Course) -> Self {
        Self { islands: course.islands().to_vec(), speed: 0.0, rudder: 0.0 }
    }

    /// Lets the camera fall back with speed and trail a turn, over `seconds`.
    pub fn follow(&mut self, pose: &Pose, seconds: f32) {
        let share = 1.0 - (-seconds.max(0.0) / LAG_SECONDS).exp();
        self.speed = self.speed.lerp(pose.speed.abs(), share);
        self.rudder = self.rudder.lerp(pose.rudder.x, share);
    }

    /// `swing` runs from 0, the ordinary view, to 1, the level view. The viewpoint needs it too.
    pub fn slice(&self, pose: &Pose, orbit: Orbit, swing: f32) -> Slice {
        let speed_share = (self.speed / FULL_SPEED).min(1.0);
        let yaw = orbit.yaw - TRAIL_ANGLE * self.rudder * speed_share + LEVEL_YAW * swing;
        let elevation = ELEVATION + orbit.pitch.clamp(Orbit::LEAST_PITCH, Orbit::MOST_PITCH);
        let facing = |yaw: f32, elevation: f32| {
            let (forward, right) = rotate(pose.heading, pose.right, yaw);
            let level = Slice { eye: pose.position, right, up: Vec4::Y, forward, ana: pose.ana };
            level.swung(swing).pitched(-elevation)
        };
        let boom_yaw = yaw - SIDE_ANGLE * (1.0 - swing);
        let full_length =
            BOOM_AT_REST.lerp(BOOM_AT_FULL_SPEED, speed_share).lerp(BOOM_IN_LEVEL_VIEW, swing);
        let free_share = self.boom_length(&facing(boom_yaw, elevation), full_length) / full_length;
        let elevation = elevation.lerp(OVERHEAD_ELEVATION, smoothstep(0.7, 0.1, free_share));
        let boom = facing(boom_yaw, elevation);
        let eye = pose.position - boom.forward * self.boom_length(&boom, full_length);
        let view = facing(yaw, elevation).pitched(LOOK_UP_ANGLE * (1.0 - swing));
        Slice { eye: eye.with_y(eye.y.max(0.0)), ..view }
    }

    /// Land draws the camera in as it nears the boom, before it touches, so the view never jumps.
    fn boom_length(&self, boom: &Slice, full_length: f32) -> f32 {
        let spare_height =
            |distance: f32| self.height_over_land(boom.eye - boom.forward * distance) - CLEARANCE;
        let step = full_length / BOOM_SAMPLES as f32;
        let allowed = (1..=BOOM_SAMPLES).map(|sample| {
            let distance = step * sample as f32;
            (distance - step).lerp(
                full_length,
                (spare_height(distance) / (0.15 * distance).min(1.5)).clamp(0.0, 1.0),
            )
        });
        let mut length = allowed.fold(full_length, f32::min);
        // A cliff can stand between two samples.
        while length > 0.1 && spare_height(length) < 0.0 {
            length -= 0.1;
        }
        length
    }

    fn height_over_land(&self, point: Vec4) -> f32 {
        let place = ground::from_world(point);
        let rise: f64 = self.islands.iter().map(|island| island.rise(place)).sum();
        point.y - (hills::height(place) + rise) as f32
    }
}
