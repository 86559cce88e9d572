//! What the cave's shader needs: the grotto, the baked textures and each frame's uniforms.
//!
//! Nothing here changes a voxel, so nothing here can change a par.

pub(crate) mod cast;
pub(crate) mod colours;
mod crystals;
mod glows;
mod goal;
pub(crate) mod grotto;
pub(crate) mod leaps;
mod marks;
pub(crate) mod packed;
mod rock;
mod roots;
mod scenery;
mod shadows;
pub(crate) mod sight;
pub(crate) mod surface;
pub(crate) mod uniforms;
mod volume;
pub(crate) mod wall_ends;

pub use cast::{Hit, cast};
pub use grotto::{Grotto, Growth, Light, Patch};
pub use marks::Marks;
pub use scenery::Scenery;
pub use uniforms::Uniforms;
