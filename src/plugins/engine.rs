//! Bevy's own plugins, as the game wants them.

use bevy::{app::PluginGroupBuilder, log::LogPlugin, prelude::*};

/// Bevy's warnings of a slow adapter and of missing features are not for players. Nor is the
/// flood of errors from a sound device that has been unplugged.
const LOG_FILTER: &str = "error,rodio=off";

pub fn windowed() -> PluginGroupBuilder {
    let window = Window {
        title: "Katabasis & Wake".into(),
        name: Some("katabasis".into()),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { filter: LOG_FILTER.into(), ..default() })
}

/// With no window or gamepads. Each frame is drawn within its own update.
#[cfg(not(target_arch = "wasm32"))]
pub fn windowless(render: bevy::render::RenderPlugin) -> PluginGroupBuilder {
    use bevy::{
        app::TerminalCtrlCHandlerPlugin, gilrs::GilrsPlugin,
        render::pipelined_rendering::PipelinedRenderingPlugin, window::ExitCondition,
        winit::WinitPlugin,
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        .set(render)
        .disable::<WinitPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PipelinedRenderingPlugin>()
}
