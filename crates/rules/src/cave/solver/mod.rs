//! Searches of a cave's states.
//!
//! - `flood` goes forward from the start, a row at a time. It counts flips, and keeps no routes.
//!   What it leaves is the `reach`.
//! - `backward` goes back from the crystal, a row at a time, and costs every state for the `chart`.
//! - `breadth_first` goes forward a state at a time, to any goal. It is slow, but keeps the route.
//! - `handicapped` counts flips with some moves forbidden or some voxels changed.
//! - `greedy` plays without thinking, and `ways` lists the different solutions.

mod backward;
mod breadth_first;
mod chart;
mod flood;
mod footholds;
mod greedy;
mod handicapped;
mod layer_sets;
mod proof;
mod reach;
mod row_queue;
mod solution;
mod walk_back;
mod ways;

pub use backward::ChartSearch;
pub(super) use breadth_first::search;
pub use breadth_first::{Route, route_with_fewest_moves};
pub use chart::{Chart, Cost};
pub(super) use flood::{AllowedMoves, Flood};
pub use footholds::{Foothold, footholds};
pub use greedy::{greedy_flips, greedy_within};
pub use handicapped::{par_under, par_with_handicap};
pub use proof::{FalseClaim, Proof, prove, proving, reachable_states, recompute_par};
pub(super) use reach::Reach;
pub use solution::{NearestApproach, RouteFlip, nearest_approach, nearest_states, solution_flips};
pub use ways::{Way, WayFlip, finding_ways, ways_to_par};
