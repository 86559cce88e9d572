//! The helm, the boat's physics and the chase camera.

use std::{
    cmp::Ordering,
    f32::consts::{PI, TAU},
};

use bevy::prelude::*;
use rules::{
    lake::{Event, Helm, Ticks},
    level::World,
};
use scenery::lake::{Orbit, Sight};

use crate::{
    input::{Action, Controls, Device},
    notices::Notices,
    render::Picture,
    save::Settings,
    session::Session,
    states::Menu,
    viewing::Viewing,
    worlds::{LakeEvent, LakeScenery, LakeWorld},
};

/// The lever's travel a second, under a key.
const LEVER_RATE: f32 = 1.1;
/// The share of the way home that the camera swings in a second, as a decay rate.
const ORBIT_RETURN: f32 = 5.0;
/// Seconds that the camera stays where it was put.
const ORBIT_REST: f32 = 1.2;

pub fn take_helm(
    time: Res<Time>,
    controls: Res<Controls>,
    device: Res<Device>,
    mut last_triggers: Local<f32>,
    mut world: ResMut<LakeWorld>,
    mut notices: ResMut<Notices>,
) {
    world.helm.stick = controls.stick(Action::STEER).clamp_length_max(1.0);
    world.ramp = (*device != Device::Gamepad).then(|| world.ramp.unwrap_or_default());

    let (ahead, astern) = (controls.held(Action::ThrottleUp), controls.held(Action::ThrottleDown));
    let triggers = ahead + astern * Helm::FULL_ASTERN;
    let lever = world.helm.throttle;
    let lever = match controls.lever {
        Some(share) => 1.0.lerp(Helm::FULL_ASTERN, 1.0 - share),
        // A trigger is the lever itself, from the moment that it moves.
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

    for _ in controls.presses.iter().filter(|&&press| press == Action::Guide) {
        match world.toggle_guide() {
            true => notices.remark("The oracle sails ahead: follow it", &[]),
            false => notices.remark("The oracle has gone", &[]),
        }
    }
}

pub fn sail_boat(mut world: ResMut<LakeWorld>, mut events: MessageWriter<LakeEvent>) {
    events.write_batch(world.tick().into_iter().map(LakeEvent));
}

pub fn orbit_camera(
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    controls: Res<Controls>,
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
    orbit.pitch = (orbit.pitch - look.y).clamp(Orbit::PITCHES.0, Orbit::PITCHES.1);
    let rate = if settings.reduced_motion { 1e3 } else { ORBIT_RETURN };
    if in_hand && controls.is_held(Action::LookAstern) {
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

pub fn remark_on_race(
    mut events: MessageReader<LakeEvent>,
    world: Res<LakeWorld>,
    session: Res<Session>,
    mut notices: ResMut<Notices>,
) {
    for &LakeEvent(event) in events.read().filter(|_| session.is_played()) {
        match event {
            Event::Rounded { buoy, split } => {
                let against = world.best_split(buoy).map_or(String::new(), |best| {
                    let gap = Ticks(split.0.abs_diff(best.0));
                    match split.cmp(&best) {
                        Ordering::Less => format!(", {gap} s ahead of your best"),
                        Ordering::Equal => ", level with your best".into(),
                        Ordering::Greater => format!(", {gap} s behind your best"),
                    }
                });
                let buoys = world.race().course().buoys().len();
                notices.remark(format!("Buoy {} of {buoys} in {split} s{against}", buoy + 1), &[]);
            }
            Event::Grounded => notices.remark("Aground! Steer away", &[]),
            Event::Capsized
                if world.race().kind().design().is_stable() || world.race().cat_balances() =>
            {
                notices.remark("Capsized! Turn more gently into w", &[]);
            }
            Event::Capsized => notices.remark(
                "The skiff is flat in w, so it falls unless it is balanced at speed",
                &[Action::NextBoat],
            ),
            _ => {}
        }
    }
}

pub fn show_lake(
    world: Res<LakeWorld>,
    scenery: Res<LakeScenery>,
    settings: Res<Settings>,
    mut viewing: ResMut<Viewing>,
    mut picture: ResMut<Picture>,
) {
    let between_ticks = viewing.between_ticks;
    let (race, ghost) = (world.race(), world.ghost());
    viewing.viewpoint.slice =
        world.chase.slice(&race.pose(between_ticks), world.orbit, viewing.viewpoint.swing);
    if viewing.needs_tracing() && scenery.is_drawable() {
        let sight = Sight { race, between_ticks, ghost, calm: settings.reduced_motion };
        picture.draw(World::Lake, &scenery.uniforms(&viewing.viewpoint, &sight));
    }
}
