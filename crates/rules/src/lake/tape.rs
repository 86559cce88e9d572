//! A recorded race, and its playback.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Balance, BoatKind, Course, Event, Phase, Race, helm::HelmSteps};
use crate::TICK_HZ;

/// Recording stops after an hour under sail.
const MAX_TICKS: usize = 3600 * TICK_HZ as usize;

/// The helm at each tick under sail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tape {
    boat: BoatKind,
    balance: Balance,
    /// Each tick's change in right, ana and throttle. One list for each control deflates best.
    changes: [Vec<i8>; 3],
}

impl Tape {
    pub(super) fn new(boat: BoatKind, balance: Balance) -> Self {
        Self { boat, balance, changes: Default::default() }
    }

    pub fn boat(&self) -> BoatKind {
        self.boat
    }

    pub fn balance(&self) -> Balance {
        self.balance
    }

    pub(super) fn record(&mut self, HelmSteps(last): HelmSteps, HelmSteps(now): HelmSteps) {
        if self.changes[0].len() < MAX_TICKS {
            for (control, changes) in self.changes.iter_mut().enumerate() {
                changes.push(now[control].wrapping_sub(last[control]));
            }
        }
    }

    /// The helm at `tick`, given the one before it.
    fn helm(&self, tick: usize, HelmSteps(mut helm): HelmSteps) -> Option<HelmSteps> {
        for (steps, changes) in helm.iter_mut().zip(&self.changes) {
            *steps = steps.wrapping_add(*changes.get(tick)?);
        }
        (tick < MAX_TICKS).then_some(HelmSteps(helm))
    }
}

/// A race helmed by a tape. It starts with the countdown, so it keeps step with a new [`Race`].
#[derive(Clone, Debug)]
pub struct Playback {
    race: Race,
    tape: Tape,
    ticks_played: usize,
}

impl Playback {
    pub fn new(course: Arc<Course>, tape: Tape) -> Self {
        let race = Race::new(course, tape.boat, tape.balance);
        Self { race, tape, ticks_played: 0 }
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    /// Plays one tick. Returns `None` if the tape has run out before the finish.
    pub fn tick(&mut self) -> Option<Vec<Event>> {
        let mut helm = self.race.helm;
        if self.race.phase() == Phase::Sailing {
            helm = self.tape.helm(self.ticks_played, helm)?;
            self.ticks_played += 1;
        }
        Some(self.race.step(helm))
    }

    /// The race at its finish, if the tape gets there.
    pub fn finish(mut self) -> Option<Race> {
        while self.race.phase() != Phase::Finished {
            self.tick()?;
        }
        Some(self.race)
    }
}
