//! The error for a name that a person has typed, such as a boat's or a tier's.

use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}", .choices.join(", "))]
pub struct UnknownName {
    choices: Vec<String>,
}

impl UnknownName {
    /// The error omits the name, because the caller that reports it adds the name.
    pub(crate) fn among<T: VariantArray + ToString>(_name: &str) -> Self {
        Self { choices: T::VARIANTS.iter().map(T::to_string).collect() }
    }
}
