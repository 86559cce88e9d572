//! What the game has to tell the player.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::action::Action;

/// A few words, and the actions whose bindings are shown after them.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub text: String,
    pub actions: Vec<Action>,
    /// The actions must be held, and not only pressed.
    pub held: bool,
}

impl Phrase {
    pub fn new(text: impl Into<String>, actions: &[Action]) -> Self {
        Self { text: text.into(), actions: actions.into(), held: false }
    }
}

/// Something that the player must read and dismiss.
#[derive(Clone, Debug, PartialEq)]
pub struct Alert {
    pub title: &'static str,
    pub text: String,
}

#[derive(Resource, Default)]
pub struct Notices {
    /// The first stands in front of any menu, and pauses play.
    pub alerts: VecDeque<Alert>,
    /// An answer to what the player just did, and the seconds that it has left.
    remark: Option<(Phrase, f32)>,
    /// A prompt that hides the lesson: the guide's advice, a warning, or whose run is being watched.
    pub advice: Option<Phrase>,
    pub lesson: Option<Phrase>,
    /// What `check` says of the level file that is being edited: its proof, or its fault.
    pub verdict: Option<Result<String, String>>,
}

impl Notices {
    pub fn alert(&mut self, title: &'static str, text: impl ToString) {
        self.alerts.push_back(Alert { title, text: text.to_string() });
    }

    pub fn problem(&mut self, text: impl ToString) {
        self.alert("Something is amiss", text);
    }

    pub fn remark(&mut self, text: impl Into<String>, actions: &[Action]) {
        let phrase = Phrase::new(text, actions);
        // Long enough to read at a slow 16 letters a second.
        let seconds = 1.5 + phrase.text.chars().count() as f32 / 16.0;
        self.remark = Some((phrase, seconds));
    }

    pub fn age(&mut self, seconds: f32) {
        count_down(&mut self.remark, seconds);
    }

    pub fn latest_remark(&self) -> Option<&Phrase> {
        self.remark.as_ref().map(|(phrase, _)| phrase)
    }

    /// Forgets what was said in play.
    pub fn clear(&mut self) {
        (self.remark, self.advice, self.lesson) = (None, None, None);
    }
}

/// Takes `seconds` from something shown for a time, which goes when it has none left.
pub fn count_down<T>(shown: &mut Option<(T, f32)>, seconds: f32) {
    shown.take_if(|(_, left)| {
        *left -= seconds;
        *left <= 0.0
    });
}
