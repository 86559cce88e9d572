//! The things in a level that can be picked.

use crate::Extent;

/// Each counts from 0, in the order of the level's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Start,
    Shape(usize),
    Pearl(usize),
    Light(usize),
    Buoy(usize),
    Island(usize),
}

impl Part {
    /// Where it is in the list of its kind. There is only one start.
    pub(crate) fn index(self) -> Option<usize> {
        match self {
            Self::Start => None,
            Self::Shape(at)
            | Self::Pearl(at)
            | Self::Light(at)
            | Self::Buoy(at)
            | Self::Island(at) => Some(at),
        }
    }

    /// The part of this kind at another place in its list.
    pub(crate) fn at(self, index: usize) -> Self {
        match self {
            Self::Start => Self::Start,
            Self::Shape(_) => Self::Shape(index),
            Self::Pearl(_) => Self::Pearl(index),
            Self::Light(_) => Self::Light(index),
            Self::Buoy(_) => Self::Buoy(index),
            Self::Island(_) => Self::Island(index),
        }
    }

    pub fn can_stretch(self) -> bool {
        matches!(self, Self::Shape(_) | Self::Island(_))
    }

    /// Whether its place in its list matters: later shapes overwrite earlier ones, and buoys are
    /// rounded in turn.
    pub fn is_ordered(self) -> bool {
        matches!(self, Self::Shape(_) | Self::Buoy(_))
    }
}

/// A part as the player is shown it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub part: Part,
    pub name: String,
    /// sRGB.
    pub colour: u32,
    pub extent: Extent,
    /// It is small and matters, so it is labelled in the picture from any slice.
    pub is_labelled: bool,
}

/// The parts of one kind.
pub(crate) trait PartList {
    fn count(&self) -> usize;
    /// The copy comes next after it.
    fn duplicate(&mut self, index: usize);
    fn delete(&mut self, index: usize);
    fn exchange(&mut self, first: usize, second: usize);
}

impl<T: Clone> PartList for Vec<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn duplicate(&mut self, index: usize) {
        self.insert(index + 1, self[index].clone());
    }

    fn delete(&mut self, index: usize) {
        self.remove(index);
    }

    fn exchange(&mut self, first: usize, second: usize) {
        self.swap(first, second);
    }
}
