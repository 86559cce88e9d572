//! What the lake's shader is given: baked textures, a camera, and each frame's uniforms.

mod buoys;
mod cat;
mod chase;
mod daylight;
mod foam;
mod ghosts;
mod grain;
mod heightfield;
mod hills;
mod land;
mod moment;
mod parts;
mod rig;
mod scenery;
mod stage;
mod trees;
mod uniforms;
mod wake;

pub use chase::{Chase, Orbit};
pub use moment::Moment;
pub use scenery::Scenery;
pub use stage::Sight;
pub use uniforms::Uniforms;
