//! Searches of a cave's states.

mod chart;
mod flood;
mod front;
mod handicapped;
mod proof;
mod search;
mod survey;

pub use chart::{Chart, Cost};
pub(super) use flood::{Allowed, Flood};
pub use handicapped::par_if;
pub use proof::{FalseClaim, Proof, par, prove, reachable};
pub(super) use search::search;
pub use search::{Route, shortest_route};
