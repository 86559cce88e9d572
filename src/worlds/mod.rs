//! The resource that holds each world while it is up. Only one exists at a time.

mod cave;
mod lake;

pub use cave::*;
pub use lake::*;
