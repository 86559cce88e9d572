//! Opening levels, finishing them, and what is asked for between.

use bevy::prelude::*;

use crate::{
    launch::Launch,
    notices::Notices,
    requests::Request,
    schedule::Step,
    session::Session,
    states::Menu,
    systems::{files::*, opening::*, requests::*, results::*},
};

pub fn add(app: &mut App, start: Launch) {
    let closed = || in_state(Menu::Closed);
    app.add_message::<Request>()
        .add_message::<LevelOpened>()
        .init_resource::<Notices>()
        .init_resource::<Dialog>()
        .init_resource::<Baking>()
        .add_systems(
            Update,
            (
                (
                    read_shortcuts.run_if(closed()),
                    open_dialogs,
                    close_dialogs,
                    answer_requests,
                    open_level.run_if(resource_exists::<Opening>),
                    bake_scenery.run_if(resource_exists::<Session>),
                )
                    .chain()
                    .in_set(Step::Answer),
                age_notices.in_set(Step::Look),
                (record_finish, bring_up_results.run_if(closed())).chain().in_set(Step::React),
            ),
        );
    launch(app, start);
}
