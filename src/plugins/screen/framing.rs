//! The lens, the resolution and the level view's swing, for whichever world is up.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
use rules::space::Lens;

use super::{
    governor::Governor,
    picture::{Picture, ShaderVariant, ShadersCompiling},
    viewing::Viewing,
};
use crate::{
    host,
    plugins::{
        input::Controls,
        levels::{Opening, Session},
    },
    resources::{Menu, Quality, Screen, Settings, common},
};

/// Seconds to swing into the level view.
const SWING_TIME: f32 = 0.45;
/// Seconds for a level to fade in.
const FADE_IN: f32 = 0.25;

pub fn start_governor(mut commands: Commands, adapter: Option<Res<RenderAdapterInfo>>) {
    let software =
        adapter.is_some_and(|adapter| adapter.device_type == wgpu_types::DeviceType::Cpu);
    commands.insert_resource(Governor::new(software || host::starts_with_touch()));
}

pub fn restart_view(mut viewing: ResMut<Viewing>) {
    (viewing.viewpoint.time, viewing.viewpoint.swing, viewing.swing) = (0.0, 0.0, 0.0);
    viewing.lens_share = 1.0;
    viewing.retrace();
}

/// Runs while time passes.
pub fn advance_view(
    time: Res<Time>,
    real: Res<Time<Real>>,
    fixed: Res<Time<Fixed>>,
    controls: Controls,
    menu: Res<State<Menu>>,
    settings: Res<Settings>,
    window: Single<&Window>,
    mut governor: ResMut<Governor>,
    mut viewing: ResMut<Viewing>,
) {
    let wanted = f32::from(**menu == Menu::Closed && controls.is_held(common::LEVEL_VIEW));
    let most = if settings.reduced_motion { 1.0 } else { time.delta_secs() / SWING_TIME };
    viewing.swing += (wanted - viewing.swing).clamp(-most, most);
    viewing.viewpoint.swing = SmoothStepCurve.sample_clamped(viewing.swing);
    viewing.viewpoint.time += time.delta_secs();
    viewing.between_ticks = fixed.overstep_fraction();
    viewing.retrace();
    if settings.quality == Quality::Auto {
        governor.observe(real.delta_secs(), window.physical_size().as_vec2());
    }
}

pub fn frame_view(
    window: Single<&Window>,
    settings: Res<Settings>,
    governor: Res<Governor>,
    compiling: Res<ShadersCompiling>,
    session: Option<Res<Session>>,
    opening: Option<Res<Opening>>,
    place: Res<State<Screen>>,
    mut viewing: ResMut<Viewing>,
    mut picture: ResMut<Picture>,
) {
    let screen = window.physical_size().as_vec2();
    let size = governor.size(settings.quality, screen);
    let mut lens = Lens::new(settings.field_of_view, screen);
    lens.tan_half_fov *= viewing.lens_share;
    let style = if governor.is_fine(settings.quality) {
        ShaderVariant::Fine
    } else {
        ShaderVariant::Decorated
    };
    let is_editing = **place == Screen::Editing;
    let opening = !is_editing && (opening.is_some() || session.is_none_or(|it| !it.begun));
    viewing.frames_due = viewing.frames_due.saturating_sub(1);
    if opening
        || compiling.get()
        || settings.is_changed()
        || (size, lens) != (picture.size, viewing.viewpoint.lens)
    {
        viewing.retrace();
    }
    (viewing.viewpoint.size, viewing.viewpoint.lens) = (size, lens);
    (picture.size, picture.style, picture.brightness) = (size, style, settings.brightness);
    // Even a level that is paused at once can be seen.
    let faded_in = if is_editing { 1.0 } else { viewing.viewpoint.time / FADE_IN };
    picture.opacity = if opening { 0.0 } else { (0.4 + 0.6 * faded_in).min(1.0) };
}
