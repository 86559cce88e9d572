//! Reads and writes the save without ever losing what is there.

use std::io;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::to_value;

use super::{Progress, Settings, Storage};

const FORMAT_VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
struct Save {
    version: u64,
    settings: Settings,
    progress: Progress,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SaveTrouble {
    #[error("Your save is damaged ({cause}). It has been kept aside as {aside}.")]
    Damaged { cause: String, aside: String },
    #[error(
        "Your save is from a newer version of the game. It is left alone, so nothing will be saved."
    )]
    Newer,
    #[error("Progress cannot be saved: {0}.")]
    Blocked(String),
}

impl From<io::Error> for SaveTrouble {
    fn from(error: io::Error) -> Self {
        Self::Blocked(error.to_string())
    }
}

#[derive(Resource)]
pub struct Keeper {
    storage: Result<Storage, SaveTrouble>,
    /// As this window last read or wrote them: only a change from these is its own to write.
    settings: Settings,
    troubles: Vec<SaveTrouble>,
    told: usize,
}

impl Keeper {
    pub fn open(storage: io::Result<Storage>) -> (Self, Settings, Progress) {
        let storage = storage.map_err(SaveTrouble::from);
        let mut keeper = Self { storage, settings: default(), troubles: Vec::new(), told: 0 };
        let save = keeper.attempt(read).flatten().unwrap_or_default();
        keeper.settings = save.settings.within_ranges();
        let settings = keeper.settings.clone();
        (keeper, settings, save.progress)
    }

    /// Writes, after taking in whatever other windows have achieved or chosen. Says whether it could.
    pub fn save(&mut self, settings: &Settings, progress: &mut Progress) -> bool {
        let before = self.settings.clone();
        let saved = self.attempt(|storage, troubles| {
            storage.exclusively(|| {
                let stored = read(storage, troubles)?;
                let mut settings = settings.clone();
                if let Some(stored) = stored {
                    progress.merge(stored.progress);
                    settings = merge_settings(&before, &settings, &stored.settings.within_ranges())
                        .map_err(io::Error::from)?;
                }
                let save = Save { version: FORMAT_VERSION, settings, progress: progress.clone() };
                let text = serde_json::to_string_pretty(&save).map_err(io::Error::from)?;
                Ok(storage.write(&text)?)
            })?
        });
        if saved.is_some() {
            self.settings = settings.clone();
        }
        saved.is_some()
    }

    /// What the player has not yet been told. Storage that stays blocked is told once.
    pub fn news(&mut self) -> &[SaveTrouble] {
        let told = std::mem::replace(&mut self.told, self.troubles.len());
        &self.troubles[told..]
    }

    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&Storage, &mut Vec<SaveTrouble>) -> Result<T, SaveTrouble>,
    ) -> Option<T> {
        let storage = self.storage.as_ref().map_err(Clone::clone);
        let outcome = storage.and_then(|storage| work(storage, &mut self.troubles));
        outcome
            .map_err(|trouble| {
                let kind = std::mem::discriminant(&trouble);
                if self.troubles.iter().all(|known| std::mem::discriminant(known) != kind) {
                    self.troubles.push(trouble);
                }
            })
            .ok()
    }
}

/// `theirs`, with each setting that has changed from `before` to `ours`.
fn merge_settings(
    before: &Settings,
    ours: &Settings,
    theirs: &Settings,
) -> serde_json::Result<Settings> {
    let (before, ours, mut merged) = (to_value(before)?, to_value(ours)?, to_value(theirs)?);
    for (name, value) in
        ours.as_object().into_iter().flatten().filter(|&(name, value)| before[name] != *value)
    {
        merged[name] = value.clone();
    }
    serde_json::from_value(merged)
}

/// An error means that the stored save must not be written over.
fn read(storage: &Storage, troubles: &mut Vec<SaveTrouble>) -> Result<Option<Save>, SaveTrouble> {
    let Some(text) = storage.read()? else { return Ok(None) };
    if serde_json::from_str(&text).is_ok_and(|Header { version }| version > FORMAT_VERSION) {
        return Err(SaveTrouble::Newer);
    }
    match serde_json::from_str(&text) {
        Ok(save) => Ok(Some(save)),
        Err(error) => {
            let tag = format!("damaged-{}", chrono::Utc::now().timestamp_micros());
            let cause = format!("at line {}, column {}", error.line(), error.column());
            troubles.push(SaveTrouble::Damaged { cause, aside: storage.keep_aside(&tag)? });
            Ok(None)
        }
    }
}
