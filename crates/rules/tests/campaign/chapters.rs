use katabasis_rules::{
    cave::{Cave, CaveFile, FlipRoom, Handicap, Lattice, Par, Run, prove, warnings},
    level::{World, shipped},
};

use crate::file;

fn chapters() -> Vec<Vec<CaveFile>> {
    let chapters = shipped::chapters(World::Cave).iter();
    chapters.map(|chapter| chapter.levels.iter().map(|level| file(&level.name)).collect()).collect()
}

fn chapters_in(lattice: Lattice) -> Vec<Vec<CaveFile>> {
    chapters().into_iter().filter(|files| files.iter().all(|it| it.lattice == lattice)).collect()
}

#[test]
fn each_cubic_chapter_keeps_to_one_palette() {
    for files in chapters_in(Lattice::Cubic) {
        assert!(files.iter().all(|file| file.palette == files[0].palette), "{}", files[0].name);
    }
}

#[test]
fn every_cave_states_its_scenery_seed() {
    for file in chapters().concat() {
        assert!(file.scenery_seed.is_some(), "{}", file.name);
    }
}

#[test]
fn the_highest_par_rises_through_the_chapters_of_rock_alone() {
    let highest = |files: &Vec<CaveFile>| files.iter().filter_map(|file| file.par).max();
    let pars: Vec<_> = chapters()[..4].iter().filter_map(highest).collect();
    assert!(pars.is_sorted() && pars[3] >= 5, "{pars:?}");
}

#[test]
fn every_cave_makes_every_claim_and_only_some_have_traps() {
    let with_traps = ["sump", "toll", "sconce", "eddy", "twins"];
    for file in chapters().concat() {
        let proof = prove(&Cave::build(&file).unwrap());
        assert_eq!(proof.check(&file), [], "{}", file.name);
        assert_eq!(proof.fill_claims(file.clone()), file);
        assert_eq!(proof.traps > 0, with_traps.contains(&&*file.name), "{}", file.name);
    }
}

#[test]
fn no_claim_hangs_on_the_weather() {
    let weathered: Vec<_> =
        chapters()[1..].concat().into_iter().filter(|file| file.weather.is_some()).collect();
    assert!(!weathered.is_empty());
    for file in weathered {
        let bare = CaveFile { weather: None, ..file };
        assert_eq!(prove(&Cave::build(&bare).unwrap()).check(&bare), [], "{}", bare.name);
    }
}

#[test]
fn each_chapter_of_pieces_proves_that_it_needs_them_and_ends_in_w() {
    for files in &chapters_in(Lattice::Cubic)[4..] {
        for file in files {
            let needs_piece = |&(handicap, par): &(Handicap, Par)| {
                let is_of_piece =
                    matches!(handicap, Handicap::NeverOpens(_) | Handicap::VeilsAlwaysSolid);
                is_of_piece && par == Par::Impossible
            };
            assert!(file.par_if.iter().any(needs_piece), "{}", file.name);
            assert_eq!(warnings(&Cave::build(file).unwrap()), [], "{}", file.name);
        }
        assert_eq!(files.last().unwrap().par_without_w, Some(Par::Impossible));
    }
}

#[test]
fn each_other_lattice_has_a_chapter_that_rises_from_one_flip() {
    for lattice in [Lattice::TwentyFour, Lattice::Kelvin] {
        let files = chapters_in(lattice).concat();
        let pars = Vec::from_iter(files.iter().filter_map(|file| file.par));
        assert!(pars.len() >= 6 && pars[0] == 1 && pars.is_sorted(), "{lattice}: {pars:?}");
        for file in files {
            let is_dearer = |&(_, par): &(Handicap, Par)| par != file.par.into();
            assert!(file.par_if.iter().any(is_dearer), "{}", file.name);
            let cave = Cave::build(&file).unwrap();
            assert_eq!(warnings(&cave), [], "{}", file.name);
            assert_ne!(Run::new(cave.into()).room(), FlipRoom::Tight, "{}", file.name);
        }
    }
}

#[test]
fn the_last_cave_of_each_other_lattice_needs_what_only_that_lattice_has() {
    let is_impossible = |lattice, handicap| {
        let last = chapters_in(lattice).concat().pop().unwrap();
        last.par_if.contains(&(handicap, Par::Impossible))
    };
    assert!(is_impossible(Lattice::TwentyFour, Handicap::OnlyFlipsOf(90)));
    assert!(Lattice::Kelvin.ups().all(|up| is_impossible(Lattice::Kelvin, Handicap::NoFlipTo(up))));
}
