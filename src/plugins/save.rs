//! Settings, progress, and runs that are under way.

use std::io;

use bevy::{prelude::*, window::ExitSystems};

use crate::{
    save::{SaveStore, Storage},
    session::is_played,
    systems::{opening::reset_on_opening, save::*},
    worlds::CaveWorld,
};

pub fn add(app: &mut App, storage: io::Result<Storage>) {
    let (store, settings, progress) = SaveStore::open(storage);
    app.insert_resource(store)
        .insert_resource(settings)
        .insert_resource(progress)
        .init_resource::<WrittenRun>()
        .add_systems(
            Last,
            (
                reset_on_opening::<WrittenRun>,
                keep_unfinished_run.run_if(resource_exists::<CaveWorld>).run_if(is_played),
                save_changes,
            )
                .chain()
                .after(ExitSystems),
        );
}
