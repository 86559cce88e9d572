//! Bytes as letters and digits, which pass unchanged through any address or chat app.
//!
//! The bytes are a little-endian CRC-32 of the rest, a version, a deflate stream, and zeros up to a
//! multiple of 16. Each 16 are a little-endian number, written in base 62 with 22 digits; the last
//! has no leading zeros.

use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

const GROUP_BYTES: usize = 16;
const GROUP_DIGITS: usize = 22;
/// The largest level takes about half of this, and an hour's run less.
pub const MAX_CODE_CHARS: usize = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("it is empty")]
    Empty,
    #[error("it is cut short, or has been changed; ask for it again, and copy the whole of it")]
    Damaged,
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it holds more than the game's limits allow")]
    TooLarge,
}

pub(crate) fn encode(version: u8, bytes: &[u8]) -> String {
    let mut whole = [&[0, 0, 0, 0, version][..], &compress_to_vec(bytes, 9)].concat();
    whole.resize(whole.len().next_multiple_of(GROUP_BYTES), 0);
    let checksum = crc32fast::hash(&whole[4..]);
    whole[..4].copy_from_slice(&checksum.to_le_bytes());
    let digits = |&group: &[u8; GROUP_BYTES]| base62::encode(u128::from_le_bytes(group));
    let (last, others) = whole.as_chunks().0.split_last().expect("there is a checksum");
    let others = others.iter().map(|group| format!("{:0>GROUP_DIGITS$}", digits(group)));
    others.chain([digits(last)]).collect()
}

/// All but ASCII letters and digits is skipped, since a code may be wrapped, or end a sentence.
pub(crate) fn decode(code: &str, version: u8, most_bytes: usize) -> Result<Vec<u8>, CodeError> {
    if code.len() > MAX_CODE_CHARS {
        return Err(CodeError::TooLarge);
    }
    let digits = Vec::from_iter(code.bytes().filter(u8::is_ascii_alphanumeric));
    let mut whole = Vec::new();
    for group in digits.chunks(GROUP_DIGITS) {
        whole.extend(base62::decode(group).map_err(|_| CodeError::Damaged)?.to_le_bytes());
    }
    let (&checksum, rest) = whole.split_first_chunk().ok_or(CodeError::Empty)?;
    if crc32fast::hash(rest) != u32::from_le_bytes(checksum) {
        return Err(CodeError::Damaged);
    }
    if rest[0] != version {
        return Err(CodeError::Newer);
    }
    decompress_to_vec_with_limit(&rest[1..], most_bytes).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => CodeError::TooLarge,
        _ => CodeError::Damaged,
    })
}
