//! Hashed collections for the searches, which spend much of their time hashing small keys.

use foldhash::fast::FixedState;

pub type HashMap<K, V> = std::collections::HashMap<K, V, FixedState>;
pub type HashSet<T> = std::collections::HashSet<T, FixedState>;
/// Numbers its members in the order that they were added.
pub type IndexSet<T> = indexmap::IndexSet<T, FixedState>;
