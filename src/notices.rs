//! What the game has to tell the player.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::input::Action;

/// A few words, and the actions whose bindings are shown after them.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub text: String,
    pub actions: Vec<Action>,
}

impl Phrase {
    pub fn new(text: impl Into<String>, actions: &[Action]) -> Self {
        Self { text: text.into(), actions: actions.into() }
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    /// Each waits in front of the next menu until it is dismissed.
    pub problems: VecDeque<String>,
    /// An answer to what the player just did, and the seconds that it has left.
    remark: Option<(Phrase, f32)>,
    /// Shown for as long as it holds: the guide's word, or a warning. It hides the lesson.
    pub advice: Option<Phrase>,
    pub lesson: Option<Phrase>,
    /// The word on a level file that is being edited: what is proved, or what is wrong.
    pub verdict: Option<Result<String, String>>,
}

impl Notices {
    pub fn remark(&mut self, text: impl Into<String>, actions: &[Action]) {
        let phrase = Phrase::new(text, actions);
        // Long enough to read at a slow 16 letters a second.
        let seconds = 1.5 + phrase.text.len() as f32 / 16.0;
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
