//! The chase camera.

use std::f32::consts::PI;

use glam::{DVec3, Mat4, UVec2, Vec2, Vec4};
use katabasis_scenery::lake::{Chase, Moment, Orbit};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{
    TICK,
    lake::{
        BoatFrame, BoatKind, Course, Oracle, Phase, Pose,
        ground::{self, from_world, to_world},
    },
};

use crate::{course, courses};

/// At speed and facing any way, in the shallows by the shore or an island.
fn inshore(course: &Course, random: &mut Pcg32) -> Pose {
    let mut within =
        |reach: DVec3| DVec3::from(reach.to_array().map(|most| random.random_range(-most..most)));
    let place = std::iter::repeat_with(|| within(ground::VALLEY_REACH))
        .find(|&place| (-2.0..-0.4).contains(&course.height(place)))
        .unwrap();
    let frame = BoatFrame::START.facing(within(DVec3::ONE));
    let [position, heading, right, ana] =
        [place, frame.heading, frame.right, frame.ana].map(to_world);
    Pose { position, heading, right, ana, heel: Vec2::ZERO, speed: 6.0, rudder: Vec2::X }
}

#[test]
fn the_eye_is_never_under_water_or_inside_land() {
    let mut random = Pcg32::seed_from_u64(2);
    for course in courses() {
        let mut chase = Chase::new(&course);
        for _ in 0..400 {
            let pose = inshore(&course, &mut random);
            chase.follow(&pose, 1.0);
            let orbit =
                Orbit { yaw: random.random_range(-PI..PI), pitch: random.random_range(-2.0..2.0) };
            let swing = random.random_range(-0.5..1.5_f32).clamp(0.0, 1.0);
            let eye = chase.slice(&pose, orbit, swing).eye;
            // Higher ground is drawn lower than the physics has it, but never below the beach.
            let land = course.height(from_world(eye)).min(1.0) as f32;
            assert!(eye.y >= 0.0 && eye.y > land, "{eye} over {land} on {}", course.name());
        }
    }
}

#[test]
fn the_slice_is_orthonormal_and_holds_the_boat() {
    for (seed, course) in (0..).zip(courses()) {
        let moment = Moment::seeded(course, seed);
        let pose = moment.race.pose(1.0);
        for swing in [0.0, 0.3, 0.8, 1.0] {
            let slice = moment.chase.slice(&pose, moment.orbit, swing);
            let frame = Mat4::from_cols(slice.right, slice.up, slice.forward, slice.ana);
            assert!((frame.transpose() * frame).abs_diff_eq(Mat4::IDENTITY, 1e-4));
            assert!(slice.locate(pose.position).w.abs() < 1e-3);
        }
        let ana = |swing| moment.chase.slice(&pose, moment.orbit, swing).ana;
        assert!(ana(0.0).abs_diff_eq(pose.ana, 1e-5));
        assert!(ana(1.0).abs_diff_eq(-Vec4::Y, 1e-5));
    }
}

#[test]
fn the_boat_its_wake_and_the_way_ahead_all_show() {
    let moment = Moment::sailed(course("cast-off"), BoatKind::Triad, 9.0);
    let pose = moment.race.pose(1.0);
    for size in [UVec2::new(1920, 1080), UVec2::new(1080, 2400)] {
        let view = moment.viewpoint(size, 0.0);
        let sights = [-7.0, 0.0, 100.0].map(|ahead| pose.heading * ahead);
        for offset in sights.into_iter().chain([Vec4::Y * 2.5, pose.right * 2.0, pose.right * -2.0])
        {
            let screen = view.lens.project(view.slice.locate(pose.position + offset)).unwrap();
            assert!(screen.abs().max_element() < 1.0, "{offset} is at {screen} of {size}");
        }
    }
}

#[test]
fn the_view_never_jumps_on_the_way_round() {
    for course in courses() {
        let mut moment = Moment::sailed(course.clone(), course.boat(), 0.0);
        let mut oracle = Oracle::default();
        let eye = |moment: &Moment| moment.viewpoint(UVec2::ONE, 0.0).slice.eye;
        while moment.race.phase() == Phase::Sailing {
            let before = eye(&moment);
            moment.tick(oracle.helm(&moment.race));
            // The boat itself goes up to 0.12 m in a tick, and a turn swings the boom as far again.
            assert!(
                eye(&moment).distance(before) < 0.3,
                "{} at {}",
                course.name(),
                moment.race.time()
            );
        }
    }
}

#[test]
fn half_a_turn_looks_astern_from_ahead() {
    let moment = Moment::sailed(course("cast-off"), BoatKind::Triad, 0.0);
    let pose = moment.race.pose(1.0);
    let slice = moment.chase.slice(&pose, Orbit { yaw: PI, pitch: 0.0 }, 0.0);
    assert!(slice.forward.dot(pose.heading) < -0.9);
    assert!((slice.eye - pose.position).dot(pose.heading) > 5.0);
}

#[test]
fn following_is_the_same_at_any_frame_rate() {
    let course = course("cast-off");
    let pose = Moment::sailed(course.clone(), BoatKind::Triad, 9.0).race.pose(1.0);
    let eye_after = |frames: u32, seconds: f32| {
        let mut chase = Chase::new(&course);
        (0..frames).for_each(|_| chase.follow(&pose, seconds));
        chase.slice(&pose, Orbit::default(), 0.0).eye
    };
    let eye = eye_after(60, TICK as f32);
    assert!(eye.distance(eye_after(5, 0.2)) < 1e-3);
    assert!(eye.distance(eye_after(0, 0.0)) > 1.0);
}
