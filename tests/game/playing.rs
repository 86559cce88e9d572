//! Whole levels, played in the real app through its input actions.

use std::time::Duration;

use bevy::prelude::*;
use katabasis::{
    plugins::{
        lake::LakeWorld,
        levels::{Driver, LevelId, Progress, Request, today},
    },
    resources::{Menu, Notices},
};
use rules::{
    lake::{BoatKind, Medal, Phase},
    level::{Level, Score, World, shipped},
};

use crate::support::Game;

fn score(game: &Game) -> Score {
    let session = game.session();
    session.finish.as_ref().unwrap_or_else(|| panic!("{} was not finished", session.name)).score
}

#[test]
fn every_cave_is_won_at_par() {
    let mut game = Game::at("level=down");
    let is_missed = |entry: &&'static shipped::Shipped| {
        game.ask(Request::play(LevelId::Shipped(entry)));
        game.win();
        let (Score::Cave { flips, guided, .. }, Level::Cave(file)) = (score(&game), entry.level())
        else {
            unreachable!()
        };
        (Some(flips), guided) != (file.par, false)
    };
    let missed = Vec::from_iter(shipped::all(World::Cave).filter(is_missed).map(|it| &it.name));
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn every_course_is_finished_with_gold() {
    let mut game = Game::at("course=cast-off");
    for entry in shipped::all(World::Lake) {
        game.ask(Request::play(LevelId::Shipped(entry)));
        game.win();
        assert_eq!(score(&game).medal(), Some(Medal::Gold), "{}", entry.name);
        assert_eq!(game.race().capsizes(), 0, "{}", entry.name);
    }
}

#[test]
fn a_win_is_kept_and_leads_on() {
    let mut game = Game::at("level=down");
    game.hold(KeyCode::KeyW, 480);
    assert_eq!(game.menu(), Menu::Results);
    assert_eq!(game.get::<Progress>().best("level=down").unwrap().score, score(&game));
    game.press(KeyCode::Enter);
    assert_eq!((game.session().name.as_str(), game.menu()), ("round", Menu::Closed));
}

#[test]
fn the_best_run_and_par_can_be_watched_without_changing_the_best() {
    let mut game = Game::at("level=wall");
    game.frames(40);
    game.win();
    let best = game.get::<Progress>().best("level=wall").unwrap().clone();
    for request in [Request::WatchBest, Request::Reopen(Driver::Par)] {
        let replay = matches!(request, Request::WatchBest);
        game.ask(request);
        assert!(game.session().finish.is_none());
        game.frames(200);
        assert!(game.find("Watching").is_some());
        game.frames(400);
        assert_eq!((game.menu(), &game.focused()[..]), (Menu::Results, "Play it yourself"));
        assert!(game.find("That run: 1 flip").is_some() && game.find("The crystal").is_none());
        assert!(matches!(score(&game), Score::Cave { flips: 1, .. }));
        assert_eq!(score(&game) == best.score, replay);
        assert_eq!(game.get::<Progress>().best("level=wall"), Some(&best));
    }
}

#[test]
fn the_best_run_races_as_a_ghost_with_splits() {
    let mut game = Game::at("course=cast-off");
    assert!(game.get::<LakeWorld>().ghost().is_none());
    game.win();
    let first = game.race().splits()[0];
    game.ask(Request::Reopen(Driver::Player));
    let mut remarks = Vec::new();
    game.play_well(|headless| {
        headless.frames(1);
        remarks.extend(headless.get::<Notices>().latest_remark().map(|remark| remark.text.clone()));
    });
    assert_eq!(game.get::<LakeWorld>().ghost().unwrap().splits()[0], first);
    assert!(remarks.iter().any(|text| text.starts_with("Buoy 1") && text.ends_with("your best")));
}

#[test]
fn a_tie_with_the_best_is_called_level() {
    let mut game = Game::at("course=cast-off");
    for _ in 0..2 {
        game.ask(Request::Reopen(Driver::Player));
        game.hold(KeyCode::KeyE, 100);
        while game.race().splits().is_empty() {
            assert!(game.race().time().seconds() < 20.0, "the first buoy is not dead ahead");
            game.frames(1);
        }
        game.frames(1);
        if game.get::<LakeWorld>().ghost().is_none() {
            game.win();
        }
    }
    assert!(game.remark().ends_with("s, level with your best"), "{}", game.remark());
}

#[test]
fn another_boat_earns_a_time_and_no_medal() {
    let mut game = Game::at("course=cast-off");
    game.press(KeyCode::KeyB);
    assert_eq!(game.race().kind(), BoatKind::Catamaran);
    game.win();
    assert!(matches!(score(&game), Score::Course { medal: None, .. }));
    let progress = game.get::<Progress>();
    assert!(progress.best("course=cast-off").is_none());
    assert!(progress.best("course=cast-off&boat=catamaran").is_some());
}

#[test]
fn a_capsize_returns_the_lever_to_two_fifths() {
    let mut game = Game::at("course=cast-off&boat=skiff");
    while !matches!(game.race().phase(), Phase::Capsizing { .. }) {
        assert!(game.race().time().seconds() < 3.0, "the skiff stayed up");
        game.frames(1);
    }
    game.frames(125);
    assert_eq!((game.race().phase(), game.get::<LakeWorld>().helm.throttle), (Phase::Sailing, 0.4));
}

#[test]
fn the_boat_sails_the_same_at_any_frame_rate() {
    let splits = [11, 30, 144].map(|rate| {
        let mut game = Game::at("course=cast-off");
        game.set_frame_time(Duration::from_secs(1) / rate);
        game.key(KeyCode::KeyE, true);
        while game.race().splits().is_empty() {
            assert!(game.race().time().seconds() < 20.0, "the first buoy is not dead ahead");
            game.frames(1);
        }
        game.race().splits()[0]
    });
    assert_eq!(splits, [splits[0]; 3]);
}

#[test]
fn winning_the_daily_starts_a_streak() {
    let mut game = Game::at("daily=cave");
    let day = game.session().daily.unwrap_or_else(today);
    assert_eq!(game.get::<Progress>().streak(World::Cave, day), 0);
    game.win();
    let progress = game.get::<Progress>();
    assert_eq!((progress.streak(World::Cave, day), progress.streak(World::Lake, day)), (1, 0));
}

#[test]
fn the_results_do_not_come_back_while_the_next_level_is_made() {
    let mut game = Game::at("level=down");
    game.win();
    game.frames(120);
    // This seed takes many attempts, and so several frames.
    game.ask(Request::play(LevelId::Made("cave.hard.1".parse().unwrap())));
    assert_eq!((game.menu(), game.session().finish.is_none()), (Menu::Closed, true));
}

#[test]
fn restarting_and_pausing_in_one_frame_after_a_win_pauses() {
    let mut game = Game::at("level=down");
    game.win();
    game.app.world_mut().write_message_batch([Request::Reopen(Driver::Player), Request::Interrupt]);
    game.settle();
    assert_eq!(game.menu(), Menu::Pause);
}

#[test]
fn nothing_piles_up_over_many_changes_of_level() {
    let mut game = Game::at("level=down");
    let levels = [LevelId::first(World::Lake), LevelId::first(World::Cave)];
    let mut census = |changes| {
        for level in levels.iter().cycle().take(changes) {
            game.ask(Request::play(level.clone()));
        }
        game.frames(4);
        let world = game.app.world();
        (
            world.entity_count(),
            world.resource::<Assets<Image>>().len(),
            world.resource::<Assets<Mesh>>().len(),
        )
    };
    assert_eq!(census(4), census(200));
}
