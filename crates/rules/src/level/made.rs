//! Levels made from a seed.

use serde::{Deserialize, Serialize};

use super::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tier {
    Easy,
    Medium,
    Hard,
}

named!(Tier { Easy => "easy", Medium => "medium", Hard => "hard" });
