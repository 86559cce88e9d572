//! The kinds of voxel, and what each does in the rules.
//!
//! Questions about a kind are exhaustive matches, so that the compiler lists what a new kind
//! must define. How a kind is drawn is the scenery crate's `Appearance`.

use super::{Lattice, Sign, Signs, Up, UpSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Voxel {
    Air,
    Rock,
    /// The goal.
    Crystal,
    /// Solid while up is one of these.
    Veil(UpSet),
    /// Solid until its sign is open.
    Gate(Sign),
    /// Opens its sign when the body overlaps it.
    Key(Sign),
    /// Stops a pearl that overlaps it for good, and then opens its sign.
    Socket(Sign),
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
    /// Whether it stops the body and the pearls, under this up and with these signs open.
    pub fn is_solid(self, up: Up, open: Signs) -> bool {
        match self {
            Self::Rock => true,
            Self::Veil(ups) => ups.contains(up.name),
            Self::Gate(sign) => !open.contains(sign),
            Self::Air | Self::Crystal | Self::Key(_) | Self::Socket(_) => false,
        }
    }

    /// Whether a body that overlaps it wins the cave.
    pub fn wins(self) -> bool {
        self == Self::Crystal
    }

    /// Whether it is a veil that is solid under every up.
    pub fn is_glass(self, lattice: Lattice) -> bool {
        self == Self::Veil(UpSet::all(lattice))
    }

    pub fn is_piece(self) -> bool {
        match self {
            Self::Air | Self::Rock | Self::Crystal => false,
            Self::Veil(_) | Self::Gate(_) | Self::Key(_) | Self::Socket(_) => true,
        }
    }

    pub fn sign(self) -> Option<Sign> {
        match self {
            Self::Air | Self::Rock | Self::Crystal | Self::Veil(_) => None,
            Self::Gate(sign) | Self::Key(sign) | Self::Socket(sign) => Some(sign),
        }
    }

    /// The name of the shape that paints it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Air => "Air",
            Self::Rock => "Rock",
            Self::Crystal => "Crystal",
            Self::Veil(_) => "Veil",
            Self::Gate(_) => "Gate",
            Self::Key(_) => "Key",
            Self::Socket(_) => "Socket",
        }
    }

    /// Fingerprints hold these bytes, so a released kind must keep them.
    pub(super) fn fingerprint_bytes(self) -> (u8, impl Iterator<Item = u8>) {
        let (first, rest) = match self {
            Self::Air => (0, None),
            Self::Rock => (1, None),
            Self::Crystal => (2, None),
            Self::Veil(ups) => (3, Some(ups.bits())),
            Self::Gate(sign) => (4, Some(sign as u32)),
            Self::Key(sign) => (5, Some(sign as u32)),
            Self::Socket(sign) => (6, Some(sign as u32)),
        };
        // A number takes as many bytes as it needs.
        let bytes = |number: u32| {
            let count = 1 + number.max(1).ilog2() as usize / 8;
            number.to_le_bytes().into_iter().take(count)
        };
        (first, rest.into_iter().flat_map(bytes))
    }

    pub(super) fn weathering(self) -> Weathering {
        match self {
            Self::Air => Weathering::Exposes,
            Self::Rock => Weathering::Wears,
            Self::Crystal | Self::Veil(_) | Self::Gate(_) | Self::Key(_) | Self::Socket(_) => {
                Weathering::Unaffected
            }
        }
    }
}
