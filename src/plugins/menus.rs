//! egui, and the menus.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass,
};

use crate::{
    notices::Notices, schedule::Step, session::Session, states::Menu, systems::menus::*,
    ui::menus::*, worlds::LakeWorld,
};

pub fn plugin(app: &mut App) {
    let alerted = |notices: Res<Notices>| !notices.alerts.is_empty();
    let mut settings = EguiGlobalSettings { auto_create_primary_context: false, ..default() };
    settings.input_system_settings.run_write_window_touch_messages_system = false;
    app.add_plugins(EguiPlugin::default())
        .insert_resource(settings)
        .init_resource::<seeing_w::Flat>()
        // Otherwise a letter reaches the GPU a frame after it is first drawn, and flickers.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Startup, attach_egui)
        .add_systems(OnExit(Menu::Controls), cancel_rebinding)
        .add_systems(OnEnter(Menu::Flatland), seeing_w::begin)
        .add_systems(
            PreUpdate,
            (zoom_egui, point_with_fingers, feed_egui, open_and_close)
                .after(Step::Input)
                .after(EguiPreUpdateSet::ProcessInput),
        )
        .add_systems(Update, forget_focus.in_set(Step::Frame))
        .add_systems(
            EguiPrimaryContextPass,
            (
                alert::show.run_if(not(in_state(Menu::Closed))),
                (
                    title::show.run_if(in_state(Menu::Title)),
                    pause::show.run_if(in_state(Menu::Pause).and_then(resource_exists::<Session>)),
                    results::show
                        .run_if(in_state(Menu::Results).and_then(resource_exists::<Session>)),
                    levels::show.run_if(in_state(Menu::Caves).or_else(in_state(Menu::Courses))),
                    endless::show.run_if(in_state(Menu::Endless)),
                    boats::show
                        .run_if(in_state(Menu::Boats).and_then(resource_exists::<LakeWorld>)),
                    settings::show.run_if(in_state(Menu::Settings)),
                    controls::show.run_if(in_state(Menu::Controls)),
                    seeing_w::offer.run_if(in_state(Menu::Welcome)),
                    seeing_w::show.run_if(in_state(Menu::Flatland)),
                )
                    .run_if(not(alerted)),
            ),
        );
}
