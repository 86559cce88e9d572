//! What the cave's shader needs: the grotto, the baked textures and each frame's uniforms.
//!
//! Nothing here changes a voxel, so nothing here can change a par.

mod cast;
mod colours;
mod crystals;
mod glows;
mod goal;
mod grotto;
mod leaps;
mod marks;
mod packed;
mod rock;
mod roots;
mod scenery;
mod shadows;
mod sight;
mod surface;
mod uniforms;
mod volume;
mod wall_ends;

pub use cast::{Hit, cast};
pub use grotto::{Grotto, Growth, Light, Patch};
pub use marks::Marks;
pub use scenery::Scenery;
pub use uniforms::Uniforms;
