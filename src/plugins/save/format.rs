//! The text of a save, whether it is stored or exported.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::lenient;
use crate::{host, plugins::levels::Progress, resources::Settings};

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Save {
    #[serde(default)]
    pub settings: Settings,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it breaks off at line {line}, column {column}")]
    Broken { line: usize, column: usize },
    #[error("it holds no progress that can be read")]
    NoProgress,
    #[error("{}", host::TOO_LARGE)]
    TooLarge,
}

impl Save {
    /// What this version understands of `text`, and the whole of it.
    pub fn parse(text: &str) -> Result<(Self, Value), Unreadable> {
        let document: Value = serde_json::from_str(text)
            .map_err(|error| Unreadable::Broken { line: error.line(), column: error.column() })?;
        if document["version"].as_u64().is_some_and(|version| version > VERSION) {
            return Err(Unreadable::Newer);
        }
        Ok((Self::understand(&document).ok_or(Unreadable::NoProgress)?, document))
    }

    pub fn understand(document: &Value) -> Option<Self> {
        let Self { settings, progress } =
            lenient::read(document).filter(|_| document.is_object())?;
        Some(Self { settings: settings.within_ranges(), progress })
    }

    pub fn to_document(&self) -> Value {
        let mut document = lenient::to_document(self);
        document["version"] = VERSION.into();
        document
    }
}

/// The progress in an exported save; none if the file is of another kind.
pub fn read_export(bytes: &[u8]) -> Option<Result<Progress, Unreadable>> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    text.trim_start().starts_with('{').then(|| match bytes.len() {
        ..=host::MAX_READ_BYTES => Save::parse(&text).map(|(save, _)| save.progress),
        _ => Err(Unreadable::TooLarge),
    })
}
