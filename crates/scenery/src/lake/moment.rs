//! Moments of the oracle's run, for pictures and benchmarks.

use std::{f32::consts::PI, sync::Arc};

use glam::UVec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{
    TICK,
    lake::{Balance, BoatKind, Course, Helm, Oracle, Phase, Race, par},
    space::Lens,
};

use super::{Chase, Orbit, RaceState};
use crate::Viewpoint;

/// A race, and the camera that has followed it.
#[derive(Clone, Debug)]
pub struct Moment {
    pub race: Race,
    pub chase: Chase,
    pub orbit: Orbit,
}

impl Moment {
    /// No run is followed for longer than this.
    pub const LONGEST_SECONDS: f32 = 600.0;

    /// The oracle in `boat`, `seconds` after the countdown.
    pub fn sailed(course: Arc<Course>, boat: BoatKind, seconds: f32) -> Self {
        let chase = Chase::new(&course);
        let race = Race::new(course, boat, Balance::Cat);
        let mut moment = Self { race, chase, orbit: Orbit::default() };
        while matches!(moment.race.phase(), Phase::Countdown { .. }) {
            moment.tick(Helm::default());
        }
        let mut oracle = Oracle::default();
        for _ in 0..(seconds.clamp(0.0, Self::LONGEST_SECONDS) / TICK as f32).round() as u32 {
            let helm = oracle.helm(&moment.race);
            moment.tick(helm);
        }
        moment
    }

    /// A random moment of the oracle's run, seen from a random side.
    pub fn seeded(course: Arc<Course>, seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let run_seconds = par(&course).map_or(course.length() / 6.0, |par| par.seconds());
        let seconds = run_seconds as f32 * random.random::<f32>();
        let orbit =
            Orbit { yaw: random.random_range(-PI..PI), pitch: random.random_range(-0.15..0.25) };
        let boat = course.boat();
        Self { orbit, ..Self::sailed(course, boat, seconds) }
    }

    /// One step of the race, and of the camera.
    pub fn tick(&mut self, helm: Helm) {
        self.race.tick(helm);
        self.chase.follow(&self.race.pose(1.0), TICK as f32);
    }

    pub fn viewpoint(&self, size: UVec2, swing: f32) -> Viewpoint {
        Viewpoint {
            slice: self.chase.slice(&self.race.pose(1.0), self.orbit, swing),
            lens: Lens::new(Lens::DEFAULT_FOV_DEGREES, size.as_vec2()),
            size,
            time: self.race.time().seconds() as f32,
            swing,
        }
    }

    pub fn race_state(&self) -> RaceState<'_> {
        RaceState { race: &self.race, between_ticks: 1.0, ghost_race: None, reduced_motion: false }
    }
}
