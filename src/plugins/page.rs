//! The web page round the game.

use bevy::prelude::*;

use crate::{save::Settings, schedule::Step, session::Session, systems::page::*};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (follow_play, announce).run_if(resource_exists::<Session>),
            follow_back,
            share_modifiers.run_if(resource_changed::<Settings>),
        )
            .in_set(Step::Keep),
    );
}
