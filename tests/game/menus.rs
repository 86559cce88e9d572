//! Every menu, by keyboard and by gamepad alone.

use std::collections::HashSet;

use bevy::{input::touch::TouchPhase, prelude::*};
use bevy_egui::egui::{self, Id};
use katabasis::{
    plugins::{
        lake,
        levels::{LevelId, Progress, Request},
    },
    resources::{Menu, Screen},
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use rules::level::{World, shipped};

use crate::support::Game;

/// Each menu, and a link that it can be opened over.
const MENUS: [(Menu, &str); 13] = [
    (Menu::Chapter(World::Cave, 1), "level=wall"),
    (Menu::Finale(World::Cave), "level=down"),
    (Menu::MyLevels, ""),
    (Menu::Title, ""),
    (Menu::Levels(World::Cave), ""),
    (Menu::Levels(World::Lake), ""),
    (Menu::Endless, ""),
    (Menu::Settings, ""),
    (Menu::Controls, ""),
    (Menu::Flatland, ""),
    (Menu::Welcome, "level=down"),
    (Menu::Pause, "course=cast-off"),
    (lake::boats::MENU, "course=cast-off"),
];

fn controls(context: &egui::Context) -> Vec<(Id, egui::Rect)> {
    context.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        // Scroll bars are thin, and panels take no focus.
        let controls = widgets.filter(|widget| {
            widget.sense.is_focusable() && widget.sense.senses_click() && widget.rect.width() > 20.0
        });
        controls.map(|widget| (widget.id, widget.rect)).collect()
    })
}

#[test]
fn a_gamepad_reaches_every_control_of_every_menu_and_backs_out() {
    use GamepadButton::*;
    let mut random = Pcg32::seed_from_u64(1);
    for (menu, link) in MENUS {
        let mut game = Game::at(link);
        let gamepad = game.plug_in();
        game.ask(Request::Show(menu));
        game.frames(3);
        let context = game.egui();
        let mut unreached: HashSet<_> = controls(&context).into_iter().map(|(id, _)| id).collect();
        assert!(!unreached.is_empty(), "{menu:?} has no controls");
        for _ in 0..3000 {
            unreached.remove(&context.memory(|memory| memory.focused()).unwrap());
            if unreached.is_empty() {
                break;
            }
            let way = *[DPadUp, DPadDown, DPadLeft, DPadRight].choose(&mut random).unwrap();
            game.button(gamepad, way, 1.0);
            game.button(gamepad, way, 0.0);
            game.frames(2);
        }
        let places: Vec<_> =
            controls(&context).into_iter().filter(|(id, _)| unreached.contains(id)).collect();
        assert!(unreached.is_empty(), "{menu:?} has controls out of reach: {places:?}");
        game.push(gamepad, East);
        assert!(game.menu() != menu || menu == Menu::Title, "{menu:?} has no way back");
    }
}

#[test]
fn on_a_phone_every_control_is_a_fingers_size_and_within_the_screens_width() {
    for (menu, link) in MENUS {
        let mut game = Game::at(link);
        game.ask(Request::Show(menu));
        for (width, height) in [(360.0, 780.0), (844.0, 390.0)] {
            game.resize(width, height);
            game.frames(6);
            for (_, rect) in controls(&game.egui()) {
                assert!(rect.size().min_elem() >= 44.0, "{menu:?}: {rect:?}");
                assert!(rect.left() >= 0.0 && rect.right() <= width, "{menu:?}: {rect:?}");
            }
        }
    }
}

#[test]
fn a_newcomer_is_offered_the_lesson_once_and_can_continue_later() {
    let mut game = Game::first_visit("");
    game.press(KeyCode::Enter);
    assert_eq!(game.menu(), Menu::Welcome);
    game.choose("Skip");
    assert_eq!((game.menu(), game.session().name.as_str()), (Menu::Closed, "down"));
    assert!(game.get::<Progress>().welcomed);

    game.win();
    game.press(KeyCode::Escape);
    game.choose("Title");
    assert_eq!(**game.get::<State<Screen>>(), Screen::Title);
    game.choose("Continue");
    assert_eq!((game.menu(), game.session().name.as_str()), (Menu::Closed, "round"));
}

#[test]
fn keys_change_settings() {
    let mut game = Game::at("");
    game.choose("Settings");
    game.choose("Tilt");
    game.press(KeyCode::ArrowLeft);
    game.choose("Invert");
    assert_eq!((game.settings().tilt, game.settings().invert_look), (40.0, true));
}

#[test]
fn a_bad_link_gives_the_title_and_a_message() {
    let mut game = Game::at("level=nowhere");
    assert_eq!(game.menu(), Menu::Title);
    assert!(game.alert().unwrap().contains("no cave called \"nowhere\""));
    game.press(KeyCode::Enter);
    assert_eq!((game.menu(), game.alert()), (Menu::Title, None));
}

#[test]
fn a_finger_scrolls_the_levels_without_choosing_one_and_then_taps_one() {
    let mut game = Game::at("");
    game.resize(360.0, 780.0);
    game.ask(Request::Show(Menu::Levels(World::Cave)));
    game.frames(4);
    let highest = |game: &mut Game| {
        controls(&game.egui()).iter().map(|(_, rect)| rect.top()).fold(f32::MAX, f32::min)
    };
    let finger = |game: &mut Game, phase, y| {
        game.touch(1, phase, Vec2::new(100.0, y));
        game.frames(2);
    };
    finger(&mut game, TouchPhase::Started, 600.0);
    for y in [550.0, 450.0, 300.0, 300.0, 300.0, 300.0, 300.0] {
        finger(&mut game, TouchPhase::Moved, y);
    }
    finger(&mut game, TouchPhase::Ended, 300.0);
    game.frames(30);
    assert!(highest(&mut game) < -150.0);
    assert_eq!(game.menu(), Menu::Levels(World::Cave));

    game.tap_on("4. Under the Rime");
    game.frames(60);
    assert!(game.find("down").is_none(), "the first chapter is still unfolded");
    game.tap_on("geode");
    assert!(game.session().is_player_driven() && game.session().name == "geode");
}

#[test]
fn the_main_path_passes_side_caves_by_and_leads_from_a_chapters_end_to_the_next_ones_opening() {
    let mut game = Game::at("level=round");
    game.win();
    game.frames(120);
    let [first, second, ..] = shipped::chapters(World::Cave) else { unreachable!() };
    assert!(game.find(&first.ending).is_some() && game.find("Side path: span").is_some());
    game.choose(&format!("Next: {}", second.title));
    assert!(game.find(&second.opening).is_some());
    game.choose("Begin");
    assert_eq!((game.menu(), &game.session().name[..]), (Menu::Closed, "wall"));

    game.ask(Request::Show(Menu::Levels(World::Cave)));
    game.frames(60);
    let all = shipped::all(World::Cave).count();
    assert!(game.find(&format!("Caves · 1 of {all} won · 1 gold")).is_some());
}

#[test]
fn the_last_cave_leads_to_the_ending_and_on_to_the_lake() {
    let mut game = Game::at("level=anabasis");
    game.win();
    game.frames(120);
    game.choose("On to the end");
    let finale = shipped::chapters(World::Cave).last().unwrap().finale.as_ref().unwrap();
    assert!(game.find(finale).is_some());
    game.choose("On to the lake");
    assert_eq!((game.menu(), &game.session().name[..]), (Menu::Closed, "cast-off"));
}

#[test]
fn a_list_opens_on_the_level_that_is_up_and_shows_par_beside_a_worse_best() {
    let mut game = Game::at("level=wall");
    game.press(KeyCode::ArrowDown);
    game.frames(120);
    game.win();
    let flips = game.run().flips();
    game.use_phone(360.0, 780.0);
    game.ask(Request::Show(Menu::Levels(World::Cave)));
    game.frames(60);
    assert!(game.find(&format!("{flips} flips · par 1")).is_some());

    game.ask(Request::play(LevelId::named(World::Cave, "stitch").unwrap()));
    game.ask(Request::Show(Menu::Levels(World::Cave)));
    game.frames(60);
    assert_eq!(game.focused(), "stitch");
    assert!(
        game.texts().iter().any(|(text, at)| text == "stitch" && (60.0..760.0).contains(&at.top()))
    );
}

#[test]
fn a_key_held_from_play_does_not_move_the_focus() {
    let mut game = Game::at("level=down");
    let tab = |game: &mut Game| {
        game.key(KeyCode::Tab, true);
        game.frames(2);
    };
    tab(&mut game);
    game.win();
    game.frames(120);
    tab(&mut game);
    assert_eq!((game.menu(), &game.focused()[..]), (Menu::Results, "Next: round"));
    game.key(KeyCode::Tab, false);
    tab(&mut game);
    assert_eq!(game.focused(), "Again");
}

#[test]
fn a_new_menu_never_reports_the_last_ones_button() {
    let mut game = Game::at("");
    game.choose("Settings");
    game.tap(KeyCode::Escape);
    for _ in 0..8 {
        game.frames(1);
        assert!(game.menu() == Menu::Settings || ["", "Play"].contains(&&game.focused()[..]));
    }
    game.ask(Request::Show(lake::boats::MENU));
    assert_eq!(game.focused(), "");
}

#[test]
fn enter_in_the_seed_field_plays_that_seed() {
    let mut game = Game::at("");
    game.choose("Daily");
    for choice in ["Hard", "Foam", "With pieces"] {
        game.choose(choice);
    }
    let offered = game
        .texts()
        .into_iter()
        .find(|(text, _)| text.starts_with("Play hard kelvin pieces cave"))
        .unwrap()
        .0;
    game.press(KeyCode::Tab);
    game.press(KeyCode::Enter);
    assert_eq!(format!("Play {}", game.session().name), offered);
}
