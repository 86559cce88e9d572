//! Searches of a cave's states.

mod backward;
mod chart;
mod flood;
mod handicapped;
mod proof;
mod row_queue;
mod search;

pub use chart::{Chart, Cost};
pub(super) use flood::{AllowedMoves, Flood};
pub use handicapped::par_if;
pub use proof::{FalseClaim, Proof, par_from_voxels, prove, reachable};
pub(super) use search::search;
pub use search::{Route, shortest_route};
