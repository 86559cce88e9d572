//! The two honeycombs, as the shaders draw them.

use bevy::prelude::*;
use image::RgbaImage;
use katabasis::{
    cli::offscreen::{OffscreenRenderer, differing},
    plugins::{
        cave::tools::BakedCave,
        levels::LevelId,
        screen::ShaderVariant,
        tools::{Baked, viewpoint},
    },
};
use rules::{
    cave::{Run, Voxel},
    level::{Built, World},
    space::Slice,
};
use scenery::cave::{LitWall, Overlay, cast_cells, nearest_wall, sight};

use crate::{
    picture::{SIZE, most_wrong_hits, tuned_against_plain, views},
    support::HONEYCOMBS,
};

fn baked(renderer: &mut OffscreenRenderer, text: &str) -> BakedCave {
    let Built::Cave(cave) = LevelId::read(text.as_bytes()).unwrap().build() else { unreachable!() };
    let mut baked = BakedCave::new(&cave);
    renderer.upload(World::Cave, baked.take_texels());
    baked
}

/// A view with no aids, and then with `overlay`.
fn drawn(
    renderer: &mut OffscreenRenderer,
    baked: &BakedCave,
    slice: Slice,
    overlay: Overlay,
) -> Vec<RgbaImage> {
    let view = viewpoint(slice, SIZE, 0.0, 0.0);
    let frames = [Overlay::default(), overlay].map(|overlay| baked.frame(&view, &overlay));
    renderer.trace(ShaderVariant::Decorated, &frames)
}

#[test]
fn the_cells_that_are_hit_agree_with_the_cpu_caster() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    for text in HONEYCOMBS {
        let baked = baked(&mut renderer, text);
        let honeycomb = baked.cave.cells().honeycomb().unwrap();
        let cast = |eye, ray| cast_cells(honeycomb, eye, ray, |kind| kind == Voxel::Rock).pixel();
        let wrong = most_wrong_hits(&mut renderer, &baked, cast);
        // The shader steps over slivers that are thinner than 1/5000 of a cell.
        assert!(wrong < 0.004, "{}: {wrong}", baked.cave.file().name);
    }
}

#[test]
fn the_tuned_picture_is_the_plain_picture() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    for text in HONEYCOMBS {
        let baked = baked(&mut renderer, text);
        let (views, frames): (Vec<_>, Vec<_>) = views(&baked).into_iter().unzip();
        for (view, share) in views.iter().zip(tuned_against_plain(&mut renderer, &frames)) {
            assert!(share < 0.003, "{}: {share} differ at {view:?}", baked.cave.file().name);
        }
    }
}

#[test]
fn a_previewed_wall_is_lit_and_no_other_is() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    for text in HONEYCOMBS {
        let baked = baked(&mut renderer, text);
        let (cave, slice) = (&baked.cave, Run::new(baked.cave.clone()).slice(1.0, 0.0));
        let lens = viewpoint(slice, SIZE, 0.0, 0.0).lens;
        let wall_at = |x: u32, y: u32| {
            let screen = (UVec2::new(x, y).as_vec2() + 0.5) / SIZE.as_vec2() * 2.0 - 1.0;
            let ray = slice.ray(lens, screen * Vec2::new(1.0, -1.0));
            nearest_wall(
                cave.lattice(),
                sight(cave.cells(), slice.eye, ray, |it| it == Voxel::Rock).normal,
            )
        };
        let up = wall_at(SIZE.x / 2 - 5, SIZE.y / 3).unwrap();
        let lit_wall = Some(LitWall { up, feet: None, strength: 1.0 });
        let images = drawn(&mut renderer, &baked, slice, Overlay { lit_wall, ..default() });
        // The pixels of other walls and then of this one: how many there are, and how many brighten.
        let mut counts = [[0; 2]; 2];
        for ((x, y, bare), lit) in images[0].enumerate_pixels().zip(images[1].pixels()) {
            let gain: i32 = (0..3).map(|it| i32::from(lit[it]) - i32::from(bare[it])).sum();
            let count = &mut counts[usize::from(wall_at(x, y) == Some(up))];
            *count = [count[0] + 1, count[1] + usize::from(gain > 6)];
        }
        let [[others, wrongly], [own, rightly]] = counts;
        assert!(own > 500 && rightly > own * 2 / 3 && wrongly < others / 50, "{up}: {counts:?}");
    }
}

#[test]
fn the_raft_is_drawn_underfoot_and_nowhere_else() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    let baked = baked(&mut renderer, HONEYCOMBS[1]);
    let level = Run::new(baked.cave.clone()).slice(1.0, 0.0);
    let overlay = Overlay { raft: Some((level.eye - Vec4::Y * 2.5, 1.0)), ..default() };
    let [down, ahead] = [-1.4, 0.3].map(|pitch| {
        let images = drawn(&mut renderer, &baked, level.pitched(pitch), overlay);
        differing(&images[0], &images[1])
    });
    assert!(down > 0.2 && ahead == 0.0, "{down} {ahead}");
}

#[test]
fn the_map_shows_the_cells_in_the_middle_of_an_empty_ground() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    for text in HONEYCOMBS {
        let mut baked = baked(&mut renderer, text);
        let frames = baked.map_frames(SIZE, 2);
        renderer.upload(World::Cave, baked.take_texels());
        for image in renderer.trace(ShaderVariant::Fine, &frames) {
            let is_rock = |pixel: &&image::Rgba<u8>| pixel[0].max(pixel[1]) > 90;
            let share = image.pixels().filter(is_rock).count() as f32 / image.pixels().len() as f32;
            assert!((0.04..0.6).contains(&share) && !is_rock(&image.get_pixel(0, 0)), "{share}");
        }
    }
}
