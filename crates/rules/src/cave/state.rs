//! A state of a cave's rules, and the moves between states.

use std::hash::{Hash, Hasher};

use glam::{IVec4, U8Vec4};

use super::{Signs, Up, hashing::IndexSet};
use crate::space::Direction;

pub const MAX_PEARLS: usize = 4;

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

    pub(super) fn layer(self) -> Layer {
        Layer { up: self.stance.up, arrangement: self.arrangement }
    }

    /// Voxels along this state's up from the body's centre in `other` to its centre here. Both
    /// must be in one frame.
    pub fn height_above(self, other: Self) -> i32 {
        (self.stance.centre - other.stance.centre).dot(self.stance.up.step())
    }
}

/// All that play can change in a cave, other than the body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub open: Signs,
    /// The centre of each pearl's box, and then zeros. No box in a grid has that centre.
    centres: [U8Vec4; MAX_PEARLS],
    frames: [u8; MAX_PEARLS],
}

/// Where a pearl's 2×2×2×2 box is. It is square to a frame: that of the present up, unless the pearl
/// is in a socket or is wedged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pearl {
    pub centre: IVec4,
    pub frame: usize,
}

/// A pearl with this centre, in the first frame.
impl From<IVec4> for Pearl {
    fn from(centre: IVec4) -> Self {
        Self { centre, frame: 0 }
    }
}

/// This makes a single write, because searches and play look up a layer for every state. The frames
/// are left out, as they seldom tell two arrangements apart.
impl Hash for Arrangement {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let words = self.centres.map(|pearl| u128::from(u32::from_le_bytes(pearl.into())));
        let pearls = words[0] | words[1] << 32 | words[2] << 64 | words[3] << 96;
        hasher.write_u128(pearls ^ (self.open.index() as u128) << 5);
    }
}

impl Arrangement {
    /// There must be at most [`MAX_PEARLS`] pearls, whose boxes lie in their grids.
    pub fn new(open: Signs, pearls: impl IntoIterator<Item = Pearl>) -> Self {
        let mut new = Self { open, ..Self::default() };
        for (index, Pearl { centre, frame }) in (0..MAX_PEARLS).zip(pearls) {
            (new.centres[index], new.frames[index]) = (centre.as_u8vec4(), frame as u8);
        }
        new
    }

    /// In the order of the cave's file.
    pub fn pearls(self) -> impl Iterator<Item = Pearl> + Clone {
        let pearls = self.centres.into_iter().zip(self.frames).take_while(|(it, _)| it.x != 0);
        pearls.map(|(centre, frame)| Pearl { centre: centre.as_ivec4(), frame: frame.into() })
    }
}

/// All the states that have one up and one arrangement. They differ only in the body's centre, so a
/// set of them is a [`BitGrid`](crate::space::BitGrid) of centres. Flips and keys lead to others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Layer {
    pub up: Up,
    pub arrangement: Arrangement,
}

impl Layer {
    pub fn state_at(self, centre: IVec4) -> CaveState {
        CaveState { stance: Stance { centre, up: self.up }, arrangement: self.arrangement }
    }
}

/// Layers, numbered in the order that they were found.
pub(super) type Layers = IndexSet<Layer>;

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
