//! The ups for which a veil is solid.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Lattice, UpName};

/// In a file it is a list of names, like `["+y", "-w"]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct UpSet(u32);

impl UpSet {
    /// A veil with these is plain glass.
    pub fn all(lattice: Lattice) -> Self {
        lattice.ups().collect()
    }

    #[inline]
    pub fn contains(self, up: UpName) -> bool {
        self.0 >> up.index() & 1 == 1
    }

    /// In the order of [`UpName::all`].
    pub fn iter(self) -> impl Iterator<Item = UpName> + Clone {
        UpName::all().filter(move |&up| self.contains(up))
    }

    pub(super) fn bits(self) -> u32 {
        self.0
    }
}

impl<T: Into<UpName>> FromIterator<T> for UpSet {
    fn from_iter<I: IntoIterator<Item = T>>(ups: I) -> Self {
        Self(ups.into_iter().fold(0, |bits, up| bits | 1 << up.into().index()))
    }
}

impl Serialize for UpSet {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(self.iter()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for UpSet {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Vec::<UpName>::deserialize(from)?.into_iter().collect())
    }
}
