use katabasis_rules::{
    cave::{Cave, CaveFile, prove},
    level::{World, shipped},
};

use crate::file;

fn chapters() -> Vec<Vec<CaveFile>> {
    let chapters = shipped::chapters(World::Cave).iter();
    chapters.map(|chapter| chapter.levels.iter().map(|level| file(&level.name)).collect()).collect()
}

#[test]
fn each_chapter_keeps_to_one_palette() {
    for files in chapters() {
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
fn the_highest_par_rises_through_the_later_chapters() {
    let highest = |files: &Vec<CaveFile>| files.iter().filter_map(|file| file.par).max();
    let pars: Vec<_> = chapters().iter().filter_map(highest).collect();
    assert!(pars.is_sorted() && pars[3] >= 5, "{pars:?}");
}

#[test]
fn every_cave_makes_every_claim_and_only_the_sump_has_traps() {
    for file in chapters().concat() {
        let proof = prove(&Cave::build(&file).unwrap());
        assert_eq!(proof.check(&file), [], "{}", file.name);
        assert_eq!(proof.fill_claims(file.clone()), file);
        assert_eq!(proof.traps > 0, file.name == "sump", "{}", file.name);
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
