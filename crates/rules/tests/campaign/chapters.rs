//! The shape of the campaign, and what each of its caves must be. `tests/cave` proves their claims.

use std::collections::HashSet;

use katabasis_rules::{
    cave::{CaveFile, Handicap, Lattice, Par, Shape, Voxel, greedy_flips, warnings},
    level::{World, shipped},
};

use crate::{cave, file};

fn files() -> Vec<CaveFile> {
    shipped::all(World::Cave).map(|level| file(&level.name)).collect()
}

fn count(test: impl Fn(&CaveFile) -> bool) -> usize {
    files().into_iter().filter(test).count()
}

fn has(file: &CaveFile, test: impl Fn(Voxel) -> bool) -> bool {
    file.shapes.iter().map(Shape::kind).any(test)
}

fn is_dearer(other: Par, par: Option<u32>) -> bool {
    Option::from(other).is_none_or(|flips: u32| Some(flips) > par)
}

#[test]
fn it_is_long_and_varied_and_ends_hard() {
    assert!(files().len() >= 100);
    for lattice in Lattice::ALL {
        assert!(count(|it| it.lattice == lattice) >= 12, "{lattice}");
    }
    let is_veil =
        |it: &CaveFile, kind: Voxel| matches!(kind, Voxel::Veil(_)) && !kind.is_glass(it.lattice);
    assert!(count(|it| has(it, |kind| is_veil(it, kind))) >= 15);
    assert!(count(|it| has(it, |kind| matches!(kind, Voxel::Key(_)))) >= 15);
    assert!(count(|it| !it.pearls.is_empty()) >= 15);
    assert!(count(|it| it.par >= Some(3)) >= 35);
    let last = &shipped::chapters(World::Cave).last().unwrap();
    let pars = Vec::from_iter(last.levels.iter().filter_map(|level| file(&level.name).par));
    assert!(pars.iter().min() >= Some(&4) && pars.iter().max() >= Some(&8), "{pars:?}");
    assert!(last.finale.is_some());
}

#[test]
fn half_of_the_cubic_caves_need_a_wall_in_w_for_par() {
    let needs_w = |it: &CaveFile| it.par_without_w.is_some_and(|other| is_dearer(other, it.par));
    assert!(2 * count(needs_w) >= count(|it| it.lattice.is_cubic()));
}

#[test]
fn each_cave_names_its_idea_and_claims_to_need_it() {
    let mut ideas = HashSet::new();
    for level in shipped::all(World::Cave) {
        let (file, name) = (file(&level.name), &level.name);
        let idea = level.text.lines().next().filter(|line| line.starts_with("// "));
        assert!(idea.is_some() && ideas.insert(idea), "{name}");
        assert!(file.par_if.iter().any(|&(_, other)| is_dearer(other, file.par)), "{name}");
        let is_stated = file.par.is_some() && file.traps.is_some() && file.scenery_seed.is_some();
        assert!(is_stated && file.par_without_w.is_some() == file.lattice.is_cubic(), "{name}");
    }
}

#[test]
fn from_a_chapters_third_cave_on_a_greedy_player_misses_par_and_no_cave_has_a_warning() {
    for chapter in shipped::chapters(World::Cave) {
        for (index, level) in chapter.levels.iter().enumerate() {
            let cave = cave(&level.name);
            assert!(index < 2 || greedy_flips(&cave) != cave.file().par, "{}", level.name);
            assert_eq!(warnings(&cave), [], "{}", level.name);
        }
    }
}

#[test]
fn each_cave_has_hints_that_do_not_depend_on_how_the_player_faces() {
    for CaveFile { name, line, hints, .. } in files() {
        assert!(!line.is_empty() && hints.len() >= 2, "{name}");
        for hint in hints {
            let words = hint.to_lowercase();
            let is_relative = |word| ["left", "right", "ahead", "ana", "kata"].contains(&word);
            assert!(!words.split(|c: char| !c.is_alphabetic()).any(is_relative), "{name}: {hint}");
        }
    }
}

#[test]
fn each_chapter_starts_on_the_main_path_and_no_level_has_three_branches() {
    for chapter in World::ALL.into_iter().flat_map(shipped::chapters) {
        assert!(!chapter.levels[0].side, "{}", chapter.title);
        assert!(chapter.levels.iter().all(|it| it.branches().count() <= 2), "{}", chapter.title);
        assert_eq!(chapter.levels.iter().filter(|it| it.ends_chapter()).count(), 1);
    }
}

#[test]
fn each_level_has_the_fingerprint_that_the_campaign_states() {
    for level in World::ALL.into_iter().flat_map(shipped::all) {
        assert_eq!(level.build().fingerprint(), level.fingerprint, "{}", level.name);
    }
}

/// Players' bests and replays hold these.
#[test]
fn the_released_caves_keep_their_rock() {
    for (name, fingerprint) in [
        ("down", 1098248192),
        ("round", 3886619250),
        ("wall", 3547903834),
        ("kata", 2675428429),
        ("ceiling", 2871765421),
        ("shaft", 1214939081),
        ("span", 1526432103),
        ("plunge", 1371661168),
        ("keyhole", 185477163),
        ("pocket", 2493847924),
        ("menhir", 1029442650),
        ("loft", 3924536701),
        ("rise", 3687714668),
        ("glimmer", 373867788),
        ("geode", 3699861346),
        ("knot", 1922763302),
        ("lure", 3910929070),
        ("tides", 3072080637),
        ("chalice", 1265023209),
        ("cascade", 696402664),
        ("fern", 933681014),
        ("sump", 2739719018),
        ("stitch", 2137874896),
        ("tesseract", 3711381178),
    ] {
        assert_eq!(shipped::find(World::Cave, name).unwrap().fingerprint, fingerprint, "{name}");
    }
}

#[test]
fn the_main_path_through_each_other_lattice_ends_in_what_only_that_lattice_has() {
    let is_impossible = |name, handicap| file(name).par_if.contains(&(handicap, Par::Impossible));
    assert!(is_impossible("prism", Handicap::OnlyFlipsOf(90)));
    assert!(Lattice::Kelvin.ups().all(|up| is_impossible("lamp", Handicap::NoFlipTo(up))));
}
