//! Opens levels and replays from files, and exports replays.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use crate::{
    host,
    levels::{LevelId, Opened},
    notices::Notices,
    requests::Request,
    save::Progress,
    session::Session,
};

/// The dialog that is open. It ends in a file that was read, in nothing, or in a problem.
#[derive(Resource, Default)]
pub struct Dialog(Option<Task<Result<Option<Opened>, String>>>);

pub fn open_dialogs(
    mut requests: MessageReader<Request>,
    session: Option<Res<Session>>,
    progress: Res<Progress>,
    mut dialog: ResMut<Dialog>,
) {
    for request in requests.read() {
        match (request, &session) {
            (Request::PickFile, _) => dialog.0 = Some(IoTaskPool::get().spawn(pick())),
            (Request::ExportReplay, Some(session)) => {
                let Some(text) = session.best(&progress).and_then(|best| best.replay.clone())
                else {
                    continue;
                };
                let stem = session.name.replace(|c: char| !c.is_alphanumeric(), "-");
                let export = async move {
                    host::export(format!("{stem}.replay"), text).await.map(|()| None)
                };
                dialog.0 = Some(IoTaskPool::get().spawn(export));
            }
            _ => {}
        }
    }
}

async fn pick() -> Result<Option<Opened>, String> {
    let file = host::pick_file().await?;
    file.map(|(name, bytes)| Opened::read(&bytes).map_err(|cause| format!("{name}: {cause}")))
        .transpose()
}

pub fn close_dialogs(
    session: Option<Res<Session>>,
    mut last_level_file: Local<Option<LevelId>>,
    mut dialog: ResMut<Dialog>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(Session { level: level @ LevelId::File(_), .. }) = session.as_deref() {
        *last_level_file = Some(level.clone());
    }
    let Some(outcome) = dialog.0.as_mut().and_then(check_ready) else { return };
    dialog.0 = None;
    match outcome.and_then(|file| {
        file.map(|file| Request::for_file(file, last_level_file.clone())).transpose()
    }) {
        Ok(request) => _ = requests.write_batch(request),
        Err(problem) => notices.problems.push_back(problem),
    }
}
