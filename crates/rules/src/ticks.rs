//! Time, as the rules count it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::TICK_HZ;

/// A time in steps of the rules. It displays as seconds, to two places.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    /// Minutes and whole seconds, such as "1:05".
    pub fn clock(self) -> String {
        let seconds = self.seconds() as u32;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(TICK_HZ)
    }
}

impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.2}", self.seconds())
    }
}
