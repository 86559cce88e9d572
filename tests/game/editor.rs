//! The editor, worked through its panels by fingers and keys.

use std::{fs, sync::Arc};

use bevy::{input::touch::TouchPhase, prelude::*};
use bevy_egui::egui;
use editing::{Part, Verdict};
use katabasis::{
    plugins::levels::{Progress, Request},
    resources::Menu,
};
use rules::{
    cave::{self, Cave},
    level::{Level, World, shipped},
};

use crate::support::Game;

/// A point on the floor of the empty room, at the far end.
pub const FAR_FLOOR: [f32; 4] = [10.0, 1.0, 22.0, 7.5];

fn par(game: &Game) -> Option<&str> {
    if let Verdict::Par(par) = &game.editor().findings().verdict { Some(par) } else { None }
}

#[test]
fn a_cave_is_made_by_touch_alone_and_its_link_is_won_elsewhere() {
    let mut game = Game::at("");
    game.use_phone(1180.0, 820.0);
    game.tap_on("Make a level");
    game.tap_on("New cave");
    game.tap_in_level(FAR_FLOOR);
    assert!(game.find("Par 0").is_some());
    for (tool, at) in [("Gate", [10.0, 1.0, 17.5, 7.5]), ("Key", [1.0, 11.0, 9.0, 7.5])] {
        // The picked part's panel has buttons with the tools' names.
        game.tap_on("Level");
        game.tap_on(tool);
        game.tap_in_level(at);
    }
    assert!(game.find("Par 2").is_some(), "{:?}", game.editor().findings().verdict);

    let link = game.copied_by("Share");
    let mut friend = Game::at("");
    friend.ask(Request::Follow(link));
    friend.settle();
    assert_eq!((&friend.session().name[..], friend.session().par), ("My cave", Some(2)));
    friend.win();
    assert!(friend.session().best(friend.get()).is_some());
}

#[test]
fn enter_plays_and_comes_back_and_nothing_of_a_trial_is_kept() {
    let mut game = Game::at("edit");
    game.shortcut(KeyCode::Enter, false);
    assert!(game.menu() == Menu::Editor && game.find("It cannot be played yet").is_some());
    game.tap_in_level(FAR_FLOOR);
    let (level, view) = (game.editor().level().clone(), game.editor().camera);

    game.shortcut(KeyCode::Enter, false);
    assert_eq!(game.menu(), Menu::Closed);
    game.hold(KeyCode::KeyW, 30);
    game.press(KeyCode::Enter);
    assert_eq!(
        (game.menu(), game.editor().level(), game.editor().camera),
        (Menu::Editor, &level, view)
    );

    game.tap_on("Play");
    assert_eq!(game.run().state(), game.run().cave().start());
    game.win();
    game.frames(120);
    assert_eq!(
        (game.session().best(game.get()), game.get::<Progress>().unfinished_sent()),
        (None, None)
    );
    game.choose("Back to the editor");
    game.shortcut(KeyCode::KeyZ, true);
    assert_eq!(par(&game), None);
    game.shortcut(KeyCode::KeyY, true);
    assert_eq!(par(&game), Some("0"));
}

#[test]
fn a_trial_starts_where_the_maker_points() {
    let mut game = Game::at("edit");
    game.tap_in_level(FAR_FLOOR);
    game.tap_on("Play from");
    game.tap_in_level([1.0, 8.0, 15.0, 7.5]);
    assert_eq!(game.run().up().to_string(), "+x");
    assert!(
        game.run().place().distance(Vec4::new(3.0, 8.0, 15.0, 7.5)) < 1.0 && !game.run().trapped()
    );

    let mut game = Game::at("edit&course=spiral-stair");
    game.tap_on("Play from");
    game.tap_in_level([0.0, 0.0, 18.0, 0.0]);
    assert_eq!(game.race().splits().len(), 4);
}

#[test]
fn keys_move_the_picked_part_in_all_four_axes_and_mute_nothing() {
    let mut game = Game::at("edit");
    game.tap_in_level(FAR_FLOOR);
    let before = game.editor().picked().unwrap().extent.least;
    for key in [KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::KeyM] {
        game.shortcut(key, false);
    }
    game.key(KeyCode::ShiftLeft, true);
    game.tap(KeyCode::ArrowUp);
    game.tap(KeyCode::KeyE);
    game.key(KeyCode::ShiftLeft, false);
    game.frames(3);
    assert_eq!(
        (game.editor().picked().unwrap().extent.least - before).to_array(),
        [-1.0, 1.0, -1.0, 1.0]
    );
    assert!(!game.settings().muted);
    game.shortcut(KeyCode::KeyC, false);
    assert_eq!(game.editor().picked().unwrap().part, Part::Shape(2));
    game.shortcut(KeyCode::Delete, false);
    assert_eq!(game.editor().parts().len(), 3);
}

#[test]
fn a_second_finger_zooms_and_takes_back_what_the_first_began() {
    let mut game = Game::at("edit");
    game.frames(2);
    let (level, eye) = (game.editor().level().clone(), game.editor().projection().slice.eye);
    let at = game.editor().projection().place(FAR_FLOOR.into()).unwrap();
    for (finger, phase, across) in [
        (1, TouchPhase::Started, 0.0),
        (1, TouchPhase::Moved, -30.0),
        (2, TouchPhase::Started, 30.0),
        (2, TouchPhase::Moved, 90.0),
        (2, TouchPhase::Ended, 90.0),
        (1, TouchPhase::Ended, -30.0),
    ] {
        game.touch(finger, phase, at + Vec2::X * across);
        game.frames(2);
    }
    let gap = |eye: Vec4| eye.distance(FAR_FLOOR.into());
    assert!(gap(game.editor().projection().slice.eye) < 0.7 * gap(eye));
    assert_eq!(game.editor().level(), &level);
}

#[test]
fn export_writes_true_claims_and_never_over_a_file() {
    let mut game = Game::at("edit&level=oyster");
    let taken = game.downloads().join("oyster.cave.ron");
    fs::write(&taken, "// Mine.").unwrap();
    game.tap_on("Export");
    assert_eq!(fs::read_to_string(taken).unwrap(), "// Mine.");
    let level =
        Level::read(&fs::read(game.downloads().join("oyster-2.cave.ron")).unwrap()).unwrap();
    assert_eq!(&level, shipped::find(World::Cave, "oyster").unwrap().level());
    let Level::Cave(file) = level else { panic!() };
    assert_eq!(cave::prove(&Cave::build(&file).unwrap()).check(&file), []);
}

#[test]
fn every_panel_lies_on_the_screen_of_a_tablet_or_a_phone() {
    for query in ["edit&level=twins", "edit&course=spiral-stair"] {
        let mut game = Game::at(query);
        for (width, height) in [(1180.0, 820.0), (768.0, 1024.0), (844.0, 390.0)] {
            game.use_phone(width, height);
            for name in ["My levels", "Details", "Pick", "Start", "Proof", "Par "] {
                let at = game.find(name).unwrap_or_else(|| panic!("{name} at {width}"));
                assert!(Rect::new(0.0, 0.0, width, height).contains(at), "{name} at {at}");
            }
        }
    }
}

#[test]
fn a_label_picks_its_part_and_the_title_renames() {
    let mut game = Game::at("edit&level=oyster");
    game.use_phone(1180.0, 820.0);
    game.tap_on("Sun socket");
    assert_eq!(game.editor().picked().unwrap().name, "Sun socket");
    game.tap_on("oyster");
    game.egui().on_begin_pass(
        "typing",
        Arc::new(|ui| {
            ui.input_mut(|input| input.events.push(egui::Event::Text("洞".into())));
        }),
    );
    game.frames(1);
    assert_eq!(game.editor().level().name(), "洞");
}
