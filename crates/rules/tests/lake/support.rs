use std::sync::Arc;

use glam::{DVec2, DVec3, Vec2};
use katabasis_rules::{
    TICK_HZ,
    lake::{
        Balance, Boat, BoatFrame, BoatKind, Course, CourseFile, Event, Helm, Oracle, Phase, Race,
    },
    level::{self, World, shipped},
};

pub const FULL_AHEAD: Helm = Helm { stick: Vec2::ZERO, throttle: 1.0 };

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

pub fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(TICK_HZ)).round() as u32
}

pub fn course(name: &str) -> Course {
    let text = shipped::find(World::Lake, name).unwrap().text;
    Course::build(&level::parse(text).unwrap()).unwrap()
}

pub fn campaign() -> Vec<Course> {
    shipped::all(World::Lake).map(|it| course(&it.name)).collect()
}

/// A triad's course from (−60, 0, 0), with `fields` for the rest.
pub fn file(fields: &str) -> CourseFile {
    level::parse(&format!("(name: \"test\", boat: Triad, start: (-60, 0, 0), {fields})")).unwrap()
}

/// A race in its course's own boat, with the countdown over.
pub fn under_way(course: Course) -> Race {
    let boat = course.boat();
    started(course, boat, Balance::Cat)
}

pub fn started(course: Course, boat: BoatKind, balance: Balance) -> Race {
    let mut race = Race::new(Arc::new(course), boat, balance);
    while race.phase() != Phase::Sailing {
        race.tick(Helm::default());
    }
    race
}

/// Sails until the finish or for `seconds`, and returns what happened.
pub fn sail(race: &mut Race, seconds: f64, mut helm: impl FnMut(&Race) -> Helm) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks(seconds) {
        if race.phase() != Phase::Finished {
            events.extend(race.tick(helm(race)));
        }
    }
    events
}

pub fn sailed_by_oracle(course: Course) -> Race {
    let (mut race, mut oracle) = (under_way(course), Oracle::default());
    sail(&mut race, 200.0, |race| oracle.helm(race));
    assert_eq!(race.phase(), Phase::Finished);
    race
}

/// In the middle of an empty lake.
pub fn afloat(kind: BoatKind, speed: f64) -> Boat {
    Boat::launch(kind, DVec3::ZERO, BoatFrame::START, speed, &[])
}

/// Holds the helm on endless water, and returns the seconds to a capsize if there is one.
pub fn hold(boat: &mut Boat, rudder: DVec2, throttle: f64, seconds: f64) -> Option<f64> {
    let capsizes = |_: &u32| {
        boat.place = DVec3::ZERO;
        boat.tick(rudder, throttle, &[]);
        boat.is_capsized()
    };
    (1..=ticks(seconds)).find(capsizes).map(|tick| f64::from(tick) / f64::from(TICK_HZ))
}
