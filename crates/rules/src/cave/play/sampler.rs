//! Seeded random places and facings, for benchmarks and for tests of the picture.

use glam::{DQuat, DVec4};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Facing, body::Body};
use crate::{
    cave::{Cave, CaveState, Up, UpName, random::pick, reachable_states},
    space::Slice,
};

/// Radians either side of level.
const PITCH: f64 = 0.5;

/// How a sampled view is turned against the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slant {
    /// Level, with every axis along the grid.
    Squared,
    Slanted,
    /// Slanted, and partway through the turn of a flip.
    MidFlip,
}

impl Slant {
    pub const ALL: [Self; 3] = [Self::Squared, Self::Slanted, Self::MidFlip];
}

/// Draws states, facings and views from those that a cave's player can reach.
pub struct Sampler<'a> {
    cave: &'a Cave,
    states: Vec<CaveState>,
    rng: Pcg32,
}

impl<'a> Sampler<'a> {
    pub fn new(cave: &'a Cave, seed: u64) -> Self {
        Self { cave, states: reachable_states(cave), rng: Pcg32::seed_from_u64(seed) }
    }

    /// Any standing state that can be reached; none only if the start wins.
    pub fn state(&mut self) -> Option<CaveState> {
        (!self.states.is_empty()).then(|| pick(&mut self.rng, &self.states))
    }

    pub fn facing(&mut self, up: impl Into<Up>) -> Facing {
        // A point is drawn from the unit ball, so that every rotation is equally likely.
        let inside = loop {
            let point = DVec4::from([(); 4].map(|()| self.rng.random_range(-1.0..1.0)));
            if (0.01..1.0).contains(&point.length_squared()) {
                break point;
            }
        };
        let pitch = self.rng.random_range(-PITCH..PITCH);
        Facing { up: up.into(), rotation: DQuat::from_vec4(inside.normalize()), pitch }
    }

    /// The view from a reachable place with this up, or with any; mid-flip, that is the up being
    /// left. None if there is no such place.
    pub fn slice(&mut self, up: Option<UpName>, slant: Slant) -> Option<Slice> {
        let terrain = self.cave.terrain();
        let suits = |state: &CaveState| {
            up.is_none_or(|up| up == state.stance.up.name)
                && (slant != Slant::MidFlip
                    || terrain
                        .flips_from(state.stance.up)
                        .any(|up| terrain.has_room_for(*state, up)))
        };
        let places: Vec<_> = self.states.iter().copied().filter(suits).collect();
        let state = (!places.is_empty()).then(|| pick(&mut self.rng, &places))?;
        let (mut body, mut facing) = (Body::new(state), self.facing(state.stance.up));
        match slant {
            Slant::Squared => facing = Facing { pitch: 0.0, ..facing.squared() },
            Slant::Slanted => {}
            Slant::MidFlip => {
                let flips = terrain.flips_from(state.stance.up);
                let allowed = Vec::from_iter(flips.filter(|&up| terrain.has_room_for(state, up)));
                let up = pick(&mut self.rng, &allowed);
                let until = self.rng.random_range(0.4..0.85);
                facing = facing.tipped(up);
                body.flip(terrain, up);
                while body.flip_progress().is_some_and(|progress| progress < until) {
                    body.tick(terrain, state.arrangement.open, DVec4::ZERO);
                }
            }
        }
        Some(body.pose(terrain).slice(facing, 0.0))
    }
}
