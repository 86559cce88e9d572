//! Katabasis: the cave, its solver and the body that walks it.

mod aids;
mod built;
mod file;
mod grid;
mod lattice;
mod layer;
mod make;
mod orientation;
mod play;
mod random;
mod solver;
mod state;
mod terrain;
mod voxel;

pub use aids::{Advice, FlipPreview, FlipRoom, GridSlice, Pilot, RelativeSide, WayBack};
pub use built::Cave;
pub use file::{
    CaveError, CaveFile, Form, Handicap, MAX_SHAPES, MAX_SIDE, MAX_TEXTURE_SIDE, Palette, Par,
    Shape, ShapeFault, Weather,
};
pub use grid::{CrystalBounds, Grid};
pub use lattice::{Lattice, Up};
pub use layer::FLIP_RADIUS_SQUARED;
pub use make::{Maker, make};
pub use orientation::{Flip, Orientation};
pub use play::{
    Command, DEFAULT_TILT, EYE_ABOVE_FEET, EYE_HEIGHT, Event, Facing, HiddenSide, Intent, Look,
    MAX_PITCH, Playback, Refusal, Run, Sampler, Slant, Tape, TapeError,
};
pub use solver::{
    Chart, Cost, FalseClaim, NearestApproach, Proof, Route, RouteFlip, nearest_approach,
    par_with_handicap, prove, reachable_states, recompute_par, route_with_fewest_moves,
    solution_flips,
};
pub use state::{Arrangement, CaveState, Move, Stance};
pub use terrain::Terrain;
pub use voxel::Voxel;
