//! The cave's lessons. Each waits until obeying it would do something, and would not cost par.

use rules::cave::{Event, Flip, Lattice, Voxel};

use super::world::{CaveEvent, CaveWorld};
use crate::{
    plugins::lessons::{Completion, Lesson},
    resources::common,
};

use super::actions::*;

/// Radians of lean into w at which squaring up is worth learning.
const SLANT_TO_SQUARE: f32 = 0.15;
/// Voxels off the slice at which the crystal is lost to sight.
const OFF_SLICE: f32 = 3.0;

/// The ids of the lessons that bring buttons on to the screen.
pub const LOOK: &str = "Look";
pub const GLANCE: &str = "Glance";
pub const TWIST: &str = "Twist";
pub const FLIP: &str = "Flip";
pub const SIDESTEP: &str = "Sidestep";

pub static LESSONS: [Lesson<CaveWorld>; 18] = [
    Lesson::new(
        "Undo",
        "A wrong flip can be undone, and costs nothing",
        &[UNDO],
        Completion::Cause(undoes),
    )
    .when(has_flipped_wrongly)
    .urgent(),
    Lesson::new(
        "Walk",
        "Walk",
        &[WALK_FORWARD, WALK_LEFT, WALK_BACK, WALK_RIGHT],
        Completion::Practise(0.6),
    ),
    Lesson::new(
        LOOK,
        "Turn: the cave shifts as you swing into w",
        &common::LOOK,
        Completion::Practise(0.4),
    ),
    Lesson::new(
        "SlantedWalls",
        "Here slanted walls are floors too, and a ring shows where each flip falls. Look at one and preview it",
        &[FLIP_LOOKED],
        Completion::Cause(|world, event: &CaveEvent| flips_in(Lattice::TwentyFour, world, event)),
    )
    .held()
    .when(|world| lattice(world) == Lattice::TwentyFour),
    Lesson::new(
        "FiveFloors",
        "Each colour is a floor, and a ring shows where its flip falls. Look at a wall and preview it",
        &[FLIP_LOOKED],
        Completion::Cause(|world, event: &CaveEvent| flips_in(Lattice::Kelvin, world, event)),
    )
    .held()
    .when(|world| lattice(world) == Lattice::Kelvin),
    Lesson::new(
        "Veil",
        "A veil is solid or air, by which way is up. See what a flip does to it",
        &[FLIP_LOOKED],
        Completion::Cause(|_, event: &CaveEvent| matches!(event.0, Event::VeilsChanged { .. })),
    )
    .held()
    .when(|world| {
        has(world, |kind| matches!(kind, Voxel::Veil(_)) && !kind.is_glass(lattice(world)))
    }),
    Lesson::new(
        "Key",
        "A key opens the gates that bear its sign",
        &[],
        Completion::Cause(|_, event: &CaveEvent| matches!(event.0, Event::KeyTaken(_))),
    )
    .when(|world| has(world, |kind| matches!(kind, Voxel::Key(_)))),
    Lesson::new(
        "Pearl",
        "A pearl falls as you do. See where a flip would take it",
        &[FLIP_LOOKED],
        Completion::Cause(|_, event: &CaveEvent| matches!(event.0, Event::PearlCaught(_))),
    )
    .held()
    .when(|world| world.run().state().arrangement.pearls().next().is_some()),
    Lesson::new("Map", "See the whole cave on the map", &[MAP], Completion::Press),
    Lesson::new(
        GLANCE,
        "Glance: turn without leaving your slice",
        &[super::actions::GLANCE],
        Completion::Practise(0.8),
    )
    .held(),
    Lesson::new(
        "FaceCrystal",
        "The crystal is outside your slice. Face it",
        &[FACE_CRYSTAL],
        Completion::Press,
    )
    .when(has_lost_the_crystal),
    Lesson::new(
        "CaveLevelView",
        "See w in the place of up",
        &[common::LEVEL_VIEW],
        Completion::Practise(1.0),
    )
    .held(),
    Lesson::new(
        TWIST,
        "Twist: what w hides swings in from the side",
        &[TWIST_LEFT, TWIST_RIGHT],
        Completion::Practise(0.7),
    ),
    Lesson::new(
        "SquareUp",
        "Square up, and the walls are straight again",
        &[SQUARE_UP],
        Completion::Press,
    )
    .when(is_slanted),
    Lesson::new(
        FLIP,
        "Look at a wall, hold to see it become your floor, and let go to flip",
        &[FLIP_LOOKED],
        Completion::Cause(flips),
    )
    .when(|world| nears_the_win(world, Flip::Ahead)),
    Lesson::new(
        "FlipInW",
        "Flip onto a wall that you cannot see: kata or ana",
        &[FLIP_KATA, FLIP_ANA],
        Completion::Cause(flips_in_w),
    )
    .when(|world| nears_the_win(world, Flip::Ana) || nears_the_win(world, Flip::Kata)),
    Lesson::new(
        "Preview",
        "Hold any flip to see where you would land",
        &[FLIP_LOOKED, FLIP_KATA, FLIP_ANA],
        Completion::Practise(1.0),
    ),
    Lesson::new(
        SIDESTEP,
        "Sidestep out of your slice: kata or ana",
        &[STEP_KATA, STEP_ANA],
        Completion::Practise(0.4),
    ),
];

fn has(world: &CaveWorld, test: impl Fn(Voxel) -> bool) -> bool {
    world.run().cave().cells().kinds().iter().copied().any(test)
}

fn lattice(world: &CaveWorld) -> Lattice {
    world.run().cave().lattice()
}

fn undoes(_: &CaveWorld, event: &CaveEvent) -> bool {
    event.0 == Event::Undone
}

fn flips(_: &CaveWorld, event: &CaveEvent) -> bool {
    matches!(event.0, Event::FlipBegan { .. })
}

fn flips_in(wanted: Lattice, world: &CaveWorld, event: &CaveEvent) -> bool {
    flips(world, event) && lattice(world) == wanted
}

fn flips_in_w(world: &CaveWorld, event: &CaveEvent) -> bool {
    flips(world, event) && matches!(world.last_flip_asked, Some((_, Some(Flip::Ana | Flip::Kata))))
}

fn has_flipped_wrongly(world: &CaveWorld) -> bool {
    let run = world.run();
    run.flips() > 0 && !run.is_on_par() && run.undo_regains_par()
}

fn has_lost_the_crystal(world: &CaveWorld) -> bool {
    let run = world.run();
    run.slice(1.0, 0.0).locate(run.cave().crystal_centre()).w.abs() > OFF_SLICE
}

fn is_slanted(world: &CaveWorld) -> bool {
    world.run().facing().w_readout().1 > SLANT_TO_SQUARE
}

/// Whether this flip, made now, would leave one flip fewer to go.
fn nears_the_win(world: &CaveWorld, flip: Flip) -> bool {
    let run = world.run();
    let flips_left = |state| run.cave().cost(state).map(|cost| cost.flips);
    let after = run.landing(flip).and_then(flips_left);
    run.on_ground() && after.is_some_and(|after| Some(after + 1) == flips_left(run.state()))
}
