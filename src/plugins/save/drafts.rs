//! The player's own levels. They are written at each edit, so they are stored apart from the save.

use std::io;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    storage::Storage,
    store::{SaveStore, SaveTrouble},
};

const NAME: &str = "levels";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub number: u64,
    pub saved: DateTime<Utc>,
    /// A level file, which need not be fit to play.
    pub text: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    drafts: Vec<Draft>,
}

/// The one last saved is first. An error means that what is stored must not be written over.
fn read(storage: &Storage, troubles: &mut Vec<SaveTrouble>) -> Result<Vec<Draft>, SaveTrouble> {
    let Some(text) = storage.read(NAME)? else { return Ok(Vec::new()) };
    let document: Value = serde_json::from_str(&text).unwrap_or_default();
    if document["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(SaveTrouble::NewerDrafts);
    }
    if let Ok(Stored { drafts, .. }) = serde_json::from_value(document) {
        return Ok(drafts);
    }
    let aside =
        storage.rename(NAME, &format!("{NAME}.damaged-{}", Utc::now().timestamp_micros()))?;
    troubles.push(SaveTrouble::DamagedDrafts { aside });
    Ok(Vec::new())
}

impl SaveStore {
    /// The one last saved is first.
    pub fn drafts(&mut self) -> Vec<Draft> {
        self.attempt(read).unwrap_or_default()
    }

    /// Stores `text` in the place of `last`. If another window has changed that meanwhile, both are
    /// kept. Gives nothing if it cannot be stored.
    pub fn keep_draft(&mut self, last: Option<&Draft>, text: String) -> Option<Draft> {
        self.change_drafts(|drafts| {
            // A new draft that is the same as a stored one is that one.
            let is_replaced = |it: &mut Draft| {
                last.map_or(it.text == text, |last| {
                    (it.number, &it.text) == (last.number, &last.text)
                })
            };
            let unused = drafts.iter().map(|it| it.number.saturating_add(1)).max().unwrap_or(1);
            let number = drafts.extract_if(.., is_replaced).next().map_or(unused, |it| it.number);
            drafts.insert(0, Draft { number, saved: Utc::now(), text });
            drafts[0].clone()
        })
    }

    pub fn delete_draft(&mut self, draft: &Draft) {
        self.change_drafts(|drafts| drafts.retain(|it| it != draft));
    }

    fn change_drafts<T>(&mut self, change: impl FnOnce(&mut Vec<Draft>) -> T) -> Option<T> {
        self.attempt(|storage, troubles| {
            storage.exclusively(|| {
                let mut drafts = read(storage, troubles)?;
                let outcome = change(&mut drafts);
                let text = serde_json::to_string(&Stored { version: VERSION, drafts });
                storage.write(NAME, &text.map_err(io::Error::from)?)?;
                Ok(outcome)
            })?
        })
    }
}
