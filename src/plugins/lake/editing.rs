//! The picture of a course that is in the editor: the lake from above, with the boat at the start.

use std::sync::Arc;

use bevy::{platform::time::Instant, prelude::*};
use editing::Sketched;
use rules::{
    lake::{Balance, Race},
    level::World,
};
use scenery::lake::RaceState;

use super::picture::{LakeMaterial, LakeScenery};
use crate::plugins::{
    editor::OpenDraft,
    levels::MAX_FRAME_WORK,
    screen::{Picture, Tracer, Viewing},
};

pub fn show_draft(
    open: Res<OpenDraft>,
    mut scenery: ResMut<LakeScenery>,
    mut viewing: ResMut<Viewing>,
    mut picture: ResMut<Picture>,
    mut shown: Local<Option<Race>>,
) {
    let Some(Sketched::Course(course)) = open.editor.sketched() else { return };
    shown.take_if(|race| !Arc::ptr_eq(race.course(), course));
    let race = shown.get_or_insert_with(|| {
        viewing.retrace();
        Race::new(course.clone(), course.boat(), Balance::Cat)
    });
    scenery.set_course(course);
    let began = Instant::now();
    while began.elapsed() < MAX_FRAME_WORK && scenery.refine() {}
    if !scenery.is_drawable() {
        viewing.retrace();
        return picture.opacity = 0.0;
    }
    picture.upload(World::Lake, scenery.take_texels());
    if viewing.needs_tracing() {
        let state = RaceState { race, between_ticks: 1.0, ghost_race: None, reduced_motion: true };
        picture.frame =
            Some(LakeMaterial::frame(&scenery.uniforms(&viewing.viewpoint, &state), &[]));
    }
}
