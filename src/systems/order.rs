//! The order of a frame. The levels plugin decides when each step is skipped.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use leafwing_input_manager::{plugin::InputManagerSystem, systems::swap_to_fixed_update};

use crate::resources::Action;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Keys, the mouse and gamepads become actions.
    ReadDevices,
    /// The HUD's parts are given their places.
    LayOut,
    /// Fingers on those parts become actions.
    ReadTouches,
    /// Actions become a world's intent, while the player is playing.
    Intend,
    /// The rules step, at their fixed rate.
    Tick,
    /// Requests are answered, and levels built.
    Answer,
    /// Worlds and features start afresh for a level that has just opened.
    Open,
    /// Scenery is baked.
    Bake,
    /// The view turns, once a drawn frame.
    Look,
    /// Results, hints and lessons follow from what happened.
    React,
    /// The picture's size and lens are settled.
    Frame,
    /// The world is handed to its shader and to the sound.
    Show,
    /// The window, the page and the mixer catch up.
    Sync,
    /// The HUD is painted in these four layers.
    PaintInPicture,
    PaintPhrases,
    PaintWorld,
    PaintButtons,
}

pub fn order_frame(app: &mut App) {
    use Step::*;
    app.insert_resource(Time::<Fixed>::from_seconds(rules::TICK))
        .configure_sets(
            PreUpdate,
            (ReadDevices, LayOut, ReadTouches).chain().after(InputManagerSystem::Update),
        )
        .configure_sets(
            RunFixedMainLoop,
            // After the swap, the actions' state lacks this frame's touches and taps.
            Intend
                .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop)
                .before(swap_to_fixed_update::<Action>),
        )
        .configure_sets(Update, (Answer, Open, Bake, Look, React, Frame, Show, Sync).chain())
        .configure_sets(
            EguiPrimaryContextPass,
            (PaintInPicture, PaintPhrases, PaintWorld, PaintButtons).chain(),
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
