//! The ups for which a veil is solid.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Up;
use crate::space::{Direction, DirectionName};

/// In a file it is a list of names, like `["+y", "-w"]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct UpSet(u8);

impl UpSet {
    pub const ALL: Self = Self(u8::MAX);

    pub fn contains(self, up: Up) -> bool {
        self.0 >> up.direction.index() & 1 == 1
    }

    /// In the order of [`Direction::ALL`].
    pub fn directions(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&way| self.contains(Up::in_first_frame(way)))
    }

    pub(super) fn bits(self) -> u8 {
        self.0
    }
}

impl FromIterator<Direction> for UpSet {
    fn from_iter<I: IntoIterator<Item = Direction>>(ups: I) -> Self {
        Self(ups.into_iter().fold(0, |bits, up| bits | 1 << up.index()))
    }
}

impl Serialize for UpSet {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(self.directions().map(DirectionName)).serialize(to)
    }
}

impl<'de> Deserialize<'de> for UpSet {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Vec::deserialize(from)?.into_iter().map(|DirectionName(up)| up).collect())
    }
}
