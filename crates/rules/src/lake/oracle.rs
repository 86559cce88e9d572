//! The helmsman whose time is par.

use std::collections::VecDeque;

use glam::{DVec2, DVec3, Vec2};

use super::{
    Balance, CAPSIZE_ANGLE, Course, Helm, Phase, Race, Ticks, design::vector_sine,
    progress::Progress,
};

/// Rudder per radian off the bow.
const RUDDER_GAIN: f64 = 1.3;
const EASED_THROTTLE: f32 = 1.0 / 3.0;
/// These three are shares of the capsize angle.
const EASE_AT_PREDICTED_HEEL: f64 = 0.45;
const EASE_AT_PRESENT_HEEL: f64 = 0.5;
const MAX_PREDICTED_HEEL: f64 = 0.6;
const STRAIGHT_ON: Helm = Helm { stick: Vec2::ZERO, throttle: 1.0 };

/// The oracle steers for the next buoy, with no look-ahead. By default it has no reaction time.
#[derive(Clone, Debug, Default)]
pub struct Oracle {
    /// Decisions wait here for the length of the reaction time.
    pending: VecDeque<Helm>,
}

impl Oracle {
    /// An oracle that acts on what it saw `reaction` ago.
    pub fn new(reaction: Ticks) -> Self {
        Self { pending: vec![STRAIGHT_ON; reaction.0 as usize].into() }
    }

    /// The helm for the race's next tick. Call it once a tick.
    pub fn helm(&mut self, race: &Race) -> Helm {
        if race.phase() == Phase::Sailing {
            self.steer(&race.progress, race.course())
        } else {
            STRAIGHT_ON
        }
    }

    #[inline]
    fn steer(&mut self, progress: &Progress, course: &Course) -> Helm {
        let decided = decide(progress, course);
        let Some(due) = self.pending.pop_front() else { return decided };
        self.pending.push_back(decided);
        due
    }
}

#[inline]
fn decide(progress: &Progress, course: &Course) -> Helm {
    let boat = &progress.boat;
    let toward = progress.buoy_offset(course).unwrap_or(boat.frame.heading);
    let wanted = boat.frame.bearing(toward, RUDDER_GAIN.recip());
    let full_throttle = Helm { stick: wanted.as_vec2(), throttle: 1.0 };
    if progress.cat_balances {
        // The cat limits the lean, and needs all the speed that there is.
        return full_throttle;
    }
    let exceeds = |vector: DVec2, limit: f64| vector.length_squared() > limit * limit;
    let sine_at = |share: f64| vector_sine(DVec2::X * (share * CAPSIZE_ANGLE)).x;
    let steady = boat.steady_heel_sine(wanted);
    if exceeds(steady, sine_at(MAX_PREDICTED_HEEL)) {
        let stick = wanted * (sine_at(MAX_PREDICTED_HEEL) / steady.length());
        Helm { stick: stick.as_vec2(), throttle: EASED_THROTTLE }
    } else if exceeds(steady, sine_at(EASE_AT_PREDICTED_HEEL))
        || exceeds(boat.heel, EASE_AT_PRESENT_HEEL * CAPSIZE_ANGLE)
    {
        Helm { throttle: EASED_THROTTLE, ..full_throttle }
    } else {
        full_throttle
    }
}

/// Why the oracle did not finish. Buoys count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OracleFailure {
    #[error("the oracle capsizes after {time} s, on its way to buoy {buoy}")]
    Capsized { buoy: usize, time: Ticks },
    #[error("the oracle runs aground after {time} s, on its way to buoy {buoy}")]
    Grounded { buoy: usize, time: Ticks },
    #[error("the oracle has still not reached buoy {buoy} after {time} s")]
    TooSlow { buoy: usize, time: Ticks },
}

/// The oracle's time with no reaction time.
pub fn par(course: &Course) -> Result<Ticks, OracleFailure> {
    ride(course, Ticks(0), |_, _| {})
}

/// The places that the oracle passes through, one for each tick, until it finishes or fails.
pub fn line(course: &Course) -> Vec<DVec3> {
    let mut places = vec![course.start()];
    _ = ride(course, Ticks(0), |progress, _| places.push(progress.boat.place));
    places
}

/// Rides the course in its own boat, and calls `on_tick` after every tick.
pub(super) fn ride(
    course: &Course,
    reaction: Ticks,
    mut on_tick: impl FnMut(&Progress, Helm),
) -> Result<Ticks, OracleFailure> {
    let allowed_seconds = course.length() / 2.0 + 30.0;
    let mut progress = Progress::new(course, course.boat(), Balance::Cat);
    let mut oracle = Oracle::new(reaction);
    let mut time = Ticks(0);
    loop {
        let helm = oracle.steer(&progress, course);
        let step = progress.tick(course, helm.into());
        time.0 += 1;
        on_tick(&progress, helm);
        let buoy = progress.buoys_rounded + 1;
        if step.grounded {
            return Err(OracleFailure::Grounded { buoy, time });
        } else if buoy > course.buoys().len() {
            return Ok(time);
        } else if progress.boat.is_capsized() {
            return Err(OracleFailure::Capsized { buoy, time });
        } else if time.seconds() > allowed_seconds {
            return Err(OracleFailure::TooSlow { buoy, time });
        }
    }
}
