//! Each later course needs the idea that its line states.

use glam::Vec2;
use katabasis_rules::lake::{
    Balance, BoatFrame, BoatKind, Course, Event, Helm, Medal, Oracle, OracleFailure, Phase, Ticks,
    par,
};

use crate::support::{FULL_AHEAD, course, sail, sailed_by_oracle, started, ticks, under_way};

const SKIFF_COURSES: [&str; 3] = ["flying-start", "long-lean", "tightrope"];

#[test]
fn the_corkscrew_comes_home_with_right_and_ana_exchanged() {
    let race = sailed_by_oracle(course("corkscrew"));
    let (home, left) = (race.boat().frame, BoatFrame::START);
    assert!(race.boat().place.distance(race.course().start()) < 3.5);
    assert!(home.heading.dot(left.heading) > 0.98);
    assert!(home.right.dot(left.ana) < -0.98 && home.ana.dot(left.right) > 0.98);
}

#[test]
fn the_sidestep_is_made_in_w_alone_round_an_island_that_bars_the_slice() {
    let course = course("sidestep");
    assert!(course.buoys().iter().all(|buoy| buoy.x == course.start().x));
    let mut straight = course.file().clone();
    straight.buoys.retain(|&[_, _, ana]| ana == 0.0);
    assert!(matches!(par(&Course::build(&straight).unwrap()), Err(OracleFailure::Grounded { .. })));
    assert_eq!(sailed_by_oracle(course).boat().frame.right, BoatFrame::START.right);
}

#[test]
fn the_throttle_decides_the_catamarans_courses() {
    for name in ["tender-slalom", "sprint-and-crawl", "spiral-stair", "last-light"] {
        let at = |throttle| {
            let mut race = under_way(course(name));
            sail(&mut race, 200.0, |race| {
                let to_buoy = race.course().buoys()[race.splits().len()] - race.boat().place;
                Helm { stick: race.boat().frame.bearing(to_buoy, 1.0 / 1.3).as_vec2(), throttle }
            });
            race
        };
        assert!(at(1.0).capsizes() > 0, "{name} can be taken flat out");
        let slow = at(0.3);
        assert_eq!((slow.capsizes(), slow.medal()), (0, Some(Medal::Bronze)), "{name}");
    }
}

#[test]
fn with_the_cat_balancing_a_human_reaction_time_sails_the_skiff() {
    for name in SKIFF_COURSES {
        let (mut race, mut oracle) = (under_way(course(name)), Oracle::new(Ticks(ticks(0.25))));
        sail(&mut race, 60.0, |race| oracle.helm(race));
        assert_eq!((race.phase(), race.capsizes()), (Phase::Finished, 0), "{name}");
    }
}

#[test]
fn the_skiff_falls_unaided_or_slowed_or_without_a_flying_start() {
    for (name, balance, helm) in [
        ("flying-start", Balance::Unaided, FULL_AHEAD),
        ("cast-off", Balance::Cat, FULL_AHEAD),
        ("flying-start", Balance::Cat, Helm { stick: Vec2::Y / 2.0, throttle: Helm::FULL_ASTERN }),
    ] {
        let mut race = started(course(name), BoatKind::Skiff, balance);
        assert!(sail(&mut race, 20.0, |_| helm).contains(&Event::Capsized), "{name} {balance:?}");
    }
}

#[test]
fn the_cat_holds_the_skiff_at_the_throttle_that_follows_a_capsize() {
    let mut race = under_way(course("flying-start"));
    let helm = |race: &_| Helm { throttle: Helm::RIGHTED_THROTTLE, ..Oracle::default().helm(race) };
    sail(&mut race, 60.0, helm);
    assert_eq!((race.phase(), race.capsizes()), (Phase::Finished, 0));
}

#[test]
fn an_expert_can_balance_the_skiff_unaided() {
    let mut race = started(course("flying-start"), BoatKind::Skiff, Balance::Unaided);
    let events = sail(&mut race, 15.0, |race| {
        let into_the_fall = 6.0 * race.boat().heel + 2.4 * race.boat().heel_rate;
        Helm { stick: into_the_fall.as_vec2().with_x(0.0), throttle: 1.0 }
    });
    assert!(!events.contains(&Event::Capsized));
}
