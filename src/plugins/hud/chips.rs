//! What a phrase shows for its actions on the device in hand.

use bevy::prelude::MouseButton;

use super::painting::Hud;
use crate::{
    resources::{Action, Binding, Device, OnTouch, Phrase, Slot},
    ui::Icon,
};

#[derive(Clone, PartialEq)]
pub struct Chip {
    pub icon: Option<Icon>,
    pub word: String,
    /// A chip with an action is drawn as a key, and can be pressed. One without is plain words.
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
        Some(match (*hud.device, action.touch) {
            (Device::Keyboard, OnTouch::Drag) => {
                Chip::words(if grabbed { "mouse" } else { "click, or drag" })
            }
            (Device::Touch, OnTouch::Drag) => Chip::words("drag"),
            (Device::Touch, OnTouch::Stick) => Chip::words("stick"),
            (Device::Touch, OnTouch::Lever) => Chip::words("lever"),
            (Device::Touch, OnTouch::Button(icon, word) | OnTouch::Toggle(icon, word)) => {
                key(Some(icon), word.into())
            }
            (Device::Touch, OnTouch::Never) => return None,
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
    let toggles = *hud.device == Device::Touch
        && phrase.actions.iter().all(|action| matches!(action.touch, OnTouch::Toggle(..)));
    if let (Device::Keyboard, [action]) = (*hud.device, &phrase.actions[..]) {
        match hud.settings.bindings.get(*action, Slot::SecondKey) {
            Some(Binding::Mouse(MouseButton::Left)) if grabbed => {
                chips.push(Chip::words("or click"))
            }
            Some(Binding::Mouse(MouseButton::Right)) => chips.push(Chip::words("or right click")),
            _ => {}
        }
    }
    if phrase.held && !toggles && !chips.is_empty() {
        chips.insert(0, Chip::words("hold"));
    }
    chips
}
