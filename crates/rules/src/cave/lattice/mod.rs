//! The lattice that a cave is built on: its cells, its frames, its ups and the flips between them.
//!
//! A frame is a rotation that maps the lattice onto itself. Seen from any frame the cave is an
//! ordinary grid of voxels, so steps and falls are the same in every lattice. Only a flip can
//! change frame. Each fact about a lattice is an exhaustive `match`, so that the compiler lists
//! what a new lattice must define.

mod cell;
mod frame;
mod up;

use std::{
    collections::BTreeSet,
    ops::{Range, RangeInclusive},
};

use glam::IVec4;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

pub use cell::CellShape;
pub use frame::{Basis, Frame};
pub(super) use frame::{TIE_MARGIN, whole_below};
pub use up::{Up, UpName};

use super::Stance;
use crate::{UnknownName, space::Direction};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Lattice {
    /// Tesseracts. It has one frame and 8 ups, and a flip is a quarter turn.
    #[default]
    Cubic,
    /// 24-cells. It has 3 frames and 24 ups, and a flip is of 60°, 90° or 120°.
    TwentyFour,
    /// The 4D kin of Kelvin's foam. It has 5 frames with an up each, and no up has an opposite.
    Kelvin,
}

impl Lattice {
    pub const ALL: [Self; 3] = [Self::Cubic, Self::TwentyFour, Self::Kelvin];

    pub fn is_cubic(&self) -> bool {
        *self == Self::Cubic
    }

    /// None for the cubic lattice, whose cells are its voxels.
    pub fn cell_shape(self) -> Option<&'static CellShape> {
        match self {
            Self::Cubic => None,
            Self::TwentyFour => Some(&cell::TWENTY_FOUR_CELL),
            Self::Kelvin => Some(&cell::KELVIN_CELL),
        }
    }

    /// The first is that of the cave's file.
    pub fn bases(self) -> impl Iterator<Item = Basis> {
        let rotations: &[u8] = match self {
            Self::Cubic => &[0],
            Self::TwentyFour => &[0, 1, 2],
            Self::Kelvin => &[0, 3, 4, 5, 6],
        };
        rotations.iter().copied().map(Basis::numbered)
    }

    pub fn ups(self) -> impl ExactSizeIterator<Item = UpName> + Clone {
        self.up_numbers().map(UpName::numbered)
    }

    pub fn has(self, up: UpName) -> bool {
        self.up_numbers().contains(&(up.index() as u8))
    }

    /// Where `up`, which it must have, is in [`Self::ups`].
    #[inline]
    pub fn index_of(self, up: UpName) -> usize {
        up.index() - usize::from(self.up_numbers().start)
    }

    #[inline]
    fn up_numbers(self) -> Range<u8> {
        match self {
            Self::Cubic => 0..8,
            Self::TwentyFour => 0..24,
            Self::Kelvin => 24..29,
        }
    }

    /// The up that play begins with, which points along the file's +y.
    pub fn first_up(self) -> Up {
        let name = match self {
            Self::Cubic | Self::TwentyFour => Direction::Y.into(),
            Self::Kelvin => UpName::numbered(self.up_numbers().start),
        };
        Up::new(self, name, 0, Basis::FIRST)
    }

    /// The number of the frame that has this up among its directions.
    pub fn frame_of(self, up: UpName) -> usize {
        match self {
            Self::Cubic | Self::TwentyFour => up.index() / Direction::ALL.len(),
            Self::Kelvin => self.index_of(up),
        }
    }

    /// The angles by which its flips turn gravity, to the nearest degree, the least first.
    pub fn flip_angles(self) -> BTreeSet<u16> {
        let from = self.first_up().name;
        self.ups().filter(|&to| from.can_flip_to(to)).map(|to| from.degrees_to(to)).collect()
    }

    /// How many voxels a flip may hop. Where there is a choice, it takes the one whose pivot has an
    /// even sum, since only such a point is whole in every frame.
    #[inline]
    pub(super) fn hops(self) -> RangeInclusive<i32> {
        match self {
            Self::Cubic | Self::Kelvin => 1..=1,
            Self::TwentyFour => 1..=2,
        }
    }

    /// The point that a flip from this stance turns about, in the stance's frame.
    pub fn pivot(self, from: Stance) -> IVec4 {
        let hopped = from.centre + from.up.step();
        hopped + from.up.step() * (hopped.element_sum() & (self.hops().end() - 1))
    }

    /// Voxels, on average, by which a resting box clears the cells of a level floor.
    pub fn hover(self) -> f64 {
        match self {
            Self::Cubic | Self::TwentyFour => 0.0,
            Self::Kelvin => 2.0 / 3.0,
        }
    }
}
