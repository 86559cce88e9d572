//! The signs that tie keys and sockets to the gates that they open.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Sign {
    Sun,
    Moon,
    Star,
}

impl Sign {
    pub const ALL: [Self; 3] = [Self::Sun, Self::Moon, Self::Star];

    pub const fn index(self) -> usize {
        self as usize
    }
}

/// A set of signs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signs(u8);

impl Signs {
    pub const NONE: Self = Self(0);
    /// How many different sets there are.
    pub(super) const SETS: usize = 1 << Sign::ALL.len();

    /// In the order of [`Self::index`].
    pub(super) fn every_set() -> impl Iterator<Item = Self> + Clone {
        (0..Self::SETS as u8).map(Self)
    }

    /// A set's index is greater than that of any set within it.
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub fn contains(self, sign: Sign) -> bool {
        self.0 >> sign.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Sign> {
        Sign::ALL.into_iter().filter(move |&sign| self.contains(sign))
    }
}

impl From<Sign> for Signs {
    fn from(sign: Sign) -> Self {
        Self(1 << sign.index())
    }
}

impl BitOr for Signs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<T: Into<Signs>> FromIterator<T> for Signs {
    fn from_iter<I: IntoIterator<Item = T>>(signs: I) -> Self {
        signs.into_iter().map(T::into).fold(Self::NONE, BitOr::bitor)
    }
}
