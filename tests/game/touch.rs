//! Fingers, on the HUD and in the menus.

use bevy::{input::touch::TouchPhase, prelude::*};
use katabasis::{
    plugins::{
        cave,
        hud::{ChipTargets, HudLayout},
        lake::{self, LakeWorld},
        levels::Request,
    },
    resources::Menu,
};
use rules::lake::BoatKind;

use crate::support::Game;

fn on_a_phone(query: &str) -> (Game, Vec2) {
    let mut game = Game::at(query);
    game.use_phone(844.0, 390.0);
    let stick = game.get::<HudLayout>().stick.map_or(Vec2::ZERO, |stick| stick.center());
    (game, stick)
}

#[test]
fn a_menu_answers_while_a_thumb_rests_on_the_stick() {
    let (mut game, stick) = on_a_phone("level=down");
    game.touch(1, TouchPhase::Started, stick);
    game.frames(2);
    game.tap_on("pause");
    assert_eq!(game.menu(), Menu::Pause);
    let settings = game.find("Settings").unwrap();
    game.touch(2, TouchPhase::Started, settings);
    game.touch(2, TouchPhase::Ended, settings);
    game.touch(1, TouchPhase::Moved, stick + 3.0);
    game.frames(2);
    game.settle();
    assert_eq!(game.menu(), Menu::Settings);
}

#[test]
fn the_sticks_chevrons_steer() {
    let (mut game, stick) = on_a_phone("course=into-w");
    game.touch(1, TouchPhase::Started, stick - Vec2::Y * 42.0);
    game.frames(2);
    assert!(game.get::<LakeWorld>().helm.stick.y > 0.9);
}

#[test]
fn a_prompts_chip_does_what_it_shows() {
    let (mut game, _) = on_a_phone("level=wall");
    game.press(KeyCode::ArrowDown);
    game.use_phone(844.0, 390.0);
    let &[(action, chip)] = &game.get::<ChipTargets>().0[..] else { panic!("no undo is offered") };
    assert_eq!(action, cave::actions::UNDO);
    game.tap_at(chip.center());
    assert_eq!(game.run().flips(), 0);
}

#[test]
fn a_thumb_has_as_long_as_a_key_to_heed_the_heel() {
    let lasts = [true, false].map(|by_thumb| {
        let (mut game, stick) = on_a_phone("course=cast-off&boat=catamaran");
        game.hold(KeyCode::KeyE, 480);
        if by_thumb {
            game.touch(1, TouchPhase::Started, stick);
            game.frames(1);
            game.touch(1, TouchPhase::Moved, stick - Vec2::Y * 60.0);
        } else {
            game.key(KeyCode::KeyW, true);
        }
        let capsized = |_: &usize| {
            game.frames(1);
            game.race().capsizes() > 0
        };
        (0..300).find(capsized).unwrap()
    });
    assert!(lasts[0] > 60 && lasts[0].abs_diff(lasts[1]) <= 2, "{lasts:?}");
}

#[test]
fn a_tap_on_boat_in_mid_race_only_pauses_it() {
    let (mut game, _) = on_a_phone("course=cast-off");
    game.frames(300);
    game.tap_on("boat");
    let time = game.race().time();
    assert_eq!((game.menu(), &game.focused()[..]), (lake::boats::MENU, "triad"));
    game.tap_on("sailing");
    assert!(game.menu() == Menu::Closed && game.race().time() >= time && time.seconds() > 1.0);
    game.tap_on("boat");
    game.tap_on("skiff");
    assert_eq!(game.race().kind(), BoatKind::Skiff);
}

#[test]
fn a_seed_is_typed_with_no_keyboard() {
    let mut game = Game::at("");
    game.use_phone(820.0, 1000.0);
    game.ask(Request::Show(Menu::Endless));
    let zoom = game.get::<HudLayout>().zoom;
    let beside = game.find("Another seed").unwrap();
    game.tap_at((beside - Vec2::X * 280.0) * zoom);
    game.frames(30);
    for key in ["Clear", "4", "7", "Delete"] {
        let (_, at) = game.texts().into_iter().rfind(|(text, _)| text == key).unwrap();
        game.tap_at(Vec2::from(<[f32; 2]>::from(at.center())) * zoom);
    }
    game.tap_on("Play easy");
    assert_eq!(game.session().name, "easy cave 4");
}
