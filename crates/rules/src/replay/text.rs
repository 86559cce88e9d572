//! A replay as text: a heading with the version, then base64 of a CRC-32 and the deflated replay.

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::Replay;
use crate::level::{self, FileError};

const HEADING: &str = "katabasis-replay";
const VERSION: u32 = 1;
/// Room for over an hour in either world.
const MAX_INFLATED_BYTES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("this is not a replay: it does not start with \"{HEADING}\"")]
    NotAReplay,
    #[error("the replay is from a newer game: its format is {0}, and this game reads {VERSION}")]
    Newer(u32),
    #[error("the replay is damaged: {0}")]
    Damaged(&'static str),
}

impl Replay {
    pub fn to_text(&self) -> String {
        let packed = postcard::to_allocvec(self).expect("a replay is plain data");
        let deflated = compress_to_vec(&packed, 9);
        let sealed = [&crc32fast::hash(&deflated).to_le_bytes(), &deflated[..]].concat();
        format!("{HEADING} {VERSION}\n{}\n", BASE64_STANDARD.encode(sealed))
    }

    /// In any encoding that a level file may have, and however its lines have been wrapped.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        use ReadError::Damaged;

        let text = level::decode(bytes)?;
        let mut words = text.split_whitespace();
        if words.next() != Some(HEADING) {
            return Err(ReadError::NotAReplay);
        }
        match words.next().and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(ReadError::Newer(version)),
            _ => return Err(Damaged("it has no version")),
        }
        let sealed = BASE64_STANDARD
            .decode(words.collect::<String>())
            .map_err(|_| Damaged("it is cut short, or has stray characters"))?;
        let (_, deflated) = sealed
            .split_first_chunk()
            .filter(|&(&checksum, rest)| u32::from_le_bytes(checksum) == crc32fast::hash(rest))
            .ok_or(Damaged("its checksum is wrong"))?;
        let packed = decompress_to_vec_with_limit(deflated, MAX_INFLATED_BYTES)
            .map_err(|_| Damaged("it does not inflate within the limit of 2 MB"))?;
        postcard::from_bytes(&packed).map_err(|_| Damaged("it does not hold a recording"))
    }
}
