//! Opens levels, replays and saves from files, and exports replays and progress.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::{format, store::SaveStore};
use crate::{
    host::{self, Downloads, PickedFile},
    plugins::levels::{
        Driver, LevelId, OpenedFile, Progress, Request, Session, ToEdit, today, verify,
    },
    resources::{Menu, Notices, Settings},
};

/// The dialog that is open. It ends in a file that was read, in nothing, or in a problem.
#[derive(Resource, Default)]
pub struct FileDialog {
    task: Option<Task<Result<Option<PickedFile>, String>>>,
    is_for_editing: bool,
}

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
                let stem = file_stem(&session.name);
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
            (Request::ExportLevel(level), _) => {
                let extension = format!("{}.ron", level.world());
                downloads.save(&file_stem(level.name()), &extension, &level.to_ron())
            }
            (Request::PickFile | Request::PickFileToEdit, _) => {
                dialog.task = Some(IoTaskPool::get().spawn(host::pick_file()));
                dialog.is_for_editing = matches!(request, Request::PickFileToEdit);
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

/// A name may hold anything, and 80 letters of some scripts are too long for a file's.
fn file_stem(name: &str) -> String {
    let stem: String =
        name.chars().take(50).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    if stem.is_empty() { "level".into() } else { stem }
}

/// Opens a file that was chosen in the dialog, or dropped on the window.
pub fn open_files(
    session: Option<Res<Session>>,
    menu: Res<State<Menu>>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut last_level_file: Local<Option<LevelId>>,
    mut dialog: ResMut<FileDialog>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(Session { level: level @ LevelId::Carried(_), .. }) = session.as_deref() {
        *last_level_file = Some(level.clone());
    }
    let chosen = dialog.task.as_mut().and_then(check_ready);
    let edits = match chosen {
        Some(_) => std::mem::take(&mut *dialog).is_for_editing,
        None => matches!(**menu, Menu::Editor | Menu::MyLevels),
    };
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(PickedFile::read(path_buf)),
        _ => None,
    });
    for file in dropped.chain(chosen.and_then(Result::transpose)) {
        let request = file.and_then(|PickedFile { name, bytes }| {
            let request = match edits {
                true => ToEdit::read(&bytes).map(Request::Edit),
                false => request_for_file(&bytes, last_level_file.clone()),
            };
            request.map_err(|cause| format!("{name}: {cause}"))
        });
        match request {
            Ok(request) => _ = requests.write(request),
            Err(problem) => notices.problem(problem),
        }
    }
}

/// To play the level, watch the replay or import the save that a file holds. A replay that
/// names a level file and does not hold it needs that level as `open`.
pub fn request_for_file(bytes: &[u8], open: Option<LevelId>) -> Result<Request, String> {
    if let Some(save) = format::read_export(bytes) {
        let progress = save.map_err(|cause| format!("the save cannot be imported, as {cause}"))?;
        return Ok(Request::Import(progress.into()));
    }
    Ok(match OpenedFile::read(bytes)? {
        OpenedFile::Level(level) => Request::play(level),
        OpenedFile::Replay(replay) => {
            let (level, outcome) = verify(&replay, open.filter(|_| replay.level_code.is_none()))?;
            Request::Open { level, boat: outcome.boat(), driver: Driver::Replay(replay) }
        }
    })
}
