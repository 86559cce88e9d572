//! The cave's rules, solver, body, aids, tapes and generator.

mod aids;
mod bearings;
mod body;
mod driving;
mod facing;
mod files;
mod fixtures;
mod flips;
mod greedy;
mod made;
mod naive;
mod pieces;
mod shipped;
mod solutions;
mod solver;
mod tapes;
