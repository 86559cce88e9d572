//! A state of a cave's rules, and the moves between states.

use glam::IVec4;

use super::Up;
use crate::space::Direction;

/// Everything that decides what can happen next in a cave. The solver, the guide and undo take and
/// store it whole, so they all handle any field that is added here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CaveState {
    pub stance: Stance,
    pub arrangement: Arrangement,
}

impl CaveState {
    /// The same state, with the body's box moved by this many voxels.
    pub fn moved(self, by: IVec4) -> Self {
        Self { stance: Stance { centre: self.stance.centre + by, ..self.stance }, ..self }
    }

    /// Voxels along this state's up from the body's centre in `other` to its centre here.
    pub fn height_above(self, other: Self) -> i32 {
        (self.stance.centre - other.stance.centre).dot(self.stance.up.step())
    }
}

/// All that play can change in a cave, other than the body. No kind of voxel moves or opens, so it
/// has no fields and a cave has one arrangement. The default is the arrangement at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Arrangement {}

/// Where the body's box is, and which way is up. The box is 4 voxels along up and 2 along the other
/// axes, so its centre is a whole point. Its coordinates are those of the up's frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stance {
    pub centre: IVec4,
    pub up: Up,
}

impl Stance {
    pub fn from_corner(corner: IVec4, up: Up) -> Self {
        Self { centre: corner + half_box(up), up }
    }

    /// The least corner of the box.
    pub fn corner(self) -> IVec4 {
        self.centre - half_box(self.up)
    }

    /// The greatest corner of the box.
    pub fn far_corner(self) -> IVec4 {
        self.centre + half_box(self.up)
    }
}

fn half_box(up: Up) -> IVec4 {
    IVec4::ONE + up.step().abs()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// One voxel this way, perpendicular to up.
    Step(Direction),
    /// To this new up.
    Flip(Up),
}
