//! How far walking at a slant has taken the body out of the slice that it was in, and the way back.

use bevy::prelude::*;
use rules::cave::{Event, GridSlice, WayBack};

use super::{
    actions,
    map::CaveMap,
    world::{CaveEvent, CaveWorld},
};
use crate::{
    plugins::input::Controls,
    resources::{Notices, Settings},
};

/// Radians of lean within which the view is square to the grid.
const SQUARE: f32 = 0.03;
/// Seconds of being square in another slice, after which it is the player's own.
const SETTLE_TIME: f32 = 8.0;

#[derive(Resource, Default)]
pub struct Drift {
    /// The slice that the player last kept to. A flip or an undo starts afresh.
    home: Option<GridSlice>,
    /// Voxels out of it, either way.
    pub voxels: u32,
    /// Seconds since that changed.
    pub age: f32,
    square_for: f32,
}

pub fn follow_drift(
    time: Res<Time>,
    controls: Controls,
    world: Res<CaveWorld>,
    mut events: MessageReader<CaveEvent>,
    mut drift: ResMut<Drift>,
) {
    let (state, (ana, lean)) = (world.run().state(), world.run().facing().w_readout());
    let is_square = lean < SQUARE && world.way_back.is_none();
    drift.square_for = if is_square { drift.square_for + time.delta_secs() } else { 0.0 };
    let jumps = events.read().filter(|it| matches!(it.0, Event::FlipBegan { .. } | Event::Undone));
    // A sidestep is meant, and so is no drift.
    let is_sidestepping = is_square && controls.axis(actions::STEP_KATA, actions::STEP_ANA) != 0.0;
    if is_sidestepping {
        drift.square_for = SETTLE_TIME;
    }
    if jumps.count() > 0 || drift.square_for >= SETTLE_TIME {
        drift.home = None;
    }
    let voxels =
        drift.home.get_or_insert(GridSlice::through(state, ana)).drift(state).unsigned_abs();
    drift.age = if voxels == drift.voxels { drift.age + time.delta_secs() } else { 0.0 };
    drift.voxels = voxels;
}

/// Turns the view back into the player's slice, and walks the body there.
pub fn go_back(
    controls: Controls,
    settings: Res<Settings>,
    drift: Res<Drift>,
    map: Res<CaveMap>,
    mut world: ResMut<CaveWorld>,
    mut notices: ResMut<Notices>,
) {
    let is_asked = controls.count(actions::BACK_TO_SLICE) > 0 && !map.is_open;
    let facing = world.run().facing();
    let Some(home) = drift.home.filter(|home| is_asked && home.ana.dot(facing.up().step()) == 0)
    else {
        return;
    };
    world.turn_to(facing.with_ana(home.ana), settings.reduced_motion);
    world.way_back = WayBack::find(world.run(), home);
    if world.way_back.is_none() {
        notices.remark("There is no level way back to that slice from here", &[]);
    }
}
