//! A level of either world.

use std::sync::Arc;

use serde::Deserialize;

use super::{FileError, World, decode, parse, syntax};
use crate::{
    cave::{Cave, CaveError, CaveFile},
    lake::{self, Course, CourseError, CourseFile},
};

/// As it is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Level {
    Cave(CaveFile),
    Course(CourseFile),
}

/// Fields of any names.
#[derive(Deserialize)]
struct AnyFields {}

impl Level {
    /// From a level file. Its text, not its name, says which world it is.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        // A comment ends only at a line feed.
        let text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
        if text.trim().is_empty() {
            return Err(FileError::NoLevel);
        }
        match syntax::world(&text) {
            Some(World::Cave) => parse(&text).map(Self::Cave),
            Some(World::Course) => parse(&text).map(Self::Course),
            // An unclosed quote or comment can hide the fields.
            None => parse::<AnyFields>(&text).and(Err(FileError::NoLevel)),
        }
    }

    pub fn world(&self) -> World {
        match self {
            Self::Cave(_) => World::Cave,
            Self::Course(_) => World::Course,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Cave(file) => &file.name,
            Self::Course(file) => &file.name,
        }
    }

    pub fn to_ron(&self) -> String {
        match self {
            Self::Cave(file) => file.to_ron(),
            Self::Course(file) => file.to_ron(),
        }
    }

    pub fn build(&self) -> Result<Built, BuildError> {
        Ok(match self {
            Self::Cave(file) => Built::Cave(Arc::new(Cave::build(file)?)),
            Self::Course(file) => Built::Course(Arc::new(Course::build(file)?)),
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error(transparent)]
    Cave(#[from] CaveError),
    #[error(transparent)]
    Course(#[from] CourseError),
}

/// A level that is ready to play.
#[derive(Clone, Debug)]
pub enum Built {
    Cave(Arc<Cave>),
    Course(Arc<Course>),
}

/// The very same build, not merely an equal one.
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
            Self::Course(_) => World::Course,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Cave(cave) => &cave.file().name,
            Self::Course(course) => course.name(),
        }
    }

    /// Its sentence for the player; never empty.
    pub fn line(&self) -> Option<&str> {
        let line = match self {
            Self::Cave(cave) => &cave.file().line,
            Self::Course(course) => course.file().line.as_ref()?,
        };
        (!line.is_empty()).then_some(line)
    }

    /// Proved, not claimed: flips in a cave, and ticks on a course, which it rides at each call.
    pub fn par(&self) -> Option<u32> {
        match self {
            Self::Cave(cave) => cave.par(),
            Self::Course(course) => lake::par(course).ok().map(|ticks| ticks.0),
        }
    }

    pub fn to_ron(&self) -> String {
        match self {
            Self::Cave(cave) => cave.file().to_ron(),
            Self::Course(course) => course.file().to_ron(),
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
