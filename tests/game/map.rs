//! The map, by keys, gamepad and fingers.

use bevy::{input::touch::TouchPhase, prelude::*};
use katabasis::{
    plugins::{
        cave::{CaveMap, CaveScenery},
        hud::HudLayout,
        input::Pointer,
        screen::Viewing,
    },
    resources::Notices,
};
use rules::space::{Axis, Direction};

use crate::support::Game;

fn shown(game: &Game) -> (Axis, i32) {
    let shown = game.get::<CaveMap>().shown;
    (shown.axes.ana.axis, shown.layer)
}

fn eye_distance(game: &Game) -> f32 {
    game.get::<Viewing>().viewpoint.slice.eye.distance(game.run().stance().centre.as_vec4())
}

#[test]
fn keys_lift_the_camera_out_slide_and_swap_the_slice_and_never_move_the_body() {
    let mut game = Game::at("level=glimmer");
    let (state, facing) = (game.run().state(), game.run().facing());
    game.press(KeyCode::KeyT);
    game.frames(40);
    assert!(eye_distance(&game) > 30.0 && !game.get::<Pointer>().wanted);
    assert_eq!(shown(&game), (Axis::W, 12));
    for (key, expected) in [
        (KeyCode::Space, (Axis::W, 13)),
        (KeyCode::KeyF, (Axis::W, 7)),
        (KeyCode::KeyX, (Axis::W, 12)),
        (KeyCode::KeyC, (Axis::X, 16)),
        (KeyCode::KeyZ, (Axis::W, 12)),
    ] {
        game.press(key);
        assert_eq!(shown(&game), expected, "{key:?}");
    }
    game.hold(KeyCode::KeyV, 200);
    assert_eq!(
        shown(&game).1,
        game.get::<CaveScenery>().air_bounds(game.get::<CaveMap>().shown.frame).least.w
    );
    game.press(KeyCode::KeyX);
    game.hold(KeyCode::KeyW, 80);
    game.hold(KeyCode::KeyL, 20);
    assert!(eye_distance(&game) < 20.0);

    game.press(KeyCode::KeyT);
    game.frames(40);
    assert!(eye_distance(&game) < 2.0 && game.get::<Pointer>().wanted);
    assert_eq!((game.run().state(), game.run().facing()), (state, facing));
}

#[test]
fn a_flip_into_w_swaps_w_in_and_leaves_the_cave_upright() {
    let mut game = Game::at("level=kata");
    game.press(KeyCode::KeyT);
    game.hold(KeyCode::KeyQ, 30);
    game.frames(120);
    let axes = game.get::<CaveMap>().shown.axes;
    assert_eq!(
        (axes.right.axis, axes.up, game.run().up().direction),
        (Axis::W, Direction::Y, Direction::W)
    );
}

#[test]
fn a_chord_opens_it_and_its_second_button_does_nothing_else() {
    let mut game = Game::at("level=span");
    let pad = game.plug_in();
    game.button(pad, GamepadButton::LeftTrigger2, 1.0);
    game.frames(2);
    game.button(pad, GamepadButton::South, 1.0);
    game.frames(10);
    assert!(game.get::<CaveMap>().is_open && game.get::<Viewing>().swing == 0.0);
    game.button(pad, GamepadButton::LeftTrigger2, 0.0);
    game.push(pad, GamepadButton::RightTrigger);
    assert_eq!(shown(&game), (Axis::W, 7));

    // On the lake the same two buttons are astern and the level view.
    let mut game = Game::at("course=into-w");
    let pad = game.plug_in();
    game.button(pad, GamepadButton::LeftTrigger2, 1.0);
    game.button(pad, GamepadButton::South, 1.0);
    game.frames(10);
    assert!(game.get::<Viewing>().swing > 0.0);
}

#[test]
fn fingers_open_slide_orbit_and_close_it() {
    let mut game = Game::at("level=span");
    game.use_phone(844.0, 390.0);
    game.tap_on("map");
    game.tap_at(game.get::<HudLayout>().lever_track().unwrap().min + Vec2::X * 20.0);
    assert_eq!(shown(&game), (Axis::W, 16));
    let yaw = game.get::<CaveMap>().camera.yaw;
    for (phase, x) in
        [(TouchPhase::Started, 400.0), (TouchPhase::Moved, 480.0), (TouchPhase::Ended, 480.0)]
    {
        game.touch(1, phase, Vec2::new(x, 200.0));
        game.frames(1);
    }
    assert!(game.get::<CaveMap>().camera.yaw > yaw + 0.2);
    game.tap_on("close");
    assert!(!game.get::<CaveMap>().is_open);
}

#[test]
fn offsets_agree_with_the_slider_and_name_any_axis_that_the_flips_do_not() {
    let mut game = Game::at("level=glimmer");
    game.press(KeyCode::KeyT);
    game.frames(120);
    assert!(game.find("5 kata").is_some() && game.find("Change axis, to see w laid out").is_some());
    for key in [KeyCode::KeyC, KeyCode::Space, KeyCode::Space, KeyCode::KeyB] {
        game.press(key);
    }
    assert!(game.find("2 toward -x").is_some() && game.get::<CaveMap>().is_alone);
    assert!(game.get::<Notices>().lesson.is_none());
}
