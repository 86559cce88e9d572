//! Wake.

use bevy::prelude::*;
use scenery::lake::Scenery;

use crate::{
    schedule::Step,
    session::is_played,
    systems::lake::*,
    worlds::{LakeEvent, LakeScenery, LakeWorld},
};

pub fn plugin(app: &mut App) {
    let up = || resource_exists::<LakeWorld>;
    app.add_message::<LakeEvent>()
        .insert_resource(LakeScenery(Scenery::new()))
        .add_systems(
            RunFixedMainLoop,
            take_helm.in_set(Step::Intend).run_if(up()).run_if(is_played),
        )
        .add_systems(FixedUpdate, sail_boat.in_set(Step::Tick).run_if(up()))
        .add_systems(
            Update,
            (
                orbit_camera.in_set(Step::Look),
                remark_on_race.in_set(Step::React),
                show_lake.in_set(Step::Show),
            )
                .run_if(up()),
        );
}
