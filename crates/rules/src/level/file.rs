//! A level of either world, as it is written.

use std::sync::Arc;

use serde::Deserialize;

use super::{Built, FileError, World, decode, parse, syntax};
use crate::{
    cave::{Cave, CaveError, CaveFile, Sketch},
    job::finish,
    lake::{Course, CourseError, CourseFile},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Level {
    Cave(CaveFile),
    Course(CourseFile),
}

/// Accepts any fields, so that parsing it checks only the syntax.
#[derive(Deserialize)]
struct AnyFields {}

impl Level {
    /// Parses a level file. The file's text decides which world it is for.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        // A comment ends only at a line feed.
        let text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
        if text.trim().is_empty() {
            return Err(FileError::NoLevel);
        }
        match syntax::world(&text) {
            Some(World::Cave) => parse(&text).map(Self::Cave),
            Some(World::Lake) => parse(&text).map(Self::Course),
            // An unclosed quote or comment can hide the fields.
            None => parse::<AnyFields>(&text).and(Err(FileError::NoLevel)),
        }
    }

    pub fn world(&self) -> World {
        match self {
            Self::Cave(_) => World::Cave,
            Self::Course(_) => World::Lake,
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

    /// Treats this level as an edit of `before`: a cave with no scenery seed inherits that one's.
    pub fn edit_of(self, before: &Built) -> Self {
        match (self, before) {
            (Self::Cave(file), Built::Cave(before)) => {
                Self::Cave(file.with_scenery_seed_of(before))
            }
            (level, _) => level,
        }
    }

    /// Fails for a level that is past the limits, and not for one that is only unfinished.
    pub fn check_limits(&self) -> Result<(), BuildError> {
        match self {
            Self::Cave(file) => _ = finish(Sketch::of(file.clone()))?,
            Self::Course(file) => _ = Course::sketch(file)?,
        }
        Ok(())
    }

    pub fn build(&self) -> Result<Built, BuildError> {
        finish(self.clone().building())
    }

    /// [`Self::build`], a little at a time.
    pub async fn building(self) -> Result<Built, BuildError> {
        Ok(match self {
            Self::Cave(file) => Built::Cave(Arc::new(Cave::building(file).await?)),
            Self::Course(file) => Built::Course(Arc::new(Course::build(&file)?)),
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
