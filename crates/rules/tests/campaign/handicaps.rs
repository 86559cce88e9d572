use glam::IVec4;
use katabasis_rules::{
    cave::{Cave, CaveError, CaveFile, Handicap, Par, par_with_handicap, prove},
    level,
    space::Direction,
};

use crate::{cave, file};

/// A room with the crystal at the foot of a cliff, six voxels below the start.
fn cliff() -> Cave {
    let text = "(name: \"cliff\", size: (4, 12, 12, 4), start: (1, 7, 1, 1), shapes: [
        Air(Box(from: (1, 1, 1, 1), to: (3, 11, 11, 3))),
        Rock(Box(from: (0, 0, 0, 0), to: (4, 7, 4, 4))),
        Crystal(Box(from: (1, 1, 10, 1), to: (3, 2, 11, 3))),
    ])";
    Cave::build(&level::parse(text).unwrap()).unwrap()
}

#[test]
fn a_fall_is_measured_in_whole_voxels() {
    assert_eq!(par_with_handicap(&cliff(), Handicap::NoFallOver(6)), Ok(Some(0)));
    assert_eq!(par_with_handicap(&cliff(), Handicap::NoFallOver(5)), Ok(None));
}

#[test]
fn a_box_is_entered_by_falling_through_it() {
    let layer =
        |y| Handicap::KeepOutOf { from: IVec4::new(0, y, 0, 0), to: IVec4::new(4, y + 1, 12, 4) };
    let pars = [2, 3, 6, 9, 10].map(|y| par_with_handicap(&cliff(), layer(y)).unwrap());
    assert_eq!(pars, [Some(0), None, None, None, Some(0)]);
}

#[test]
fn a_handicap_that_forbids_nothing_leaves_par_alone() {
    for cave in ["round", "kata", "ceiling", "fern", "tesseract"].map(cave) {
        assert_eq!(par_with_handicap(&cave, Handicap::NoFallOver(u16::MAX)), Ok(cave.par()));
    }
}

#[test]
fn every_false_claim_is_named() {
    let par_if = vec![
        (Handicap::NoFallOver(6), Par::Impossible),
        (Handicap::NoFallOver(7), Par::Flips(0)),
        (Handicap::NoFlipTo((-Direction::Z).into()), Par::Flips(2)),
    ];
    let file = CaveFile { par: Some(1), traps: Some(9), par_if, ..cliff().file().clone() };
    let faults = prove(&Cave::build(&file).unwrap()).check(&file);
    assert_eq!(
        Vec::from_iter(faults.iter().map(ToString::to_string)),
        [
            "the file claims par: 1, but the solver proves 0",
            "the file claims traps: 9, but the solver proves 0",
            "the file claims par_if NoFallOver(6): Impossible, but the solver proves 0",
            "the file claims par_if NoFlipTo(\"-z\"): 2, but the solver proves 0",
        ]
    );
}

#[test]
fn claims_survive_being_written() {
    for file in ["loft", "plunge", "pocket"].map(file) {
        assert_eq!(level::parse(&file.to_ron()), Ok(file));
    }
}

#[test]
fn bad_claims_are_refused() {
    let text = file("keyhole").to_ron().replace("\"-z\"", "\"down\"");
    let error = level::parse::<CaveFile>(&text).unwrap_err().to_string();
    assert!(error.starts_with("line ") && error.contains("expected one of +x"), "{error}");

    let par_if = vec![(Handicap::NoFallOver(1), Par::Impossible); 9];
    let built = Cave::build(&CaveFile { par_if, ..file("keyhole") });
    assert_eq!(built.unwrap_err(), CaveError::TooManyHandicaps(9));
}
