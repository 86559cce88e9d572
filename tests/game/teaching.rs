//! Lessons come when they are needed, and go when they are learned.

use bevy::{input::touch::TouchPhase, prelude::*};
use katabasis::{
    plugins::{
        cave,
        flatland::FlatlandState,
        hud::HudLayout,
        lake,
        levels::{Progress, Request},
    },
    resources::{Action, Menu, Notices, common},
};
use rules::level::{World, shipped};

use crate::support::{Game, lessons_of};

fn asked(game: &Game) -> Option<Action> {
    game.get::<Notices>().lesson.as_ref().map(|phrase| phrase.actions[0])
}

fn learned(game: &Game, lesson: &str) -> bool {
    game.get::<Progress>().lessons.contains(lesson)
}

#[test]
fn a_prompt_goes_when_the_player_has_done_the_thing() {
    let mut game = Game::at("level=down");
    game.frames(120);
    assert_eq!(asked(&game), Some(cave::actions::WALK_FORWARD));
    game.hold(KeyCode::KeyW, 45);
    assert_eq!((asked(&game), learned(&game, "Walk")), (None, true));
    game.frames(120);
    assert_eq!(asked(&game), Some(common::LOOK_LEFT));
}

#[test]
fn undo_is_taught_at_the_first_wrong_flip_and_only_once() {
    let mut game = Game::at("level=down");
    for taught in [true, false] {
        game.press(KeyCode::ArrowLeft);
        assert_eq!((game.run().flips(), asked(&game) == Some(cave::actions::UNDO)), (1, taught));
        game.press(KeyCode::KeyU);
        assert!(learned(&game, "Undo") && asked(&game) != Some(cave::actions::UNDO));
    }
}

#[test]
fn a_tap_on_the_lever_and_a_light_thumb_lead_to_the_lesson_on_w() {
    let mut game = Game::at("course=into-w");
    game.use_phone(844.0, 390.0);
    let layout = game.get::<HudLayout>().clone();
    game.tap_at(layout.lever_track().unwrap().center() - Vec2::Y * 30.0);
    assert!(learned(&game, "Throttle"));
    let stick = layout.stick.unwrap().center();
    game.touch(1, TouchPhase::Started, stick);
    game.frames(1);
    game.touch(1, TouchPhase::Moved, stick + Vec2::X * 12.0);
    game.frames(140);
    assert_eq!(asked(&game), Some(lake::actions::STEER_ANA));
}

#[test]
fn a_prompt_says_hold_only_of_what_is_held() {
    let mut game = Game::at("level=round");
    game.app
        .world_mut()
        .resource_mut::<Progress>()
        .lessons
        .extend(["Walk", "Look", "Glance"].map(Into::into));
    game.frames(120);
    assert_eq!(asked(&game), Some(common::LEVEL_VIEW));
    assert!(game.find("hold").is_some());
    game.use_phone(844.0, 390.0);
    assert!(game.find("See w").is_some());
    assert!(game.texts().iter().all(|(text, _)| !text.to_lowercase().contains("hold")));
}

#[test]
fn a_newcomer_who_comes_by_link_is_offered_how_to_see_w() {
    let mut game = Game::first_visit("course=into-w");
    assert_eq!(game.menu(), Menu::Welcome);
    game.choose("How to see w");
    game.choose("Skip");
    assert_eq!((game.menu(), &game.session().name[..]), (Menu::Closed, "into-w"));
}

#[test]
fn in_how_to_see_w_the_arrows_walk_and_space_stays() {
    let after = |key| {
        let mut game = Game::at("");
        game.ask(Request::Show(Menu::Flatland));
        game.hold(key, 30);
        game.settle();
        assert_eq!(game.menu(), Menu::Flatland);
        format!("{:?}", game.get::<FlatlandState>().0)
    };
    assert_eq!(after(KeyCode::ArrowRight), after(KeyCode::KeyD));
    assert_ne!(after(KeyCode::ArrowRight), after(KeyCode::Space));
}

#[test]
fn a_level_teaches_only_the_lessons_that_it_lists() {
    for (query, expected) in [("level=down", None), ("level=round", Some(common::LEVEL_VIEW))] {
        let mut game = Game::at(query);
        let known = ["Walk", "Look", "Glance", "FaceCrystal"].map(String::from);
        game.app.world_mut().resource_mut::<Progress>().lessons.extend(known);
        game.frames(120);
        assert_eq!(asked(&game), expected, "{query}");
    }
}

#[test]
fn every_lesson_that_the_campaign_lists_exists_in_its_world() {
    for level in World::ALL.into_iter().flat_map(shipped::all) {
        let known = Vec::from_iter(lessons_of(level.world).into_iter().map(|(id, _)| id));
        for id in level.lessons.iter().flatten() {
            assert!(known.contains(&&id[..]), "{} lists {id}", level.name);
        }
    }
}
