//! What the cave's shader needs: the furnishing, the baked textures and each frame's uniforms.
//!
//! A cubic cave's bakes work on `open`, the set of voxels that light passes through, a row along x at a time.
//! A row is named by its (y, z, w), and `open.word(row)` has a bit for each of its voxels. A
//! voxel's *code* is its texel in the first texture: `leaps` lays it out for air, `membranes` for
//! pieces, and `surface` for rock. The other lattices are in `cells`. Nothing here changes a voxel, so nothing here can change a par.

mod anchors;
mod appearance;
pub(crate) mod bins;
pub(crate) mod cast;
pub(crate) mod cells;
pub(crate) mod colours;
pub(crate) mod furnishing;
mod glows;
mod goal;
pub(crate) mod leaps;
pub(crate) mod map;
pub(crate) mod membranes;
mod overlay;
pub(crate) mod packed;
mod pieces;
mod scenery;
mod shadows;
mod shards;
pub(crate) mod surface;
mod texture;
mod tokens;
pub(crate) mod uniforms;
mod voxel_bake;
pub(crate) mod wall_ends;

pub use cast::{Hit, Sight, cast, cast_to, sight};
pub use cells::{CellHit, cast_cells, nearest_wall, wall_normal};
pub use furnishing::{Furnishing, Growth, GrowthPatch, Light};
pub use map::{AirBounds, MapCamera, MapSlice};
pub use overlay::{LitWall, Overlay};
pub use scenery::Scenery;
pub use uniforms::Uniforms;
