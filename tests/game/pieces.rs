//! What the game says and shows of veils, keys, gates and pearls.

use bevy::prelude::*;
use katabasis::{
    plugins::{cave::aids, levels::Progress},
    resources::Notices,
};
use rules::{cave::Sign, space::Direction};

use crate::support::Game;

fn says(game: &mut Game, words: &str) -> bool {
    game.texts().iter().any(|(text, _)| text.contains(words))
}

#[test]
fn a_veil_gives_its_rule_and_a_preview_says_that_it_parts() {
    let mut game = Game::at("level=gossamer");
    assert!(says(&mut game, "Solid only while up is +y"));
    game.key(KeyCode::ArrowUp, true);
    game.frames(60);
    assert!(says(&mut game, "A veil parts") && says(&mut game, "to the crystal"));
    game.key(KeyCode::ArrowUp, false);
    game.frames(240);
    assert!(game.run().won() && game.get::<Progress>().lessons.contains("Veil"));
}

#[test]
fn a_flip_that_would_close_a_veil_on_the_body_is_refused_with_that_reason() {
    let mut game = Game::at("level=wade");
    // The first walk ends in the fall, and the second in the pool beyond it.
    for (frames, place) in [(150, "you are in it"), (60, "it is below")] {
        game.hold(KeyCode::KeyW, frames);
        game.frames(30);
        game.press(KeyCode::ArrowDown);
        assert_eq!(game.run().flips(), 0);
        assert_eq!(
            game.remark(),
            format!("A veil would close round you: {place}. Step clear of it")
        );
    }
}

#[test]
fn a_key_opens_its_gate_and_undo_shuts_it_again() {
    let mut game = Game::at("level=latch");
    game.hold(KeyCode::KeyW, 130);
    assert_eq!(game.remark(), "The sun gate opens");
    assert!(game.run().shown_pieces(1.0).is_open(Sign::Sun));
    game.press(KeyCode::KeyU);
    assert_eq!(game.run().state().arrangement, game.run().cave().start().arrangement);
    assert!(!game.run().shown_pieces(1.0).is_open(Sign::Sun));
}

#[test]
fn a_key_outside_the_slice_is_marked_in_the_cave_and_on_the_map() {
    let mut game = Game::at("level=sconce");
    assert!(says(&mut game, "star key") && says(&mut game, "4 ana"));
    game.settings().aids.set(aids::PIECE_MARKERS, false);
    assert!(!says(&mut game, "star key"));
    game.press(KeyCode::KeyT);
    game.frames(60);
    assert!(says(&mut game, "star key") && says(&mut game, "4 ana"));
}

#[test]
fn a_preview_shows_the_socket_that_would_catch_the_pearl() {
    let mut game = Game::at("level=oyster");
    game.key(KeyCode::ArrowUp, true);
    game.frames(60);
    assert!(says(&mut game, "the sun socket catches it") && says(&mut game, "The sun gate opens"));
    assert!(game.run().state().arrangement.open.is_empty());
}

#[test]
fn a_lost_pearl_is_named_as_the_trap_and_undo_brings_it_back() {
    let mut game = Game::at("level=twins");
    game.key(KeyCode::ArrowRight, true);
    game.frames(60);
    assert!(says(&mut game, "A pearl is lost in the moon socket"));
    assert_eq!(game.run().facing().orientation().forward, Direction::Z, "the view left the pearls");
    game.key(KeyCode::ArrowRight, false);
    game.frames(240);
    let advice = game.get::<Notices>().advice.clone().unwrap();
    assert!(advice.text.starts_with("A pearl is in the wrong place"), "{}", advice.text);
    game.press(KeyCode::KeyU);
    assert_eq!(
        (game.run().state(), &game.get::<Notices>().advice),
        (game.run().cave().start(), &None)
    );
}
