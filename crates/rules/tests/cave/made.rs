use std::{collections::HashSet, sync::Arc};

use katabasis_rules::{Tier, cave::*, level};

use crate::fixtures::fly;

fn check_thirty_seeds(tier: Tier, par: u32) {
    let (mut need_w, mut prints) = (0, HashSet::new());
    for seed in (0..29).chain([u64::MAX]) {
        let file: CaveFile = level::parse(&make(tier, Style::default(), seed).to_ron()).unwrap();
        let cave = Arc::new(Cave::build(&file).unwrap());
        let proof = prove(&cave);
        assert_eq!((proof.par, proof.traps), (Some(par), 0), "seed {seed}");
        assert_eq!(proof.fill_claims(file.clone()), file);
        need_w += u32::from(proof.par_without_w != proof.par);
        assert!(prints.insert(cave.fingerprint()));
        let mut run = Run::new(cave);
        fly(&mut run, true);
        assert_eq!((run.won(), run.flips()), (true, par), "seed {seed}");
    }
    assert!(need_w >= 10, "{need_w} need a wall in w");
}

#[test]
fn easy_caves_take_one_flip() {
    check_thirty_seeds(Tier::Easy, 1);
}

#[test]
fn medium_caves_take_two() {
    check_thirty_seeds(Tier::Medium, 2);
}

#[test]
fn hard_caves_take_three() {
    check_thirty_seeds(Tier::Hard, 3);
}

/// A change here changes everyone's daily cave, and voids their replays of made caves.
#[test]
fn seeds_give_the_pinned_caves() {
    let print = |tier| Cave::build(&make(tier, Style::default(), 1)).unwrap().fingerprint();
    assert_eq!(
        [Tier::Easy, Tier::Medium, Tier::Hard].map(print),
        [930208755, 1217684870, 2721819939]
    );
}

/// Every style and tier but those of the three tests above.
fn sorts_with_tests_of_interest() -> impl Iterator<Item = (Tier, Style)> {
    let sorts = Style::all().flat_map(|style| Tier::ALL.map(|tier| (tier, style)));
    sorts.filter(|&(tier, style)| match tier {
        Tier::Fiendish => style.pieces,
        _ => style != Style::default(),
    })
}

#[test]
fn every_other_sort_has_its_par_and_its_pieces_and_defeats_the_greedy_player() {
    for (tier, style) in sorts_with_tests_of_interest() {
        for seed in [7, u64::MAX] {
            let file: CaveFile = level::parse(&make(tier, style, seed).to_ron()).unwrap();
            let (cave, name) = (Arc::new(Cave::build(&file).unwrap()), &file.name);
            let proof = prove(&cave);
            assert_eq!((proof.check(&file), &proof.fill_claims(file.clone())), (vec![], &file));
            assert_eq!(proof.par.unwrap().min(4), tier as u32 + 1, "{name}");
            assert_eq!((cave.lattice(), cave.has_pieces()), (style.lattice, style.pieces));
            assert_ne!(greedy_flips(&cave), proof.par, "{name}");
            for sign in Sign::ALL.into_iter().filter(|&sign| cave.can_open(sign)) {
                assert_ne!(par_with_handicap(&cave, Handicap::NeverOpens(sign)), Ok(proof.par));
            }
            for key in file.shapes.iter().filter(|shape| matches!(shape, Shape::Key(..))) {
                assert!(cave.pieces().iter().any(|piece| piece.kind == key.kind()), "{name}");
            }
            let mut run = Run::new(cave);
            fly(&mut run, true);
            assert_eq!((run.won(), Some(run.flips())), (true, proof.par), "{name}");
        }
    }
}

#[test]
fn fiendish_caves_vary_in_par_and_in_pieces() {
    let files = Vec::from_iter((0..16).map(|seed| make(Tier::Fiendish, Style::default(), seed)));
    let pars = HashSet::<_>::from_iter(files.iter().map(|file| file.par));
    let lines = HashSet::<_>::from_iter(files.iter().map(|file| &file.line));
    assert!(pars.len() >= 3 && lines.len() >= 4, "{pars:?} {lines:?}");
}
