//! Sound.

use bevy::{prelude::*, winit::WinitPlugin};

use crate::{
    schedule::{Step, time_passes},
    session::Session,
    sound::Mixer,
    systems::sound::*,
};

pub fn plugin(app: &mut App) {
    // A game with no window is silent too.
    if app.is_plugin_added::<WinitPlugin>() {
        app.add_systems(Startup, start_sound);
    }
    app.init_resource::<Mixer>().add_systems(
        Update,
        (play_cues, time_passes.pipe(set_ambience))
            .in_set(Step::Keep)
            .run_if(resource_exists::<Session>),
    );
}
