use std::f32::consts::{PI, TAU};

use glam::{Mat4, Vec4};
use katabasis_rules::{
    cave::*,
    space::{Direction, Slice},
};
use rand::RngExt;

use crate::fixtures::*;

pub fn assert_is_frame(Slice { right, up, forward, ana, .. }: Slice) {
    let frame = Mat4::from_cols(right, up, forward, ana);
    assert!((frame * frame.transpose()).abs_diff_eq(Mat4::IDENTITY, 1e-4), "{frame}");
    assert!(frame.determinant() > 0.0);
}

fn turned(turn: f32, tilt: f32) -> [Vec4; 3] {
    let facing = Facing::square(Direction::Y).looked(Look { turn, ..Look::default() }, tilt);
    facing.axes().map(|axis| axis.as_vec4())
}

#[test]
fn turning_and_twisting_keep_a_frame_and_never_move_up() {
    let (mut run, mut rng) = (hall([11, 0, 11, 7], &[]), rng(1));
    for _ in 0..20_000 {
        let [turn, twist, tilt] = [(); 3].map(|()| rng.random_range(-1.5..1.5));
        run.look(Look { turn, pitch: 0.0, twist }, tilt);
        assert_is_frame(run.slice(1.0, 0.0));
        assert!(run.slice(1.0, 0.0).up.abs_diff_eq(Vec4::Y, 1e-6));
    }
}

#[test]
fn a_half_turn_swings_w_by_twice_the_tilt_and_a_whole_turn_comes_back() {
    for tilt in [0.0, 30f32.to_radians(), DEFAULT_TILT] {
        let leaning_right = Vec4::X * tilt.cos() + Vec4::W * tilt.sin();
        assert!(turned(PI / 2.0, tilt)[1].abs_diff_eq(leaning_right, 1e-5));
        let [_, forward, ana] = turned(PI, tilt);
        assert!(forward.abs_diff_eq(-Vec4::Z, 1e-5));
        assert!((ana.w - (2.0 * tilt).cos()).abs() < 1e-5);
        for (axis, start) in turned(TAU, tilt).into_iter().zip([Vec4::X, Vec4::Z, Vec4::W]) {
            assert!(axis.abs_diff_eq(start, 1e-5));
        }
    }
}

#[test]
fn a_twist_turns_right_toward_ana_and_shows_in_the_readout() {
    let facing = Facing::square(Direction::Y).looked(Look { twist: 0.3, ..Look::default() }, 1.0);
    let [right, forward, _] = facing.axes().map(|axis| axis.as_vec4());
    assert!(right.abs_diff_eq(Vec4::new(0.3f32.cos(), 0.0, 0.0, 0.3f32.sin()), 1e-6));
    assert!(forward.abs_diff_eq(Vec4::Z, 1e-6));
    let (nearest, lean) = facing.w_readout();
    assert!(nearest == Direction::W.step() && (lean - 0.3).abs() < 1e-5);
}

#[test]
fn pitch_is_limited_and_input_that_is_not_finite_is_ignored() {
    let mut run = hall([11, 0, 11, 7], &[]);
    let before = run.slice(1.0, 0.0);
    run.look(Look { turn: f32::NAN, ..Look::default() }, DEFAULT_TILT);
    run.look(Look { turn: 1.0, ..Look::default() }, f32::INFINITY);
    hold(&mut run, walk(f32::NAN, f32::INFINITY, 1.0), 10);
    assert_eq!(run.slice(1.0, 0.0), before);
    run.look(Look { pitch: 9.0, ..Look::default() }, DEFAULT_TILT);
    assert_eq!(run.facing().pitch(), MAX_PITCH);
}

#[test]
fn squaring_up_and_facing_the_crystal_turn_smoothly_and_arrive() {
    let cave = shipped("kata");
    let mut sampler = Sampler::new(&cave, 2);
    for command in [Command::SquareUp, Command::FaceCrystal].repeat(40) {
        let mut run =
            Run::placed(cave.clone(), cave.start().stance.centre, sampler.facing(Direction::Y))
                .unwrap();
        let (walls, mut last) = (run.facing().orientation(), run.slice(1.0, 0.0));
        for tick in 0..40 {
            run.tick(if tick == 0 { command.into() } else { Intent::default() });
            for view in [0.5, 1.0].map(|between| run.slice(between, 0.0)) {
                assert!(
                    view.forward.distance(last.forward) < 0.1 && view.ana.distance(last.ana) < 0.1
                );
                last = view;
            }
        }
        if command == Command::SquareUp {
            assert!(run.facing().w_readout().1 < 1e-6);
            assert_eq!(run.facing().orientation(), walls);
        } else {
            assert!(last.locate(cave.crystal_centre()).normalize().abs_diff_eq(Vec4::Z, 1e-4));
        }
    }
}

#[test]
fn the_level_view_looks_along_the_floor_at_the_height_that_stops_a_walk() {
    let mut run = hall([11, 0, 11, 7], &[]);
    run.look(Look { turn: 1.0, pitch: 0.8, twist: 0.4 }, DEFAULT_TILT);
    let level = run.slice(1.0, 1.0);
    assert!(level.ana.abs_diff_eq(-Vec4::Y, 1e-5));
    assert_eq!(level.eye.y.floor(), 1.0);
}

#[test]
fn sampled_slices_repeat_and_lie_in_air_with_every_up() {
    let cave = shipped("wall");
    let (mut sampler, mut again) = (Sampler::new(&cave, 3), Sampler::new(&cave, 3));
    for up in Direction::ALL {
        for slant in Slant::ALL {
            let slice = sampler.slice(Some(up.into()), slant).unwrap();
            assert_eq!(Some(slice), again.slice(Some(up.into()), slant));
            assert_is_frame(slice);
            assert!(!is_rock(cave.grid(), slice.eye.floor().as_ivec4()));
            assert_eq!(slice.up.abs_diff_eq(up.vector(), 1e-6), slant == Slant::Squared);
        }
    }
}
