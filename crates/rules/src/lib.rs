//! What happens in Katabasis & Wake, with no engine.
//!
//! Whatever a seed, a par or a replay depends on uses `f64` and `libm`, so that it comes out the
//! same on every platform. `f32` vectors are only for drawing.

pub mod cave;
mod code;
pub mod flatland;
pub mod job;
pub mod lake;
pub mod level;
mod level_text;
pub mod noise;
pub mod replay;
pub mod space;
mod ticks;
mod tier;
mod unknown_name;

pub use code::{CodeError, MAX_CODE_CHARS};
pub use level_text::{MAX_LINE_CHARS, MAX_NAME_CHARS};
pub use ticks::Ticks;
pub use tier::Tier;
pub use unknown_name::UnknownName;

/// Steps of the rules in a second, in both worlds.
pub const TICK_HZ: u32 = 60;
/// Seconds in one step of the rules.
pub const TICK: f64 = 1.0 / TICK_HZ as f64;
