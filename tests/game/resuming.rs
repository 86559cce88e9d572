//! A cave run outlasts a restart, a change of level and the game itself; and Continue leads on.

use std::fs;

use bevy::prelude::*;
use katabasis::{
    plugins::{
        cave::CaveWorld,
        levels::today,
        levels::{Driver, LevelId, Progress, Request},
    },
    resources::Menu,
};
use rules::{
    cave::CaveState,
    level::{Made, Score, World},
};
use tempfile::TempDir;

use crate::support::{FORMAT_1, Game, folder_with};

fn cave(name: &str) -> Request {
    Request::play(LevelId::named(World::Cave, name).unwrap())
}

fn state(game: &Game) -> (CaveState, u32, bool) {
    (game.run().state(), game.run().flips(), game.get::<CaveWorld>().is_guided())
}

fn walk_and_flip(game: &mut Game) {
    game.hold(KeyCode::KeyW, 20);
    game.press(KeyCode::ArrowUp);
    game.frames(150);
    assert_eq!(game.run().flips(), 1);
}

#[test]
fn undo_takes_back_a_restart_even_a_doubled_one() {
    let mut game = Game::without_hints("ceiling");
    game.press(KeyCode::KeyH);
    game.hold(KeyCode::KeyH, 60);
    walk_and_flip(&mut game);
    let before = state(&game);
    game.press(KeyCode::KeyR);
    game.press(KeyCode::KeyR);
    assert_eq!(state(&game), (game.run().cave().start(), 0, false));
    assert_eq!(game.remark(), "Restarted. Undo takes it back");
    game.press(KeyCode::KeyU);
    assert_eq!(state(&game), before);
    assert!(game.remark().starts_with("The restart is undone") && game.find("guided").is_some());
    game.press(KeyCode::KeyU);
    assert_eq!(game.run().flips(), 0, "the run's own history came back with it");
}

#[test]
fn a_run_outlasts_a_kill_and_its_win_replays_from_the_start() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::saving_in(folder.path(), "level=ceiling");
    walk_and_flip(&mut game);
    let before = state(&game);
    drop(game);

    let mut game = Game::saving_in(folder.path(), "");
    game.choose("Continue: ceiling");
    assert_eq!(state(&game), before);
    assert!(game.remark().starts_with("Carrying on") && game.run().can_undo());
    game.win();
    let best = game.get::<Progress>().best("level=ceiling").unwrap().clone();
    assert!(matches!(best.score, Score::Cave { flips: 2, .. }));
    game.ask(Request::WatchBest);
    game.frames(2000);
    assert_eq!(game.session().finish.as_ref().unwrap().score, best.score);

    let game = Game::saving_in(folder.path(), "level=ceiling");
    assert_eq!(state(&game), (game.run().cave().start(), 0, false));
}

#[test]
fn quitting_in_mid_stride_keeps_the_last_step() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::saving_in(folder.path(), "level=down");
    game.key(KeyCode::KeyW, true);
    game.frames(40);
    game.app.world_mut().write_message(AppExit::Success);
    game.frames(1);
    assert_ne!(game.run().state(), game.run().cave().start());
    assert_eq!(state(&Game::saving_in(folder.path(), "level=down")), state(&game));
}

#[test]
fn each_cave_keeps_its_own_run_while_others_are_played_or_watched() {
    let mut game = Game::at("level=ceiling");
    walk_and_flip(&mut game);
    let before = state(&game);
    game.ask(cave("wall"));
    walk_and_flip(&mut game);
    game.ask(cave("ceiling"));
    assert_eq!(state(&game), before);
    game.ask(Request::Reopen(Driver::Par));
    game.frames(100);
    game.press(KeyCode::KeyR);
    assert_eq!(state(&game), before);
}

#[test]
fn a_damaged_record_of_runs_costs_only_those_runs() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("unfinished.json"), r#"[["level=ceiling", "katab"#).unwrap();
    let mut game = Game::saving_in(folder.path(), "level=ceiling");
    walk_and_flip(&mut game);
    assert_eq!(state(&Game::saving_in(folder.path(), "level=ceiling")), state(&game));
}

#[test]
fn continue_never_offers_a_cave_that_is_won() {
    let folder = TempDir::new().unwrap();
    let offered = || Game::saving_in(folder.path(), "").focused();
    let mut game = Game::saving_in(folder.path(), "level=wall");
    game.win();
    // A reload on the results.
    let mut game = Game::saving_in(folder.path(), "level=wall");
    assert_eq!(offered(), "Continue: kata");
    game.ask(cave("span"));
    game.ask(cave("wall"));
    game.win();
    assert_eq!(offered(), "Continue: span");

    Game::saving_in(folder.path(), "course=cast-off&boat=catamaran").win();
    assert_eq!(offered(), "Continue: round-the-island");

    // This save's last level was a daily.
    assert_eq!(Game::saving_in(folder_with(FORMAT_1).path(), "").focused(), "Continue: down");
}

#[test]
fn a_best_on_an_older_form_of_a_level_is_not_listed() {
    let wall = LevelId::named(World::Cave, "wall").unwrap();
    for (fingerprint, listed) in [("3547903834", true), ("1", false)] {
        let folder = folder_with(FORMAT_1.replace("3547903834", fingerprint));
        let mut game = Game::saving_in(folder.path(), "");
        assert_eq!(game.get::<Progress>().standing(&wall).is_some(), listed);
        game.ask(Request::play(wall.clone()));
        game.ask(Request::Show(Menu::Levels(World::Cave)));
        game.frames(60);
        assert_eq!(game.find("1 flip, 0:04").is_some(), listed);
    }
}

#[test]
fn a_daily_won_before_its_day_is_still_to_be_won_on_it() {
    let seed = Made::daily(World::Cave, today());
    let folder = folder_with(
        FORMAT_1
            .replace("cave.medium.20270102", &seed.to_string())
            .replace("2027-01-02", "2020-01-02"),
    );
    let mut game = Game::saving_in(folder.path(), "");
    game.choose("Daily");
    assert!(game.find("2 flips").is_none() && game.find("Copy").is_none());
    game.choose("Today's cave");
    game.win();
    game.ask(Request::Show(Menu::Endless));
    assert!(game.find("Copy").is_some());
}
