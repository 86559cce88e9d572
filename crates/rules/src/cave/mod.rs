//! Katabasis: the cave, its solver and the body that walks it.

mod aids;
mod bits;
mod built;
mod dice;
mod grid;
mod make;
mod orientation;
mod play;
mod recipe;
mod solver;
mod stance;
mod terrain;

pub use aids::{Advice, Pilot, Room, Side};
pub use built::{Cave, find_crystal};
pub use grid::{Grid, Voxel};
pub use make::{Maker, make};
pub use orientation::{Flip, Orientation};
pub use play::{
    Command, DEFAULT_TILT, EYE_ABOVE_FEET, EYE_HEIGHT, Event, Facing, Hidden, Intent, Look,
    MAX_PITCH, Playback, Refusal, Run, Sampler, Slant, Tape, TapeError,
};
pub use recipe::{
    CaveError, CaveFile, Form, Handicap, MAX_SHAPES, MAX_SIDE, MAX_TEXTURE_SIDE, Palette, Par,
    Shape, ShapeFault, Weather,
};
pub use solver::{
    Chart, Cost, FalseClaim, Proof, Route, par, par_if, prove, reachable, shortest_route,
};
pub use stance::{Move, Stance};
pub use terrain::{FLIP_RADIUS_SQUARED, Terrain};
