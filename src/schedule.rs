//! The order of a frame, and what gates it.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use leafwing_input_manager::plugin::InputManagerSystem;

use crate::{
    session::{Opening, Session},
    states::{Menu, Screen},
};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Devices become [`Controls`](crate::input::Controls).
    Input,
    /// Controls become an intent, while the player is playing.
    Intend,
    /// The rules step, at their fixed rate.
    Tick,
    /// Requests are answered, and levels opened.
    Answer,
    /// The view turns, once a drawn frame.
    Look,
    /// Results, hints and lessons follow from what happened.
    React,
    /// The screen's size and lens are settled.
    Frame,
    /// The world is handed to its shader and to the sound.
    Show,
    /// The window, the page and the save catch up.
    Keep,
}

pub fn order(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_seconds(rules::TICK))
        .configure_sets(PreUpdate, Step::Input.after(InputManagerSystem::Update))
        .configure_sets(
            RunFixedMainLoop,
            Step::Intend
                .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop)
                .run_if(in_state(Menu::Closed))
                .run_if(level_is_up),
        )
        .configure_sets(FixedUpdate, Step::Tick.run_if(time_passes))
        .configure_sets(
            Update,
            (
                Step::Answer,
                Step::Look.run_if(time_passes),
                Step::React.run_if(level_is_up),
                Step::Frame,
                Step::Show,
                Step::Keep,
            )
                .chain(),
        );
}

/// The game's systems are tiny: handing them to other threads costs more than running them.
pub fn keep_to_one_thread(app: &mut App) {
    for app in app.sub_apps_mut().iter_mut() {
        let schedules = app.world_mut().get_resource_mut::<Schedules>();
        for (_, schedule) in
            schedules.into_iter().flat_map(|schedules| schedules.into_inner().iter_mut())
        {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

fn level_is_up(session: Option<Res<Session>>, opening: Option<Res<Opening>>) -> bool {
    session.is_some() && opening.is_none()
}

pub fn time_passes(
    opening: Option<Res<Opening>>,
    menu: Res<State<Menu>>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    window: Single<&Window>,
) -> bool {
    // Losing focus pauses play by opening a menu; this stops what moves behind the menus.
    let watched = window.focused || **menu == Menu::Closed;
    watched
        && opening.is_none()
        && menu.lets_time_pass(**screen)
        && session.is_some_and(|session| session.begun)
}
