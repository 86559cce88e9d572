use std::{collections::HashSet, sync::Arc};

use katabasis_rules::{Tier, cave::*, level};

use crate::fixtures::fly;

fn check_thirty_seeds(tier: Tier, par: u32) {
    let (mut need_w, mut prints) = (0, HashSet::new());
    for seed in (0..29).chain([u64::MAX]) {
        let file: CaveFile = level::parse(&make(tier, seed).to_ron()).unwrap();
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
    let print = |tier| Cave::build(&make(tier, 1)).unwrap().fingerprint();
    assert_eq!(
        [Tier::Easy, Tier::Medium, Tier::Hard].map(print),
        [930208755, 1217684870, 2721819939]
    );
}
