//! A replay as text: a heading with the version, then base64 of a CRC-32 and the deflated replay.

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::Replay;
use crate::{
    CodeError, code,
    level::{self, FileError},
};

const HEADING: &str = "katabasis-replay";
const VERSION: u8 = 1;
/// This is enough for over an hour in either world.
const MAX_INFLATED_BYTES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("this is not a replay: it has no line that says \"{HEADING}\"")]
    NotAReplay,
    #[error("the replay is from a newer game: its format is {0}, and this game reads {VERSION}")]
    Newer(u32),
    #[error("the replay is damaged: {0}")]
    Damaged(&'static str),
}

impl Replay {
    pub fn to_text(&self) -> String {
        self.deflated_text(9)
    }

    /// Compresses less than [`Self::to_text`], so that it is quick enough to call during play.
    pub fn to_text_quickly(&self) -> String {
        self.deflated_text(1)
    }

    fn deflated_text(&self, deflate_level: u8) -> String {
        let deflated = compress_to_vec(&self.packed(), deflate_level);
        let checksummed = [&crc32fast::hash(&deflated).to_le_bytes(), &deflated[..]].concat();
        format!("{HEADING} {VERSION}\n{}\n", BASE64_STANDARD.encode(checksummed))
    }

    /// Reads the first replay in `bytes`, which may be in any encoding that a level file may have.
    /// The replay may be wrapped, quoted or surrounded by other text, as in an email.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        use ReadError::Damaged;

        let text = level::decode(bytes)?;
        if !text.contains(HEADING) {
            return Err(ReadError::NotAReplay);
        }
        let body = match text.split(HEADING).skip(1).find_map(split_version) {
            Some((version, body)) if version == u32::from(VERSION) => body,
            Some((version, _)) if version > VERSION.into() => {
                return Err(ReadError::Newer(version));
            }
            _ => return Err(Damaged("it has no version")),
        };
        let deflated =
            checksummed_payload(body).ok_or(Damaged("it is cut short, or has been changed"))?;
        let packed = decompress_to_vec_with_limit(&deflated, MAX_INFLATED_BYTES)
            .map_err(|_| Damaged("it does not inflate within the limit of 2 MB"))?;
        Self::unpacked(&packed).ok_or(Damaged("it does not hold a recording"))
    }

    /// For a link, which names the level itself.
    pub fn to_code(&self) -> String {
        code::encode(VERSION, &Self { level_code: None, ..self.clone() }.packed())
    }

    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        Self::unpacked(&code::decode(code, VERSION, MAX_INFLATED_BYTES)?).ok_or(CodeError::Damaged)
    }

    fn packed(&self) -> Vec<u8> {
        let mut packed = postcard::to_vec(self).expect("a replay is plain data");
        packed.extend((self.guided || self.level_code.is_some()).then_some(u8::from(self.guided)));
        if let Some(code) = &self.level_code {
            postcard::to_extend(code, &mut packed).expect("a code is plain data");
        }
        packed
    }

    fn unpacked(packed: &[u8]) -> Option<Self> {
        let (replay, rest) = postcard::take_from_bytes(packed).ok()?;
        let level_code = rest.get(1..).and_then(|rest| postcard::from_bytes(rest).ok());
        Some(Self { guided: rest.first() == Some(&1), level_code, ..replay })
    }
}

/// The number that follows a heading, and the text after it.
fn split_version(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
    let (version, body) = text.split_once(char::is_whitespace)?;
    Some((version.parse().ok()?, body))
}

/// The bytes that the checksum covers. Words after a replay look like more base64, so it is the
/// checksum that says where the replay ends.
fn checksummed_payload(body: &str) -> Option<Vec<u8>> {
    let is_base64_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    let mut digits: Vec<_> = body.bytes().filter(is_base64_digit).collect();
    digits.resize(digits.len().next_multiple_of(4), b'A');
    let checksummed = BASE64_STANDARD.decode(digits).ok()?;
    let (&checksum, rest) = checksummed.split_first_chunk()?;
    let mut hasher = crc32fast::Hasher::new();
    let ends_here = |&index: &usize| {
        hasher.update(&rest[index..=index]);
        hasher.clone().finalize() == u32::from_le_bytes(checksum)
    };
    (0..rest.len()).filter(ends_here).last().map(|end| rest[..=end].to_vec())
}
