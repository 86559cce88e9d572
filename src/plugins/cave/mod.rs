//! Katabasis: the cave's state, controls, picture, HUD, guide, lessons and sounds.

pub mod actions;
pub mod aids;
mod aiming;
pub mod ambience;
mod compass;
mod controls;
pub mod cues;
mod drift;
mod editing;
mod figures;
mod flipping;
mod glyphs;
mod guide;
mod hud;
mod layout;
pub mod lessons;
mod map;
mod map_hud;
mod marks;
mod opening;
mod picture;
mod piece_marks;
mod piece_words;
mod raft;
mod refusals;
mod remarks;
mod resuming;
#[cfg(not(target_arch = "wasm32"))]
pub mod tools;
mod wording;
mod world;

use bevy::{prelude::*, window::ExitSystems};
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    plugins::{
        contract::WorldPlugin,
        editor::add_picture,
        hud::add_plan,
        lessons::add_lessons,
        levels::{add_per_attempt, add_play, is_player_driven, remove_resource, reset_resource},
        sound::add_cues,
    },
    resources::{Menu, Screen},
    systems::Step,
};
pub use drift::Drift;
pub use flipping::FlipAim;
pub use guide::GuideHints;
use guide::{BestApproach, GuideState};
pub use layout::VisibleButtons;
pub use map::CaveMap;
pub use picture::CaveScenery;
use picture::EyeHistory;
pub use raft::Raft;
use resuming::WrittenRun;
pub use world::{CaveEvent, CaveWorld};

use crate::plugins::screen::{add_scenery, add_tracer};

pub const PLUGIN: WorldPlugin = WorldPlugin {
    actions: actions::ALL,
    spare_bindings: actions::SPARES,
    aids: aids::ALL,
    wording: wording::WORDING,
    add_tracer: |app| {
        add_tracer::<picture::CaveMaterial>(app);
        add_tracer::<picture::MapMaterial>(app);
    },
    add_game,
    #[cfg(not(target_arch = "wasm32"))]
    tools: tools::TOOLS,
};

fn add_game(app: &mut App) {
    add_play::<CaveWorld>(app);
    add_scenery::<CaveScenery>(app);
    add_plan::<CaveWorld, VisibleButtons>(app);
    add_lessons(app, &lessons::LESSONS);
    add_cues(app, cues::for_event);
    add_picture(app, editing::show_draft);
    add_per_attempt::<CaveMap>(app);
    add_per_attempt::<Drift>(app);
    add_per_attempt::<EyeHistory>(app);
    add_per_attempt::<FlipAim>(app);
    add_per_attempt::<Raft>(app);
    add_per_attempt::<GuideState>(app);
    add_per_attempt::<BestApproach>(app);
    add_per_attempt::<GuideHints>(app);
    add_per_attempt::<WrittenRun>(app);

    let up = || resource_exists::<CaveWorld>;
    let guide = (
        refusals::explain_refusals,
        guide::press_guide,
        guide::consult_guide,
        guide::offer_guide,
        remarks::explain_golden_seams,
        remarks::explain_reach,
        remarks::announce_gates,
        flipping::explain_preview,
    )
        .chain()
        .run_if(is_player_driven.and_then(in_state(Menu::Closed)));
    app.init_resource::<VisibleButtons>()
        .init_resource::<editing::EditedScenery>()
        // Play and the editor share the textures, so each bakes afresh after the other.
        .add_systems(OnEnter(Screen::Editing), remove_resource::<CaveScenery>)
        .add_systems(OnExit(Screen::Editing), reset_resource::<editing::EditedScenery>)
        .add_systems(
            RunFixedMainLoop,
            (
                map::work_map,
                controls::take_intent,
                flipping::aim_flips,
                drift::go_back,
                controls::swap_turns,
            )
                .chain()
                .in_set(Step::Intend)
                .run_if(up()),
        )
        .add_systems(OnExit(Menu::Closed), flipping::cancel_for_menu.run_if(up()))
        .add_systems(Update, opening::open_cave.in_set(Step::Open))
        .add_systems(
            Update,
            (
                controls::turn_view.in_set(Step::Look),
                (
                    picture::note_eye_history,
                    drift::follow_drift,
                    raft::follow_feet,
                    map::lift_camera,
                    guide,
                    layout::choose_buttons,
                )
                    .chain()
                    .in_set(Step::React),
                (map::teach_map, picture::show_cave, ambience::follow_crystal)
                    .chain()
                    .in_set(Step::Show),
            )
                .run_if(up()),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (hud::show_figures.in_set(Step::PaintInPicture), hud::show.in_set(Step::PaintWorld))
                .run_if(up()),
        )
        .add_systems(
            Last,
            resuming::keep_unfinished_run.after(ExitSystems).run_if(up()).run_if(is_player_driven),
        );
}
