use glam::{UVec2, Vec2, Vec4};
use katabasis_scenery::{
    CameraUniform, Viewpoint,
    cave::{Overlay, Scenery, Uniforms},
};
use rules::{
    cave::Palette,
    space::{Lens, Slice},
};

use crate::baked::shipped_grid;

#[test]
fn traced_lights_fade_rather_than_pop_and_the_crystal_stays() {
    let grid = shipped_grid("down");
    let scenery = Scenery::new(&grid, 1, Palette::Fae);
    let shares = |step: u32| {
        let traced_lights =
            scenery.furnishing().traced_lights(grid.size().as_vec4() * step as f32 / 5000.0);
        assert_eq!((traced_lights.len(), traced_lights[0]), (8, (0, 1.0)));
        let mut shares = [0.0; 32];
        traced_lights.into_iter().for_each(|(light, share)| shares[light] = share);
        shares
    };
    for step in 0..5000 {
        let (before, after) = (shares(step), shares(step + 1));
        assert!(before.iter().zip(after).all(|(a, b)| (a - b).abs() < 0.02));
    }
    assert_ne!(shares(0).map(|share| share > 0.0), shares(5000).map(|share| share > 0.0));
}

#[test]
fn uniforms_fit_webgl() {
    assert!(size_of::<Uniforms>() <= 16 * 1024 && size_of::<Uniforms>().is_multiple_of(16));
}

fn view(slice: Slice, time: f32) -> Viewpoint {
    let lens = Lens::new(Lens::DEFAULT_FOV_DEGREES, Vec2::ONE);
    Viewpoint { slice, lens, size: UVec2::splat(100), time, swing: 0.0 }
}

#[test]
fn a_calm_cave_stands_still() {
    let scenery = Scenery::new(&shipped_grid("down"), 1, Palette::Fae);
    let slice = Slice::squared_up(Vec4::new(15.0, 10.5, 6.0, 7.0));
    // The camera, which has the time in it, comes first.
    let past_camera = |time: f32, reduced_motion: bool| {
        let uniforms =
            scenery.uniforms(&view(slice, time), &Overlay { reduced_motion, ..Overlay::default() });
        bytemuck::bytes_of(&uniforms)[size_of::<CameraUniform>()..].to_vec()
    };
    assert!(past_camera(1.0, true) == past_camera(2.0, true));
    assert!(past_camera(1.0, false) != past_camera(2.0, false));
}

#[test]
fn any_eye_has_a_frame_and_the_same_one_each_time() {
    let scenery = Scenery::new(&shipped_grid("down"), 1, Palette::Fae);
    let goal = scenery.furnishing().lights[0].at;
    for eye in [goal, Vec4::NEG_ONE, Vec4::MAX, Vec4::NEG_INFINITY, Vec4::NAN] {
        let overlay = Overlay {
            up: eye,
            wisp: Some(eye),
            label_walls: true,
            seconds_since_win: 1.0,
            ..Overlay::default()
        };
        let frame = || scenery.uniforms(&view(Slice::squared_up(eye), 1e9), &overlay);
        assert!(bytemuck::bytes_of(&frame()) == bytemuck::bytes_of(&frame()));
    }
}
