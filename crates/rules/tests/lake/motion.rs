use glam::{DMat3, DVec2, DVec3};
use katabasis_rules::lake::{
    BoatFrame,
    BoatKind::{self, Catamaran, Skiff, Triad},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::{afloat, assert_near, hold};

const WAYS: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];

#[test]
fn drag_gives_each_boat_its_top_speed_ahead_and_astern() {
    for (kind, top) in [(Triad, 6.0), (Catamaran, 7.0)] {
        let mut boat = afloat(kind, 0.0);
        hold(&mut boat, DVec2::ZERO, 1.0, 40.0);
        assert_near(boat.speed, top, 1e-3);
        hold(&mut boat, DVec2::ZERO, -0.3, 80.0);
        assert_near(boat.speed, -top * 0.3_f64.sqrt(), 1e-3);
    }
}

#[test]
fn the_triad_turns_and_heels_outward_alike_every_way() {
    for way in WAYS.into_iter().chain([DVec2::new(0.6, -0.8)]) {
        let mut boat = afloat(Triad, 6.0);
        hold(&mut boat, way, 1.0, 0.5);
        assert!(BoatFrame::START.off_bow(boat.frame.heading).normalize().abs_diff_eq(way, 1e-9));
        hold(&mut boat, way, 1.0, 30.0);
        assert_near(boat.speed, 4.33, 0.005);
        assert_near(boat.speed / boat.turn.length(), 7.0, 1e-3);
        assert!(boat.heel.abs_diff_eq(way * -0.042, 5e-4), "{}", boat.heel);
    }
}

#[test]
fn the_wash_steers_a_boat_at_rest_and_sternway_reverses_the_rudder() {
    let mut boat = afloat(Triad, 0.0);
    hold(&mut boat, DVec2::X, 0.0, 5.0);
    assert_near(boat.turn.x, 1.2 / 7.0, 1e-4);
    hold(&mut boat, DVec2::X, -0.3, 5.0);
    assert!(boat.speed < 0.0 && boat.turn.x < 0.0);
}

#[test]
fn the_skiff_left_alone_falls_into_w() {
    let mut boat = afloat(Skiff, 0.0);
    assert_near(hold(&mut boat, DVec2::ZERO, 0.0, 5.0).unwrap(), 1.47, 0.02);
    assert_eq!(boat.heel.x, 0.0);
}

#[test]
fn a_hard_turn_at_speed_capsizes_the_catamaran_only_in_w() {
    for way in WAYS {
        let mut boat = afloat(Catamaran, 7.0);
        assert_eq!(hold(&mut boat, way, 1.0, 10.0).is_some(), way.y != 0.0, "{way}");
        assert!(boat.heel.dot(way) < 0.0);
    }
}

#[test]
fn the_steady_heel_of_a_diagonal_catamaran_turn_matches_the_simulation() {
    let diagonal = DVec2::ONE.normalize();
    let mut boat = afloat(Catamaran, 0.0);
    assert_eq!(hold(&mut boat, diagonal * 0.3, 0.7, 60.0), None);
    let sine = boat.heel.normalize() * boat.heel.length().sin();
    assert!(boat.steady_heel_sine(boat.rudder).abs_diff_eq(sine, 1e-4));
    assert!(sine.y < -0.2 && sine.y / sine.x > 100.0, "it heels almost wholly in w");

    let mut boat = afloat(Catamaran, 7.0);
    assert!(boat.steady_heel_sine(diagonal).length() > 1.0);
    assert!(hold(&mut boat, diagonal, 1.0, 1.0).is_some());
}

#[test]
fn the_frame_stays_orthonormal_and_never_twists() {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut boat = afloat(BoatKind::Triad, 6.0);
    for _ in 0..600 {
        let rudder = DVec2::from_angle(rng.random_range(0.0..7.0));
        for _ in 0..60 {
            let before = boat.frame;
            hold(&mut boat, rudder, 1.0, 1.0 / 60.0);
            assert_near(boat.frame.right.dot(before.ana), boat.frame.ana.dot(before.right), 1e-12);
        }
    }
    let frame = DMat3::from_cols(boat.frame.right, boat.frame.heading, boat.frame.ana);
    assert!((frame.transpose() * frame).abs_diff_eq(DMat3::IDENTITY, 1e-9));
    assert_near(frame.determinant(), 1.0, 1e-9);
}

#[test]
fn a_frame_can_face_any_way_even_dead_astern() {
    for toward in [DVec3::NEG_Y, DVec3::Y, DVec3::Z, DVec3::new(3.0, -4.0, 1.0)] {
        let frame = BoatFrame::START.facing(toward);
        assert!(frame.heading.abs_diff_eq(toward.normalize(), 1e-12));
        assert!(frame.right.cross(frame.heading).abs_diff_eq(frame.ana, 1e-12));
    }
    assert_eq!(BoatFrame::START.bearing(DVec3::NEG_Y, 1.0), DVec2::X);
}
