//! The slice on the screen, and the window round it.

use bevy::{prelude::*, winit::WinitSettings};

use crate::{
    schedule::Step,
    systems::{viewing::*, window::*},
    viewing::Viewing,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewing>()
        .init_resource::<WinitSettings>()
        .add_systems(Startup, start_governor)
        .add_systems(
            Update,
            (
                advance_view.in_set(Step::Look),
                frame_view.in_set(Step::Frame),
                (grab_pointer, pause_when_left, apply_fullscreen, pace_frames).in_set(Step::Keep),
            ),
        );
}
