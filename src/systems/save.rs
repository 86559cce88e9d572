//! Saves soon after any change.

use bevy::prelude::*;

use crate::{
    notices::Notices,
    save::{Keeper, Progress, Settings},
};

/// Seconds that settings must rest before they are written, so that a dragged slider is one write.
const SETTLE: f32 = 0.3;
/// Seconds before a write that failed is tried again.
const RETRY: f32 = 10.0;

pub fn save_changes(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut progress: ResMut<Progress>,
    mut keeper: ResMut<Keeper>,
    mut notices: ResMut<Notices>,
    exits: MessageReader<AppExit>,
    mut due_in: Local<Option<f32>>,
) {
    if progress.is_changed() && !progress.is_added() {
        *due_in = Some(0.0);
    } else if settings.is_changed() && !settings.is_added() {
        *due_in = Some(SETTLE);
    }
    let due = due_in.take_if(|seconds| {
        *seconds -= time.delta_secs();
        *seconds <= 0.0 || !exits.is_empty()
    });
    if due.is_some() && !keeper.save(&settings, progress.bypass_change_detection()) {
        *due_in = Some(RETRY);
    }
    notices.problems.extend(keeper.news().iter().map(ToString::to_string));
}
