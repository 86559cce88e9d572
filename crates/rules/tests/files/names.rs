use chrono::NaiveDate;
use katabasis_rules::{
    Tier,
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
    let made = Made { world: World::Cave, tier: Tier::Hard, seed: u64::MAX };
    assert_eq!(made.to_string(), "cave.hard.18446744073709551615");
    assert_eq!(made.to_string().to_uppercase().parse(), Ok(made));
    for (text, cause) in [
        ("cave.hard", "WORLD.TIER.SEED"),
        ("sea.hard.1", "cave, course"),
        ("cave.é.1", "easy, medium, hard"),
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
