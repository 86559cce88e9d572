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
    app.init_resource::<Signs>().init_resource::<Headway>().add_systems(
        Update,
        (
            (reset_on_opening::<Signs>, reset_on_opening::<Headway>),
            (explain_refusals, consult_guide, offer_guide)
                .run_if(resource_exists::<CaveWorld>)
                .run_if(is_played)
                .run_if(in_state(Menu::Closed)),
        )
            .chain()
            .in_set(Step::React),
    );
}
