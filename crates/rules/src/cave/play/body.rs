//! The body: a solver state, and an offset from it of at most half a voxel on each walking axis.
//!
//! The state changes only through [`Terrain::after`], and at once; the eye catches up. So whatever
//! the input, a play is a sequence of solver moves.

use std::f64::consts::FRAC_PI_2;

use glam::DVec4;

use super::{eye::Pose, gaze::ease};
use crate::{
    TICK,
    cave::{Move, Stance, Terrain},
    space::{Axis, Direction},
};

/// Voxels a second.
pub const WALK_SPEED: f64 = 6.0;
/// Ticks from rest to full speed, and back. Stopping coasts less than a quarter of a voxel.
const START_TICKS: f64 = 5.0;
const STOP_TICKS: f64 = 4.0;
/// Voxels a second, each second.
const GRAVITY: f64 = 36.0;
const MAX_FALL_SPEED: f64 = 30.0;
/// The longest drop, in voxels, that is walked down rather than fallen.
const SHORT_DROP: i32 = 2;
/// The share of the eye's lag that outlasts a tick: a time constant of 0.1 s.
const LAG_KEPT: f64 = 0.846;
/// Voxels of lag that leave the eye inside the box, below and above its place.
const LAG_BELOW: f64 = 3.0;
const LAG_ABOVE: f64 = 0.4;
const FLIP_TICKS: u32 = 42;
/// The share of a flip that the hop takes.
const HOP: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
enum Phase {
    Walking,
    /// `start` is the pose that the hop leaves from.
    Flipping {
        from: Stance,
        start: Pose,
        ticks: u32,
    },
    /// `height` is in voxels above the stance.
    Falling {
        height: f64,
        speed: f64,
    },
}

/// What the body did in one tick.
#[derive(Default)]
pub(super) struct Motion {
    /// Each step's start, way and end.
    pub steps: Vec<(Stance, Direction, Stance)>,
    /// The ways in which rock stopped it.
    pub blocked: Vec<Direction>,
    /// Voxels walked.
    pub distance: f64,
    /// The speed that it landed at.
    pub landed: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    /// In a flip or a fall, where it will end.
    stance: Stance,
    phase: Phase,
    offset: DVec4,
    lag: f64,
    /// A unit vector. Only the speed is eased, so a walk is straight and goes where it is aimed.
    heading: DVec4,
    /// A share of full speed.
    pace: f64,
}

impl Body {
    pub fn new(stance: Stance) -> Self {
        let zero = DVec4::ZERO;
        Self { stance, phase: Phase::Walking, offset: zero, lag: 0.0, heading: zero, pace: 0.0 }
    }

    pub fn stance(&self) -> Stance {
        self.stance
    }

    pub fn on_ground(&self) -> bool {
        matches!(self.phase, Phase::Walking)
    }

    /// From 0 to 1.
    pub fn flip_progress(&self) -> Option<f64> {
        let Phase::Flipping { ticks, .. } = self.phase else { return None };
        Some(f64::from(ticks) / f64::from(FLIP_TICKS))
    }

    /// Begins a flip from the ground, if the rules allow it.
    pub fn flip(&mut self, terrain: &Terrain, up: Direction) -> bool {
        let Some(to) = terrain.after(self.stance, Move::Flip(up)) else { return false };
        let phase = Phase::Flipping { from: self.stance, start: self.pose(), ticks: 0 };
        *self = Self { phase, ..Self::new(to) };
        true
    }

    /// `wish` lies across up, and is a share of full speed.
    pub fn tick(&mut self, terrain: &Terrain, wish: DVec4) -> Motion {
        let mut motion = Motion::default();
        match &mut self.phase {
            Phase::Flipping { from, ticks, .. } => {
                *ticks += 1;
                if *ticks > FLIP_TICKS {
                    let top = Stance { centre: from.pivot(), ..self.stance };
                    self.fall_from(top.height_above(self.stance));
                }
                return motion;
            }
            Phase::Falling { height, speed } => {
                *speed = (*speed + GRAVITY * TICK).min(MAX_FALL_SPEED);
                *height -= *speed * TICK;
                if *height <= 0.0 {
                    motion.landed = Some(*speed);
                    self.phase = Phase::Walking;
                }
            }
            Phase::Walking => {}
        }
        let travel = self.pace_toward(wish) * (WALK_SPEED * TICK);
        let mut walked = DVec4::ZERO;
        for axis in Axis::ALL.into_iter().filter(|axis| travel[axis.index()] != 0.0) {
            walked[axis.index()] = self.slide(terrain, axis, travel[axis.index()], &mut motion);
        }
        motion.distance = if self.on_ground() { walked.length() } else { 0.0 };
        self.settle_eye(terrain);
        motion
    }

    pub fn pose(&self) -> Pose {
        let Stance { centre, up } = self.stance;
        let height = match self.phase {
            Phase::Walking => 0.0,
            Phase::Falling { height, .. } => height,
            Phase::Flipping { from, start, ticks } => {
                let progress = f64::from(ticks) / f64::from(FLIP_TICKS);
                let hop = ease(progress / HOP);
                let turn = ease((progress - HOP) / (1.0 - HOP));
                return Pose {
                    centre: start.centre.lerp(from.pivot().as_dvec4(), hop),
                    lag: start.lag * (1.0 - hop),
                    untipped: (FRAC_PI_2 * (1.0 - turn), from.up),
                };
            }
        };
        let centre = centre.as_dvec4() + self.offset + up.step().as_dvec4() * height;
        Pose { centre, lag: self.lag, untipped: (0.0, up) }
    }

    /// This tick's velocity, as a share of full speed.
    fn pace_toward(&mut self, wish: DVec4) -> DVec4 {
        self.heading = wish.try_normalize().unwrap_or(self.heading);
        let change = wish.length().min(1.0) - self.pace;
        self.pace += change.clamp(-1.0 / STOP_TICKS, 1.0 / START_TICKS);
        self.heading * self.pace
    }

    /// Moves the offset along one axis, and returns how far it went.
    fn slide(&mut self, terrain: &Terrain, axis: Axis, by: f64, motion: &mut Motion) -> f64 {
        let way = Direction { axis, positive: by > 0.0 };
        let sign = f64::from(way.sign());
        // Both are measured along `way`.
        let old = self.offset[axis.index()] * sign;
        let mut new = old + by.abs();
        let mut crossed = 0.0;
        if !self.on_ground() {
            new = new.min(0.5);
        } else if new > 0.0 {
            match terrain.after(self.stance, Move::Step(way)) {
                Some(to) if new > 0.5 => {
                    motion.steps.push((self.stance, way, to));
                    self.step_to(to);
                    crossed = 1.0;
                }
                Some(_) => {}
                None => {
                    // It may not grow, but pushing it back would jerk the eye.
                    new = old.max(0.0);
                    motion.blocked.push(way);
                }
            }
        }
        self.offset[axis.index()] = (new - crossed) * sign;
        new - old
    }

    fn step_to(&mut self, to: Stance) {
        let drop = self.stance.height_above(to);
        if is_long_fall(self.stance, to) {
            self.fall_from(drop);
        } else {
            self.lag += f64::from(drop);
        }
        self.stance = to;
    }

    fn fall_from(&mut self, height: i32) {
        self.phase = Phase::Falling { height: height.into(), speed: 0.0 };
    }

    pub fn settle_eye(&mut self, terrain: &Terrain) {
        self.lag = (self.lag * LAG_KEPT).max(-LAG_BELOW);
        // The eye may be above the box only as far as the box itself could rise.
        let raised = |by: i32| self.stance.moved(self.stance.up.step() * by);
        let low_roof = (1..=self.lag.ceil() as i32).find(|&by| !terrain.fits(raised(by)));
        if let Some(by) = low_roof {
            self.lag = self.lag.min(f64::from(by - 1) + LAG_ABOVE);
        }
    }
}

pub(super) fn is_long_fall(from: Stance, to: Stance) -> bool {
    from.height_above(to) > SHORT_DROP
}
