//! What the lake's shader is given: baked textures, a camera, and each frame's uniforms.

mod boat;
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
mod scenery;
mod trees;
mod uniforms;
mod view;
mod wake;

pub use chase::{Chase, Orbit};
pub use moment::Moment;
pub use scenery::Scenery;
pub use uniforms::Uniforms;
pub use view::Sight;
