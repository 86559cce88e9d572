//! Saves soon after any change.

use bevy::{prelude::*, window::WindowFocused};

use super::store::SaveStore;
use crate::{
    plugins::levels::Progress,
    resources::{Notices, Settings},
};

/// Seconds that settings must rest before they are written, so that a dragged slider is one write.
const SETTLE_TIME: f32 = 0.3;
/// Seconds before a write that failed is tried again.
const RETRY_TIME: f32 = 10.0;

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
    if focus.read().count() > 0
        || (progress.is_changed() && progress.last_changed() != progress.added())
    {
        *due_in = Some(0.0);
    } else if settings.is_changed() && !settings.is_added() {
        *due_in = Some(SETTLE_TIME);
    }
    let due = due_in.take_if(|seconds| {
        *seconds -= time.delta_secs();
        *seconds <= 0.0 || !exits.is_empty()
    });
    if due.is_some() {
        let mut merged = settings.clone();
        if !store.save(&mut merged, &mut progress) {
            *due_in = Some(RETRY_TIME);
        }
        settings.set_if_neq(merged);
    }
    store.news().iter().for_each(|trouble| notices.problem(trouble));
}
