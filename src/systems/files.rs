//! Opens levels and replays from files, and exports replays, through the platform's own dialogs.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use rfd::AsyncFileDialog;

use crate::{
    levels::Opened, notices::Notices, requests::Request, save::Progress, session::Session,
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
                let Some(text) = progress.best(&session.key()).and_then(|best| best.replay.clone())
                else {
                    continue;
                };
                let stem: String = session
                    .name
                    .chars()
                    .map(|c| if c.is_alphanumeric() { c } else { '-' })
                    .take(60)
                    .collect();
                dialog.0 = Some(IoTaskPool::get().spawn(export(format!("{stem}.replay"), text)));
            }
            _ => {}
        }
    }
}

async fn pick() -> Result<Option<Opened>, String> {
    let dialog = AsyncFileDialog::new().add_filter("Levels and replays", &["ron", "replay"]);
    let Some(file) = dialog.pick_file().await else { return Ok(None) };
    let opened = Opened::read(&crate::host::read_picked(&file).await?);
    opened.map(Some).map_err(|cause| format!("{}: {cause}", file.file_name()))
}

async fn export(name: String, text: String) -> Result<Option<Opened>, String> {
    if let Some(file) = AsyncFileDialog::new().set_file_name(name).save_file().await {
        let written = file.write(text.as_bytes()).await;
        written.map_err(|error| format!("{} could not be written: {error}", file.file_name()))?;
    }
    Ok(None)
}

pub fn close_dialogs(
    session: Option<Res<Session>>,
    mut dialog: ResMut<Dialog>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    let Some(outcome) = dialog.0.as_mut().and_then(check_ready) else { return };
    dialog.0 = None;
    let open = session.map(|session| session.level.clone());
    match outcome.and_then(|opened| opened.map(|opened| opened.request(open)).transpose()) {
        Ok(request) => _ = requests.write_batch(request),
        Err(problem) => notices.problems.push_back(problem),
    }
}
