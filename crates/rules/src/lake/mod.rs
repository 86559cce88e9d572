//! Wake: the lake, its boats and the oracle that helms them.

pub mod picture;
