//! What a phrase shows for its actions on the device in hand.

use super::{Hud, buttons};
use crate::{
    input::{Action, Device},
    notices::Phrase,
    ui::icons::Icon,
};

#[derive(Clone, PartialEq)]
pub struct Chip {
    pub icon: Option<Icon>,
    pub word: String,
    /// With one, it is drawn as a key and can be pressed. With none, it is plain words.
    pub action: Option<Action>,
}

impl Chip {
    fn words(words: &str) -> Self {
        Self { icon: None, word: words.into(), action: None }
    }
}

pub fn of(phrase: &Phrase, hud: &Hud, grabbed: bool) -> Vec<Chip> {
    let chip = |&action: &Action| {
        let key = |icon, word| Chip { icon, word, action: Some(action) };
        let on_stick = Action::WALK.contains(&action) || Action::STEER.contains(&action);
        Some(match *hud.device {
            Device::Keyboard if Action::LOOK.contains(&action) => {
                Chip::words(if grabbed { "mouse" } else { "click, or drag" })
            }
            Device::Touch if Action::LOOK.contains(&action) => Chip::words("drag"),
            Device::Touch if on_stick => Chip::words("stick"),
            Device::Touch if action == Action::ThrottleUp => Chip::words("lever"),
            Device::Touch => {
                buttons::face(action).map(|(icon, word)| key(Some(icon), word.into()))?
            }
            _ => {
                let label = hud.label(action)?;
                match (label.split_once(" stick "), Icon::for_key(&label)) {
                    (Some((side, _)), _) if phrase.actions.len() > 2 => {
                        Chip::words(&format!("{side} stick"))
                    }
                    (_, Some(icon)) => key(Some(icon), String::new()),
                    (_, None) => key(None, label),
                }
            }
        })
    };
    let mut chips: Vec<_> = phrase.actions.iter().filter_map(chip).collect();
    chips.dedup();
    // A finger taps the level view on and off.
    let toggles = *hud.device == Device::Touch && phrase.actions == [Action::LevelView];
    if phrase.held && !toggles && !chips.is_empty() {
        chips.insert(0, Chip::words("hold"));
    }
    chips
}
