//! The HUD.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    session::Session,
    states::Menu,
    ui::hud::{buttons, cave, has_room, lake, legend, phrases},
    worlds::{CaveWorld, LakeWorld},
};

pub fn plugin(app: &mut App) {
    let in_play = (
        phrases::show,
        legend::show,
        cave::show.run_if(resource_exists::<CaveWorld>),
        lake::show.run_if(resource_exists::<LakeWorld>),
        buttons::show,
    )
        .chain()
        .run_if(in_state(Menu::Closed).and_then(resource_exists::<Session>));
    app.init_resource::<phrases::PhrasePlates>().add_systems(
        EguiPrimaryContextPass,
        (phrases::show_verdict, in_play).chain().run_if(has_room),
    );
}
