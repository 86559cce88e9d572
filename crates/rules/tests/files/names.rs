use chrono::NaiveDate;
use katabasis_rules::{
    Tier,
    cave::Style,
    lake::BoatKind,
    level::{self, Made, World, shipped},
};

#[test]
fn names_are_taken_in_any_letter_case() {
    assert_eq!("HARD".parse(), Ok(Tier::Hard));
    assert_eq!("CataMaran".parse(), Ok(BoatKind::Catamaran));
    assert_eq!(level::parse("sKiFf"), Ok(BoatKind::Skiff));
    assert_eq!(shipped::find(World::Lake, "Into-W").unwrap().name, "into-w");
    assert_eq!(shipped::find(World::Cave, "WALL").unwrap().name, "wall");
    assert_eq!(shipped::find(World::Cave, "into-w"), None);
    assert_eq!(
        "raft".parse::<BoatKind>().unwrap_err().to_string(),
        "expected one of triad, catamaran, skiff"
    );
}

#[test]
fn a_made_level_reads_back_from_its_name() {
    let made = Made::new(World::Cave, Tier::Hard, Style::default(), u64::MAX).unwrap();
    assert_eq!(made.to_string(), "cave.hard.18446744073709551615");
    assert_eq!(made.to_string().to_uppercase().parse(), Ok(made));
    for (text, cause) in [
        ("cave.hard", "WORLD.TIER.SEED"),
        ("sea.hard.1", "cave, course"),
        ("cave.é.1", "easy, medium, hard"),
        ("course.fiendish.1", "for caves only"),
        ("course.easy.kelvin.1", "for caves only"),
        ("cave.easy.hexagonal.1", "cubic, twenty-four, kelvin, pieces"),
        ("cave.hard.-1", "whole number"),
        ("cave.hard.1.2", "whole number"),
        ("cave.hard.18446744073709551616", "whole number"),
    ] {
        assert!(text.parse::<Made>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn the_daily_is_seeded_by_its_date() {
    let date = NaiveDate::from_ymd_opt(2027, 1, 2).unwrap();
    assert_eq!(Made::daily(World::Lake, date).to_string(), "course.medium.20270102");
}

#[test]
fn every_sort_of_cave_has_one_name_and_reads_back_from_a_replays_bytes() {
    for (tier, style) in Style::all().flat_map(|style| Tier::ALL.map(|tier| (tier, style))) {
        let made = Made::new(World::Cave, tier, style, 300).unwrap();
        assert_eq!(made.to_string().parse(), Ok(made));
        assert_eq!(postcard::from_bytes(&postcard::to_vec(&made).unwrap()).ok(), Some(made));
    }
    let named = |text: &str| text.parse::<Made>().unwrap();
    assert_eq!(named("cave.fiendish.Pieces.cubic.3").to_string(), "cave.fiendish.3");
    assert_eq!(postcard::to_vec(&named("course.hard.5")).unwrap(), [1, 2, 5]);
}

#[test]
fn past_dailies_keep_their_caves_and_later_ones_harden_through_the_week() {
    let daily =
        |world, month, day| Made::daily(world, NaiveDate::from_ymd_opt(2027, month, day).unwrap());
    assert_eq!(daily(World::Cave, 2, 28).to_string(), "cave.medium.20270228");
    assert_eq!(daily(World::Lake, 3, 7).to_string(), "course.medium.20270307");
    let tiers = Vec::from_iter((1..=7).map(|day| daily(World::Cave, 3, day).tier));
    assert!(tiers.is_sorted() && (tiers[0], tiers[6]) == (Tier::Easy, Tier::Fiendish));
}
