//! Actions work the helm, and swing the camera round the boat.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use rules::lake::Helm;
use scenery::lake::Orbit;

use super::{actions, world::LakeWorld};
use crate::{
    plugins::input::Controls,
    resources::{Device, Menu, Notices, Settings, common},
};

/// The lever's travel a second, under a key.
const LEVER_RATE: f32 = 1.1;
/// The decay rate, per second, at which the camera swings back behind the boat.
const ORBIT_RETURN: f32 = 5.0;
/// Seconds that the camera stays where it was put.
const ORBIT_REST: f32 = 1.2;

pub fn take_helm(
    time: Res<Time>,
    controls: Controls,
    device: Res<Device>,
    mut last_triggers: Local<f32>,
    mut world: ResMut<LakeWorld>,
    mut notices: ResMut<Notices>,
) {
    world.helm.stick = controls.stick(actions::STEER).clamp_length_max(1.0);
    world.ramp = (*device != Device::Gamepad).then(|| world.ramp.unwrap_or_default());

    let (ahead, astern) =
        (controls.held(actions::THROTTLE_UP), controls.held(actions::THROTTLE_DOWN));
    let triggers = ahead + astern * Helm::FULL_ASTERN;
    let lever = world.helm.throttle;
    let lever = match controls.gestures.lever {
        Some(share) => 1.0.lerp(Helm::FULL_ASTERN, 1.0 - share),
        // The triggers set the lever directly. Until they first move, it stays where it was.
        None if *device == Device::Gamepad => {
            if std::mem::replace(&mut *last_triggers, triggers) == triggers && triggers == 0.0 {
                lever
            } else {
                triggers
            }
        }
        None => lever + (ahead - astern) * LEVER_RATE * time.delta_secs(),
    };
    world.helm.throttle = lever.clamp(Helm::FULL_ASTERN, 1.0);

    for _ in 0..controls.count(common::GUIDE) {
        match world.toggle_guide() {
            true => notices.remark("The oracle sails ahead: follow it", &[]),
            false => notices.remark("The oracle has gone", &[]),
        }
    }
}

pub fn orbit_camera(
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    controls: Controls,
    settings: Res<Settings>,
    menu: Res<State<Menu>>,
    mut rested: Local<f32>,
    mut world: ResMut<LakeWorld>,
) {
    let seconds = time.delta_secs();
    let in_hand = **menu == Menu::Closed;
    let look = if in_hand { controls.look(settings.look_gain(), seconds) } else { Vec2::ZERO };
    *rested = if look == Vec2::ZERO { *rested + seconds } else { 0.0 };
    let orbit = &mut world.orbit;
    orbit.yaw = (orbit.yaw + look.x + PI).rem_euclid(TAU) - PI;
    orbit.pitch = (orbit.pitch - look.y).clamp(Orbit::LEAST_PITCH, Orbit::MOST_PITCH);
    let rate = if settings.reduced_motion { 1e3 } else { ORBIT_RETURN };
    if in_hand && controls.is_held(actions::LOOK_ASTERN) {
        // Just short of a half turn, so that the way back is the way it came.
        orbit.yaw.smooth_nudge(&(PI - 1e-3).copysign(orbit.yaw), 2.0 * rate, seconds);
        *rested = ORBIT_REST;
    } else if *rested >= ORBIT_REST {
        orbit.yaw.smooth_nudge(&0.0, rate, seconds);
        orbit.pitch.smooth_nudge(&0.0, rate, seconds);
    }
    let pose = world.race().pose(fixed.overstep_fraction());
    world.chase.follow(&pose, seconds);
}
