//! Turning without leaving the slice, and finding the way back into it.

use bevy::{input::touch::TouchPhase, prelude::*};
use katabasis::plugins::{cave::Drift, levels::Progress};

use crate::support::Game;

fn lean_after_turning(game: &mut Game) -> f32 {
    game.hold(KeyCode::KeyJ, 20);
    let (_, lean) = game.run().facing().w_readout();
    game.hold(KeyCode::KeyL, 20);
    lean
}

#[test]
fn a_glance_turns_level_and_the_swap_makes_that_the_plain_turn() {
    let mut game = Game::at("level=lure");
    for swapped in [false, true] {
        let plain = lean_after_turning(&mut game);
        game.key(KeyCode::ShiftLeft, true);
        let held = lean_after_turning(&mut game);
        game.key(KeyCode::ShiftLeft, false);
        let (leaning, level) = if swapped { (held, plain) } else { (plain, held) };
        assert!(leaning > 0.4 && level < 1e-3, "{leaning} {level}");
        game.press(KeyCode::KeyY);
    }
}

#[test]
fn a_finger_toggles_it() {
    let mut game = Game::at("level=lure");
    for is_level in [true, false] {
        game.use_phone(844.0, 390.0);
        game.tap_on("glance");
        let before = game.run().facing();
        for (phase, x) in [(TouchPhase::Started, 400.0), (TouchPhase::Ended, 470.0)] {
            game.touch(1, TouchPhase::Moved, Vec2::new(x, 150.0));
            game.touch(1, phase, Vec2::new(x, 150.0));
            game.frames(1);
        }
        assert_ne!(game.run().facing(), before);
        assert_eq!(game.run().facing().w_readout().1 < 1e-3, is_level);
    }
}

#[test]
fn the_swap_is_offered_when_the_glance_is_learned() {
    let mut game = Game::at("level=down");
    game.hold(KeyCode::ShiftLeft, 60);
    assert!(
        game.get::<Progress>().lessons.contains("Glance")
            && game.remark().starts_with("Prefer the glance?")
    );
}

#[test]
fn drift_is_shown_as_it_happens_and_one_key_goes_back() {
    let mut game = Game::at("level=lure");
    let w = game.run().stance().centre.w;
    game.hold(KeyCode::KeyJ, 20);
    game.hold(KeyCode::KeyW, 50);
    game.frames(10);
    let drift = game.run().stance().centre.w.abs_diff(w);
    assert!(drift >= 2 && game.find(&format!("{drift} from your slice. Back: B")).is_some());
    game.press(KeyCode::KeyB);
    game.frames(120);
    assert_eq!((game.run().stance().centre.w, game.get::<Drift>().voxels), (w, 0));
    assert!(game.run().facing().w_readout().1 < 1e-3);

    game.hold(KeyCode::Space, 20);
    game.frames(10);
    assert!(game.run().stance().centre.w != w && game.get::<Drift>().voxels == 0);
}
