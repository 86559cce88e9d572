//! egui, and the menus. A menu sends a request, or changes the settings.

mod alert;
mod challenge;
mod controls;
mod endless;
mod links;
mod map;
mod navigation;
mod page;
mod pause;
mod results;
mod seed;
mod settings;
mod story;
mod title;
mod wording;

use bevy::{asset::AssetEventSystems, ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::{
    EguiGlobalSettings, EguiInputSet, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    EguiPrimaryContextPass,
};
use rules::level::{World, shipped};

use crate::{
    plugins::{
        input::Rebinding,
        levels::{Session, reset_resource},
    },
    resources::{Menu, Notices},
    systems::Step,
};
pub use endless::MadeChoice;
pub use links::paste_field;
pub use page::{MenuRequests, Page, Pages};
pub use wording::{Badge, Wording};

pub fn plugin(app: &mut App) {
    let mut settings = EguiGlobalSettings { auto_create_primary_context: false, ..default() };
    settings.input_system_settings.run_write_window_touch_messages_system = false;
    app.add_plugins(EguiPlugin::default())
        .insert_resource(settings)
        // Otherwise a letter reaches the GPU a frame after it is first drawn, and flickers.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Startup, navigation::attach_egui)
        .add_systems(OnExit(Menu::Controls), reset_resource::<Rebinding>)
        .add_systems(
            PreUpdate,
            (
                navigation::fit_egui_to_device,
                navigation::point_with_fingers,
                navigation::feed_egui,
                navigation::open_and_close,
            )
                .after(Step::ReadTouches)
                .after(EguiPreUpdateSet::ProcessInput),
        )
        .add_systems(
            PreUpdate,
            navigation::hold_modifiers
                .after(EguiInputSet::InitReading)
                .before(EguiInputSet::ReadBevyMessages),
        )
        .add_systems(Update, navigation::forget_focus.in_set(Step::Frame))
        .add_systems(EguiPrimaryContextPass, alert::show.run_if(not(in_state(Menu::Closed))));
    add_page(app, Menu::Title, title::show);
    add_page(app, Menu::Pause, pause::show.run_if(resource_exists::<Session>));
    add_page(app, Menu::Results, results::show.run_if(resource_exists::<Session>));
    add_page(app, Menu::Challenge, challenge::show.run_if(resource_exists::<Session>));
    add_page(app, Menu::Endless, endless::show);
    add_page(app, Menu::Settings, settings::show);
    add_page(app, Menu::Controls, controls::show);
    for world in World::ALL {
        add_page(app, Menu::Levels(world), map::show);
        add_page(app, Menu::Finale(world), story::finale);
        for index in 0..shipped::chapters(world).len() {
            add_page(app, Menu::Chapter(world, index), story::chapter);
        }
    }
}

/// `show` draws `menu` while it is open, unless an alert stands in front of it.
pub fn add_page<M>(app: &mut App, menu: Menu, show: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    let unalerted = |notices: Res<Notices>| notices.alerts.is_empty();
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(menu).and_then(unalerted)));
}
