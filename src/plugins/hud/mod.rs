//! The parts of the HUD that every world has, and the fingers that work them.

pub mod buttons;
mod chips;
mod layout;
mod legend;
pub mod markers;
mod painting;
mod phrases;
mod touch;
mod typeset;
mod waiting;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    plugins::levels::{Session, is_player_driven},
    resources::{Device, Menu, Play, Settings},
    systems::Step,
};
use layout::SpectatorPlan;
pub use layout::{BUTTON, ChipTargets, HudLayout, HudPlan, PART_GAP, Panel, STICK, sized};
use painting::has_room;
pub use painting::{Hud, on_screen, rect};
pub use phrases::PhrasePlates;

pub fn plugin(app: &mut App) {
    let in_play = in_state(Menu::Closed).and_then(resource_exists::<Session>).and_then(has_room);
    app.init_resource::<ChipTargets>()
        .init_resource::<HudLayout>()
        .init_resource::<PhrasePlates>()
        .add_systems(
            PreUpdate,
            (
                lay_out::<SpectatorPlan>.in_set(Step::LayOut).run_if(not(is_player_driven)),
                touch::read_grips.in_set(Step::ReadTouches),
            ),
        )
        .insert_resource(SpectatorPlan)
        .configure_sets(
            EguiPrimaryContextPass,
            (Step::PaintInPicture, Step::PaintPhrases, Step::PaintWorld, Step::PaintButtons)
                .run_if(in_play),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                phrases::show_verdict.run_if(has_room).before(Step::PaintPhrases),
                (phrases::show, legend::show).chain().in_set(Step::PaintPhrases),
                (buttons::show, waiting::show).in_set(Step::PaintButtons),
            ),
        );
}

/// The resource `P` lays out the HUD while the player plays the world `W`.
pub fn add_plan<W: Play, P: HudPlan + Resource>(app: &mut App) {
    let lay_out = lay_out::<P>.run_if(resource_exists::<W>).run_if(is_player_driven);
    app.add_systems(PreUpdate, lay_out.in_set(Step::LayOut));
}

fn lay_out<P: HudPlan + Resource>(
    window: Single<&Window>,
    settings: Res<Settings>,
    device: Res<Device>,
    plan: Res<P>,
    mut layout: ResMut<HudLayout>,
) {
    *layout =
        HudLayout::new(window.size(), settings.interface_scale, *device == Device::Touch, &*plan);
}
