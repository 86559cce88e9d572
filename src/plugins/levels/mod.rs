//! Naming a level, opening it, finishing it, and the progress that follows.

mod answering;
mod best;
mod challenge;
mod finishing;
mod id;
mod launch;
mod link;
mod opened;
mod opening;
mod progress;
mod request;
mod session;

use bevy::{ecs::component::Mutable, prelude::*};

use crate::{
    resources::{Menu, Notices, Play, Screen},
    systems::{Step, step_rules},
};
pub use best::Best;
pub use challenge::Challenge;
pub use id::{LevelId, today};
pub use launch::{Launch, TiltOverride, unfollowable};
pub use link::Link;
pub use opened::{OpenedFile, verify};
pub use opening::{LevelOpened, MAX_FRAME_WORK, Opening, Start, reset_resource};
pub use progress::Progress;
pub use request::{Request, ToEdit};
pub use session::{Driver, Finish, Session, Trial, is_player_driven, level_is_up, time_passes};

pub fn add(app: &mut App, launch: Launch) {
    let closed = || in_state(Menu::Closed);
    let opening = || resource_exists::<Opening>;
    app.add_message::<Request>()
        .add_message::<LevelOpened>()
        .init_resource::<Notices>()
        .add_systems(
            OnEnter(Screen::Editing),
            (remove_resource::<Session>, remove_resource::<Opening>),
        )
        .configure_sets(
            RunFixedMainLoop,
            Step::Intend.run_if(closed()).run_if(level_is_up).run_if(is_player_driven),
        )
        .configure_sets(FixedUpdate, Step::Tick.run_if(time_passes))
        .configure_sets(
            Update,
            (
                Step::Open.run_if(on_message::<LevelOpened>),
                // Opening is work enough for one frame.
                Step::Bake.run_if(level_is_up).run_if(not(on_message::<LevelOpened>)),
                Step::Look.run_if(time_passes),
                Step::React.run_if(level_is_up),
            ),
        )
        .add_systems(
            Update,
            (
                (
                    answering::restart_when_pressed.run_if(closed()).run_if(not(opening())),
                    answering::answer_requests,
                    opening::open_level.run_if(opening()),
                )
                    .chain()
                    .in_set(Step::Answer),
                age_notices.in_set(Step::Look),
                finishing::bring_up_results.run_if(closed()).in_set(Step::React),
            ),
        );
    launch.apply(app);
}

/// Steps a world's rules, records its results, and drops its state when another world opens.
pub fn add_play<W: Play>(app: &mut App) {
    let up = || resource_exists::<W>;
    app.add_message::<W::Event>()
        .add_systems(OnEnter(Screen::Editing), remove_resource::<W>)
        .add_systems(FixedUpdate, step_rules::<W>.in_set(Step::Tick).run_if(up()))
        .add_systems(
            Update,
            (
                opening::leave_last_level::<W>.in_set(Step::Open),
                finishing::record_finish::<W>.in_set(Step::React).run_if(up()),
            ),
        );
}

/// Adds a resource that belongs to one attempt at a level, and so starts afresh at each opening.
pub fn add_per_attempt<R: Resource<Mutability = Mutable> + Default>(app: &mut App) {
    app.init_resource::<R>().add_systems(Update, reset_resource::<R>.in_set(Step::Open));
}

pub fn remove_resource<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}

fn age_notices(time: Res<Time>, mut notices: ResMut<Notices>) {
    notices.age(time.delta_secs());
}
