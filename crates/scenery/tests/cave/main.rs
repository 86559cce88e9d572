//! The cave's picture, as far as it can be checked with no GPU.

mod baked;
mod bakes;
mod caster;
mod edits;
mod frames;
mod furnishing;
mod honeycombs;
mod map;
mod pieces;
