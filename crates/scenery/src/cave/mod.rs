//! What the cave's shader needs: the furnishing, the baked textures and each frame's uniforms.
//!
//! The bakes work on `open`, the set of voxels that light passes through, a row along x at a time.
//! A row is named by its (y, z, w). Nothing here changes a voxel, so nothing here can change a par.

mod appearance;
pub(crate) mod cast;
pub(crate) mod colours;
mod crystals;
pub(crate) mod furnishing;
mod glows;
mod goal;
pub(crate) mod leaps;
mod marks;
pub(crate) mod packed;
mod roots;
mod scenery;
mod shadows;
pub(crate) mod sight;
pub(crate) mod surface;
mod texture;
pub(crate) mod uniforms;
pub(crate) mod wall_ends;

pub use cast::{Hit, cast};
pub use furnishing::{Furnishing, Growth, GrowthPatch, Light};
pub use marks::Marks;
pub use scenery::Scenery;
pub use uniforms::Uniforms;
