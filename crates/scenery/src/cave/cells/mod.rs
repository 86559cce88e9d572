//! The picture of a cave whose cells are 24-cells or Kelvin's. The shaders are in `shaders/cells`.
//!
//! The textures of slots 0 and 2 have a texel for each cell, in the order of the cells' numbers. That
//! of slot 1 has one for each open cell that touches rock.

mod bake;
mod cast;
mod leaps;
pub(crate) mod texels;
mod uniform;
mod walls;

pub(super) use bake::CellBake;
pub use cast::{CellHit, cast_cells};
pub(crate) use cast::{SHADOW_NUDGE, face_matrices};
pub(super) use uniform::CellsUniform;
pub use walls::{nearest_wall, wall_normal};
