//! Saves soon after any change.

use bevy::{prelude::*, window::WindowFocused};
use rules::cave::Stance;

use crate::{
    notices::Notices,
    save::{Progress, SaveStore, Settings},
    session::Session,
    states::Menu,
    worlds::CaveWorld,
};

/// Seconds that settings must rest before they are written, so that a dragged slider is one write.
const SETTLE: f32 = 0.3;
/// Seconds before a write that failed is tried again.
const RETRY: f32 = 10.0;
/// Seconds of standing still after which a run is written. A write in mid-stride could be felt.
const STILL: f32 = 0.25;

/// Coming back to a window also brings in what other windows have saved.
pub fn save_changes(
    time: Res<Time<Real>>,
    mut settings: ResMut<Settings>,
    mut progress: ResMut<Progress>,
    mut store: ResMut<SaveStore>,
    mut notices: ResMut<Notices>,
    mut focus: MessageReader<WindowFocused>,
    exits: MessageReader<AppExit>,
    mut due_in: Local<Option<f32>>,
) {
    if focus.read().count() > 0 || (progress.is_changed() && !progress.is_added()) {
        *due_in = Some(0.0);
    } else if settings.is_changed() && !settings.is_added() {
        *due_in = Some(SETTLE);
    }
    let due = due_in.take_if(|seconds| {
        *seconds -= time.delta_secs();
        *seconds <= 0.0 || !exits.is_empty()
    });
    if due.is_some() {
        let mut merged = settings.clone();
        if !store.save(&mut merged, &mut progress) {
            *due_in = Some(RETRY);
        }
        settings.set_if_neq(merged);
    }
    store.news().iter().for_each(|trouble| notices.problem(trouble));
}

/// A run is written again when any of this changes.
#[derive(PartialEq)]
struct RunState {
    stance: Stance,
    flips: u32,
    guided: bool,
    won: bool,
}

#[derive(Resource, Default)]
pub struct WrittenRun {
    /// As it was last written.
    state: Option<RunState>,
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
    let due = written.still > STILL || run.won() || **menu != Menu::Closed || !exits.is_empty();
    let state = Some(RunState {
        stance: run.stance(),
        flips: run.flips(),
        guided: world.is_guided(),
        won: run.won(),
    });
    if due && state != written.state && world.is_under_way() && session.from_the_start {
        written.state = state;
        let unfinished = (!run.won()).then(|| session.replay(world.recording(), world.is_guided()));
        store.keep_unfinished_run(&session.key(), unfinished.as_ref());
    }
}
