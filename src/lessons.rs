//! The controls, taught one at a time.

use rules::level::World::{self, Cave, Lake};
use serde::{Deserialize, Serialize};

use crate::{
    input::Action::{self, *},
    notices::Phrase,
};

/// Saves hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Lesson {
    Walk,
    Look,
    SquareUp,
    Twist,
    CaveLevelView,
    Flip,
    Undo,
    Sidestep,
    FaceCrystal,
    FlipInW,
    Throttle,
    Steer,
    LookAstern,
    SteerInW,
    LakeLevelView,
}

/// What the player must do for a prompt to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    /// Seconds of any of the lesson's actions.
    Hold(f32),
    Press,
    /// A press is not enough, as a flip may be refused.
    Flip,
    /// Something is taken back.
    Undo,
    /// The lever is put at least this far ahead, however quickly.
    Lever(f32),
}

pub struct Teaching {
    pub lesson: Lesson,
    pub world: World,
    /// The first level of its world's campaign to teach it, from 0.
    pub from: usize,
    pub text: &'static str,
    pub actions: &'static [Action],
    pub deed: Deed,
}

const fn lesson(
    lesson: Lesson,
    (world, from): (World, usize),
    text: &'static str,
    actions: &'static [Action],
    deed: Deed,
) -> Teaching {
    Teaching { lesson, world, from, text, actions, deed }
}

/// Of those whose time has come, the first is taught.
#[rustfmt::skip]
pub const TEACHINGS: [Teaching; 15] = [
    lesson(Lesson::Undo, (Cave, 0), "A wrong flip can be undone, and costs nothing", &[Undo], Deed::Undo),
    lesson(Lesson::Walk, (Cave, 0), "Walk", &[WalkForward, WalkLeft, WalkBack, WalkRight], Deed::Hold(0.6)),
    lesson(Lesson::Look, (Cave, 0), "Turn: the cave shifts as you swing into w", &Action::LOOK, Deed::Hold(0.4)),
    lesson(Lesson::FaceCrystal, (Cave, 0), "The crystal is outside your slice. Face it", &[FaceCrystal], Deed::Press),
    lesson(Lesson::CaveLevelView, (Cave, 1), "See w in the place of up", &[LevelView], Deed::Hold(1.0)),
    lesson(Lesson::Twist, (Cave, 1), "Twist: what w hides swings in from the side", &[TwistLeft, TwistRight], Deed::Hold(0.7)),
    lesson(Lesson::SquareUp, (Cave, 1), "Square up, and the walls are straight again", &[SquareUp], Deed::Press),
    lesson(Lesson::Flip, (Cave, 2), "Flip: the wall ahead becomes your floor, and you land in the white frame", &[FlipAhead], Deed::Flip),
    lesson(Lesson::FlipInW, (Cave, 3), "Flip onto a wall that you cannot see: kata or ana", &[FlipKata, FlipAna], Deed::Flip),
    lesson(Lesson::Sidestep, (Cave, 3), "Sidestep out of your slice: kata or ana", &[StepKata, StepAna], Deed::Hold(0.4)),
    lesson(Lesson::Throttle, (Lake, 0), "Open the throttle", &[ThrottleUp], Deed::Lever(0.2)),
    lesson(Lesson::Steer, (Lake, 0), "Steer for the gold buoy", &[SteerLeft, SteerRight], Deed::Hold(0.6)),
    lesson(Lesson::SteerInW, (Lake, 2), "Steer ana or kata, to bring the diamond to the middle of the gauge", &[SteerAna, SteerKata], Deed::Hold(1.2)),
    lesson(Lesson::LookAstern, (Lake, 1), "Look back at your wake", &[LookAstern], Deed::Hold(0.8)),
    lesson(Lesson::LakeLevelView, (Lake, 2), "See the whole lake, with w in the place of up", &[LevelView], Deed::Hold(1.0)),
];

impl Teaching {
    pub fn phrase(&self) -> Phrase {
        let held = matches!(self.actions, [LevelView | LookAstern]);
        Phrase { held, ..Phrase::new(self.text, self.actions) }
    }
}
