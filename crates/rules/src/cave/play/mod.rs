//! A cave in play: free first-person movement that only ever makes the solver's moves.

mod auto_turn;
mod body;
mod eye;
mod facing;
mod messages;
mod playback;
mod run;
mod sampler;
mod shown;
mod tape;

pub use eye::{EYE_ABOVE_FEET, EYE_HEIGHT};
pub use facing::{DEFAULT_TILT, Facing, Look, MAX_PITCH};
pub use messages::{Command, Event, HiddenSide, Intent, Refusal};
pub use playback::Playback;
pub use run::Run;
pub use sampler::{Sampler, Slant};
pub use shown::{PearlState, ShownPearl, ShownPieces};
pub use tape::{Tape, TapeError};

pub(super) use body::WALK_SPEED;
pub(super) use eye::EYE_OFFSET;
