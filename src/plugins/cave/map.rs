//! The map: which slice it shows, its camera, and the controls that work them.

use bevy::prelude::*;
use rules::{
    cave::{Frame, Orientation, Run, Up, UpName},
    level::World,
    space::{Axis, Direction},
};
use scenery::cave::{MapCamera, MapSlice};

use super::{actions, flipping::FlipAim, picture::CaveScenery, world::CaveWorld};
use crate::{
    plugins::{
        input::{Controls, Pointer},
        levels::Progress,
        screen::{Picture, Viewing},
    },
    resources::{Aid, Device, Notices, Phrase, Settings},
};

/// Seconds for the camera to lift out of the body, or to come back.
const LIFT_TIME: f32 = 0.5;
/// Radians, up and down.
const MOST_PITCH: f32 = 1.5;
/// Radians a second under a walking key.
const ORBIT_RATE: f32 = 1.6;
/// The share of the zoom's range that a walking key covers in a second, and a notch of the wheel.
const ZOOM_RATE: f32 = 0.9;
const ZOOM_NOTCH: f32 = 0.1;
/// Seconds that a sidestep is held before the slice starts to slide, and between slices after that.
const SLIDE_DELAY: f32 = 0.35;
const SLIDE_TIME: f32 = 0.12;
/// Saves hold it, among the lessons learned.
const AXIS_LESSON: &str = "MapAxis";

#[derive(Resource)]
pub struct CaveMap {
    pub is_open: bool,
    /// From 0, in the body, to 1. It is not eased.
    lift: f32,
    /// Its axes stay as they were when the map opened, so a flip turns the body and not the cave.
    pub shown: MapSlice,
    pub camera: MapCamera,
    /// Nothing of the other slices is shown.
    pub is_alone: bool,
    /// The slice whose texture the GPU has.
    uploaded: Option<MapSlice>,
    /// Seconds for which a sidestep has been held, less those that have slid the slice.
    sliding: f32,
}

impl Default for CaveMap {
    fn default() -> Self {
        let shown =
            MapSlice { frame: Frame::first(IVec4::ZERO), axes: Orientation::UPRIGHT, layer: 0 };
        Self {
            is_open: false,
            lift: 0.0,
            shown,
            camera: default(),
            is_alone: false,
            uploaded: None,
            sliding: 0.0,
        }
    }
}

impl CaveMap {
    /// How far the camera has lifted out, from 0 to 1; none while the cave is seen from the body.
    pub fn lift(&self) -> Option<f32> {
        (self.lift > 0.0).then(|| SmoothStepCurve.sample_clamped(self.lift))
    }

    /// The name of one of the shown frame's directions. Kelvin's frames have names for their ups only.
    pub fn name_of(&self, run: &Run, direction: Direction) -> Option<UpName> {
        let is_it = |up: &&Up| up.basis == self.shown.frame.basis && up.direction == direction;
        run.cave()
            .terrain()
            .ups()
            .iter()
            .find(is_it)
            .map(|up| up.name)
            .filter(|it| it.opposite().is_some())
    }

    /// The change of layer that is one voxel ana.
    pub fn ana_sign(&self) -> i32 {
        self.shown.axes.ana.sign()
    }
}

fn eye_of(run: &Run) -> Vec4 {
    run.slice(1.0, 0.0).eye
}

/// The slice through the eye that is nearest to what the player sees.
fn own_slice(run: &Run) -> MapSlice {
    MapSlice::through(
        *run.cave().terrain().frame(run.up()),
        run.facing().orientation(),
        eye_of(run),
    )
}

pub fn work_map(
    time: Res<Time>,
    controls: Controls,
    settings: Res<Settings>,
    world: Res<CaveWorld>,
    scenery: Res<CaveScenery>,
    (aim, progress): (Res<FlipAim>, Res<Progress>),
    mut map: ResMut<CaveMap>,
    mut notices: ResMut<Notices>,
) {
    let (run, seconds, map) = (world.run(), time.delta_secs(), &mut *map);
    let body = eye_of(run);
    if controls.count(actions::MAP) % 2 == 1 {
        map.is_open ^= true;
        if map.is_open {
            (map.shown, map.camera) = (own_slice(run), default());
        }
        if map.is_open && map.uploaded.is_none() && !progress.lessons.contains(AXIS_LESSON) {
            notices
                .remark("Other slices are faint, teal for ana and rose for kata: bright is rock, and dark is air", &[]);
        }
    }
    if !map.is_open {
        return;
    }

    map.is_alone ^= controls.count(actions::BACK_TO_SLICE) % 2 == 1;
    let walk = controls.stick(actions::WALK);
    let look =
        controls.look(settings.look_gain(), seconds) - Vec2::X * walk.x * ORBIT_RATE * seconds;
    let zoom = walk.y * ZOOM_RATE * seconds + controls.gestures.notches * ZOOM_NOTCH;
    map.camera = MapCamera {
        yaw: map.camera.yaw + look.x,
        pitch: (map.camera.pitch + look.y).clamp(-MOST_PITCH, MOST_PITCH),
        zoom: (map.camera.zoom + zoom).clamp(0.0, 1.0),
    };

    let swaps = controls.count(actions::TWIST_RIGHT) + 3 * controls.count(actions::TWIST_LEFT);
    let Orientation { right, ana, .. } = map.shown.axes;
    if aim
        .previewed_up()
        .is_some_and(|up| up.vector().as_vec4().dot(map.shown.along(ana)).abs() > 0.8)
    {
        // The fall would not show, so that axis is swapped in.
        map.shown = map.shown.leaving_out(right.axis, body);
    } else if !swaps.is_multiple_of(4) {
        let axis = Axis::ALL[(ana.axis.index() + swaps) % Axis::ALL.len()];
        map.shown = own_slice(run).leaving_out(axis, body);
    }
    for (action, point) in
        [(actions::SQUARE_UP, body), (actions::FACE_CRYSTAL, run.cave().crystal_centre())]
    {
        if controls.count(action) > 0 {
            map.shown = MapSlice::through(map.shown.frame, map.shown.axes, point);
        }
    }

    let mut slide =
        controls.count(actions::STEP_ANA) as i32 - controls.count(actions::STEP_KATA) as i32;
    let held = controls.axis(actions::STEP_KATA, actions::STEP_ANA);
    map.sliding = if held == 0.0 || slide != 0 { 0.0 } else { map.sliding + seconds };
    if map.sliding > SLIDE_DELAY {
        map.sliding -= SLIDE_TIME;
        slide = held.signum() as i32;
    }
    let (least, most) =
        scenery.air_bounds(map.shown.frame).layers(map.shown.axes.ana.axis).into_inner();
    let dragged = controls.gestures.lever.map(|share| {
        let share = if map.ana_sign() > 0 { share } else { 1.0 - share };
        (least as f32).lerp(most as f32, share).round() as i32
    });
    map.shown.layer =
        dragged.unwrap_or(map.shown.layer + slide * map.ana_sign()).clamp(least, most);
}

/// Moves the camera toward where it should be, and frees the pointer for the map's controls.
pub fn lift_camera(
    time: Res<Time>,
    settings: Res<Settings>,
    world: Res<CaveWorld>,
    scenery: Res<CaveScenery>,
    mut map: ResMut<CaveMap>,
    mut viewing: ResMut<Viewing>,
    mut pointer: ResMut<Pointer>,
    mut picture: ResMut<Picture>,
) {
    map.is_open &= !world.run().won();
    pointer.wanted = !map.is_open;
    let most = if settings.reduced_motion { 1.0 } else { time.delta_secs() / LIFT_TIME };
    map.lift += (f32::from(map.is_open) - map.lift).clamp(-most, most);
    viewing.lens_share = 1.0.lerp(MapCamera::LENS_SHARE, map.lift().unwrap_or(0.0));
    if map.is_open && map.uploaded != Some(map.shown) {
        map.uploaded = Some(map.shown);
        picture.upload(World::Cave, vec![scenery.map_texels(map.shown)]);
    }
}

/// The other lessons are about walking and turning, which the map's controls do not do.
pub fn teach_map(
    controls: Controls,
    map: Res<CaveMap>,
    settings: Res<Settings>,
    device: Res<Device>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
) {
    if !map.is_open {
        return;
    }
    if controls.count(actions::TWIST_LEFT) + controls.count(actions::TWIST_RIGHT) > 0 {
        progress.lessons.insert(AXIS_LESSON.into());
    }
    let is_due = !progress.lessons.contains(AXIS_LESSON) && settings.aids.has(Aid::PROMPTS);
    // A finger's chip would call the button by its name outside the map.
    notices.lesson = is_due.then(|| match *device {
        Device::Touch => Phrase::new("Tap axis, to see w laid out", &[]),
        _ => Phrase::new("Change axis, to see w laid out", &[actions::TWIST_RIGHT]),
    });
}
