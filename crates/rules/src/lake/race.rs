//! A race from countdown to finish: all that the app drives.

use std::{f64::consts::PI, sync::Arc};

use glam::{DVec2, Vec4};

use super::{
    Balance, Boat, BoatKind, CAPSIZE_ANGLE, Course, Gauge, Helm, Medal, Pose, Tape, Ticks,
    WakeSphere, ground::to_world, helm::HelmSteps, par, progress::Progress, waves::Wake,
};
use crate::{TICK, TICK_HZ};

const COUNTDOWN_TICKS: u32 = 3 * TICK_HZ;
const CAPSIZE_TICKS: u32 = 2 * TICK_HZ;
/// Metres of water that a race needs under it to go on over an edited course.
const MIN_DEPTH_AFTER_EDIT: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The boat is frozen, and the clock has not started.
    Countdown {
        remaining: Ticks,
    },
    Sailing,
    /// The boat keeps rolling over, and the clock runs.
    Capsizing {
        elapsed: Ticks,
    },
    /// The clock has stopped, and the boat coasts to rest.
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The countdown has reached 3, 2 or 1.
    SecondsToGo(u32),
    Go,
    /// This is also sent for the last buoy, just before `Finished`.
    Rounded {
        buoy: usize,
        split: Ticks,
    },
    Grounded,
    Capsized,
    /// The boat is upright again, and the throttle should go to [`Helm::RIGHTED_THROTTLE`].
    Righted,
    Finished(Ticks),
}

#[derive(Clone, Debug)]
pub struct Race {
    course: Arc<Course>,
    pub(super) progress: Progress,
    /// The boat a tick ago.
    previous_boat: Boat,
    /// The helm at the last tick under sail.
    pub(super) helm: HelmSteps,
    phase: Phase,
    time: Ticks,
    splits: Vec<Ticks>,
    capsizes: u32,
    wake: Wake,
    tape: Tape,
}

impl Race {
    pub fn new(course: Arc<Course>, boat: BoatKind, balance: Balance) -> Self {
        let progress = Progress::new(&course, boat, balance);
        Self {
            course,
            progress,
            previous_boat: progress.boat,
            helm: HelmSteps::default(),
            phase: Phase::Countdown { remaining: Ticks(COUNTDOWN_TICKS) },
            time: Ticks(0),
            splits: Vec::new(),
            capsizes: 0,
            wake: Wake::default(),
            tape: Tape::new(boat, balance),
        }
    }

    /// Continues this race on an edited course, after which its tape does not replay. Returns
    /// `None` if the edit changed the boat, removed the next buoy or put shallows here.
    pub fn carried_onto(&self, course: Arc<Course>) -> Option<Self> {
        let afloat = |place| course.height(place) < -MIN_DEPTH_AFTER_EDIT;
        let fits = self.phase == Phase::Sailing
            && course.boat() == self.course.boat()
            && self.progress.buoys_rounded < course.buoys().len()
            && afloat(self.progress.boat.place)
            && afloat(self.progress.checkpoint.place);
        fits.then(|| Self { course, ..self.clone() })
    }

    /// One step of the rules. The helm counts only while sailing.
    pub fn tick(&mut self, helm: Helm) -> Vec<Event> {
        self.step(helm.into())
    }

    pub(super) fn step(&mut self, helm: HelmSteps) -> Vec<Event> {
        self.previous_boat = self.progress.boat;
        if !matches!(self.phase, Phase::Countdown { .. }) {
            self.wake.tick(&self.progress.boat);
        }
        match self.phase {
            Phase::Countdown { remaining } => self.count_down(remaining).into_iter().collect(),
            Phase::Sailing => self.sail(helm),
            Phase::Capsizing { elapsed } => self.roll_over(elapsed).into_iter().collect(),
            Phase::Finished => {
                self.progress.boat.drift(self.course.islands());
                self.progress.boat.heel *= 1.0 - 3.0 * TICK;
                self.progress.boat.heel_rate = DVec2::ZERO;
                Vec::new()
            }
        }
    }

    fn count_down(&mut self, Ticks(remaining): Ticks) -> Option<Event> {
        if remaining == 1 {
            self.phase = Phase::Sailing;
            return Some(Event::Go);
        }
        self.phase = Phase::Countdown { remaining: Ticks(remaining - 1) };
        remaining.is_multiple_of(TICK_HZ).then_some(Event::SecondsToGo(remaining / TICK_HZ))
    }

    fn sail(&mut self, helm: HelmSteps) -> Vec<Event> {
        self.time.0 += 1;
        self.tape.record(self.helm, helm);
        self.helm = helm;
        let step = self.progress.tick(&self.course, helm);
        let mut events = Vec::from_iter(step.grounded.then_some(Event::Grounded));
        if step.rounded {
            events.push(Event::Rounded { buoy: self.splits.len(), split: self.time });
            self.splits.push(self.time);
        }
        if self.next_buoy().is_none() {
            self.phase = Phase::Finished;
            events.push(Event::Finished(self.time));
        } else if self.progress.boat.is_capsized() {
            self.phase = Phase::Capsizing { elapsed: Ticks(0) };
            self.capsizes += 1;
            events.push(Event::Capsized);
        }
        events
    }

    fn roll_over(&mut self, Ticks(elapsed): Ticks) -> Option<Event> {
        self.time.0 += 1;
        let elapsed = elapsed + 1;
        if elapsed == CAPSIZE_TICKS {
            self.progress.reset_to_checkpoint(&self.course);
            self.previous_boat = self.progress.boat;
            self.phase = Phase::Sailing;
            return Some(Event::Righted);
        }
        self.phase = Phase::Capsizing { elapsed: Ticks(elapsed) };
        let remaining = 1.0 - f64::from(elapsed) / f64::from(CAPSIZE_TICKS);
        let boat = &mut self.progress.boat;
        boat.heel = boat.heel.clamp_length_min(PI - (PI - CAPSIZE_ANGLE) * remaining * remaining);
        boat.drift(self.course.islands());
        None
    }

    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    pub fn kind(&self) -> BoatKind {
        self.progress.kind
    }

    /// The exact state. To draw it, use [`Self::pose`].
    pub fn boat(&self) -> &Boat {
        &self.progress.boat
    }

    /// Whether the stick is asking the cat for a lean, rather than working the rudder in w.
    pub fn cat_balances(&self) -> bool {
        self.progress.cat_balances
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How far through a capsize the boat is, from 0 to 1.
    pub fn capsize_progress(&self, between_ticks: f32) -> Option<f32> {
        let Phase::Capsizing { elapsed } = self.phase else { return None };
        Some((elapsed.0 as f32 + between_ticks) / CAPSIZE_TICKS as f32)
    }

    /// `between_ticks` runs from 0, a tick ago, to 1, now.
    pub fn pose(&self, between_ticks: f32) -> Pose {
        Pose::between(&self.previous_boat, &self.progress.boat, between_ticks)
    }

    /// Kelvin's spheres, youngest first, at the same moment as the [pose](Self::pose).
    pub fn wake(&self, between_ticks: f32) -> impl Iterator<Item = WakeSphere> {
        self.wake.spheres(between_ticks)
    }

    pub fn gauge(&self) -> Gauge {
        let stick = if self.phase == Phase::Sailing { self.helm.stick() } else { DVec2::ZERO };
        Gauge::read(&self.progress, &self.course, stick)
    }

    /// The next buoy's index and its place in the world, or `None` after the finish.
    pub fn next_buoy(&self) -> Option<(usize, Vec4)> {
        let index = self.progress.buoys_rounded;
        self.course.buoys().get(index).map(|&buoy| (index, to_world(buoy)))
    }

    /// The time since the countdown ended.
    pub fn time(&self) -> Ticks {
        self.time
    }

    /// The time at each buoy rounded so far.
    pub fn splits(&self) -> &[Ticks] {
        &self.splits
    }

    pub fn capsizes(&self) -> u32 {
        self.capsizes
    }

    /// Only a finish in the course's own boat earns a medal. Each call runs the oracle to find par,
    /// so keep the result.
    pub fn medal(&self) -> Option<Medal> {
        (self.phase == Phase::Finished && self.kind() == self.course.boat()).then(|| {
            let by_time =
                par(&self.course).map_or(Medal::Bronze, |par| Medal::earned(self.time, par));
            if self.capsizes > 0 { by_time.min(Medal::MOST_AFTER_CAPSIZE) } else { by_time }
        })
    }

    /// The recording of the race so far.
    pub fn tape(&self) -> &Tape {
        &self.tape
    }
}
