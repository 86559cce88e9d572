//! The save: it lasts, it is shared safely, and it is never lost.

use std::{fs, path::Path};

use bevy::prelude::*;
use chrono::{NaiveDate, Utc};
use katabasis::{
    input::{Action, Binding, Slot},
    lessons::Lesson,
    levels,
    notices::Notices,
    save::{Best, Keeper, Progress, Quality, SaveTrouble, Score, Settings, Storage},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{lake::Medal, level::World, replay::Replay};
use tempfile::TempDir;

use crate::support::Game;

/// Written by the first release. It must open in every later one: never edit it.
const FORMAT_1: &str = include_str!("../fixtures/save-1.json");

fn open(folder: &Path) -> (Keeper, Settings, Progress) {
    Keeper::open(Ok(Storage::at(folder.into())))
}

fn folder_with(save: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), save).unwrap();
    folder
}

fn best(flips: u32, ticks: u32) -> Best {
    Best {
        score: Score::Cave { flips, ticks, guided: false },
        set: Utc::now(),
        fingerprint: 1,
        replay: Some("run".into()),
    }
}

#[test]
fn the_first_format_opens_whole_and_its_replays_still_hold() {
    let folder = folder_with(FORMAT_1);
    let (mut keeper, settings, progress) = open(folder.path());
    assert_eq!(keeper.news(), []);
    assert_eq!(
        (settings.tilt, settings.quality, settings.aids.compass),
        (30.0, Quality::Medium, false)
    );
    assert_eq!(
        settings.bindings.get(Action::FlipAhead, Slot::Key),
        Some(Binding::Key(KeyCode::KeyG))
    );
    assert!(progress.welcomed && progress.lessons.contains(&Lesson::Walk));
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
    first.save(&settings, &mut mine);
    theirs.record("level=wall".into(), best(2, 100));
    theirs.record("level=down".into(), best(0, 300));
    second.save(&Settings { invert_look: true, ..untouched }, &mut theirs);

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
    let (mut keeper, settings, mut progress) = open(folder.path());
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| (0..40).all(|_| keeper.save(&settings, &mut progress)));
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
    let (mut keeper, settings, mut progress) = open(folder.path());
    keeper.save(&settings, &mut progress);
    assert_eq!(keeper.news(), [SaveTrouble::Newer]);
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
        let (mut keeper, settings, _) = open(folder.path());
        assert!(
            Settings::TILT.contains(&settings.tilt)
                && Settings::BRIGHTNESS.contains(&settings.brightness)
        );
        if let [SaveTrouble::Damaged { aside, .. }] = keeper.news() {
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
    game.win();
    assert!(game.get::<Progress>().best("level=down").is_some());
    let problems = &game.get::<Notices>().problems;
    assert!(
        problems.len() == 1 && problems[0].starts_with("Progress cannot be saved"),
        "{problems:?}"
    );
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
    [1, 3, 4, 5].into_iter().for_each(|won| progress.record_daily(World::Course, day(won)));
    assert_eq!([5, 6, 7].map(|today| progress.streak(World::Course, day(today))), [3, 3, 0]);
}
