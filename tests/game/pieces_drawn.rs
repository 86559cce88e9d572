//! The pieces, as the shaders draw them.

use bevy::prelude::*;
use image::{RgbaImage, imageops::crop_imm};
use katabasis::{
    cli::offscreen::{OffscreenRenderer, differing},
    plugins::{cave::tools::BakedCave, screen::ShaderVariant, tools::viewpoint},
};
use rules::{
    cave::{Run, ShownPieces, Sign, Up},
    level::World,
    space::Direction,
};
use scenery::{Viewpoint, cave::Overlay};

use crate::picture::{SIZE, baked_as};

/// A cave's first view, in which the pieces can be changed.
struct FirstView {
    renderer: OffscreenRenderer,
    baked: Box<BakedCave>,
    view: Viewpoint,
    at_start: ShownPieces,
}

impl FirstView {
    fn of(name: &str) -> Self {
        let mut renderer = OffscreenRenderer::new(SIZE);
        let baked = baked_as::<BakedCave>(&mut renderer, World::Cave, name);
        let run = Run::new(baked.cave.clone());
        let view = viewpoint(run.slice(1.0, 0.0), SIZE, 0.0, 0.0);
        Self { renderer, baked, view, at_start: run.shown_pieces(1.0) }
    }

    fn draw(&mut self, style: ShaderVariant, change: impl Fn(&mut ShownPieces)) -> RgbaImage {
        let mut pieces = self.at_start;
        change(&mut pieces);
        let frame = self.baked.frame(&self.view, &Overlay { pieces: Some(pieces), ..default() });
        self.renderer.trace(style, &[frame]).remove(0)
    }
}

/// The sum over all pixels of the change in each channel.
fn gain(before: &RgbaImage, after: &RgbaImage) -> Vec3 {
    let colour = |pixel: &image::Rgba<u8>| Vec3::from([0, 1, 2].map(|i| f32::from(pixel[i])));
    before.pixels().zip(after.pixels()).map(|(a, b)| colour(b) - colour(a)).sum()
}

#[test]
fn a_solid_veil_has_the_colour_of_its_up_and_fades_under_another() {
    let mut gossamer = FirstView::of("gossamer");
    let solid = gossamer.draw(ShaderVariant::Decorated, |_| {});
    let other = [Up::from(Direction::X); 2];
    let parted = gossamer.draw(ShaderVariant::Decorated, |pieces| pieces.ups = other);
    let gain = gain(&parted, &solid);
    assert!(differing(&parted, &solid) > 0.1 && gain.y > 2.0 * gain.z.max(0.0), "{gain}");
}

#[test]
fn a_gate_dissolves_bit_by_bit_and_the_tuned_path_keeps_up() {
    let mut toll = FirstView::of("toll");
    let shut = toll.draw(ShaderVariant::Tuned, |_| {});
    let changed = [0.3, 0.6, 1.0].map(|share| {
        let [plain, tuned] = [ShaderVariant::Plain, ShaderVariant::Tuned]
            .map(|style| toll.draw(style, |pieces| pieces.opened[Sign::Moon.index()] = share));
        assert!(differing(&plain, &tuned) < 0.003, "at {share}");
        differing(&shut, &tuned)
    });
    assert!(changed[0] > 0.0 && changed.is_sorted_by(|a, b| a < b), "{changed:?}");
}

#[test]
fn light_comes_through_a_gate_once_it_is_open() {
    let mut oyster = FirstView::of("oyster");
    let [shut, open] = [0.0, 1.0].map(|share| {
        let drawn = oyster.draw(ShaderVariant::Tuned, |pieces| pieces.opened = [share; 3]);
        // The gate is above the middle of the view, and this is the floor before it.
        crop_imm(&drawn, 0, SIZE.y * 2 / 3, SIZE.x, SIZE.y / 3).to_image()
    });
    assert!(gain(&shut, &open).x > 500.0, "{}", gain(&shut, &open));
}

#[test]
fn a_pearl_shrinks_as_it_leaves_the_slice_and_lights_the_floor() {
    let mut oyster = FirstView::of("oyster");
    let ahead = oyster.view.slice.eye + Vec4::new(0.0, -2.0, 6.0, 0.0);
    let [far, grazing, off, centred] = [40.0, 1.5, 0.9, 0.0].map(|ana| {
        let place = |pieces: &mut ShownPieces| {
            pieces.pearls[0].as_mut().unwrap().at = ahead + Vec4::W * ana;
        };
        oyster.draw(ShaderVariant::Decorated, place)
    });
    let white =
        |image: &RgbaImage| image.pixels().filter(|it| it.0.iter().all(|&c| c > 215)).count();
    let ball = |image| white(image).saturating_sub(white(&grazing));
    assert!(
        ball(&off) > 10 && ball(&centred) > 2 * ball(&off),
        "{} {}",
        ball(&off),
        ball(&centred)
    );
    // The bottom row is floor, beyond the pearl's halo.
    let bottom = |image: &RgbaImage| crop_imm(image, 0, SIZE.y - 1, SIZE.x, 1).to_image();
    assert!(gain(&bottom(&far), &bottom(&centred)).min_element() > SIZE.x as f32);
}
