//! A whole level as a code, for a link.
//!
//! Players keep links, so what version 1 means never changes: not the order of any field, nor of any
//! list of options. Their lists may grow at the end.

mod cave;
mod channel;
mod course;

use channel::{Channel, Packed};

use super::{Built, Level};
use crate::{CodeError, cave::CaveFile, code, lake::CourseFile};

const VERSION: u8 = 1;
/// The most shapes, each with nine numbers of 8 bytes, take under 160,000.
const MAX_PACKED_BYTES: usize = 200_000;

impl Built {
    pub fn to_code(&self) -> String {
        code::encode(VERSION, &Channel::writing(|channel| pass(channel, &mut self.to_level())))
    }
}

impl Level {
    /// What it gives may still fail to build.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let bytes = code::decode(code, VERSION, MAX_PACKED_BYTES)?;
        let mut level = Self::Cave(CaveFile::default());
        pass(&mut Channel::reading(&bytes), &mut level).map(|()| level)
    }
}

fn pass(channel: &mut Channel, level: &mut Level) -> Packed {
    let blanks = [Level::Cave(CaveFile::default()), Level::Course(CourseFile::default())];
    channel.variant(0, level, &blanks)?;
    match level {
        Level::Cave(file) => cave::pass(channel, file),
        Level::Course(file) => course::pass(channel, file),
    }
}
