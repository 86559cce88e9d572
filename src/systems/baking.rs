//! Bakes scenery a little each frame, and begins a level once it has a picture.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use rules::level::World;

use crate::{
    render::{Compiling, Picture},
    session::Session,
    worlds::{CaveScenery, LakeScenery},
};

/// Work in one frame while the player waits, and while they play.
pub const WAITING: Duration = Duration::from_millis(20);
const PLAYING: Duration = Duration::from_millis(3);
/// Between uploads of a bake that is under way.
const UPLOAD_EVERY: Duration = Duration::from_millis(400);

/// Whether any scenery is still being baked.
#[derive(Resource, Default)]
pub struct Baking(pub bool);

/// The cave that is up comes first. The lake's valley is baked in spare moments, to be ready.
pub fn bake_scenery(
    mut session: ResMut<Session>,
    cave: Option<ResMut<CaveScenery>>,
    mut lake: ResMut<LakeScenery>,
    compiling: Res<Compiling>,
    mut picture: ResMut<Picture>,
    mut baking: ResMut<Baking>,
    mut uploaded: Local<Option<Instant>>,
    mut frames_drawn: Local<u8>,
) {
    let start = Instant::now();
    let mut cave = cave.map(ResMut::into_inner);
    let drawable = |cave: &Option<&mut CaveScenery>, lake: &LakeScenery| {
        cave.as_ref().map_or(lake.is_drawable(), |cave| cave.is_drawable())
    };
    let mut more = true;
    while more && start.elapsed() < if drawable(&cave, &lake) { PLAYING } else { WAITING } {
        more = cave.as_mut().is_some_and(|cave| cave.refine()) || lake.refine();
    }
    baking.0 = more;
    if !drawable(&cave, &lake) {
        return;
    }
    if !session.begun || !more || uploaded.is_none_or(|at| at.elapsed() > UPLOAD_EVERY) {
        *uploaded = Some(start);
        match cave {
            Some(cave) => picture.upload(World::Cave, cave.take_texels()),
            None => picture.upload(World::Lake, lake.take_texels()),
        }
    }
    // The render world runs a frame behind, so only then is its word on compiling good.
    *frames_drawn = frames_drawn.saturating_add(1);
    if !session.begun && *frames_drawn > 3 && !compiling.get() {
        session.begun = true;
    }
}
