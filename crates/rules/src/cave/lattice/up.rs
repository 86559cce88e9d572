//! The ways that can be up, and their names.

use std::{
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
};

use glam::{DVec4, IVec4};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Basis, Lattice, frame::kelvin_ups};
use crate::space::{Axis, Direction};

/// The axes of the 24-cell lattice's three frames, each both ways, and then Kelvin's five ups. The
/// first eight are the cubic lattice's too. Replays store these by their place in the list.
const NAMES: [&str; 29] = [
    "+x", "-x", "+y", "-y", "+z", "-z", "+w", "-w", "+a", "-a", "+b", "-b", "+c", "-c", "+d", "-d",
    "+p", "-p", "+q", "-q", "+r", "-r", "+s", "-s", "ivory", "amber", "jade", "azure", "violet",
];

/// An up of some lattice, as files, replays and players know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct UpName(u8);

impl UpName {
    pub(super) const fn numbered(number: u8) -> Self {
        Self(number)
    }

    /// Of every lattice.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..NAMES.len() as u8).map(Self)
    }

    /// Its place in [`Self::all`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The unit vector along it, in the coordinates of a cave's file.
    pub fn vector(self) -> DVec4 {
        match Lattice::Kelvin.has(self) {
            true => kelvin_ups()[Lattice::Kelvin.index_of(self)],
            false => Basis::numbered(self.0 / 8).along(Direction::ALL[self.index() % 8]),
        }
    }

    /// Kelvin's ups have none.
    #[inline]
    pub fn opposite(self) -> Option<Self> {
        (!Lattice::Kelvin.has(self)).then_some(Self(self.0 ^ 1))
    }

    /// The name of the wall that is this up's floor: the way that it lies, or failing that the up's
    /// own name.
    pub fn wall(self) -> Self {
        self.opposite().unwrap_or(self)
    }

    /// Whether one flip leads from this up to another of its lattice.
    #[inline]
    pub fn can_flip_to(self, other: Self) -> bool {
        other != self && Some(other) != self.opposite()
    }

    /// The angle between two ups, to the nearest degree.
    pub fn degrees_to(self, other: Self) -> u16 {
        libm::acos(self.vector().dot(other.vector()).clamp(-1.0, 1.0)).to_degrees().round() as u16
    }
}

impl From<Direction> for UpName {
    fn from(direction: Direction) -> Self {
        Self(direction.index() as u8)
    }
}

impl fmt::Display for UpName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(NAMES[self.index()])
    }
}

impl FromStr for UpName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().replace(['−', '–'], "-");
        let is_named = |up: &Self| {
            let [name, text] = [NAMES[up.index()], &text].map(|it| it.trim_start_matches('+'));
            name.eq_ignore_ascii_case(text)
        };
        Self::all().find(is_named).ok_or(
            "expected one of +x -x +y -y +z -z +w -w; among 24-cells, also a b c d p q r s with a \
             sign; or in Kelvin's lattice, one of ivory amber jade azure violet",
        )
    }
}

/// A file has its name. A replay has the number of its axis, and whether it is the positive way.
impl Serialize for UpName {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match to.is_human_readable() {
            true => to.collect_str(self),
            false => (self.0 / 2, self.0.is_multiple_of(2)).serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for UpName {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            return String::deserialize(from)?.parse().map_err(de::Error::custom);
        }
        let (axis, positive) = <(u8, bool)>::deserialize(from)?;
        let found = Self::all().nth(2 * usize::from(axis) + usize::from(!positive));
        found.ok_or_else(|| de::Error::custom("no lattice has that up"))
    }
}

/// An up of one cave: a grid direction of one of its frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Up {
    pub name: UpName,
    pub lattice: Lattice,
    /// In its frame.
    pub direction: Direction,
    /// Its frame's.
    pub basis: Basis,
    frame: u8,
}

impl Up {
    pub(in crate::cave) fn new(lattice: Lattice, name: UpName, frame: usize, basis: Basis) -> Self {
        let direction = Direction::nearest(basis.to_frame(name.vector()).as_vec4());
        Self { name, lattice, direction, basis, frame: frame as u8 }
    }

    /// The number of its frame, in the order of [`Lattice::bases`].
    #[inline]
    pub fn frame(self) -> usize {
        self.frame.into()
    }

    /// One voxel upward, in its frame.
    #[inline]
    pub fn step(self) -> IVec4 {
        self.direction.step()
    }

    /// The unit vector along it, in the cave's coordinates.
    pub fn vector(self) -> DVec4 {
        self.basis.along(self.direction)
    }

    #[inline]
    pub fn axis(self) -> Axis {
        self.direction.axis
    }
}

/// An up of a cubic cave.
impl From<Direction> for Up {
    fn from(direction: Direction) -> Self {
        Self::new(Lattice::Cubic, direction.into(), 0, Basis::FIRST)
    }
}

/// This makes a single short write, because a breadth-first search spends much of its time hashing
/// states.
impl Hash for Up {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}

impl fmt::Display for Up {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(f)
    }
}
