//! Queries, as people type them and as sites mangle them.

use std::collections::BTreeMap;

use katabasis::plugins::levels::{Launch, LevelId, Link, Request};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use rules::{lake::BoatKind, level::World};

use crate::support::Game;

fn opens(query: &str) -> (LevelId, Option<BoatKind>, Option<f32>) {
    match Launch::from_query(query) {
        Launch {
            request: Some(Request::Open { level, boat, .. }), tilt, problem: None, ..
        } => (level, boat, tilt),
        other => panic!("{query} gave {other:?}"),
    }
}

#[test]
fn a_link_is_the_level() {
    for level in LevelId::all_shipped().chain([LevelId::Made("course.hard.9".parse().unwrap())]) {
        assert_eq!(opens(&Link::to(&level).query()).0, level);
    }
}

#[test]
fn letter_case_and_names_that_are_not_ours_change_nothing() {
    let wall = LevelId::named(World::Cave, "wall").unwrap();
    assert_eq!(opens("Level=WALL&tilt=30&utm_source=x&fbclid=y"), (wall, None, Some(30.0)));
    assert_eq!(opens("level=wall&mc_eid=1&help&from=chat&=").0.title(), "wall");
    assert_eq!(opens("course=Cast%2Doff&boat=SKIFF&").1, Some(BoatKind::Skiff));
}

#[test]
fn the_daily_keeps_its_address_unless_a_link_named_its_day() {
    let game = Game::at("daily=course&boat=skiff");
    let dated = game.session().link();
    let address = |now: &Link| game.session().address(now).query();
    assert!(address(&Link::default()).starts_with("daily=course"));
    assert!(address(&dated).starts_with("made=course.medium.2"));
}

#[test]
fn a_bad_query_names_its_cause() {
    for (query, cause) in [
        ("level=wall&tilt=NaN", "degrees from 0 to 45"),
        ("level=wall&course=cast-off", "cannot be used with"),
        ("level=wall&boat=skiff", "not with a cave"),
        ("made=cave.brutal.1", "unknown tier"),
        ("daily=lake", "cave, course"),
    ] {
        let Launch { request, problem, .. } = Launch::from_query(query);
        assert!(
            request.is_none() && problem.as_ref().unwrap().contains(cause),
            "{query}: {problem:?}"
        );
    }
}

#[test]
fn a_mangled_query_is_refused_or_means_what_it_is_rewritten_to() {
    let names = ["level", "LEVEL", "made", "tilt", "boat", "daily", "help", "%ff"];
    let values = ["wall", "cave.easy.1", "skiff", "cave", "30", "3e99"];
    let junk = ["", "", "", "", "+", "-", "%", "é", "\0", "="];
    let mut random = Pcg32::seed_from_u64(3);
    let [mut levels, mut refused] = [0; 2];
    for _ in 0..3000 {
        let pairs = (0..random.random_range(1..3)).map(|_| {
            let [name, value, junk] =
                [&names[..], &values, &junk].map(|words| words.choose(&mut random).unwrap());
            format!("{name}={value}{junk}")
        });
        let query = Vec::from_iter(pairs).join("&");
        match Link::from_query(&query) {
            Ok(link) => {
                assert_eq!(Link::from_query(&link.query()).as_ref(), Ok(&link), "{query}");
                levels += u32::from(link != Link::default());
            }
            Err(cause) => {
                let named = names.iter().any(|name| cause.contains(&format!("'{name}")));
                assert!(named, "{query}: {cause}");
                refused += 1;
            }
        }
    }
    assert!(levels > 100 && refused > 100, "{levels} {refused}");
}

/// The browser's tests hold it to the same file.
#[test]
fn a_seed_always_makes_the_same_level() {
    let pinned: BTreeMap<String, u32> =
        serde_json::from_str(include_str!("../fixtures/fingerprints.json")).unwrap();
    let fingerprint = |made: &String| opens(&format!("made={made}")).0.build().fingerprint();
    assert_eq!(
        BTreeMap::from_iter(pinned.keys().map(|made| (made.clone(), fingerprint(made)))),
        pinned
    );
    assert_eq!(pinned.len(), 10);
}
