//! Stores settings and progress, and moves levels, replays and saves to and from files.

mod autosave;
mod drafts;
mod files;
mod format;
mod lenient;
#[cfg_attr(target_arch = "wasm32", path = "local_storage.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "folder.rs")]
mod storage;
mod store;
mod unfinished;

use std::io;

use bevy::{prelude::*, window::ExitSystems};

use crate::{host::Downloads, systems::Step};
pub use drafts::Draft;
use files::FileDialog;
pub use files::request_for_file;
pub use storage::Storage;
pub use store::{SaveStore, SaveTrouble};

pub fn add(app: &mut App, storage: io::Result<Storage>) {
    let (store, settings, progress) = SaveStore::open(storage);
    app.insert_resource(store)
        .insert_resource(settings)
        .insert_resource(progress)
        .init_resource::<FileDialog>()
        .init_resource::<Downloads>()
        .add_systems(
            Update,
            (files::open_files, files::answer_file_requests).chain().before(Step::Answer),
        )
        .add_systems(Last, autosave::save_changes.after(ExitSystems));
}
