//! The body: a solver state, and an offset from it of at most half a voxel on each walking axis.
//!
//! The state changes only by the moves of [`Terrain`], so whatever the input, a play is a sequence
//! of solver moves. The state changes instantly, and the eye follows it smoothly.

use glam::DVec4;

use super::{auto_turn::ease, eye::BodyPose};
use crate::{
    TICK,
    cave::{CaveState, Move, Signs, Stance, Terrain, Up},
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
/// The share of the eye's lag that is left after a tick: a time constant of 0.1 s.
const LAG_KEPT: f64 = 0.846;
/// The most voxels by which the eye can lag below and above its place and still be inside the box.
const LAG_BELOW: f64 = 3.0;
const LAG_ABOVE: f64 = 0.37;
const FLIP_TICKS: u32 = 42;
/// The share of a flip that the hop takes.
const HOP: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
enum BodyPhase {
    Walking,
    /// The body hops from `start` to `pivot`, and turns. Meanwhile it drifts to `arrival`, which is
    /// the nearest whole point of the new frame. It then falls.
    Flipping {
        start: BodyPose,
        pivot: DVec4,
        arrival: DVec4,
        old_up: Up,
        ticks: u32,
    },
    /// `height` is in voxels above where the fall will end.
    Falling {
        height: f64,
        speed: f64,
    },
}

impl BodyPhase {
    fn falling(height: i32) -> Self {
        Self::Falling { height: height.into(), speed: 0.0 }
    }
}

/// What the body did in one tick.
#[derive(Default)]
pub(super) struct TickMotion {
    /// Each step's start, way and end.
    pub steps: Vec<(CaveState, Direction, CaveState)>,
    /// The directions in which something solid stopped it.
    pub blocked: Vec<Direction>,
    /// The signs of the keys that it has passed through.
    pub keys: Signs,
    /// Whether its fall is waiting on a gate that is not yet shown open.
    pub is_held: bool,
    /// Voxels walked.
    pub distance: f64,
    /// The speed that it landed at.
    pub landed: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    /// In a flip or a fall, where it will end.
    state: CaveState,
    phase: BodyPhase,
    /// Voxels above `state` at which its last fall began.
    fall_height: i32,
    /// Voxels from the state's centre.
    offset: DVec4,
    /// See [`BodyPose::lag`].
    lag: f64,
    /// A unit vector. Only the speed is eased, so a walk is straight and goes where it is aimed.
    heading: DVec4,
    /// A share of full speed.
    pace: f64,
}

impl Body {
    pub fn new(state: CaveState) -> Self {
        let zero = DVec4::ZERO;
        let phase = BodyPhase::Walking;
        Self { state, phase, fall_height: 0, offset: zero, lag: 0.0, heading: zero, pace: 0.0 }
    }

    pub fn state(&self) -> CaveState {
        self.state
    }

    pub fn on_ground(&self) -> bool {
        matches!(self.phase, BodyPhase::Walking)
    }

    /// From 0 to 1.
    pub fn flip_progress(&self) -> Option<f64> {
        let BodyPhase::Flipping { ticks, .. } = self.phase else { return None };
        Some(f64::from(ticks) / f64::from(FLIP_TICKS))
    }

    /// During a flip, the up that it is leaving.
    pub fn old_up(&self) -> Option<Up> {
        let BodyPhase::Flipping { old_up, .. } = self.phase else { return None };
        Some(old_up)
    }

    /// Begins a flip from the ground, if the rules allow it.
    pub fn flip(&mut self, terrain: &Terrain, up: Up) -> bool {
        let Some(to) = terrain.after(self.state, Move::Flip(up)) else { return false };
        let (from, top) = (self.state.stance, terrain.flipped(self.state.stance, up));
        let phase = BodyPhase::Flipping {
            start: self.pose(terrain),
            pivot: terrain.place(Stance { centre: terrain.lattice().pivot(from), ..from }),
            arrival: terrain.place(top),
            old_up: from.up,
            ticks: 0,
        };
        let fall_height = CaveState { stance: top, ..to }.height_above(to);
        *self = Self { phase, fall_height, ..Self::new(to) };
        true
    }

    /// `wish` is the velocity asked for, as a share of full speed. It is perpendicular to up.
    /// `shown_open` may lag the state's signs, and the body passes no gate until it is among them.
    pub fn tick(&mut self, terrain: &Terrain, shown_open: Signs, wish: DVec4) -> TickMotion {
        let mut motion = TickMotion::default();
        match &mut self.phase {
            BodyPhase::Flipping { ticks, .. } => {
                *ticks += 1;
                if *ticks > FLIP_TICKS {
                    self.phase = BodyPhase::falling(self.fall_height);
                }
                return motion;
            }
            BodyPhase::Falling { height, speed } => {
                *speed = (*speed + GRAVITY * TICK).min(MAX_FALL_SPEED);
                let from = height.ceil() as i32;
                *height -= *speed * TICK;
                let to = height.floor().max(0.0) as i32;
                let fits = |&by: &i32| terrain.fits(raised(with_open(self.state, shown_open), by));
                if let Some(gate) = (to..from).rev().find(|by| !fits(by)) {
                    (*height, *speed, motion.is_held) = (f64::from(gate + 1), 0.0, true);
                }
                let reached = height.ceil().max(0.0) as i32;
                if *height <= 0.0 {
                    motion.landed = Some(*speed);
                    self.phase = BodyPhase::Walking;
                }
                motion.keys = self.keys_passed(terrain, shown_open, reached);
            }
            BodyPhase::Walking => {}
        }
        let travel = self.pace_toward(wish) * (WALK_SPEED * TICK);
        let mut walked = DVec4::ZERO;
        for axis in Axis::ALL.into_iter().filter(|axis| travel[axis.index()] != 0.0) {
            let by = travel[axis.index()];
            walked[axis.index()] = self.slide(terrain, shown_open, axis, by, &mut motion);
        }
        motion.distance = if self.on_ground() { walked.length() } else { 0.0 };
        self.settle_eye(terrain);
        motion
    }

    pub fn pose(&self, terrain: &Terrain) -> BodyPose {
        let Stance { centre, up } = self.state.stance;
        let height = match self.phase {
            BodyPhase::Walking => 0.0,
            BodyPhase::Falling { height, .. } => height,
            BodyPhase::Flipping { start, pivot, arrival, old_up, ticks } => {
                let progress = f64::from(ticks) / f64::from(FLIP_TICKS);
                let hop = ease(progress / HOP);
                let turn = ease((progress - HOP) / (1.0 - HOP));
                return BodyPose {
                    centre: start.centre.lerp(pivot, hop) + (arrival - pivot) * turn,
                    lag: start.lag * (1.0 - hop),
                    untipped: (1.0 - turn, old_up),
                };
            }
        };
        let centre = centre.as_dvec4() + self.offset + up.step().as_dvec4() * height;
        BodyPose { centre: terrain.frame(up).to_cave(centre), lag: self.lag, untipped: (0.0, up) }
    }

    /// This tick's velocity, as a share of full speed.
    fn pace_toward(&mut self, wish: DVec4) -> DVec4 {
        self.heading = wish.try_normalize().unwrap_or(self.heading);
        let change = wish.length().min(1.0) - self.pace;
        self.pace += change.clamp(-1.0 / STOP_TICKS, 1.0 / START_TICKS);
        self.heading * self.pace
    }

    /// Moves the offset along one axis, and returns how far it went.
    fn slide(
        &mut self,
        terrain: &Terrain,
        shown_open: Signs,
        axis: Axis,
        by: f64,
        motion: &mut TickMotion,
    ) -> f64 {
        let way = Direction { axis, positive: by > 0.0 };
        let sign = f64::from(way.sign());
        // Both are measured along `way`.
        let old = self.offset[axis.index()] * sign;
        let mut new = old + by.abs();
        let mut crossed = 0.0;
        if !self.on_ground() {
            new = new.min(0.5);
        } else if new > 0.0 {
            let target = |from| terrain.before_fall(from, Move::Step(way));
            let shown = with_open(self.state, shown_open);
            let is_shown_clear = |to: &CaveState| {
                shown == self.state || target(shown).is_some_and(|it| it.stance == to.stance)
            };
            match target(self.state).filter(is_shown_clear) {
                Some(top) if new > 0.5 => {
                    let to = terrain.fall(top);
                    motion.steps.push((self.state, way, to));
                    self.fall_height = top.height_above(to);
                    self.step_to(to);
                    let reached = if self.on_ground() { 0 } else { self.fall_height };
                    motion.keys = motion.keys | self.keys_passed(terrain, shown_open, reached);
                    crossed = 1.0;
                }
                Some(_) => {}
                None => {
                    // The offset stops growing. It is not pushed back, which would jerk the eye.
                    new = old.max(0.0);
                    motion.blocked.push(way);
                }
            }
        }
        self.offset[axis.index()] = (new - crossed) * sign;
        new - old
    }

    /// The keys of the last fall, from its top down to `height` voxels above its end.
    fn keys_passed(&self, terrain: &Terrain, shown_open: Signs, height: i32) -> Signs {
        let shown = with_open(self.state, shown_open);
        let heights = (height..=self.fall_height).take_while(|_| shown != self.state);
        heights.map(|height| terrain.keys_at(raised(shown, height))).collect()
    }

    fn step_to(&mut self, to: CaveState) {
        let drop = self.state.height_above(to);
        if is_long_fall(self.state, to) {
            self.phase = BodyPhase::falling(drop);
        } else {
            self.lag += f64::from(drop);
        }
        self.state = to;
    }

    /// Lets one tick of the eye's lag decay.
    pub fn settle_eye(&mut self, terrain: &Terrain) {
        self.lag = (self.lag * LAG_KEPT).max(-LAG_BELOW);
        // The eye may be above the box only as far as the box itself could rise.
        let low_roof =
            (1..=self.lag.ceil() as i32).find(|&by| !terrain.fits(raised(self.state, by)));
        if let Some(by) = low_roof {
            self.lag = self.lag.min(f64::from(by - 1) + LAG_ABOVE);
        }
    }
}

fn raised(state: CaveState, voxels: i32) -> CaveState {
    state.moved(state.stance.up.step() * voxels)
}

fn with_open(mut state: CaveState, open: Signs) -> CaveState {
    state.arrangement.open = open;
    state
}

pub(super) fn is_long_fall(from: CaveState, to: CaveState) -> bool {
    from.height_above(to) > SHORT_DROP
}
