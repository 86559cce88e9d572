use std::collections::BTreeSet;

use katabasis_rules::{
    Tier,
    lake::{BoatKind, Course, make, rate},
    level,
};

#[test]
fn made_courses_are_sound_ridden_and_ordered_by_tier() {
    let mut hardest_so_far = 0.0;
    for &tier in level::World::Lake.tiers() {
        let (floor, mut catamarans, mut layouts) = (hardest_so_far, 0, BTreeSet::new());
        for seed in (0..99).chain([u64::MAX]) {
            let file = level::parse(&make(tier, seed).to_ron()).unwrap();
            let course = Course::build(&file).unwrap();
            let rating = rate(&course).unwrap();
            assert!(file.par.is_some() && file.difficulty.is_some());
            assert_eq!(rating.check_claims(&file), []);
            assert!(rating.difficulty > floor, "{tier} {seed} overlaps the tier before");
            hardest_so_far = rating.difficulty.max(hardest_so_far);
            catamarans += u32::from(course.boat() == BoatKind::Catamaran);
            layouts.insert(course.fingerprint());
        }
        assert_eq!(layouts.len(), 100);
        assert!(tier != Tier::Hard || catamarans >= 40, "{catamarans} catamarans");
    }
}

/// Links, dailies and replays rely on these never changing.
#[test]
fn a_seed_gives_its_pinned_course() {
    let found = [Tier::Easy, Tier::Medium, Tier::Hard].map(|tier| {
        [1, 20_270_102].map(|seed| Course::build(&make(tier, seed)).unwrap().fingerprint())
    });
    assert_eq!(
        found,
        [[1837510075, 3683493069], [328977163, 1867600547], [2250359977, 1832219367]]
    );
}
