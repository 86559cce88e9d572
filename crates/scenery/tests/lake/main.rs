//! The lake's bakes, camera and uniforms.

mod bake;
mod camera;
mod uniforms;

use std::sync::{Arc, LazyLock};

use katabasis_scenery::lake::Scenery;
use rules::{
    lake::Course,
    level::{self, World, shipped},
};

/// Baked, with no islands, and with its textures not yet taken.
static VALLEY: LazyLock<Scenery> = LazyLock::new(|| {
    let mut scenery = Scenery::new();
    while scenery.refine() {}
    scenery
});

fn course_from(text: &str) -> Arc<Course> {
    Arc::new(Course::build(&level::parse(text).unwrap()).unwrap())
}

fn course(name: &str) -> Arc<Course> {
    course_from(shipped::find(World::Lake, name).unwrap().text)
}

fn courses() -> impl Iterator<Item = Arc<Course>> {
    shipped::all(World::Lake).map(|course| course_from(course.text))
}
