//! Settings and progress.

use std::io;

use bevy::{prelude::*, window::ExitSystems};

use crate::{
    save::{Keeper, Storage},
    systems::save::save_changes,
};

pub fn add(app: &mut App, storage: io::Result<Storage>) {
    let (keeper, settings, progress) = Keeper::open(storage);
    app.insert_resource(keeper)
        .insert_resource(settings)
        .insert_resource(progress)
        .add_systems(Last, save_changes.after(ExitSystems));
}
