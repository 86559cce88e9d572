//! The shaders, on whatever adapter there is. With none, these fail.

use std::path::Path;

use bevy::prelude::*;
use image::imageops::{FilterType, resize};
use katabasis::{
    cli::{
        stage::{CaveStage, Stage, viewpoint},
        studio::{Frame, Studio, differing},
    },
    levels::{Builder, LevelId, campaign},
    render::Style,
};
use rules::{
    cave::{Run, Sampler, Slant},
    level::World,
    space::Direction,
};
use scenery::{
    Viewpoint,
    cave::{Marks, cast},
    lake::Moment,
};

/// Odd, so that a squared-up view has rays exactly along the grid.
const SIZE: UVec2 = UVec2::new(161, 91);

fn stage(studio: &mut Studio, world: World, name: &str) -> Stage {
    let mut stage = Stage::new(&Builder::new(LevelId::named(world, name).unwrap()).finish());
    stage.upload(studio);
    stage
}

/// Squared up, slanted and mid-flip, with each of the eight ups.
fn views(stage: &CaveStage) -> Vec<(Viewpoint, Frame)> {
    let mut sampler = Sampler::new(&stage.cave, 4);
    let cases = Direction::ALL.into_iter().flat_map(|up| Slant::ALL.map(|slant| (up, slant)));
    let view = |(up, slant): (Direction, _)| {
        let view = viewpoint(sampler.slice(Some(up), slant).unwrap(), SIZE, 0.0, 0.0);
        (view, stage.frame(&view, &Marks { up: up.vector(), ..default() }))
    };
    cases.map(view).collect()
}

fn tuned_against_plain(studio: &mut Studio, frames: &[Frame]) -> Vec<f64> {
    let [plain, tuned] = [Style::Plain, Style::Tuned].map(|style| studio.trace(style, frames));
    let colours: std::collections::HashSet<_> =
        plain.iter().flat_map(|image| image.pixels()).collect();
    assert!(colours.len() > 500, "the picture is blank");
    plain.iter().zip(&tuned).map(|(plain, tuned)| differing(plain, tuned)).collect()
}

#[test]
fn the_caves_hits_agree_with_the_cpu_caster() {
    let mut studio = Studio::new(SIZE);
    let Stage::Cave(stage) = stage(&mut studio, World::Cave, "ceiling") else { unreachable!() };
    let (views, frames): (Vec<_>, Vec<_>) = views(&stage).into_iter().unzip();
    for plain in [true, false] {
        for (view, pixels) in views.iter().zip(studio.trace(Style::Hits { plain }, &frames)) {
            let wrong = pixels.enumerate_pixels().filter(|&(x, y, pixel)| {
                let screen = ((UVec2::new(x, y).as_vec2() + 0.5) / SIZE.as_vec2() * 2.0 - 1.0)
                    * Vec2::new(1.0, -1.0);
                let hit =
                    cast(stage.cave.grid(), view.slice.eye, view.slice.ray(view.lens, screen));
                hit.pixel()
                    .iter()
                    .zip(pixel.0)
                    .any(|(expected, drawn)| expected.abs_diff(drawn) > 1)
            });
            // A ray that grazes an edge may fall either side of it.
            assert!(wrong.count() < pixels.pixels().len() / 1000, "plain {plain}: {view:?}");
        }
    }
}

#[test]
fn the_tuned_cave_is_the_plain_cave() {
    let mut studio = Studio::new(SIZE);
    for name in ["round", "ceiling"] {
        let Stage::Cave(stage) = stage(&mut studio, World::Cave, name) else { unreachable!() };
        let (views, frames): (Vec<_>, Vec<_>) = views(&stage).into_iter().unzip();
        for (view, share) in views.iter().zip(tuned_against_plain(&mut studio, &frames)) {
            assert!(share < 0.001, "{name}: {share} differ at {view:?}");
        }
    }
}

#[test]
fn the_tuned_lake_is_the_plain_lake() {
    let mut studio = Studio::new(SIZE);
    for entry in campaign(World::Course).iter().step_by(3) {
        let frames = stage(&mut studio, World::Course, entry.name).random_frames(SIZE, 9, 4, 0.0);
        let shares = tuned_against_plain(&mut studio, &frames);
        assert!(shares.iter().sum::<f64>() / 4.0 < 0.005, "{}: {shares:?}", entry.name);
    }
}

/// After a change to the look, run with `BLESS=1`, and look at the new images before committing.
#[test]
fn the_look_is_as_in_the_reference_images() {
    let size = UVec2::new(320, 180);
    let mut studio = Studio::new(size);
    for (world, name, swing) in [
        (World::Cave, "down", 0.0),
        (World::Cave, "round", 1.0),
        (World::Course, "into-w", 0.0),
        (World::Course, "into-w", 1.0),
    ] {
        let frame = match stage(&mut studio, world, name) {
            Stage::Cave(stage) => stage.frame(
                &viewpoint(Run::new(stage.cave.clone()).slice(1.0, swing), size, 0.0, swing),
                &default(),
            ),
            Stage::Lake(stage) => stage.frame(
                &Moment::sailed(stage.course.clone(), stage.course.boat(), 9.0),
                size,
                swing,
            ),
        };
        // Halved, so that a glint that one driver places differently does not count.
        let drawn = resize(
            &studio.present(Style::Fine, &frame),
            size.x / 2,
            size.y / 2,
            FilterType::Triangle,
        );
        let view = if swing > 0.0 { "-level-view" } else { "" };
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/{name}{view}.png"));
        if std::env::var_os("BLESS").is_some() {
            drawn.save(&path).unwrap();
        }
        let share = differing(&drawn, &image::open(&path).unwrap().into_rgba8());
        assert!(share < 0.03, "{share} of {} differs", path.display());
    }
}
