//! Katabasis.

use bevy::prelude::*;

use crate::{
    schedule::Step,
    session::is_played,
    systems::{cave::*, opening::reset_on_opening},
    worlds::{CaveEvent, CaveWorld},
};

pub fn plugin(app: &mut App) {
    let up = || resource_exists::<CaveWorld>;
    app.add_message::<CaveEvent>()
        .init_resource::<EyeHistory>()
        .add_systems(
            RunFixedMainLoop,
            take_intent.in_set(Step::Intend).run_if(up()).run_if(is_played),
        )
        .add_systems(FixedUpdate, move_body.in_set(Step::Tick).run_if(up()))
        .add_systems(
            Update,
            (
                turn_view.in_set(Step::Look),
                (note_eye_history, reset_on_opening::<EyeHistory>).chain().in_set(Step::React),
                show_cave.in_set(Step::Show),
            )
                .run_if(up()),
        );
}
