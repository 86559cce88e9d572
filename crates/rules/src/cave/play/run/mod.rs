//! One attempt at a cave: all that the app drives and reads.

mod tick;

use std::sync::Arc;

use glam::IVec4;

use super::{Facing, Hidden, Look, Tape, body::Body, eye::Pose, gaze::Gaze, tape::Input};
use crate::{
    cave::{Cave, Stance},
    space::{Direction, Slice},
};

/// What an undo returns to.
#[derive(Clone, Copy, Debug)]
struct Checkpoint {
    stance: Stance,
    facing: Facing,
    flips: u32,
}

/// A flip that has been asked for and has not begun.
#[derive(Clone, Copy, Debug)]
struct PendingFlip {
    up: Direction,
    /// Ticks that it has waited for the ground.
    waited: u32,
}

#[derive(Clone, Debug)]
pub struct Run {
    cave: Arc<Cave>,
    body: Body,
    pub(super) gaze: Gaze,
    /// The body's pose a tick ago.
    previous: Pose,
    pending_flip: Option<PendingFlip>,
    history: Vec<Checkpoint>,
    flips: u32,
    /// Voxels walked since the last footstep.
    stride: f64,
    blocked: Option<Hidden>,
    trapped: bool,
    won: bool,
    tape: Tape,
    pub(super) last_input: Input,
}

impl Run {
    pub fn new(cave: Arc<Cave>) -> Self {
        let start = cave.start();
        Self::standing(cave, start, Facing::square(start.up))
    }

    /// A run from wherever a body centred here falls to; none if it would be in rock. Its tape does
    /// not replay, since playback begins at the cave's start.
    pub fn placed(cave: Arc<Cave>, centre: IVec4, facing: Facing) -> Option<Self> {
        let stance = Stance { centre, up: facing.up };
        let landing = cave.terrain().fits(stance).then(|| cave.terrain().fall(stance))?;
        Some(Self::standing(cave, landing, facing))
    }

    fn standing(cave: Arc<Cave>, stance: Stance, facing: Facing) -> Self {
        // Built now, so that no tick stalls on it.
        cave.chart();
        let body = Body::new(stance);
        Self {
            cave,
            body,
            gaze: Gaze::new(facing),
            previous: body.pose(),
            pending_flip: None,
            history: Vec::new(),
            flips: 0,
            stride: 0.0,
            blocked: None,
            trapped: false,
            won: false,
            tape: Tape::default(),
            last_input: Input::default(),
        }
    }

    /// Call this every drawn frame. `tilt` is the radians by which turning leans into w.
    pub fn look(&mut self, look: Look, tilt: f32) {
        self.gaze.facing = self.gaze.facing.looked(look, tilt);
    }

    /// What is seen, from 0 at the tick before to 1 at the latest, and with `swing` from 0 to 1 into
    /// the level view. The eye is in air, and never on a voxel's face.
    pub fn slice(&self, between_ticks: f32, swing: f32) -> Slice {
        let between = f64::from(between_ticks.clamp(0.0, 1.0));
        let pose = self.previous.lerp(self.body.pose(), between);
        pose.slice(self.gaze.between(between), swing.clamp(0.0, 1.0))
    }

    pub fn cave(&self) -> &Arc<Cave> {
        &self.cave
    }

    /// The solver's state. In a flip or a fall, it is where that will end.
    pub fn stance(&self) -> Stance {
        self.body.stance()
    }

    /// The new up, from the moment that a flip begins.
    pub fn up(&self) -> Direction {
        self.stance().up
    }

    /// It gives the w readout, and through its orientation the wall that each flip names.
    pub fn facing(&self) -> Facing {
        self.gaze.facing
    }

    /// Flips made and not undone.
    pub fn flips(&self) -> u32 {
        self.flips
    }

    /// Ticks played, up to the win.
    pub fn ticks(&self) -> u32 {
        self.tape.ticks()
    }

    pub fn won(&self) -> bool {
        self.won
    }

    /// Whether the body has come to rest where the crystal cannot be won.
    pub fn trapped(&self) -> bool {
        self.trapped
    }

    pub fn on_ground(&self) -> bool {
        self.body.on_ground()
    }

    /// From 0 to 1 during a flip.
    pub fn flip_progress(&self) -> Option<f32> {
        self.body.flip_progress().map(|progress| progress as f32)
    }

    /// The side on which rock outside the slice is stopping the walk.
    pub fn blocked(&self) -> Option<Hidden> {
        self.blocked
    }

    pub fn can_undo(&self) -> bool {
        !self.won && !self.history.is_empty()
    }

    /// Whether the crystal can still be won at par from here.
    pub fn is_on_par(&self) -> bool {
        self.makes_par(self.stance(), self.flips)
    }

    /// Whether enough undos would come back to where it can. A short drop is not undone, and may
    /// have cost par.
    pub fn undo_regains_par(&self) -> bool {
        self.history.iter().any(|earlier| self.makes_par(earlier.stance, earlier.flips))
    }

    fn makes_par(&self, from: Stance, flips_made: u32) -> bool {
        self.cave.cost(from).is_some_and(|cost| Some(cost.flips + flips_made) == self.cave.par())
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }
}
