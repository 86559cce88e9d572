//! Stores a run that is under way, so that the player can carry on with it another time.

use bevy::prelude::*;
use rules::{cave::CaveState, replay::Replay};

use super::world::CaveWorld;
use crate::{
    plugins::{levels::Session, save::SaveStore},
    resources::Menu,
};

/// Seconds of standing still after which a run is written. A write in mid-stride could be felt.
const STILL_TIME: f32 = 0.25;

/// A run is written again when any of this changes.
#[derive(PartialEq)]
struct RunSummary {
    state: CaveState,
    flips: u32,
    guided: bool,
    won: bool,
}

#[derive(Resource, Default)]
pub struct WrittenRun {
    /// The run as it was when it was last written.
    summary: Option<RunSummary>,
    /// Seconds for which the body has stood still.
    still: f32,
}

/// A closing page gives no last frame, so a run is written whenever the body comes to rest.
pub fn keep_unfinished_run(
    time: Res<Time<Real>>,
    world: Res<CaveWorld>,
    session: Res<Session>,
    menu: Res<State<Menu>>,
    exits: MessageReader<AppExit>,
    mut written: ResMut<WrittenRun>,
    mut store: ResMut<SaveStore>,
) {
    let run = world.run();
    let at_rest = run.on_ground() && world.walk == Vec3::ZERO;
    written.still = if at_rest { written.still + time.delta_secs() } else { 0.0 };
    let due =
        written.still > STILL_TIME || run.won() || **menu != Menu::Closed || !exits.is_empty();
    let summary = Some(RunSummary {
        state: run.state(),
        flips: run.flips(),
        guided: world.is_guided(),
        won: run.won(),
    });
    if due && summary != written.summary && world.is_under_way() && session.is_recorded() {
        written.summary = summary;
        // It is only ever resumed in its level, so it need not hold that.
        let unfinished = (!run.won()).then(|| Replay {
            level_code: None,
            ..session.replay(world.recording(), world.is_guided())
        });
        store.keep_unfinished_run(&session.key(), unfinished.as_ref());
    }
}
