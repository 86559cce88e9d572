//! Wake: the lake's state, controls, picture, HUD, boats, lessons and sounds.

pub mod actions;
pub mod aids;
pub mod ambience;
pub mod boats;
mod controls;
pub mod cues;
mod editing;
mod gauge;
mod hud;
mod hulls;
mod layout;
pub mod lessons;
mod opening;
mod picture;
mod remarks;
#[cfg(not(target_arch = "wasm32"))]
pub mod tools;
mod wording;
mod world;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use scenery::lake::Scenery;

use crate::{
    plugins::{
        contract::WorldPlugin, editor::add_picture, hud::add_plan, lessons::add_lessons,
        levels::add_play, menus::add_page, sound::add_cues,
    },
    systems::Step,
};
pub use layout::LakeHudPlan;
use picture::LakeScenery;
pub use world::LakeWorld;

use crate::plugins::screen::{add_scenery, add_tracer};

pub const PLUGIN: WorldPlugin = WorldPlugin {
    actions: actions::ALL,
    spare_bindings: &[],
    aids: aids::ALL,
    wording: wording::WORDING,
    add_tracer: add_tracer::<picture::LakeMaterial>,
    add_game,
    #[cfg(not(target_arch = "wasm32"))]
    tools: tools::TOOLS,
};

fn add_game(app: &mut App) {
    let up = || resource_exists::<LakeWorld>;
    add_play::<LakeWorld>(app);
    add_scenery::<LakeScenery>(app);
    add_plan::<LakeWorld, LakeHudPlan>(app);
    add_lessons(app, &lessons::LESSONS);
    add_cues(app, cues::for_event);
    add_picture(app, editing::show_draft);
    add_page(app, boats::MENU, boats::show.run_if(up()));
    app.insert_resource(LakeHudPlan)
        .insert_resource(LakeScenery(Scenery::new()))
        .add_systems(
            RunFixedMainLoop,
            (controls::take_helm, boats::change_when_pressed).in_set(Step::Intend).run_if(up()),
        )
        .add_systems(Update, opening::open_course.in_set(Step::Open))
        .add_systems(
            Update,
            (
                controls::orbit_camera.in_set(Step::Look),
                remarks::remark_on_race.in_set(Step::React),
                (picture::show_lake, ambience::follow_boat).in_set(Step::Show),
            )
                .run_if(up()),
        )
        .add_systems(EguiPrimaryContextPass, hud::show.in_set(Step::PaintWorld).run_if(up()));
}
