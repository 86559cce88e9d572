//! The shaders, on whatever adapter there is. With none, these fail.

use std::{any::Any, path::Path};

use bevy::prelude::*;
use image::imageops::{FilterType, resize};
use katabasis::{
    cli::offscreen::{OffscreenRenderer, differing},
    plugins::{
        cave::tools::BakedCave,
        lake::tools::BakedLake,
        levels::LevelId,
        screen::{ShaderVariant, TracedFrame},
        tools::{Baked, viewpoint},
        worlds,
    },
};
use rules::{
    cave::{Orientation, Run, Sampler, Slant, UpName},
    level::{World, shipped},
    space::Direction,
};
use scenery::{
    Viewpoint,
    cave::{LitWall, MapCamera, MapSlice, Overlay, cast},
    lake::Moment,
};

/// Odd, so that a squared-up view has rays exactly along the grid.
pub const SIZE: UVec2 = UVec2::new(161, 91);

fn baked(renderer: &mut OffscreenRenderer, world: World, name: &str) -> Box<dyn Baked> {
    let mut baked = (worlds::tools(world).bake)(&LevelId::named(world, name).unwrap().build());
    renderer.upload(world, baked.take_texels());
    baked
}

pub fn baked_as<B: Baked>(renderer: &mut OffscreenRenderer, world: World, name: &str) -> Box<B> {
    (baked(renderer, world, name) as Box<dyn Any>).downcast().unwrap()
}

/// Squared up, slanted and mid-flip, with each of up to eight ups.
pub fn views(baked: &BakedCave) -> Vec<(Viewpoint, TracedFrame)> {
    let (mut sampler, ups) = (Sampler::new(&baked.cave, 4), baked.cave.lattice().ups());
    let ups = ups.clone().step_by(ups.len().div_ceil(8));
    let view = |(up, slant): (UpName, _)| {
        let view = viewpoint(sampler.slice(Some(up), slant).unwrap(), SIZE, 0.0, 0.0);
        (view, baked.frame(&view, &Overlay { up: up.vector().as_vec4(), ..default() }))
    };
    ups.flat_map(|up| Slant::ALL.map(|slant| (up, slant))).map(view).collect()
}

/// The greatest share of any view's pixels that show another hit than `cast` gives for their ray, on
/// either path.
pub fn most_wrong_hits(
    renderer: &mut OffscreenRenderer,
    baked: &BakedCave,
    cast: impl Fn(Vec4, Vec4) -> [u8; 4],
) -> f32 {
    let (views, frames): (Vec<_>, Vec<_>) = views(baked).into_iter().unzip();
    let drawn = [true, false].map(|plain| renderer.trace(ShaderVariant::Hits { plain }, &frames));
    let wrong_share = |(view, pixels): (&Viewpoint, &image::RgbaImage)| {
        let wrong = pixels.enumerate_pixels().filter(|&(x, y, pixel)| {
            let screen = ((UVec2::new(x, y).as_vec2() + 0.5) / SIZE.as_vec2() * 2.0 - 1.0)
                * Vec2::new(1.0, -1.0);
            let expected = cast(view.slice.eye, view.slice.ray(view.lens, screen));
            expected.iter().zip(pixel.0).any(|(expected, drawn)| expected.abs_diff(drawn) > 1)
        });
        wrong.count() as f32 / pixels.pixels().len() as f32
    };
    drawn.iter().flat_map(|drawn| views.iter().zip(drawn)).map(wrong_share).fold(0.0, f32::max)
}

pub fn tuned_against_plain(renderer: &mut OffscreenRenderer, frames: &[TracedFrame]) -> Vec<f64> {
    let [plain, tuned] =
        [ShaderVariant::Plain, ShaderVariant::Tuned].map(|style| renderer.trace(style, frames));
    let colours: std::collections::HashSet<_> =
        plain.iter().flat_map(|image| image.pixels()).collect();
    assert!(colours.len() > 500, "the picture is blank");
    plain.iter().zip(&tuned).map(|(plain, tuned)| differing(plain, tuned)).collect()
}

#[test]
fn the_caves_hits_agree_with_the_cpu_caster() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    let baked = baked_as::<BakedCave>(&mut renderer, World::Cave, "ceiling");
    let grid = baked.cave.grid();
    let wrong = most_wrong_hits(&mut renderer, &baked, |eye, ray| cast(grid, eye, ray).pixel());
    // A ray that grazes an edge may fall either side of it.
    assert!(wrong < 0.001, "{wrong}");
}

#[test]
fn the_tuned_cave_is_the_plain_cave() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    for name in ["round", "ceiling", "toll", "eddy"] {
        let baked = baked_as::<BakedCave>(&mut renderer, World::Cave, name);
        let (views, frames): (Vec<_>, Vec<_>) = views(&baked).into_iter().unzip();
        for (view, share) in views.iter().zip(tuned_against_plain(&mut renderer, &frames)) {
            assert!(share < 0.001, "{name}: {share} differ at {view:?}");
        }
    }
}

#[test]
fn the_tuned_lake_is_the_plain_lake() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    for entry in shipped::all(World::Lake).step_by(3) {
        let frames = baked(&mut renderer, World::Lake, &entry.name).random_frames(SIZE, 9, 4, 0.0);
        let shares = tuned_against_plain(&mut renderer, &frames);
        assert!(shares.iter().sum::<f64>() / 4.0 < 0.005, "{}: {shares:?}", entry.name);
    }
}

/// It is the full look, less the dearest effects.
#[test]
fn the_middle_quality_is_nearer_the_full_look_than_the_bare_picture_is() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    for (world, name) in [(World::Cave, "down"), (World::Lake, "into-w")] {
        let frames = baked(&mut renderer, world, name).random_frames(SIZE, 2, 4, 0.0);
        let fine = renderer.trace(ShaderVariant::Fine, &frames);
        let [middle, bare] = [ShaderVariant::Decorated, ShaderVariant::Tuned].map(|style| {
            let drawn = renderer.trace(style, &frames);
            drawn.iter().zip(&fine).map(|(drawn, fine)| differing(drawn, fine)).sum::<f64>() / 4.0
        });
        assert!(middle > 0.0 && middle < bare / 2.0, "{name}: {middle} and {bare} differ");
    }
}

#[test]
fn each_of_the_caves_aids_is_drawn_where_it_belongs() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    let baked = baked_as::<BakedCave>(&mut renderer, World::Cave, "round");
    let run = Run::new(baked.cave.clone());
    let view = viewpoint(run.slice(1.0, 0.0), SIZE, 0.0, 0.0);
    // The middle of the pixels that `overlay` changes, from −1 to 1 across and up, and their mean change.
    let mut change = |overlay: Overlay| {
        let frames = [Overlay::default(), overlay].map(|overlay| baked.frame(&view, &overlay));
        let drawn = renderer.trace(ShaderVariant::Decorated, &frames);
        let (mut place, mut colour, mut weight) = (Vec2::ZERO, Vec3::ZERO, 0.0);
        for ((x, y, bare), marked) in drawn[0].enumerate_pixels().zip(drawn[1].pixels()) {
            let gain =
                Vec3::from_array([0, 1, 2].map(|i| f32::from(marked[i]) - f32::from(bare[i])));
            let screen = (UVec2::new(x, y).as_vec2() + 0.5) / SIZE.as_vec2() * 2.0 - 1.0;
            place += screen * Vec2::new(1.0, -1.0) * gain.length_squared();
            (colour, weight) = (colour + gain, weight + gain.length_squared());
        }
        assert!(weight > 1000.0, "{overlay:?} changes nothing");
        (place / weight, colour)
    };
    let on_screen = |at| view.lens.project(view.slice.locate(at)).unwrap();

    let wisp = view.slice.eye + Vec4::new(2.0, 1.0, 5.0, 0.0);
    let (place, _) = change(Overlay { wisp: Some(wisp), ..default() });
    assert!(place.distance(on_screen(wisp)) < 0.15, "the wisp is at {place}");

    let lit = LitWall { up: (-Direction::X).into(), feet: None, strength: 1.0 };
    let (place, colour) = change(Overlay { lit_wall: Some(lit), ..default() });
    assert!(place.x > 0.3 && colour.x > colour.z, "the lit wall is at {place}, and gains {colour}");

    let (place, _) = change(Overlay { label_walls: true, ..default() });
    assert!(place.y > -0.2, "the glyphs are at {place}, and not on the walls");

    let (place, _) = change(Overlay { show_flip_room: true, ..default() });
    assert!(place.y < -0.3, "the rings are at {place}, and not on the floor");

    // The wall ahead ends toward ana, so it gains teal.
    let (_, colour) = change(Overlay { tint_walls: true, ..default() });
    assert!(colour.y > colour.x && colour.y > 0.0, "the wall gains {colour}");
}

/// Pixels that are plainly teal.
fn teal_share(image: &image::RgbaImage) -> f32 {
    let is_teal = |image::Rgba([r, g, b, _]): &&image::Rgba<u8>| *g > r.saturating_add(30) && b > r;
    image.pixels().filter(is_teal).count() as f32 / image.pixels().len() as f32
}

#[test]
fn the_map_shows_the_bridge_that_lies_ana_until_it_is_slid_there() {
    let mut renderer = OffscreenRenderer::new(SIZE);
    let mut baked = baked_as::<BakedCave>(&mut renderer, World::Cave, "span");
    let [gap, bridge] = [6, 11].map(|layer| {
        let shown =
            MapSlice { frame: baked.cave.cells().frames()[0], axes: Orientation::UPRIGHT, layer };
        let frame = baked.map_frame(shown, MapCamera { yaw: 0.0, pitch: -1.3, zoom: 0.0 }, SIZE);
        renderer.upload(World::Cave, baked.take_texels());
        teal_share(&renderer.trace(ShaderVariant::Fine, &[frame])[0])
    });
    assert!(gap > 0.003 && bridge < gap / 4.0, "{gap} {bridge}");
}

/// After a change to the look, run with `BLESS=1`, and look at the new images before committing.
#[test]
fn the_look_is_as_in_the_reference_images() {
    let size = UVec2::new(320, 180);
    let mut renderer = OffscreenRenderer::new(size);
    for (world, name, swing) in [
        (World::Cave, "down", 0.0),
        (World::Cave, "round", 1.0),
        (World::Cave, "eddy", 0.0),
        (World::Cave, "toll", 0.0),
        (World::Cave, "scarp", 0.0),
        (World::Cave, "thaw", 0.0),
        (World::Lake, "into-w", 0.0),
        (World::Lake, "into-w", 1.0),
    ] {
        let frame = match world {
            World::Cave => {
                let baked = baked_as::<BakedCave>(&mut renderer, world, name);
                let slice = Run::new(baked.cave.clone()).slice(1.0, swing);
                baked.frame(&viewpoint(slice, size, 0.0, swing), &default())
            }
            World::Lake => {
                let baked = baked_as::<BakedLake>(&mut renderer, world, name);
                baked.frame(
                    &Moment::sailed(baked.course.clone(), baked.course.boat(), 9.0),
                    size,
                    swing,
                )
            }
        };
        // Halved, so that a glint that one driver places differently does not count.
        let drawn = resize(
            &renderer.present(ShaderVariant::Fine, &frame),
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
