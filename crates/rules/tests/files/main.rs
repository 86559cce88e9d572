//! Level files, level names and replays, as people save them and as they break them.

mod mangle;
mod names;
mod reading;
mod refusals;
mod replays;
mod saving;
