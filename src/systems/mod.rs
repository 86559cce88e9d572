//! The order of a frame, and the step of the rules within it.

mod fixed_step;
mod order;

pub use fixed_step::step_rules;
pub use order::{Step, keep_to_one_thread, order_frame};
