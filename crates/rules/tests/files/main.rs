//! Level files, level names and replays, as people save them and as they break them.

mod codes;
mod mangle;
mod mistakes;
mod names;
mod pieces;
mod reading;
mod refusals;
mod replays;
mod samples;
mod saving;
mod spellings;
