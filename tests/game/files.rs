//! Files that the game exports, and files that it is given.

use std::{fs, path::Path};

use bevy::prelude::*;
use katabasis::{
    host::Downloads,
    plugins::levels::{Progress, Request, today},
    resources::Menu,
};
use rules::{level::Score, replay::Replay};

use crate::{
    command_line::PORCH,
    support::{FORMAT_1, Game, folder_with},
};

fn drop_file(game: &mut Game, path: &Path) {
    let window = game.window;
    game.send(FileDragAndDrop::DroppedFile { window, path_buf: path.into() });
    game.frames(1);
    game.settle();
}

fn drop_text(game: &mut Game, text: &str) {
    let path = game.downloads().join("dropped");
    fs::write(&path, text).unwrap();
    drop_file(game, &path);
}

#[test]
fn exported_progress_merges_into_another_save() {
    let folder = folder_with(FORMAT_1);
    let mut home = Game::saving_in(folder.path(), "");
    for name in ["Settings", "Save", "Export progress"] {
        home.choose(name);
    }
    let export = home.downloads().join(format!("katabasis-{}.json", today()));
    assert!(home.alert().unwrap().ends_with(export.to_str().unwrap()));

    let mut away = Game::at("level=down");
    away.win();
    for gained in [3, 0] {
        drop_file(&mut away, &export);
        assert!(away.alert().unwrap().ends_with(&format!("bests: {gained}.")));
        away.choose("Carry on");
    }
    let progress = away.get::<Progress>();
    assert!(progress.best("level=down").is_some());
    assert_eq!(progress.best("level=wall"), home.get::<Progress>().best("level=wall"));
    assert_eq!(away.settings().tilt, 45.0);
}

#[test]
fn a_file_that_cannot_be_used_says_why_and_changes_nothing() {
    let mut game = Game::at("level=down");
    let before = game.get::<Progress>().clone();
    for (text, cause) in [
        (&FORMAT_1[..500], "breaks off at line"),
        (r#"{"name": "another program"}"#, "holds no progress"),
        (&FORMAT_1.replace(r#""version": 1"#, r#""version": 2"#), "newer version"),
        (&PORCH.replace("start", "strat"), "line 4, column 5"),
        ("katabasis-replay 1\nAAAA", "cut short"),
    ] {
        drop_text(&mut game, text);
        assert!(game.alert().unwrap().contains(cause), "{:?}", game.alert());
        game.choose("Carry on");
        assert_eq!((game.menu(), game.get::<Progress>()), (Menu::Closed, &before));
    }
}

#[test]
fn a_level_that_quotes_a_replay_is_a_level() {
    let mut game = Game::at("");
    drop_text(&mut game, &format!("// katabasis-replay 1 AAAA\n{PORCH}"));
    assert_eq!((game.menu(), &game.session().name[..]), (Menu::Closed, "porch"));
}

#[test]
fn a_best_is_exported_from_its_pause_menu_over_no_other_file_and_plays_back() {
    // The first release noted the guide in the score alone.
    let folder = folder_with(FORMAT_1.replace(r#""guided": false"#, r#""guided": true"#));
    let mut game = Game::saving_in(folder.path(), "level=wall");
    fs::write(game.downloads().join("wall.replay"), "mine").unwrap();
    game.press(KeyCode::Escape);
    game.choose("Export your best");
    let export = game.downloads().join("wall-2.replay");
    assert_eq!(fs::read_to_string(game.downloads().join("wall.replay")).unwrap(), "mine");
    assert!(Replay::read(&fs::read(&export).unwrap()).unwrap().guided);

    game.choose("Carry on");
    drop_file(&mut game, &export);
    game.frames(300);
    let score = game.session().finish.as_ref().unwrap().score;
    assert_eq!(score, Score::Cave { flips: 1, ticks: 245, guided: true });
}

#[test]
fn a_failed_export_is_told_to_the_player() {
    let mut game = Game::at("");
    let nowhere = Downloads(game.downloads().join("gone"));
    game.app.insert_resource(nowhere);
    game.ask(Request::ExportProgress);
    assert!(game.find("Nothing was exported: ").is_some());
}
