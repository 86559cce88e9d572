//! Help in the cave.

use bevy::prelude::*;

use crate::{
    schedule::Step,
    session::is_played,
    states::Menu,
    systems::{guide::*, opening::reset_on_opening},
    worlds::{CaveWorld, Signs},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Signs>()
        .init_resource::<Headway>()
        .init_resource::<GuideState>()
        .add_systems(
            Update,
            (
                (
                    reset_on_opening::<Signs>,
                    reset_on_opening::<Headway>,
                    reset_on_opening::<GuideState>,
                ),
                (explain_refusals, press_guide, consult_guide, offer_guide)
                    .chain()
                    .run_if(resource_exists::<CaveWorld>)
                    .run_if(is_played)
                    .run_if(in_state(Menu::Closed)),
            )
                .chain()
                .in_set(Step::React),
        );
}
