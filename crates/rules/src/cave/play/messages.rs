//! The input that a run takes each tick, and the events that it returns.

use glam::Vec3;

use crate::{
    cave::{Flip, Sign, Up, UpName},
    space::Direction,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// Along right, forward and ana, as a share of full speed. Its length is held to 1.
    pub walk: Vec3,
    pub command: Option<Command>,
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self { walk: Vec3::ZERO, command: Some(command) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Ends in [`Event::FlipBegan`] or [`Event::FlipRefused`], unless an undo or the win comes
    /// first.
    Flip(Flip),
    /// The flip to this up, however the player faces.
    FlipTo(UpName),
    /// Back to before the last flip, key, long fall or step into a trap.
    Undo,
    /// Turn smoothly onto the grid.
    SquareUp,
    /// Turn smoothly to look at the crystal.
    FaceCrystal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The body made the solver's step this way.
    Stepped(Direction),
    Footstep,
    /// After a flip or a long fall, in voxels a second.
    Landed {
        speed: f32,
    },
    FlipBegan {
        up: Up,
    },
    FlipRefused(Refusal),
    /// A flip is turning some veil solid, or back to air.
    VeilsChanged {
        any_closed: bool,
    },
    /// It is followed by [`Self::Opened`].
    KeyTaken(Sign),
    /// In voxels a second.
    PearlLanded {
        speed: f32,
    },
    /// A pearl has stopped in a socket.
    PearlCaught(Sign),
    /// The gates of this sign have begun to dissolve.
    Opened(Sign),
    /// Rock outside the slice has begun to stop the walk.
    Blocked(HiddenSide),
    Undone,
    NothingToUndo,
    /// The body has come to rest where the crystal can no longer be won.
    Trapped,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// [`Run::tight_sides`](super::Run::tight_sides) tells why, and
    /// [`Run::nearest_room`](super::Run::nearest_room) where to go.
    #[error("No room to flip here")]
    NoRoom,
    /// There would be room, but for a veil that the new up makes solid.
    #[error("A veil would close round you")]
    Veil(Up),
    #[error("Land before you flip")]
    Airborne,
    #[error("One flip at a time")]
    Busy,
}

/// The side of the slice on which something unseen lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HiddenSide {
    Ana,
    Kata,
}
