//! The save: it lasts, it is shared safely, and it is never lost.

use std::{fs, path::Path};

use bevy::prelude::*;
use chrono::{NaiveDate, Utc};
use katabasis::{
    plugins::{
        cave, lake,
        levels::{self, Best, Progress},
        save::{SaveStore, SaveTrouble, Storage},
        worlds,
    },
    resources::{Binding, Menu, Notices, Quality, Settings, Slot, common},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{
    lake::Medal,
    level::{Score, World},
    replay::Replay,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{FORMAT_1, Game, folder_with};

fn open(folder: &Path) -> (SaveStore, Settings, Progress) {
    SaveStore::open(Ok(Storage::at(folder.into())))
}

fn best(flips: u32, ticks: u32) -> Best {
    Best {
        score: Score::Cave { flips, ticks, guided: false },
        set: Utc::now(),
        fingerprint: 1,
        replay: Some("run".into()),
        kept_medal: None,
    }
}

#[test]
fn the_first_format_opens_whole_and_its_replays_still_hold() {
    let folder = folder_with(FORMAT_1);
    let (mut store, settings, progress) = open(folder.path());
    assert_eq!(store.news(), []);
    assert_eq!(
        (settings.tilt, settings.quality, settings.aids.has(cave::aids::COMPASS)),
        (30.0, Quality::Medium, false)
    );
    assert_eq!(
        settings.bindings.get(cave::actions::FLIP_AHEAD, Slot::Key),
        Some(Binding::Key(KeyCode::KeyG))
    );
    assert!(progress.welcomed && progress.lessons.contains("Walk"));
    assert_eq!(progress.streak(World::Cave, NaiveDate::from_ymd_opt(2027, 1, 2).unwrap()), 1);
    assert!(matches!(
        progress.best("course=cast-off").unwrap().score,
        Score::Course { medal: Some(Medal::Gold), .. }
    ));
    for key in ["level=wall", "course=cast-off", "made=cave.medium.20270102"] {
        let Best { score: Score::Cave { ticks, .. } | Score::Course { ticks, .. }, replay, .. } =
            progress.best(key).unwrap();
        let (_, outcome) =
            levels::verify(&Replay::read(replay.as_ref().unwrap().as_bytes()).unwrap(), None)
                .unwrap();
        assert!(
            outcome.to_string().contains(&format!("in {} s", rules::Ticks(*ticks))),
            "{key}: {outcome}"
        );
    }
}

#[test]
fn a_save_from_notepad_reads_the_same() {
    let windows = folder_with(format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n")));
    assert_eq!(open(windows.path()).2, open(folder_with(FORMAT_1).path()).2);
}

#[test]
fn a_win_and_a_setting_outlast_the_game() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::saving_in(folder.path(), "level=down&tilt=10");
    game.settings().brightness = 1.2;
    game.win();
    drop(game);
    let (_, settings, progress) = open(folder.path());
    assert_eq!((settings.brightness, settings.tilt), (1.2, 45.0));
    assert!(progress.best("level=down").is_some());
}

#[test]
fn two_windows_keep_each_others_bests_and_settings() {
    let folder = TempDir::new().unwrap();
    let ((mut first, mut settings, mut mine), (mut second, untouched, mut theirs)) =
        (open(folder.path()), open(folder.path()));
    settings.muted = true;
    mine.record("level=wall".into(), best(1, 500));
    mine.record("level=down".into(), best(0, 900));
    first.save(&mut settings, &mut mine);
    theirs.record("level=wall".into(), best(2, 100));
    theirs.record("level=down".into(), best(0, 300));
    second.save(&mut Settings { invert_look: true, ..untouched }, &mut theirs);

    let (_, settings, both) = open(folder.path());
    assert!(settings.muted && settings.invert_look);
    assert_eq!(
        ["level=wall", "level=down"].map(|key| both.best(key).unwrap().score),
        [best(1, 500).score, best(0, 300).score]
    );
}

/// A kill leaves the file as it was at that instant, so every instant must hold a whole save.
#[test]
fn the_save_is_whole_at_every_moment_of_writing() {
    let folder = folder_with(FORMAT_1);
    let (mut store, mut settings, mut progress) = open(folder.path());
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            (0..40).all(|_| {
                settings.muted ^= true;
                store.save(&mut settings, &mut progress)
            })
        });
        while !writer.is_finished() {
            let seen = fs::read(folder.path().join("save.json")).unwrap();
            assert!(serde_json::from_slice::<serde_json::Value>(&seen).is_ok());
        }
        assert!(writer.join().unwrap());
    });
}

#[test]
fn a_best_on_an_older_form_of_a_level_gives_way_to_any_win() {
    let mut progress = Progress::default();
    let (old, new) =
        (Best { set: default(), ..best(0, 1) }, Best { fingerprint: 2, ..best(3, 900) });
    for run in [&old, &new, &old] {
        progress.record("level=wall".into(), run.clone());
    }
    assert_eq!(progress.best("level=wall"), Some(&new));
}

#[test]
fn a_newer_save_is_never_written_over() {
    let newer = r#"{"version": 2, "progress": ["of a kind unknown"]}"#;
    let folder = folder_with(newer);
    let (mut store, mut settings, mut progress) = open(folder.path());
    store.save(&mut settings, &mut progress);
    assert_eq!(store.news(), [SaveTrouble::Newer]);
    assert_eq!(fs::read_to_string(folder.path().join("save.json")).unwrap(), newer);
}

#[test]
fn a_mangled_save_opens_or_is_kept_aside_untouched() {
    let mut random = Pcg32::seed_from_u64(2);
    let mut kept = 0;
    for _ in 0..150 {
        let mut bytes = FORMAT_1.as_bytes().to_vec();
        let at = random.random_range(0..bytes.len());
        match random.random_range(0..3) {
            0 => bytes.truncate(at),
            1 => bytes[at] = random.random(),
            _ => _ = bytes.splice(at..at, *b"99e99"),
        }
        let folder = folder_with(&bytes);
        let (mut store, settings, _) = open(folder.path());
        assert!(
            Settings::TILT.contains(&settings.tilt)
                && Settings::BRIGHTNESS.contains(&settings.brightness)
        );
        if let [SaveTrouble::Damaged { aside, .. }] = store.news() {
            assert_eq!(fs::read(aside).unwrap(), bytes);
            kept += 1;
        }
    }
    assert!(kept > 50);
}

#[test]
fn with_storage_blocked_the_game_plays_on_and_says_so_once() {
    let folder = folder_with("");
    // A file stands where the folder should be.
    let mut game = Game::saving_in(&folder.path().join("save.json"), "level=down");
    assert!(game.find("Progress cannot be saved").is_some());
    game.choose("Carry on");
    game.choose("Skip");
    game.win();
    assert!(game.get::<Progress>().best("level=down").is_some());
    assert_eq!(game.get::<Notices>().alerts, []);
}

#[test]
fn endless_levels_keep_their_scores_and_only_the_newest_replays() {
    let mut progress = Progress::default();
    progress.record("level=down".into(), Best { set: default(), ..best(0, 1) });
    for seed in 0..300 {
        let set = chrono::DateTime::from_timestamp(seed, 0).unwrap();
        progress.record(format!("made=cave.easy.{seed}"), Best { set, ..best(1, 1) });
    }
    progress.merge(Progress::default());
    let kept = |key| progress.best(key).unwrap().replay.is_some();
    assert_eq!(
        ["level=down", "made=cave.easy.99", "made=cave.easy.100"].map(kept),
        [true, false, true]
    );
}

#[test]
fn a_streak_lives_until_a_day_is_missed() {
    let day = |day| NaiveDate::from_ymd_opt(2027, 3, day).unwrap();
    let mut progress = Progress::default();
    [1, 3, 4, 5].into_iter().for_each(|won| progress.record_daily(World::Lake, day(won)));
    assert_eq!([5, 6, 7].map(|today| progress.streak(World::Lake, day(today))), [3, 3, 0]);
}

fn stored(folder: &Path) -> Value {
    serde_json::from_slice(&fs::read(folder.join("save.json")).unwrap()).unwrap()
}

/// The JSON pointer of every value within `value`.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, child)| (at.to_string(), child)).collect()
        }
        _ => Vec::new(),
    };
    let below =
        children.into_iter().flat_map(|(key, child)| pointers(child, &format!("{path}/{key}")));
    below.chain([path.to_owned()]).collect()
}

#[test]
fn any_one_strange_value_falls_back_alone_and_outlasts_a_save() {
    let clean: Value = serde_json::from_str(FORMAT_1).unwrap();
    let (_, settings, progress) = open(folder_with(FORMAT_1).path());
    let leaves = pointers(&clean, "").into_iter().filter(|path| {
        clean.pointer(path).is_some_and(|value| !value.is_object() && !value.is_array())
    });
    for path in leaves {
        let mut strange = clean.clone();
        *strange.pointer_mut(&path).unwrap() = json!({ "from": "the future" });
        let folder = folder_with(strange.to_string());
        let (mut store, mut read, mut kept) = open(folder.path());
        let whole = ["level=wall", "course=cast-off", "made=cave.medium.20270102"].map(|key| {
            path.contains(key) && path.starts_with("/progress/bests")
                || kept.best(key) == progress.best(key)
        });
        let settings_kept = [
            ("/tilt", read.tilt == settings.tilt),
            ("/quality", read.quality == settings.quality),
            (
                "/compass",
                read.aids.has(cave::aids::COMPASS) == settings.aids.has(cave::aids::COMPASS),
            ),
            ("/WalkBack/1", read.bindings.get(cave::actions::WALK_BACK, Slot::SecondKey).is_some()),
            ("/WalkBack/1", read.bindings.get(cave::actions::WALK_BACK, Slot::Key).is_some()),
            ("/lessons/1", kept.lessons.contains("Flip")),
        ];
        assert!(settings_kept.iter().all(|(own, kept)| *kept || path.contains(own)), "{path}");
        assert_eq!((whole, store.news()), ([true; 3], &[][..]), "{path}");

        read.bindings.set(common::MUTE, Slot::Key, None);
        kept.record("level=down".into(), best(0, 9));
        assert!(store.save(&mut read, &mut kept));
        assert_eq!(stored(folder.path()).pointer(&path), strange.pointer(&path), "{path}");
    }
}

#[test]
fn names_that_this_version_lacks_are_kept_for_one_that_has_them() {
    let newer = FORMAT_1
        .replace(r#""Medium""#, r#""Ultra", "shadows": 3"#)
        .replace(r#""WalkBack""#, r#""Jump""#)
        .replace(r#""Throttle""#, r#""Pearls""#);
    let folder = folder_with(newer);
    let (mut store, mut settings, mut progress) = open(folder.path());
    assert_eq!((settings.quality, settings.tilt, progress.lessons.len()), (Quality::Auto, 30.0, 3));
    assert_eq!(
        settings.bindings.get(cave::actions::FLIP_AHEAD, Slot::Key),
        Some(Binding::Key(KeyCode::KeyG))
    );
    settings.bindings.reset(&worlds::all_actions());
    progress.lessons.insert("Look".into());
    store.save(&mut settings, &mut progress);
    let save = stored(folder.path());
    assert_eq!(
        [&save["settings"]["quality"], &save["settings"]["shadows"]],
        [&json!("Ultra"), &json!(3)]
    );
    assert_eq!(Vec::from_iter(save["settings"]["bindings"].as_object().unwrap().keys()), ["Jump"]);
    assert_eq!(save["progress"]["lessons"], json!(["Flip", "Look", "Pearls", "Walk"]));
}

#[test]
fn a_cut_save_falls_back_to_its_last_good_copy_and_says_so_on_arriving_by_link() {
    let folder = folder_with(FORMAT_1);
    Game::saving_in(folder.path(), "level=down").win();
    let good = open(folder.path()).2;
    for cut in ["", &FORMAT_1[..900]] {
        fs::write(folder.path().join("save.json"), cut).unwrap();
        let mut game = Game::saving_in(folder.path(), "level=wall");
        assert!(game.alert().unwrap().ends_with("its last good copy is in use."));
        assert!(game.find("Your save is damaged").is_some());
        game.choose("Carry on");
        assert_eq!((game.menu(), game.get::<Progress>()), (Menu::Closed, &good));
        assert_eq!(open(folder.path()).2, good);
    }
}

#[test]
fn two_windows_keep_each_others_aids_and_bindings() {
    let folder = TempDir::new().unwrap();
    let mut games = [(); 2].map(|()| Game::saving_in(folder.path(), ""));
    let (key, button) = (Binding::Key(KeyCode::KeyG), Binding::Button(GamepadButton::Mode));
    games[0].settings().aids.set(cave::aids::COMPASS, false);
    games[0].settings().bindings.set(cave::actions::UNDO, Slot::Key, Some(key));
    games[1].settings().aids.set(lake::aids::GHOST, false);
    games[1].settings().bindings.set(cave::actions::UNDO, Slot::Gamepad, Some(button));
    games.iter_mut().for_each(|game| game.frames(30));

    let both = open(folder.path()).1;
    assert!(!both.aids.has(cave::aids::COMPASS) && !both.aids.has(lake::aids::GHOST));
    assert_eq!(
        [Slot::Key, Slot::Gamepad].map(|slot| both.bindings.get(cave::actions::UNDO, slot)),
        [Some(key), Some(button)]
    );
    games[0].focus(true);
    games[0].frames(1);
    assert_eq!(*games[0].settings(), both);
}

fn race(ticks: u32, medal: Medal, capsizes: u32) -> Best {
    let score = Score::Course { ticks, medal: Some(medal), capsizes: Some(capsizes) };
    Best { score, replay: Some(ticks.to_string()), ..best(0, 0) }
}

#[test]
fn a_clean_run_beats_a_capsize_in_either_order_and_the_better_medal_stays() {
    let (capsized, clean) = (race(1000, Medal::Silver, 1), race(2000, Medal::Bronze, 0));
    for runs in [[&capsized, &clean], [&clean, &capsized]] {
        let mut progress = Progress::default();
        runs.into_iter().for_each(|run| _ = progress.record("course=a".into(), run.clone()));
        let best = progress.best("course=a").unwrap();
        assert_eq!((best.score, best.medal()), (clean.score, Some(Medal::Silver)));
    }
}

#[test]
fn a_gold_stored_for_a_capsize_stays_when_a_slower_clean_run_takes_its_place() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::saving_in(folder.path(), "course=two-hulls");
    game.key(KeyCode::KeyE, true);
    game.frames(420);
    game.hold(KeyCode::KeyW, 150);
    game.key(KeyCode::KeyE, false);
    game.win();
    assert!(game.race().capsizes() > 0);
    drop(game);
    // As the first release would have stored a fast one: gold, and no count of capsizes.
    let mut save = stored(folder.path());
    save["progress"]["bests"]["course=two-hulls"]["score"] =
        json!({ "Course": { "ticks": 1, "medal": "Gold" } });
    let folder = folder_with(save.to_string());

    let mut game = Game::saving_in(folder.path(), "course=two-hulls");
    game.hold(KeyCode::KeyQ, 55);
    game.frames(600);
    game.win();
    let score = game.session().finish.as_ref().unwrap().score;
    assert!(!score.capsized() && score.medal() < Some(Medal::Gold), "{score:?}");
    let best = open(folder.path()).2.best("course=two-hulls").unwrap().clone();
    assert_eq!((best.score, best.medal()), (score, Some(Medal::Gold)));
}

#[test]
fn a_later_run_from_an_older_game_does_not_replace_a_best_on_the_present_level() {
    let mut progress = open(folder_with(FORMAT_1).path()).2;
    let mut imported = Progress::default();
    imported.record("level=wall".into(), best(1, 1));
    let before = progress.clone();
    assert_eq!((progress.merge(imported), progress), (0, before));
}
