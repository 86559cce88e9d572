use std::sync::Arc;

use glam::Vec2;
use katabasis_rules::lake::{
    Balance, BoatKind, Course, Event, Helm, Medal, Oracle, Phase, Playback, Race, RudderRamp,
    Ticks, par,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::{FULL_AHEAD, assert_near, course, file, sail, started, ticks, under_way};

const HARD_ANA: Helm = Helm { stick: Vec2::Y, throttle: 1.0 };

fn fast_catamaran(buoys: &str) -> Race {
    let mut file = file(&format!("start_speed: 7, buoys: [{buoys}]"));
    file.boat = BoatKind::Catamaran;
    under_way(Course::build(&file).unwrap())
}

#[test]
fn the_boat_is_frozen_through_a_countdown_of_three_beats() {
    let mut race = Race::new(Arc::new(course("flying-start")), BoatKind::Skiff, Balance::Cat);
    let before = race.pose(1.0);
    let events = sail(&mut race, 3.0, |_| HARD_ANA);
    assert_eq!(
        events,
        [Event::SecondsToGo(3), Event::SecondsToGo(2), Event::SecondsToGo(1), Event::Go]
    );
    assert_eq!((race.pose(1.0), race.time(), race.phase()), (before, Ticks(0), Phase::Sailing));
}

#[test]
fn buoys_count_only_in_order_and_within_reach() {
    let rounded = |buoys: &str| {
        let mut race = fast_catamaran(buoys);
        sail(&mut race, 15.0, |_| FULL_AHEAD);
        race.splits().len()
    };
    assert_eq!(rounded("(-30, 3.4, 0), (0, 0, 3.4), (30, 2.4, -2.4)"), 3);
    assert_eq!(rounded("(-30, 0, 3.6), (0, 0, 0)"), 0);
    assert_eq!(rounded("(0, 0, 0), (-30, 0, 0)"), 1);
}

#[test]
fn after_the_finish_the_clock_stops_and_the_boat_coasts_to_rest() {
    let mut race = fast_catamaran("(-21.6, 0, 0)");
    let events = sail(&mut race, 9.0, |_| FULL_AHEAD);
    let time = Ticks(ticks(5.0));
    assert_eq!(events, [Event::Rounded { buoy: 0, split: time }, Event::Finished(time)]);
    assert!((0..ticks(6.0)).all(|_| race.tick(HARD_ANA).is_empty()));
    assert_eq!((race.time(), race.next_buoy()), (time, None));
    assert_near(race.boat().speed, 0.0, 0.01);
}

#[test]
fn a_capsize_rolls_right_over_then_returns_the_boat_to_the_last_buoy() {
    let mut race = fast_catamaran("(-40, 0, 0), (0, 20, 10)");
    sail(&mut race, 4.0, |_| FULL_AHEAD);
    assert!((0..ticks(2.0)).any(|_| race.tick(HARD_ANA) == [Event::Capsized]));
    let (mut heel, capsized) = (0.0, race.time());
    while race.tick(HARD_ANA) != [Event::Righted] {
        assert!(race.pose(1.0).heel.length() > heel);
        assert!((0.0..=1.0).contains(&race.capsize_progress(1.0).unwrap()));
        heel = race.pose(1.0).heel.length();
    }
    assert!(heel > 3.1);
    assert_eq!(race.time().0 - capsized.0, ticks(2.0));
    assert_eq!(race.pose(0.0), race.pose(1.0), "the jump is not interpolated");
    assert_eq!((race.boat().place, race.boat().speed), (race.course().buoys()[0], 7.0));
    assert_eq!(race.gauge().heel, Vec2::ZERO);
    assert!(race.gauge().buoy.unwrap().length() < 1e-6);
}

#[test]
fn a_capsize_that_turns_the_boat_round_in_gold_time_takes_silver() {
    let mut race = fast_catamaran("(-20, 0, 0), (-50, 0, 16)");
    let mut oracle = Oracle::default();
    sail(&mut race, 60.0, |race| match (race.splits().len(), race.capsizes()) {
        (1, 0) => HARD_ANA,
        _ => oracle.helm(race),
    });
    let by_time = Medal::earned(race.time(), par(race.course()).unwrap());
    assert_eq!((race.capsizes(), by_time, race.medal()), (1, Medal::Gold, Some(Medal::Silver)));
}

#[test]
fn letting_go_half_a_second_after_the_warning_saves_the_catamaran() {
    let capsizes = |keys: Vec2, reaction: f64| {
        let (mut race, mut rudder, mut warned) =
            (fast_catamaran("(60, 0, 0)"), RudderRamp::default(), 0);
        sail(&mut race, 5.0, |race| {
            warned += u32::from(warned > 0 || race.gauge().heel_is_dangerous());
            let held = if warned > ticks(reaction) { Vec2::ZERO } else { keys };
            Helm { stick: rudder.tick(held, race.kind()), throttle: 1.0 }
        });
        race.capsizes() > 0
    };
    for keys in [Vec2::Y, Vec2::NEG_Y, Vec2::ONE] {
        assert!(!capsizes(keys, 0.5), "{keys}");
        assert!(capsizes(keys, 1.5), "{keys}");
    }
}

#[test]
fn keys_ramp_only_into_w_on_a_tender_boat() {
    assert_eq!(RudderRamp::default().tick(Vec2::Y, BoatKind::Triad), Vec2::Y);
    let mut rudder = RudderRamp::default();
    let mut hold =
        |keys, count| (0..count).fold(Vec2::ZERO, |_, _| rudder.tick(keys, BoatKind::Catamaran));
    assert_eq!(hold(Vec2::X, 1), Vec2::X);
    assert_near(hold(Vec2::Y, 30).y.into(), 0.5, 1e-4);
    assert_near(hold(Vec2::NEG_Y, 6).y.into(), -0.1, 1e-4);
    assert_eq!(hold(Vec2::ZERO, 1), Vec2::ZERO);
}

#[test]
fn the_gauge_shows_the_buoy_and_the_heel_to_come() {
    let mut race = fast_catamaran("(-60, 0, 15)");
    assert!(race.gauge().buoy.unwrap().abs_diff_eq(Vec2::Y, 1e-6), "abeam is the rim");
    race.tick(HARD_ANA);
    let gauge = race.gauge();
    assert!(gauge.heel.length() < 0.01 && gauge.heel_is_dangerous());
    assert!(gauge.leading_heel.abs_diff_eq(Vec2::NEG_Y, 1e-5));
}

#[test]
fn medals_go_by_par_and_only_to_the_courses_own_boat() {
    let earned = [900, 1050, 1051, 1250, 1251].map(|time| Medal::earned(Ticks(time), Ticks(1000)));
    assert_eq!(earned, [Medal::Gold, Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze]);
    let mut race = started(course("cast-off"), BoatKind::Catamaran, Balance::Cat);
    sail(&mut race, 60.0, |race| Oracle::default().helm(race));
    assert_eq!((race.phase(), race.medal()), (Phase::Finished, None));
}

#[test]
fn a_wild_helm_leaves_every_number_finite_and_replays_exactly() {
    const WILD: [f32; 8] = [f32::NAN, f32::INFINITY, -1e30, -1.0, -0.37, 0.0, 0.6, 1.0];
    let mut rng = Pcg32::seed_from_u64(5);
    for boat in BoatKind::ALL {
        for (name, balance) in [
            ("archipelago", Balance::Cat),
            ("tightrope", Balance::Cat),
            ("long-lean", Balance::Unaided),
        ] {
            let mut race = started(course(name), boat, balance);
            for _ in 0..100 {
                let [right, ana, throttle] =
                    [(); 3].map(|()| WILD[rng.random_range(0..WILD.len())]);
                sail(&mut race, 0.7, |_| Helm { stick: Vec2::new(right, ana), throttle });
                let (pose, gauge) = (race.pose(0.5), race.gauge());
                assert!((pose.position + pose.heading).is_finite() && pose.speed.abs() <= 7.0);
                assert!(
                    (pose.heel + gauge.leading_heel).is_finite() && pose.rudder.length() < 1.001
                );
            }
            let mut ghost = Playback::new(race.course().clone(), race.tape().clone());
            while ghost.race().time() < race.time() {
                ghost.tick().unwrap();
            }
            assert_eq!(ghost.race().boat(), race.boat());
            assert!(ghost.finish().is_none());
        }
    }
}
