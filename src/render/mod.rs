//! From a world's uniforms and textures to pixels.

mod governor;
mod materials;
mod picture;
pub mod shaders;

pub use governor::Governor;
pub use materials::{CaveMaterial, LakeMaterial, PresentMaterial, Tracer};
pub use picture::{Compiling, Picture, Style, TraceTarget, blank_target, texture};
