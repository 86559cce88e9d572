//! The error for a name that a person has typed, such as a boat's or a tier's.

use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}", .choices.join(", "))]
pub struct UnknownName {
    choices: Vec<String>,
}

impl UnknownName {
    /// It does not repeat the name, since whoever reports it does that.
    pub(crate) fn among<T: VariantArray + ToString>(_name: &str) -> Self {
        Self { choices: T::VARIANTS.iter().map(T::to_string).collect() }
    }
}
