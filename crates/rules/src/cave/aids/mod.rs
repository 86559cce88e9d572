//! What the solver can tell a player. Nothing here moves the body.

mod guide;
mod pilot;
mod room;
mod trap;
mod way_back;

pub use guide::Advice;
pub use pilot::Pilot;
pub(super) use room::steps_to_room;
pub use room::{FlipPreview, FlipRoom, RelativeSide};
pub use trap::TrapCause;
pub use way_back::{GridSlice, WayBack};
