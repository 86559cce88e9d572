//! Help that the player can turn off.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug)]
pub struct Aid {
    /// Saves hold it, so it never changes.
    pub id: &'static str,
    /// What the settings call it.
    pub name: &'static str,
}

impl Aid {
    pub const PROMPTS: Self = Self { id: "prompts", name: "Prompts for new controls" };
}

/// In the order of the settings' rows.
#[derive(Resource, Deref)]
pub struct AllAids(pub Vec<Aid>);

/// The player's choices, by id. An aid is on until it is turned off.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aids(BTreeMap<String, bool>);

impl Aids {
    pub fn has(&self, aid: Aid) -> bool {
        self.0.get(aid.id).is_none_or(|&on| on)
    }

    pub fn set(&mut self, aid: Aid, on: bool) {
        if on != self.has(aid) {
            self.0.insert(aid.id.into(), on);
        }
    }
}
