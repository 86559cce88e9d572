//! A recorded race, and its ghost.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Balance, BoatKind, Course, Event, Phase, Race, helm::Notches};
use crate::TICK_HZ;

/// Recording stops after an hour under sail.
const MOST_TICKS: usize = 3600 * TICK_HZ as usize;

/// The helm at each tick under sail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tape {
    boat: BoatKind,
    balance: Balance,
    /// The change since the tick before, a control at a time: the form that deflates best.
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

    pub(super) fn record(&mut self, Notches(last): Notches, Notches(now): Notches) {
        if self.changes[0].len() < MOST_TICKS {
            for (control, changes) in self.changes.iter_mut().enumerate() {
                changes.push(now[control].wrapping_sub(last[control]));
            }
        }
    }

    /// The helm at `tick`, given the one before it.
    fn helm(&self, tick: usize, Notches(mut helm): Notches) -> Option<Notches> {
        for (notch, changes) in helm.iter_mut().zip(&self.changes) {
            *notch = notch.wrapping_add(*changes.get(tick)?);
        }
        (tick < MOST_TICKS).then_some(Notches(helm))
    }
}

/// A race helmed by a tape. It starts with the countdown, so it keeps step with a new [`Race`].
#[derive(Clone, Debug)]
pub struct Playback {
    race: Race,
    tape: Tape,
    played: usize,
}

impl Playback {
    pub fn new(course: Arc<Course>, tape: Tape) -> Self {
        let race = Race::new(course, tape.boat, tape.balance);
        Self { race, tape, played: 0 }
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    /// One step, or `None` where the tape ran out before the finish.
    pub fn tick(&mut self) -> Option<Vec<Event>> {
        let mut helm = self.race.helm;
        if self.race.phase() == Phase::Sailing {
            helm = self.tape.helm(self.played, helm)?;
            self.played += 1;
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
