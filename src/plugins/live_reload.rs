//! Editing a level while playing it.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use crate::{
    launch::Launch,
    levels::LevelId,
    requests::Request,
    schedule::Step,
    session::{Opening, Session},
    systems::live_reload::*,
};

const POLL: Duration = Duration::from_millis(200);

pub fn add(app: &mut App, launch: &Launch) {
    if let (Some(path), Some(Request::Open { level: LevelId::File(level), .. })) =
        (&launch.watch, &launch.request)
    {
        app.insert_resource(WatchedFile::new(path.clone(), level.clone())).add_systems(
            Update,
            reload_when_saved
                .before(Step::Answer)
                .run_if(on_real_timer(POLL))
                .run_if(resource_exists::<Session>)
                .run_if(not(resource_exists::<Opening>)),
        );
    }
}
