//! Katabasis: the cave, its solver and the body that walks it.

mod aids;
mod built;
mod cells;
mod file;
mod footing;
mod grid;
mod hashing;
mod honeycomb;
mod kinds;
mod lattice;
mod make;
mod orientation;
mod pieces;
mod play;
mod random;
mod sign;
mod sketch;
mod solver;
mod state;
mod terrain;
mod up_set;
mod voxel;

pub use aids::{Advice, FlipPreview, FlipRoom, GridSlice, Pilot, RelativeSide, TrapCause, WayBack};
pub use built::Cave;
pub use cells::Cells;
pub use file::{
    CaveError, CaveFile, Form, Handicap, LIGHT_HUES, LightFile, MAX_COORDINATE, MAX_HANDICAPS,
    MAX_HINTS, MAX_LIGHTS, MAX_NESTING, MAX_PASSES, MAX_SHAPES, MAX_SIDE, MAX_TEXTURE_SIDE,
    MAX_TURNED_VOXELS, MAX_VEIL_KINDS, Palette, Par, Shape, ShapeFault, Warning, Weather,
    finding_warnings, max_arrangements, warnings,
};
pub use footing::FLIP_RADIUS_SQUARED;
pub use grid::{CrystalBounds, Grid};
pub use honeycomb::{CellLayout, Honeycomb};
pub use lattice::{Basis, CellShape, Frame, Lattice, Up, UpName};
pub use make::{Style, make, making};
pub use orientation::{Flip, Orientation};
pub use pieces::Piece;
pub use play::{
    Command, DEFAULT_TILT, EYE_ABOVE_FEET, EYE_HEIGHT, Event, Facing, HiddenSide, Intent, Look,
    MAX_PITCH, PearlState, Playback, Refusal, Run, Sampler, ShownPearl, ShownPieces, Slant, Tape,
    TapeError,
};
pub use sign::{Sign, Signs};
pub use sketch::Sketch;
pub use solver::{
    Chart, ChartSearch, Cost, FalseClaim, Foothold, NearestApproach, Proof, Route, RouteFlip, Way,
    WayFlip, finding_ways, footholds, greedy_flips, greedy_within, nearest_approach,
    nearest_states, par_under, par_with_handicap, prove, proving, reachable_states, recompute_par,
    route_with_fewest_moves, solution_flips, ways_to_par,
};
pub use state::{Arrangement, CaveState, MAX_PEARLS, Move, Pearl, Stance};
pub use terrain::Terrain;
pub use up_set::UpSet;
pub use voxel::Voxel;
