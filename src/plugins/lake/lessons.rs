//! The lake's lessons.

use super::world::LakeWorld;
use crate::{
    plugins::lessons::{Completion, Lesson},
    resources::common,
};

use super::actions::*;

/// Until the lesson with this id is learned, a race starts with the throttle closed.
pub const THROTTLE: &str = "Throttle";

pub static LESSONS: [Lesson<LakeWorld>; 5] = [
    Lesson::new(
        THROTTLE,
        "Open the throttle",
        &[THROTTLE_UP],
        Completion::Reach(|world| world.helm.throttle >= 0.2),
    ),
    Lesson::new(
        "Steer",
        "Steer for the gold buoy",
        &[STEER_LEFT, STEER_RIGHT],
        Completion::Practise(0.6),
    ),
    Lesson::new(
        "SteerInW",
        "Steer ana or kata, to bring the diamond to the middle of the gauge",
        &[STEER_ANA, STEER_KATA],
        Completion::Practise(1.2),
    ),
    Lesson::new("LookAstern", "Look back at your wake", &[LOOK_ASTERN], Completion::Practise(0.8))
        .held(),
    Lesson::new(
        "LakeLevelView",
        "See the whole lake, with w in the place of up",
        &[common::LEVEL_VIEW],
        Completion::Practise(1.0),
    )
    .held(),
];
