//! How hard a made level is, in either world.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::UnknownName;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Tier {
    Easy,
    Medium,
    Hard,
    /// For caves only.
    Fiendish,
}

impl Tier {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();
}
