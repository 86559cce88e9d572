//! Seeded damage.

use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg32;

const NUMBERS: [&str; 12] = [
    "NaN",
    "inf",
    "-inf",
    "1e308",
    "1e-320",
    "0",
    "-1",
    "2",
    "64",
    "2147483647",
    "-2147483648",
    "99999999999999999999",
];

/// `bytes` with one change: a byte, a cut, a repeat, a truncation, or a number made extreme.
pub fn mangle(bytes: &[u8], rng: &mut Pcg32) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let at = rng.random_range(0..bytes.len());
    let span = at..(at + rng.random_range(1..40)).min(bytes.len());
    match rng.random_range(0..8) {
        0 => bytes[at] = rng.random(),
        1 => drop(bytes.drain(span)),
        2 => drop(bytes.splice(at..at, bytes[span].to_vec())),
        3 => bytes.truncate(at),
        _ => {
            let from = at + bytes[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
            let to = from + bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(from..to, NUMBERS.choose(rng).unwrap().bytes());
        }
    }
    bytes
}
