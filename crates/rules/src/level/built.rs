//! A level of either world, built from its file.

use std::sync::Arc;

use super::{Level, World};
use crate::{
    cave::Cave,
    lake::{self, BoatKind, Course},
};

/// A level that is ready to play.
#[derive(Clone, Debug)]
pub enum Built {
    Cave(Arc<Cave>),
    Course(Arc<Course>),
}

/// Compares by identity: two builds of one file are not equal.
impl PartialEq for Built {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cave(this), Self::Cave(other)) => Arc::ptr_eq(this, other),
            (Self::Course(this), Self::Course(other)) => Arc::ptr_eq(this, other),
            _ => false,
        }
    }
}

impl Built {
    pub fn world(&self) -> World {
        match self {
            Self::Cave(_) => World::Cave,
            Self::Course(_) => World::Lake,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Cave(cave) => &cave.file().name,
            Self::Course(course) => course.name(),
        }
    }

    /// The level's sentence for the player, or `None` if that is empty.
    pub fn line(&self) -> Option<&str> {
        let line = match self {
            Self::Cave(cave) => &cave.file().line,
            Self::Course(course) => course.file().line.as_ref()?,
        };
        (!line.is_empty()).then_some(line)
    }

    /// The computed par, whatever the file claims: flips in a cave, or ticks on a course. For a
    /// course, each call runs the oracle.
    pub fn par(&self) -> Option<u32> {
        match self {
            Self::Cave(cave) => cave.par(),
            Self::Course(course) => lake::par(course).ok().map(|ticks| ticks.0),
        }
    }

    /// Does a little of what [`Self::par`] and play will need, and says whether there is more.
    pub fn prepare_a_little(&self) -> bool {
        match self {
            Self::Cave(cave) => cave.chart_a_little(),
            Self::Course(_) => false,
        }
    }

    /// The boat that a course's par is for. A cave has none.
    pub fn own_boat(&self) -> Option<BoatKind> {
        if let Self::Course(course) = self { Some(course.boat()) } else { None }
    }

    /// The fields that it was built from.
    pub fn to_level(&self) -> Level {
        match self {
            Self::Cave(cave) => Level::Cave(cave.file().clone()),
            Self::Course(course) => Level::Course(course.file().clone()),
        }
    }

    /// A checksum of all that play depends on.
    pub fn fingerprint(&self) -> u32 {
        match self {
            Self::Cave(cave) => cave.fingerprint(),
            Self::Course(course) => course.fingerprint(),
        }
    }
}
