//! Reloads a level file whenever it is saved.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    host,
    levels::{self, Built, LevelId, check},
    notices::Notices,
    requests::Request,
    session::{Driver, Opening, Session, Start},
    states::Menu,
};

/// Its contents are polled: that sees every way in which an editor can save, and is cheap.
#[derive(Resource)]
pub struct WatchedFile {
    path: PathBuf,
    contents: Result<Vec<u8>, String>,
    /// The last good version, and the word on the latest.
    level: Built,
    verdict: Result<String, String>,
}

impl WatchedFile {
    pub fn new(path: PathBuf, level: Built) -> Self {
        Self { contents: host::read_file(&path), verdict: judge(&level), path, level }
    }
}

fn judge(level: &Built) -> Result<String, String> {
    let (finding, claims) = check(level);
    claims.map(|()| finding.to_string()).map_err(|fault| format!("{finding}\n{fault}"))
}

pub fn reload_when_saved(
    mut commands: Commands,
    mut watched: ResMut<WatchedFile>,
    session: Res<Session>,
    menu: Res<State<Menu>>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    if session.built != watched.level {
        notices.verdict = None;
        return;
    }
    let contents = host::read_file(&watched.path);
    if contents != watched.contents {
        match contents.as_deref().map_err(Clone::clone).and_then(levels::read) {
            Ok(level) => {
                let mut opening =
                    Opening::new(LevelId::File(level.clone()), session.boat, Driver::Player);
                opening.start = Start::Edited;
                commands.insert_resource(opening);
                // These two speak of a run, or a world, that may have gone.
                if matches!(**menu, Menu::Results | Menu::Boats) {
                    requests.write(Request::Show(Menu::Pause));
                }
                (watched.verdict, watched.level) = (judge(&level), level);
            }
            Err(fault) => watched.verdict = Err(format!("Not reloaded: {fault}")),
        }
        watched.contents = contents;
    }
    notices.verdict = Some(watched.verdict.clone());
}
