//! The lake's lessons.

use super::world::LakeWorld;
use crate::{
    plugins::lessons::{Deed, Lesson},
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
        Deed::Reach(|world| world.helm.throttle >= 0.2),
    ),
    Lesson::new(
        "Steer",
        "Steer for the gold buoy",
        &[STEER_LEFT, STEER_RIGHT],
        Deed::Practise(0.6),
    ),
    Lesson::new(
        "SteerInW",
        "Steer ana or kata, to bring the diamond to the middle of the gauge",
        &[STEER_ANA, STEER_KATA],
        Deed::Practise(1.2),
    ),
    Lesson::new("LookAstern", "Look back at your wake", &[LOOK_ASTERN], Deed::Practise(0.8)).held(),
    Lesson::new(
        "LakeLevelView",
        "See the whole lake, with w in the place of up",
        &[common::LEVEL_VIEW],
        Deed::Practise(1.0),
    )
    .held(),
];
