//! Plays a cave through the input actions, as a player would.

use bevy::prelude::*;
use rules::cave::{Intent, Pilot, Run, Up};

use crate::{
    plugins::{
        cave::{CaveWorld, FlipAim, actions},
        tools::{Autopilot, leaning},
    },
    resources::{Action, common},
};

/// A named flip is asked for by name. Any other is looked at first.
pub fn new() -> Autopilot {
    let mut pilot = Pilot::default();
    Box::new(move |game| {
        let run = game.resource::<CaveWorld>().run();
        let Intent { walk, command } = pilot.intent(run);
        let mut holds = leaning(actions::WALK, walk.truncate());
        holds.extend([(actions::STEP_ANA, walk.z), (actions::STEP_KATA, -walk.z)]);
        let wanted = run.advice().and_then(|advice| advice.flip);
        let named = wanted.and_then(|up| run.name_of(up).filter(|_| up.lattice.is_cubic()));
        let is_in_view = game.resource::<FlipAim>().in_view == wanted;
        if let Some(up) = wanted.filter(|_| named.is_none() && !is_in_view) {
            return look_at_floor_of(up, run);
        }
        let asked = command.map(|_| named.map_or(actions::FLIP_LOOKED, actions::for_flip));
        let flips = actions::FLIPS.into_iter().chain([actions::FLIP_LOOKED]);
        holds.extend(flips.map(|flip| (flip, f32::from(asked == Some(flip)))));
        holds.extend(leaning(common::LOOK, Vec2::ZERO));
        holds.push((actions::GLANCE, 0.0));
        holds
    })
}

/// Twists the wall into the slice, and then glances toward it. The body stands still meanwhile.
fn look_at_floor_of(up: Up, run: &Run) -> Vec<(Action, f32)> {
    let (facing, down) = (run.facing(), -up.vector());
    let way = facing.locate(down).as_vec3();
    let pitch = (down.dot(run.up().vector()).asin() - facing.pitch()) as f32;
    let mut holds = leaning(actions::WALK, Vec2::ZERO);
    if way.z.abs() > 0.04 {
        holds.extend(leaning(common::LOOK, Vec2::ZERO));
        let is_right = (way.z > 0.0) == (way.x >= 0.0);
        holds.push((if is_right { actions::TWIST_RIGHT } else { actions::TWIST_LEFT }, 1.0));
    } else {
        let look = (Vec2::new(way.x.atan2(way.y), pitch) * 3.0).clamp_length_max(1.0);
        holds.extend(leaning(common::LOOK, look));
        holds.extend([(actions::STEP_ANA, 0.0), (actions::STEP_KATA, 0.0), (actions::GLANCE, 1.0)]);
    }
    holds
}
