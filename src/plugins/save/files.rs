//! Opens levels, replays and saves from files, and exports replays and progress.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::{format, store::SaveStore};
use crate::{
    host::{self, Downloads, PickedFile},
    plugins::levels::{Driver, LevelId, OpenedFile, Progress, Request, Session, today, verify},
    resources::{Notices, Settings},
};

/// The dialog that is open. It ends in a file that was read, in nothing, or in a problem.
#[derive(Resource, Default)]
pub struct FileDialog(Option<Task<Result<Option<PickedFile>, String>>>);

pub fn answer_file_requests(
    mut requests: MessageReader<Request>,
    session: Option<Res<Session>>,
    downloads: Res<Downloads>,
    mut store: ResMut<SaveStore>,
    mut settings: ResMut<Settings>,
    mut progress: ResMut<Progress>,
    mut dialog: ResMut<FileDialog>,
    mut notices: ResMut<Notices>,
) {
    for request in requests.read() {
        let exported = match (request, &session) {
            (Request::ExportReplay, Some(session)) => {
                let Some(run) = session.best(&progress).and_then(|best| best.run()) else {
                    continue;
                };
                let stem = session.name.replace(|c: char| !c.is_alphanumeric(), "-");
                run.map_err(|error| error.to_string())
                    .and_then(|run| downloads.save(&stem, "replay", &run.to_text()))
            }
            (Request::ExportProgress, _) => {
                let text = store.export(&mut settings, &mut progress);
                downloads.save(&format!("katabasis-{}", today()), "json", &text)
            }
            (Request::Import(imported), _) => {
                host::ask_to_keep_storage();
                let gained = progress.merge(*imported.clone());
                let text = format!("It has been merged with yours. New or better bests: {gained}.");
                notices.alert("Progress imported", text);
                continue;
            }
            (Request::PickFile, _) => {
                dialog.0 = Some(IoTaskPool::get().spawn(host::pick_file()));
                continue;
            }
            _ => continue,
        };
        match exported {
            Ok(place) => notices.alert("Exported", format!("It is saved as {place}")),
            Err(cause) => notices.problem(format!("Nothing was exported: {cause}.")),
        }
    }
}

/// Opens a file that was chosen in the dialog, or dropped on the window.
pub fn open_files(
    session: Option<Res<Session>>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut last_level_file: Local<Option<LevelId>>,
    mut dialog: ResMut<FileDialog>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(Session { level: level @ LevelId::Carried(_), .. }) = session.as_deref() {
        *last_level_file = Some(level.clone());
    }
    let chosen = dialog.0.as_mut().and_then(check_ready);
    if chosen.is_some() {
        dialog.0 = None;
    }
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(PickedFile::read(path_buf)),
        _ => None,
    });
    for file in dropped.chain(chosen.and_then(Result::transpose)) {
        let request = file.and_then(|PickedFile { name, bytes }| {
            request_for_file(&bytes, last_level_file.clone())
                .map_err(|cause| format!("{name}: {cause}"))
        });
        match request {
            Ok(request) => _ = requests.write(request),
            Err(problem) => notices.problem(problem),
        }
    }
}

/// To play the level, watch the replay or import the save that a file holds. A replay made on a
/// level file needs that level as `open`.
pub fn request_for_file(bytes: &[u8], open: Option<LevelId>) -> Result<Request, String> {
    if let Some(save) = format::read_export(bytes) {
        let progress = save.map_err(|cause| format!("the save cannot be imported, as {cause}"))?;
        return Ok(Request::Import(progress.into()));
    }
    Ok(match OpenedFile::read(bytes)? {
        OpenedFile::Level(level) => Request::play(level),
        OpenedFile::Replay(replay) => {
            let (level, outcome) = verify(&replay, open)?;
            Request::Open { level, boat: outcome.boat(), driver: Driver::Replay(replay) }
        }
    })
}
