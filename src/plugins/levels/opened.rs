//! A file that the player has opened: a level, or a replay.

use std::sync::Arc;

use rules::replay::{Outcome, ReadError, Replay, Source};

use super::id::LevelId;

pub enum OpenedFile {
    Level(LevelId),
    Replay(Arc<Replay>),
}

impl OpenedFile {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        // A level comes first, since one may quote a replay in a comment.
        LevelId::read(bytes).map(Self::Level).or_else(|fault| match Replay::read(bytes) {
            Ok(replay) => Ok(Self::Replay(replay.into())),
            Err(ReadError::NotAReplay) => Err(fault),
            Err(error) => Err(error.to_string()),
        })
    }
}

/// Finds the replay's level, and runs it through the rules there. A level `file` is used only if
/// the replay names one, and then in the place of the level that it holds.
pub fn verify(replay: &Replay, file: Option<LevelId>) -> Result<(LevelId, Outcome), String> {
    let level = match (&replay.level, file) {
        (Source::Shipped(name), _) => LevelId::named(replay.world(), name)?,
        (Source::Made(made), _) => LevelId::Made(*made),
        (Source::File(_), Some(file @ LevelId::Carried(_))) => file,
        (Source::File(_), _) if let Some(code) = &replay.level_code => {
            LevelId::from_code(code).map_err(|cause| format!("the replay's level: {cause}"))?
        }
        (source, _) => {
            return Err(format!(
                "the replay is of the level file \"{source}\", which must be opened first, or named after it to `katabasis replay`"
            ));
        }
    };
    let outcome = replay.verify(&level.build()).map_err(|error| error.to_string())?;
    Ok((level, outcome))
}
