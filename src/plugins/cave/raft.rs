//! In Kelvin's lattice the body can stand a little past the last cell of a ledge. A raft of foam then
//! spreads under its feet, so that it is never seen to stand on nothing.

use bevy::prelude::*;
use rules::cave::{EYE_ABOVE_FEET, Run, Voxel};
use scenery::cave::sight;

use super::world::CaveWorld;
use crate::plugins::screen::Viewing;

/// Voxels below the eye within which a cell looks as if it bore the body.
const BORNE_WITHIN: f32 = EYE_ABOVE_FEET as f32 + 1.2;
/// How fast the raft spreads and shrinks, as a decay rate.
const SPREAD_RATE: f32 = 9.0;

#[derive(Resource, Default)]
pub struct Raft {
    /// From 0 to 1.
    strength: f32,
    /// Under the feet, or where they last stood.
    centre: Vec4,
}

impl Raft {
    pub fn shown(&self) -> Option<(Vec4, f32)> {
        (self.strength > 0.01).then_some((self.centre, self.strength))
    }

    /// The raft that a run needs now, with no easing.
    pub fn needed(run: &Run, between_ticks: f32) -> Self {
        let (eye, down) = (run.slice(between_ticks, 0.0).eye, -run.up().vector().as_vec4());
        let is_solid = |kind: Voxel| kind.is_solid(run.up(), run.state().arrangement.open);
        let can_hover = run.cave().lattice().hover() > 0.0 && run.on_ground() && !run.won();
        let is_needed =
            can_hover && sight(run.cave().cells(), eye, down, is_solid).distance > BORNE_WITHIN;
        Self { strength: f32::from(is_needed), centre: eye + down * EYE_ABOVE_FEET as f32 }
    }
}

pub fn follow_feet(
    time: Res<Time>,
    world: Res<CaveWorld>,
    viewing: Res<Viewing>,
    mut raft: ResMut<Raft>,
) {
    let needed = Raft::needed(world.run(), viewing.between_ticks);
    raft.strength.smooth_nudge(&needed.strength, SPREAD_RATE, time.delta_secs());
    if world.run().on_ground() {
        raft.centre = needed.centre;
    }
}
