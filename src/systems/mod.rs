//! What happens each frame: data moves between the ECS and the rules.

pub mod baking;
pub mod cave;
pub mod files;
pub mod guide;
pub mod input;
pub mod lake;
pub mod lessons;
#[cfg(not(target_arch = "wasm32"))]
pub mod live_reload;
pub mod menus;
pub mod opening;
#[cfg(target_arch = "wasm32")]
pub mod page;
pub mod picture;
pub mod requests;
pub mod results;
pub mod save;
pub mod sound;
pub mod touch;
pub mod viewing;
pub mod window;
