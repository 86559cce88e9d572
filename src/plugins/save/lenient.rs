//! Reads and rewrites JSON that may hold more than this version understands.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_path_to_error::Segment;

/// Each costs another reading, so a document with more than this many is refused.
const MOST_LEFT_OUT: usize = 1000;

/// Reads `document`, leaving out each value that does not fit, so that it takes its default. Where
/// that value has no default, whatever holds it is left out in turn.
pub fn read<T: DeserializeOwned>(document: &Value) -> Option<T> {
    let mut rest = document.clone();
    for _ in 0..=MOST_LEFT_OUT {
        match serde_path_to_error::deserialize(&rest) {
            Ok(value) => return Some(value),
            Err(error) => remove(&mut rest, &Vec::from_iter(error.path()))?,
        };
    }
    None
}

/// Takes out the deepest value that `path` reaches.
fn remove(holder: &mut Value, path: &[&Segment]) -> Option<Value> {
    let (first, rest) = path.split_first()?;
    match (holder, first) {
        (Value::Object(fields), Segment::Map { key } | Segment::Enum { variant: key }) => {
            remove(fields.get_mut(key)?, rest).or_else(|| fields.remove(key))
        }
        (Value::Array(items), Segment::Seq { index }) => {
            remove(items.get_mut(*index)?, rest).or_else(|| Some(items.remove(*index)))
        }
        _ => None,
    }
}

/// Converts by way of text, so that an `f32` keeps its short form.
pub fn to_document(value: &impl Serialize) -> Value {
    let text = serde_json::to_string(value);
    text.and_then(|text| serde_json::from_str(&text)).expect("a save is plain data")
}

/// Makes in `stored` the changes from `before` to `after`, and no others. What this version did not
/// understand, and what another window has written, stays.
pub fn apply_changes(stored: &mut Value, before: &Value, after: &Value) {
    use Value::{Array, Object};
    match (stored, before, after) {
        _ if before == after => {}
        (Object(stored), Object(before), Object(after)) => {
            stored.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            for (key, after) in after {
                match before.get(key) {
                    Some(before) if before == after => {}
                    Some(before) => {
                        apply_changes(stored.entry(key).or_insert(Value::Null), before, after);
                    }
                    None => _ = stored.insert(key.clone(), after.clone()),
                }
            }
        }
        // A list that changes its length is a set.
        (Array(stored), Array(before), Array(after)) if before.len() != after.len() => {
            stored.retain(|item| !before.contains(item) && !after.contains(item));
            stored.splice(..0, after.iter().cloned());
        }
        // One that keeps it is a row of slots.
        (Array(stored), Array(before), Array(after)) if stored.len() == after.len() => {
            for (stored, (before, after)) in stored.iter_mut().zip(before.iter().zip(after)) {
                if before != after {
                    *stored = after.clone();
                }
            }
        }
        (stored, ..) => *stored = after.clone(),
    }
}
