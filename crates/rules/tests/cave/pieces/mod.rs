//! Veils, gates, keys, sockets and pearls.

mod aids;
mod examples;
mod fingerprints;
mod play;
mod random;
mod rooms;
mod solver;
mod warnings;

pub use random::PIECE_CAVES;
