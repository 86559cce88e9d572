//! What happens in the game is heard.

use bevy::prelude::*;
use katabasis::plugins::sound::{SAMPLE_RATE, SynthHandle, Volumes, cues::Cue};

use crate::support::Game;

use katabasis::plugins::{cave, lake, sound::cues};

/// Half a second of the cues that are waiting, with nothing else.
fn render(mixer: &SynthHandle) -> Vec<f32> {
    mixer.set(None, Volumes { effects: 1.0, ambience: 0.0 });
    mixer.synth().take(SAMPLE_RATE as usize).collect()
}

fn assert_heard(game: &mut Game, cue: Cue, act: impl FnOnce(&mut Game)) {
    render(game.get());
    act(game);
    let alone = SynthHandle::default();
    alone.play(cue);
    let (heard, expected) = (render(game.get()), render(&alone));
    assert!(heard.iter().any(|sample| sample.abs() > 1e-3), "nothing is heard for {cue:?}");
    assert!(heard == expected, "something other than {cue:?} is heard");
}

#[test]
fn flips_undos_refusals_and_menus_each_have_their_sound() {
    let mut game = Game::at("level=wall");
    for (key, cue) in [
        (KeyCode::KeyU, cave::cues::REFUSED),
        (KeyCode::ArrowUp, cave::cues::FLIP),
        (KeyCode::KeyU, cave::cues::UNDO),
        (KeyCode::Escape, cues::CLICK),
    ] {
        assert_heard(&mut game, cue, |game| game.press(key));
    }
}

#[test]
fn a_race_is_counted_down_and_its_buoys_chime() {
    let mut game = Game::at("course=cast-off");
    game.key(KeyCode::KeyE, true);
    for cue in [lake::cues::BEAT, lake::cues::BEAT, lake::cues::GO] {
        assert_heard(&mut game, cue, |game| game.frames(60));
    }
    assert_heard(&mut game, lake::cues::BUOY.with(0.0), |game| {
        let rounded = (0..1200).any(|_| {
            game.frames(1);
            !game.race().splits().is_empty()
        });
        assert!(rounded);
    });
}

#[test]
fn each_world_is_heard_until_it_is_muted_or_paused() {
    for (query, key) in [("level=down", KeyCode::KeyM), ("course=cast-off", KeyCode::Escape)] {
        let mut game = Game::at(query);
        let mut synth = game.get::<SynthHandle>().synth();
        // Of the fifth second, when cues and fades are over.
        let mut peak = || {
            let second = 2 * SAMPLE_RATE as usize;
            synth.by_ref().skip(4 * second).take(second).map(f32::abs).fold(0.0, f32::max)
        };
        assert!(peak() > 1e-3, "{query}");
        game.press(key);
        assert!(peak() < 1e-4, "{query}");
    }
}
