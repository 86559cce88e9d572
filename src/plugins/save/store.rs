//! Reads and writes the save without ever losing what is there.

use std::io;

use bevy::prelude::*;
use serde_json::Value;

use super::{
    format::{Save, Unreadable},
    lenient::apply_changes,
    storage::Storage,
};
use crate::{plugins::levels::Progress, resources::Settings};

const SAVE: &str = "save";
/// The save as it was when it was last seen whole.
const GOOD_COPY: &str = "save.copy";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SaveTrouble {
    #[error(
        "Your save is damaged: {cause}. It has been kept aside as {aside}{}.",
        if *restored { ", and its last good copy is in use" } else { "" }
    )]
    Damaged { cause: Unreadable, aside: String, restored: bool },
    #[error(
        "Your save is from a newer version of the game. It is left alone, so nothing will be saved."
    )]
    Newer,
    #[error("The list of your own levels is damaged. It has been kept aside as {aside}.")]
    DamagedDrafts { aside: String },
    #[error(
        "Your own levels are from a newer version of the game. They are left alone, so no draft will be saved."
    )]
    NewerDrafts,
    #[error("Progress cannot be saved: {0}.")]
    Blocked(String),
}

impl From<io::Error> for SaveTrouble {
    fn from(error: io::Error) -> Self {
        Self::Blocked(error.to_string())
    }
}

#[derive(Resource)]
pub struct SaveStore {
    storage: Result<Storage, SaveTrouble>,
    /// The settings as this window last read or wrote them. It writes only what differs from these.
    settings: Settings,
    troubles: Vec<SaveTrouble>,
    told: usize,
}

impl SaveStore {
    pub fn open(storage: io::Result<Storage>) -> (Self, Settings, Progress) {
        let storage = storage.map_err(SaveTrouble::from);
        let mut store = Self { storage, settings: default(), troubles: Vec::new(), told: 0 };
        let (save, _) = store.attempt(read).flatten().unwrap_or_default();
        store.settings = save.settings.clone();
        (store, save.settings, save.progress)
    }

    /// Writes what this window has changed, and takes in what other windows have. Says whether it
    /// could.
    pub fn save(&mut self, settings: &mut Settings, progress: &mut Progress) -> bool {
        self.synchronise(settings, progress).is_some()
    }

    /// The text of the whole save, even where it cannot be stored.
    pub fn export(&mut self, settings: &mut Settings, progress: &mut Progress) -> String {
        let document = self.synchronise(settings, progress).unwrap_or_else(|| {
            Save { settings: settings.clone(), progress: progress.clone() }.to_document()
        });
        format!("{document:#}")
    }

    fn synchronise(&mut self, settings: &mut Settings, progress: &mut Progress) -> Option<Value> {
        let mut last = self.settings.clone();
        last.bindings.spell_out(&settings.bindings);
        let document = self.attempt(|storage, troubles| {
            storage.exclusively(|| {
                let (before, stored) = match read(storage, troubles)? {
                    Some((save, document)) => (Save { settings: last, ..save }, Some(document)),
                    None => (Save::default(), None),
                };
                progress.merge(before.progress.clone());
                let after = Save { settings: settings.clone(), progress: progress.clone() };
                let before = before.to_document();
                let mut document = stored.as_ref().unwrap_or(&before).clone();
                apply_changes(&mut document, &before, &after.to_document());
                if stored.as_ref() != Some(&document) {
                    write(storage, &format!("{document:#}"))?;
                }
                Ok(document)
            })?
        })?;
        // Each window fills the screen, or does not, by itself.
        *settings =
            Settings { fullscreen: settings.fullscreen, ..Save::understand(&document)?.settings };
        self.settings = settings.clone();
        Some(document)
    }

    /// What the player has not yet been told. Storage that stays blocked is told once.
    pub fn news(&mut self) -> &[SaveTrouble] {
        let told = std::mem::replace(&mut self.told, self.troubles.len());
        &self.troubles[told..]
    }

    pub(super) fn attempt<T>(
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

/// An error means that the stored save must not be written over.
fn read(
    storage: &Storage,
    troubles: &mut Vec<SaveTrouble>,
) -> Result<Option<(Save, Value)>, SaveTrouble> {
    let Some(text) = storage.read(SAVE)? else { return Ok(None) };
    let cause = match Save::parse(&text) {
        Ok(stored) => {
            keep_good_copy(storage, &text);
            return Ok(Some(stored));
        }
        Err(Unreadable::Newer) => return Err(SaveTrouble::Newer),
        Err(cause) => cause,
    };
    let copy = storage.read(GOOD_COPY)?.unwrap_or_default();
    let good = Save::parse(&copy).ok();
    let aside = format!("{SAVE}.damaged-{}", chrono::Utc::now().timestamp_micros());
    let aside = storage.rename(SAVE, &aside)?;
    troubles.push(SaveTrouble::Damaged { cause, aside, restored: good.is_some() });
    if good.is_some() {
        storage.write(SAVE, &copy)?;
    }
    Ok(good)
}

/// In full storage, the good copy gives up its room to the save.
fn write(storage: &Storage, text: &str) -> io::Result<()> {
    match storage.write(SAVE, text) {
        Err(error) if error.kind() == io::ErrorKind::QuotaExceeded => {
            storage.write(GOOD_COPY, "")?;
            storage.write(SAVE, text)?;
        }
        written => written?,
    }
    keep_good_copy(storage, text);
    Ok(())
}

/// Storage with room for the save and not for its copy is still worth using, so a failure passes.
fn keep_good_copy(storage: &Storage, text: &str) {
    if storage.read(GOOD_COPY).is_ok_and(|copy| copy.as_deref() != Some(text)) {
        _ = storage.write(GOOD_COPY, text);
    }
}
