//! The kinds of voxel, and what each does in the rules.
//!
//! Every question about a kind is an exhaustive `match`, so that the compiler lists what a new kind
//! must define. How a kind is drawn is the scenery crate's `Appearance`.

use strum::VariantArray;

use super::{Arrangement, Up};

/// The numbers go into fingerprints, so a released kind must keep its number.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Voxel {
    Air = 0,
    Rock = 1,
    /// The goal.
    Crystal = 2,
}

/// The part that a kind of voxel plays in a cave's weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weathering {
    /// Lets the weather reach the voxels that share a face with it.
    Exposes,
    /// Can be worn away to air.
    Wears,
    Unaffected,
}

impl Voxel {
    /// Whether it stops a body that has this up, while the world is in this arrangement.
    pub fn is_solid(self, _: Up, _: Arrangement) -> bool {
        match self {
            Self::Rock => true,
            Self::Air | Self::Crystal => false,
        }
    }

    /// Whether a body that overlaps it wins the cave.
    pub fn wins(self) -> bool {
        match self {
            Self::Crystal => true,
            Self::Air | Self::Rock => false,
        }
    }

    pub(super) fn weathering(self) -> Weathering {
        match self {
            Self::Air => Weathering::Exposes,
            Self::Rock => Weathering::Wears,
            Self::Crystal => Weathering::Unaffected,
        }
    }
}
