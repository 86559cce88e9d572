//! Teaching the controls.

use bevy::prelude::*;

use crate::{
    schedule::{Step, time_passes},
    session::is_played,
    states::Menu,
    systems::{lessons::*, opening::LevelOpened},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LessonTimers>()
        .add_systems(Update, age_notices.in_set(Step::Look))
        .add_systems(
            Update,
            (
                restart_lesson_timers.run_if(on_message::<LevelOpened>),
                teach.run_if(in_state(Menu::Closed)).run_if(is_played).run_if(time_passes),
                offer_controls,
            )
                .chain()
                .in_set(Step::React),
        );
}
