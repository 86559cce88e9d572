//! What the shaders are given: baked textures, each frame's uniforms, and a CPU caster to check
//! them by. It reads the rules and changes nothing in them, and it has no engine.

pub mod cave;
pub mod colour;
mod constants;
mod frame;
pub mod glyph;
pub mod lake;

pub use constants::shader_constants;
pub use frame::{CameraUniform, TexelFormat, Texels, Viewpoint};
