//! The helmsman whose time is par.

use std::collections::VecDeque;

use glam::{DVec2, Vec2};

use super::{Balance, CAPSIZE, Course, Helm, Phase, Race, Ticks, design::sine, run::Run};

/// Rudder per radian off the bow.
const GAIN: f64 = 1.3;
const EASED_THROTTLE: f32 = 1.0 / 3.0;
/// Shares of capsize: it eases before a turn that would pass the first, and while its heel is past
/// the second; it turns no harder than the third.
const EASE_BEFORE: f64 = 0.45;
const EASE_DURING: f64 = 0.5;
const HARDEST: f64 = 0.6;
const STRAIGHT_ON: Helm = Helm { stick: Vec2::ZERO, throttle: 1.0 };

/// It steers for the next buoy, with no look-ahead. The default has no reaction time.
#[derive(Clone, Debug, Default)]
pub struct Oracle {
    /// Decided, and not yet acted on.
    pending: VecDeque<Helm>,
}

impl Oracle {
    /// One that acts on what it saw `reaction` ago.
    pub fn new(reaction: Ticks) -> Self {
        Self { pending: vec![STRAIGHT_ON; reaction.0 as usize].into() }
    }

    /// The helm for the race's next tick. Call it once a tick.
    pub fn helm(&mut self, race: &Race) -> Helm {
        if race.phase() == Phase::Sailing {
            self.steer(&race.run, race.course())
        } else {
            STRAIGHT_ON
        }
    }

    #[inline]
    fn steer(&mut self, run: &Run, course: &Course) -> Helm {
        let decided = decide(run, course);
        let Some(due) = self.pending.pop_front() else { return decided };
        self.pending.push_back(decided);
        due
    }
}

#[inline]
fn decide(run: &Run, course: &Course) -> Helm {
    let boat = &run.boat;
    let toward = run.toward_buoy(course).unwrap_or(boat.frame.heading);
    let wanted = boat.frame.bearing(toward, GAIN.recip());
    let gentle = Helm { stick: wanted.as_vec2(), throttle: 1.0 };
    if run.cat_balances {
        // The cat limits the lean, and needs all the speed that there is.
        return gentle;
    }
    let passes = |vector: DVec2, limit: f64| vector.length_squared() > limit * limit;
    let sine_at = |share: f64| sine(DVec2::X * (share * CAPSIZE)).x;
    let steady = boat.steady_sine(wanted);
    if passes(steady, sine_at(HARDEST)) {
        let stick = wanted * (sine_at(HARDEST) / steady.length());
        Helm { stick: stick.as_vec2(), throttle: EASED_THROTTLE }
    } else if passes(steady, sine_at(EASE_BEFORE)) || passes(boat.heel, EASE_DURING * CAPSIZE) {
        Helm { throttle: EASED_THROTTLE, ..gentle }
    } else {
        gentle
    }
}

/// Why the oracle did not finish. Buoys count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the oracle capsizes after {time} s, on its way to buoy {buoy}")]
    Capsized { buoy: usize, time: Ticks },
    #[error("the oracle runs aground after {time} s, on its way to buoy {buoy}")]
    Grounded { buoy: usize, time: Ticks },
    #[error("the oracle has still not reached buoy {buoy} after {time} s")]
    TooSlow { buoy: usize, time: Ticks },
}

/// The oracle's time with no reaction time.
pub fn par(course: &Course) -> Result<Ticks, Failure> {
    ride(course, Ticks(0), |_, _| {})
}

/// Rides the course in its own boat, showing `watch` every tick.
pub(super) fn ride(
    course: &Course,
    reaction: Ticks,
    mut watch: impl FnMut(&Run, Helm),
) -> Result<Ticks, Failure> {
    let allowed = course.length() / 2.0 + 30.0;
    let mut run = Run::new(course, course.boat(), Balance::Cat);
    let mut oracle = Oracle::new(reaction);
    let mut time = Ticks(0);
    loop {
        let helm = oracle.steer(&run, course);
        let step = run.tick(course, helm.into());
        time.0 += 1;
        watch(&run, helm);
        let buoy = run.rounded + 1;
        if step.grounded {
            return Err(Failure::Grounded { buoy, time });
        } else if buoy > course.buoys().len() {
            return Ok(time);
        } else if run.boat.is_capsized() {
            return Err(Failure::Capsized { buoy, time });
        } else if time.seconds() > allowed {
            return Err(Failure::TooSlow { buoy, time });
        }
    }
}
