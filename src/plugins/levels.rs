//! Opening levels, finishing them, and what is asked for between.

use bevy::prelude::*;
use rules::level::World;

use crate::{
    host::Downloads,
    launch::Launch,
    levels::LevelId,
    notices::Notices,
    requests::Request,
    schedule::Step,
    session::{Driver, Opening, Session, TiltOverride},
    states::{Menu, Screen},
    systems::{baking::*, files::*, opening::*, requests::*, results::*},
};

pub fn add(app: &mut App, start: Launch) {
    let closed = || in_state(Menu::Closed);
    app.add_message::<Request>()
        .add_message::<LevelOpened>()
        .init_resource::<Notices>()
        .init_resource::<Dialog>()
        .init_resource::<Downloads>()
        .init_resource::<Baking>()
        .add_systems(
            Update,
            (
                (
                    read_shortcuts.run_if(closed()).run_if(not(resource_exists::<Opening>)),
                    open_files,
                    answer_file_requests,
                    answer_requests,
                    open_level.run_if(resource_exists::<Opening>),
                    // Opening is work enough for one frame.
                    bake_scenery
                        .run_if(resource_exists::<Session>)
                        .run_if(not(resource_exists::<Opening>))
                        .run_if(not(on_message::<LevelOpened>)),
                )
                    .chain()
                    .in_set(Step::Answer),
                (record_finish, bring_up_results.run_if(closed())).chain().in_set(Step::React),
            ),
        );
    launch(app, start);
}

fn launch(app: &mut App, Launch { request, tilt, problem, .. }: Launch) {
    let opens = matches!(request, Some(Request::Open { .. }));
    let (screen, menu) = if opens { (Screen::Playing, Menu::Closed) } else { default() };
    let backdrop =
        Request::Open { level: LevelId::first(World::Cave), boat: None, driver: Driver::Backdrop };
    app.insert_state(screen).insert_state(menu).insert_resource(TiltOverride(tilt));
    if let Some(problem) = problem {
        app.world_mut().resource_mut::<Notices>().problem(problem);
    }
    app.world_mut().write_message_batch(request.into_iter().chain((!opens).then_some(backdrop)));
}
