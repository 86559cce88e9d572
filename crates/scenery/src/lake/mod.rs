//! What the lake's shader is given: baked textures, a camera, and each frame's uniforms.

pub(crate) mod boat;
mod buoys;
mod cat;
mod chase;
mod daylight;
mod foam;
pub(crate) mod heightfield;
mod hills;
mod land;
mod moment;
pub(crate) mod noise;
pub(crate) mod parts;
mod scenery;
mod translucents;
pub(crate) mod trees;
pub(crate) mod uniforms;
mod view;
pub(crate) mod wake;

pub use chase::{Chase, Orbit};
pub use moment::Moment;
pub use scenery::Scenery;
pub use uniforms::Uniforms;
pub use view::RaceState;
