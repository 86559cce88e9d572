//! A state of the rules, and the moves between states.

use glam::IVec4;

use crate::space::Direction;

/// Where the body's box is, and which way is up. The box is 4 voxels along up and 2 along the other
/// axes, so its centre is a whole point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stance {
    pub centre: IVec4,
    pub up: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// One voxel this way, across up.
    Step(Direction),
    /// To this new up.
    Flip(Direction),
}

impl Stance {
    pub fn from_corner(corner: IVec4, up: Direction) -> Self {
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

    pub fn moved(self, by: IVec4) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    /// The point that a flip from here turns about, one hop above the centre.
    pub fn pivot(self) -> IVec4 {
        self.centre + self.up.step()
    }

    /// Voxels along this stance's up from `other` to here.
    pub fn height_above(self, other: Self) -> i32 {
        (self.centre - other.centre).dot(self.up.step())
    }

    pub fn steps(self) -> impl Iterator<Item = Move> {
        across(self.up).map(Move::Step)
    }

    /// The six flips, then the six steps.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        across(self.up).map(Move::Flip).chain(self.steps())
    }
}

/// The six directions perpendicular to `up`.
pub(super) fn across(up: Direction) -> impl Iterator<Item = Direction> {
    let skipped = up.axis.index() * 2;
    (0..6).map(move |nth| Direction::ALL[if nth < skipped { nth } else { nth + 2 }])
}

fn half_box(up: Direction) -> IVec4 {
    IVec4::ONE + up.step().abs()
}
