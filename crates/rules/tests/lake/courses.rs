use katabasis_rules::{
    lake::{Course, CourseFile, Medal, OracleFailure, Playback, par, rate},
    level::{self, World, shipped},
};

use crate::support::{assert_near, campaign, course, file, sailed_by_oracle};

#[test]
fn every_shipped_course_is_sound_scored_as_stored_and_won_at_par() {
    for course in campaign() {
        let (file, rating) = (course.file().clone(), rate(&course).unwrap());
        assert_near(file.par.unwrap(), rating.par.seconds(), 0.0051);
        assert_near(file.difficulty.unwrap(), rating.difficulty, 0.0051);
        assert!((20.0..=45.0).contains(&rating.par.seconds()));
        assert_eq!(level::parse(&file.to_ron()), Ok(file));

        let race = sailed_by_oracle(course);
        assert_eq!((race.time(), race.medal()), (rating.par, Some(Medal::Gold)));
        let ghost = Playback::new(race.course().clone(), race.tape().clone()).finish().unwrap();
        assert_eq!(ghost.splits(), race.splits());
    }
}

#[test]
fn difficulty_rises_through_each_chapter() {
    let [first, second] = [0, 1].map(|chapter| {
        let courses = shipped::chapters(World::Lake)[chapter].levels.iter();
        courses.map(|it| course(&it.name).file().difficulty.unwrap()).collect::<Vec<_>>()
    });
    assert!(first.is_sorted() && second.is_sorted(), "{first:?} {second:?}");
    assert_near(first[0], 0.7, 0.15);
    assert_near(first[7], 4.3, 0.15);
}

#[test]
fn every_false_claim_is_named() {
    let course = course("into-w");
    let (rating, file) = (rate(&course).unwrap(), course.file());
    assert_eq!(rating.check_claims(file), []);
    let false_fields = |par, difficulty| {
        let faults = rating.check_claims(&CourseFile { par, difficulty, ..file.clone() });
        Vec::from_iter(faults.iter().map(|fault| fault.field))
    };
    let slow_par = file.par.map(|par| par + 0.1);
    assert_eq!(false_fields(slow_par, file.difficulty), ["par"]);
    assert_eq!(false_fields(None, Some(9.0)), ["difficulty"]);
    assert_eq!(false_fields(slow_par, Some(9.0)), ["par", "difficulty"]);
}

#[test]
fn a_straight_course_has_no_difficulty() {
    assert_eq!(rate(&Course::build(&file("buoys: [(0, 0, 0)]")).unwrap()).unwrap().difficulty, 0.0);
}

#[test]
fn the_oracle_says_how_it_fails() {
    let failure = |file| par(&Course::build(&file).unwrap()).unwrap_err();
    let blocked =
        "buoys: [(-40, 0, 0), (20, 0, 0)], islands: [(at: (0, 0, 0), radius: 9, height: 3)]";
    assert!(matches!(failure(file(blocked)), OracleFailure::Grounded { buoy: 2, .. }));
    let from_rest = CourseFile { start_speed: None, ..course("flying-start").file().clone() };
    assert!(matches!(failure(from_rest), OracleFailure::Capsized { buoy: 1, .. }));
    let inside_the_turn = file("buoys: [(-60, 7, 0)]");
    assert!(matches!(failure(inside_the_turn), OracleFailure::TooSlow { buoy: 1, .. }));
}

#[test]
fn the_fingerprint_follows_only_what_affects_sailing() {
    let original = course("cast-off");
    let changes = |edit: fn(&mut CourseFile)| {
        let mut file = original.file().clone();
        edit(&mut file);
        Course::build(&file).unwrap().fingerprint() != original.fingerprint()
    };
    assert!(!changes(|file| (file.name, file.line, file.hour, file.par) = Default::default()));
    assert!(!changes(|file| (file.start[1], file.start_speed) = (-0.0, Some(0.0))));
    assert!(changes(|file| file.buoys[1][2] += 0.01));
    assert!(changes(|file| file.start[0] += 1.0));
    assert!(changes(|file| file.islands[0].height += 1.0));
    assert!(changes(|file| file.start_speed = Some(1.0)));
    assert!(changes(|file| file.boat = "skiff".parse().unwrap()));
}
