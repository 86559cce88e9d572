//! Holding a flip to see it, and flipping onto the wall in view.

use bevy::{input::touch::TouchPhase, prelude::*};
use katabasis::{
    plugins::{
        cave::{FlipAim, actions},
        hud::HudLayout,
        levels::{LevelId, Link, Progress},
    },
    resources::{Binding, Menu, Notices, Slot},
};
use rules::space::Direction;

use crate::support::{FORMAT_1, Game, folder_with};

fn previewed(game: &Game) -> Option<Direction> {
    game.get::<FlipAim>().previewed_up().map(|up| -up.direction)
}

fn holding(key: KeyCode) -> Game {
    let mut game = Game::at("level=wall");
    game.key(key, true);
    game.frames(60);
    game
}

#[test]
fn a_held_flip_shows_its_wall_and_its_fall_and_is_made_on_letting_go() {
    use KeyCode::*;
    let (x, z, w) = (Direction::X, Direction::Z, Direction::W);
    for (key, wall) in [
        (ArrowUp, z),
        (ArrowDown, -z),
        (ArrowLeft, -x),
        (ArrowRight, x),
        (KeyE, w),
        (KeyQ, -w),
        (KeyG, z),
    ] {
        let mut game = holding(key);
        assert_eq!((previewed(&game), game.run().flips()), (Some(wall), 0));
        assert_eq!(game.run().facing().orientation().forward, wall, "the wall is not in view");
        let landing = game.run().preview((-wall).into()).unwrap().landing;
        assert!(
            game.texts()
                .iter()
                .any(|(text, _)| text.starts_with("Let go") && text.contains("fall"))
        );
        game.key(key, false);
        game.frames(200);
        assert_eq!((game.run().state(), previewed(&game)), (landing, None));
    }
}

#[test]
fn undo_a_pause_a_shortcut_or_leaving_the_window_cancels_it_and_turns_the_view_back() {
    let cancels: [fn(&mut Game); 4] = [
        |game| game.tap(KeyCode::KeyU),
        |game| game.press(KeyCode::Escape),
        |game| game.tap(KeyCode::AltLeft),
        |game| game.focus(false),
    ];
    for cancel in cancels {
        let mut game = holding(KeyCode::KeyE);
        cancel(&mut game);
        game.frames(3);
        game.key(KeyCode::KeyE, false);
        game.focus(true);
        game.frames(3);
        if game.menu() == Menu::Pause {
            game.press(KeyCode::Escape);
        }
        game.frames(60);
        assert_eq!(
            (game.run().flips(), game.run().facing().orientation().forward),
            (0, Direction::Z)
        );
        assert_ne!(game.remark(), "Nothing to undo");
    }
}

#[test]
fn a_second_flip_takes_over_the_preview() {
    let mut game = holding(KeyCode::ArrowLeft);
    game.key(KeyCode::KeyE, true);
    game.frames(5);
    game.key(KeyCode::ArrowLeft, false);
    game.frames(60);
    assert_eq!((previewed(&game), game.run().flips()), (Some(Direction::W), 0));
}

#[test]
fn the_wall_in_view_is_the_one_under_the_middle_of_the_screen() {
    let mut game = holding(KeyCode::KeyG);
    game.key(KeyCode::ShiftLeft, true);
    game.hold(KeyCode::KeyL, 39);
    assert_eq!(previewed(&game), Some(Direction::X));
    game.key(KeyCode::KeyG, false);
    game.frames(5);
    assert_eq!(game.run().up().direction, -Direction::X);
}

#[test]
fn it_waits_for_the_cave_that_teaches_flips() {
    let mut game = Game::at("level=down");
    game.press(KeyCode::KeyG);
    assert_eq!(game.run().flips(), 0);
}

#[test]
fn a_finger_flips_by_lifting_and_cancels_by_sliding_off() {
    for (slide, flips) in [(0.0, 1), (-120.0, 0)] {
        let mut game = Game::at("level=wall");
        game.use_phone(844.0, 390.0);
        let buttons = &game.get::<HudLayout>().buttons;
        let at = buttons.iter().find(|(it, _)| *it == actions::FLIP_LOOKED).unwrap().1.center();
        game.touch(1, TouchPhase::Started, at);
        game.frames(30);
        assert_eq!(previewed(&game), Some(Direction::Z));
        for phase in [TouchPhase::Moved, TouchPhase::Ended] {
            game.touch(1, phase, at + Vec2::X * slide);
            game.frames(3);
        }
        assert_eq!(game.run().flips(), flips);
    }
}

#[test]
fn stored_bindings_keep_their_keys_and_the_new_actions_take_others() {
    // That save has "flip ahead" on G. This one also has a sidestep on its first trigger.
    let step = r#""StepAna": [{"Key": "KeyT"}, null, {"Button": "RightTrigger2"}], "WalkBack""#;
    let folder = folder_with(FORMAT_1.replace(r#""WalkBack""#, step));
    let mut game = Game::saving_in(folder.path(), "level=wall");
    let bindings = game.settings().bindings.clone();
    let all = katabasis::plugins::worlds::all_actions();
    for &action in &all {
        assert_eq!(
            Slot::ALL.map(|slot| bindings.conflict(&all, action, slot)),
            [None; 3],
            "{action:?}"
        );
    }
    let key = |action| bindings.get(action, Slot::Key);
    let keys =
        [actions::FLIP_AHEAD, actions::FLIP_LOOKED, actions::STEP_ANA, actions::MAP].map(key);
    assert_eq!(
        keys,
        [KeyCode::KeyG, KeyCode::KeyN, KeyCode::KeyT, KeyCode::KeyO]
            .map(|it| Some(Binding::Key(it)))
    );
    assert_eq!(
        bindings.get(actions::FLIP_LOOKED, Slot::Gamepad),
        Some(Binding::Button(GamepadButton::RightTrigger))
    );
}

#[test]
fn looking_at_the_ceiling_says_that_no_one_flip_leads_there() {
    let mut game = Game::at("level=geode");
    game.frames(10);
    assert!(game.find("A ceiling takes two flips").is_none());
    game.hold(KeyCode::KeyI, 90);
    assert!(game.find("A ceiling takes two flips").is_some());
}

#[test]
fn a_crystal_that_hangs_just_overhead_is_called_out_of_reach_and_one_underfoot_is_not() {
    for (height, is_out_of_reach) in [(6, true), (1, false)] {
        let text = format!(
            "Cave(name: \"eave\", size: (16, 16, 16, 16), start: (6, 1, 3, 6), shapes: [
                Air(Box(from: (1, 1, 1, 1), to: (15, 15, 15, 15))),
                Crystal(Box(from: (6, {height}, 6, 6), to: (8, {}, 15, 8)))])",
            height + 4
        );
        let level = LevelId::read(text.as_bytes()).unwrap();
        let mut game = Game::launch(Link::default().launch(Some(level)).unwrap());
        let mut was_said = false;
        game.key(KeyCode::KeyW, true);
        for _ in 0..90 {
            game.frames(1);
            let advice = game.get::<Notices>().advice.as_ref();
            was_said |= advice.is_some_and(|advice| advice.text.contains("out of reach"));
        }
        assert_eq!((was_said, game.run().won()), (is_out_of_reach, !is_out_of_reach));
    }
}

#[test]
fn the_golden_seams_are_explained_once_after_a_flip() {
    let mut game = Game::at("level=geode");
    game.frames(600);
    let is_known = |game: &Game| game.get::<Progress>().lessons.contains("GoldenSeams");
    assert!(!is_known(&game));
    game.press(KeyCode::ArrowUp);
    game.frames(200);
    assert!(is_known(&game) && game.remark().starts_with("Golden seams"));
    game.frames(600);
    assert!(game.get::<Notices>().latest_remark().is_none());
}

#[test]
fn a_second_flip_is_named_as_it_was_before_the_first_turned_the_view() {
    let mut game = holding(KeyCode::KeyQ);
    game.key(KeyCode::KeyE, true);
    game.frames(60);
    assert_eq!(previewed(&game), Some(Direction::W));
}

#[test]
fn a_preview_speaks_of_stepping_aside_only_where_the_body_must() {
    for (level, offer) in [("span", "Let go to fall"), ("glimmer", "Let go to step aside")] {
        let mut game = Game::at(&format!("level={level}"));
        if level == "glimmer" {
            game.hold(KeyCode::Space, 300);
        }
        game.key(KeyCode::ArrowUp, true);
        game.frames(60);
        let advice = game.get::<Notices>().advice.clone().unwrap().text;
        assert!(advice.starts_with(offer), "{level}: {advice}");
    }
}

#[test]
fn a_held_flip_that_is_refused_turns_the_view_back() {
    let mut game = Game::at("level=pocket");
    let before = game.run().facing().orientation();
    game.hold(KeyCode::KeyE, 90);
    game.frames(120);
    assert_eq!((game.run().flips(), game.run().facing().orientation()), (0, before));
}

#[test]
fn a_preview_tells_a_standing_stone_from_the_wall_behind_it() {
    let mut game = Game::at("level=cascade");
    let ends_in = |game: &mut Game, end: &str| {
        game.key(KeyCode::ArrowUp, true);
        game.frames(60);
        assert!(game.texts().iter().any(|(text, _)| text.contains(end)), "{end}");
        game.tap(KeyCode::KeyU);
        game.key(KeyCode::ArrowUp, false);
        game.frames(30);
    };
    ends_in(&mut game, "onto the +z wall");
    game.hold(KeyCode::KeyA, 70);
    game.frames(20);
    ends_in(&mut game, "toward +z, onto the rock");
}
