//! The level editor's panels and input, its drafts, and the page that lists them. What an edit does is in
//! the `editing` crate, and each world draws the picture of its own levels.

mod bars;
mod controls;
mod draft;
mod errands;
mod inspector;
mod keys;
mod my_levels;
mod overlay;
mod panels;
mod pointer;
mod status;

use bevy::{ecs::system::ScheduleSystem, prelude::*, window::ExitSystems};

use crate::{
    plugins::{levels::remove_resource, menus::add_page},
    resources::{Menu, Screen},
    systems::Step,
};
pub use draft::OpenDraft;

pub fn plugin(app: &mut App) {
    let is_open = || resource_exists::<OpenDraft>;
    add_page(app, Menu::MyLevels, my_levels::show);
    add_page(app, Menu::Editor, panels::show.run_if(is_open()));
    app.configure_sets(
        Update,
        (Proving, Picturing)
            .chain()
            .in_set(Step::Show)
            .run_if(in_state(Screen::Editing).and_then(is_open())),
    )
    .add_systems(OnEnter(Screen::Title), remove_resource::<OpenDraft>)
    .add_systems(
        Update,
        (
            keys::leave_trial.run_if(in_state(Menu::Closed)).before(Step::Answer),
            draft::open_draft.after(Step::Answer).before(Step::Open),
            (errands::run_errand, draft::prove, draft::aim_view).chain().in_set(Proving),
        ),
    )
    .add_systems(Last, draft::save_draft.after(ExitSystems).run_if(is_open()));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Proving;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Picturing;

/// `show` writes the [`Picture`](crate::plugins::screen::Picture) of the [`OpenDraft`], if that is of its world.
pub fn add_picture<M>(app: &mut App, show: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, show.in_set(Picturing));
}
