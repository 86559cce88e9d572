//! The web page round the game.

use bevy::prelude::*;

use crate::{
    schedule::Step,
    session::Session,
    systems::page::{announce, follow_play},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_play, announce).in_set(Step::Keep).run_if(resource_exists::<Session>),
    );
}
