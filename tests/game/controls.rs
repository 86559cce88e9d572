//! Keys, mouse, gamepads and fingers.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        gamepad::GamepadConnection,
        keyboard::{Key, KeyboardInput},
        mouse::MouseMotion,
        touch::TouchPhase,
    },
    prelude::*,
};
use katabasis::{
    plugins::{
        cave::{self, CaveEvent},
        hud::HudLayout,
        lake::{self, LakeWorld},
        worlds,
    },
    resources::{Binding, Bindings, Device, Menu, Slot, common},
};
use rules::cave::Event;

use crate::support::Game;

#[derive(Resource, Default)]
struct Undos(usize);

#[test]
fn no_quick_tap_is_lost_or_doubled_at_any_frame_rate() {
    for rate in [5, 60, 500] {
        let mut game = Game::at("level=wall");
        let count = |mut events: MessageReader<CaveEvent>, mut undos: ResMut<Undos>| {
            undos.0 += events.read().filter(|event| event.0 == Event::NothingToUndo).count();
        };
        game.app.init_resource::<Undos>().add_systems(Last, count);
        game.set_frame_time(Duration::from_secs(1) / rate);
        for _ in 0..5 {
            game.tap(KeyCode::KeyU);
            game.tap(KeyCode::Backspace);
            game.frames(1);
        }
        game.frames(rate as usize / 4 + 1);
        assert_eq!(game.get::<Undos>().0, 10, "at {rate} frames a second");
    }
}

#[test]
fn the_mouse_turns_into_w_by_the_tilt() {
    let lean = |query| {
        let mut game = Game::at(query);
        // A half turn.
        game.send(MouseMotion { delta: Vec2::new(std::f32::consts::PI / 0.0028, 0.0) });
        game.frames(1);
        game.run().slice(1.0, 0.0).ana.w.acos().to_degrees()
    };
    assert!((lean("level=down") - 90.0).abs() < 0.1);
    assert!((lean("level=down&tilt=30") - 60.0).abs() < 0.1);
}

#[test]
fn losing_focus_pauses_and_releases_everything() {
    let mut game = Game::at("level=down");
    game.focus(true);
    game.key(KeyCode::KeyW, true);
    game.frames(10);
    game.focus(false);
    game.frames(3);
    assert_eq!(game.menu(), Menu::Pause);
    let ticks = game.run().ticks();
    game.frames(10);
    assert_eq!(game.run().ticks(), ticks);
    game.focus(true);
    game.press(KeyCode::Escape);
    assert_eq!((game.menu(), game.held(cave::actions::WALK_FORWARD)), (Menu::Closed, 0.0));
}

#[test]
fn rudder_and_throttle_are_analogue_and_unplugging_pauses() {
    let mut game = Game::at("course=cast-off");
    let gamepad = game.plug_in();
    game.axis(gamepad, GamepadAxis::LeftStickX, 0.7);
    game.button(gamepad, GamepadButton::RightTrigger2, 0.5);
    game.frames(3);
    let helm = game.get::<LakeWorld>().helm;
    assert!((0.5..0.75).contains(&helm.stick.x) && (helm.throttle - 0.5).abs() < 0.05, "{helm:?}");
    game.connect(gamepad, GamepadConnection::Disconnected);
    game.frames(3);
    assert_eq!((game.menu(), game.held(lake::actions::STEER_RIGHT)), (Menu::Pause, 0.0));
}

#[test]
fn three_fingers_walk_turn_and_flip_at_once() {
    let mut game = Game::at("level=wall");
    game.resize(360.0, 780.0);
    game.touch(7, TouchPhase::Started, Vec2::new(200.0, 300.0));
    game.frames(2);
    let layout = game.get::<HudLayout>().clone();
    let (stick, start) = (layout.stick.unwrap().center(), game.run().stance());
    game.touch(8, TouchPhase::Started, stick);
    game.frames(1);
    game.touch(8, TouchPhase::Moved, stick - Vec2::Y * 60.0);
    game.touch(7, TouchPhase::Moved, Vec2::new(240.0, 300.0));
    game.frames(30);
    assert!(game.run().stance().centre.z > start.centre.z);
    assert!(game.run().facing().w_readout().1 > 0.05);

    let (_, button) =
        layout.buttons.iter().find(|(action, _)| *action == cave::actions::FLIP_AHEAD).unwrap();
    game.touch(9, TouchPhase::Started, button.center());
    game.touch(9, TouchPhase::Ended, button.center());
    game.frames(30);
    assert_eq!(game.run().flips(), 1);
}

#[test]
fn one_finger_steers_while_another_sets_the_lever() {
    let mut game = Game::at("course=cast-off");
    game.resize(844.0, 390.0);
    game.touch(1, TouchPhase::Started, Vec2::new(400.0, 100.0));
    game.frames(2);
    let layout = game.get::<HudLayout>().clone();
    let stick = layout.stick.unwrap().center();
    game.touch(2, TouchPhase::Started, stick);
    game.touch(3, TouchPhase::Started, layout.lever.unwrap().center());
    game.frames(1);
    game.touch(2, TouchPhase::Moved, stick - Vec2::Y * 60.0);
    game.touch(3, TouchPhase::Moved, Vec2::ZERO);
    game.frames(1);
    game.touch(3, TouchPhase::Ended, Vec2::ZERO);
    game.frames(2);
    let helm = game.get::<LakeWorld>().helm;
    assert_eq!((helm.stick, helm.throttle), (Vec2::Y, 1.0));
}

#[test]
fn a_key_is_rebound_from_the_menu_with_its_conflict_shown_and_then_reset() {
    let mut game = Game::at("level=wall");
    game.press(KeyCode::Escape);
    for name in ["Settings", "Keys and buttons", "Cave", "Up"] {
        game.choose(name);
    }
    game.press(KeyCode::KeyW);
    let bindings = &game.settings().bindings.clone();
    assert_eq!(
        bindings.conflict(&worlds::all_actions(), cave::actions::FLIP_AHEAD, Slot::Key),
        Some(cave::actions::WALK_FORWARD)
    );

    game.choose("! W");
    game.press(KeyCode::KeyN);
    assert_eq!(
        game.settings().bindings.conflict(
            &worlds::all_actions(),
            cave::actions::FLIP_AHEAD,
            Slot::Key
        ),
        None
    );
    for _ in 0..3 {
        game.press(KeyCode::Escape);
    }
    game.press(KeyCode::ArrowUp);
    assert_eq!(game.run().flips(), 0);
    game.press(KeyCode::KeyN);
    assert_eq!(game.run().flips(), 1);

    game.press(KeyCode::Escape);
    for name in ["Settings", "Keys and buttons", "Reset"] {
        game.choose(name);
    }
    assert_eq!(game.settings().bindings, Bindings::default());
}

#[test]
fn the_default_bindings_never_conflict_and_none_is_missing() {
    let bindings = Bindings::default();
    for action in worlds::all_actions() {
        assert!(
            matches!(bindings.on(Device::Keyboard, action), Some(Binding::Key(_))),
            "{action:?}"
        );
        assert_eq!(
            Slot::ALL.map(|slot| bindings.conflict(&worlds::all_actions(), action, slot)),
            [None; 3],
            "{action:?}"
        );
    }
}

#[test]
fn prompts_name_what_is_printed_on_the_device_in_hand() {
    let mut game = Game::at("level=down");
    let label = |game: &mut Game| {
        let device = *game.get::<Device>();
        game.settings().label(device, cave::actions::WALK_FORWARD).unwrap()
    };
    assert_eq!(label(&mut game), "W");
    let (window, logical_key) = (game.window, Key::Character("z".into()));
    game.send(KeyboardInput {
        key_code: KeyCode::KeyW,
        logical_key,
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window,
    });
    game.frames(1);
    assert_eq!(label(&mut game), "Z");
    let gamepad = game.plug_in();
    game.push(gamepad, GamepadButton::RightThumb);
    assert_eq!(label(&mut game), "L stick up");
}

#[test]
fn a_shortcut_of_the_browser_does_nothing_unless_its_modifier_is_bound() {
    let mut game = Game::at("level=wall");
    let chord = |game: &mut Game, modifier| {
        game.key(modifier, true);
        game.tap(KeyCode::ArrowUp);
        game.key(modifier, false);
        game.frames(5);
        game.run().flips()
    };
    assert_eq!(Binding::SHORTCUT_MODIFIERS.map(|modifier| chord(&mut game, modifier)), [0; 6]);
    game.key(KeyCode::ControlLeft, true);
    game.hold(KeyCode::KeyW, 30);
    assert_eq!(game.run().state(), game.run().cave().start());

    let control = Binding::Key(KeyCode::ControlLeft);
    game.settings().bindings.set(common::LEVEL_VIEW, Slot::Key, Some(control));
    assert_eq!(chord(&mut game, KeyCode::ControlLeft), 1);
}

#[test]
fn a_waiting_rebind_ends_with_its_tab_or_its_window() {
    let mut game = Game::at("");
    game.focus(true);
    for name in ["Settings", "Keys and buttons", "J"] {
        game.choose(name);
    }
    game.tap_on("Lake");
    game.press(KeyCode::KeyG);
    assert_eq!(game.settings().bindings, Bindings::default());

    game.choose("Space");
    game.key(KeyCode::AltLeft, true);
    game.frames(1);
    game.tap(KeyCode::Tab);
    game.focus(false);
    game.frames(2);
    game.focus(true);
    game.press(KeyCode::KeyG);
    assert_eq!(game.settings().bindings, Bindings::default());

    game.choose("Space");
    game.hold(KeyCode::AltLeft, 2);
    assert_eq!(
        game.settings().bindings.get(lake::actions::LOOK_ASTERN, Slot::Key),
        Some(Binding::Key(KeyCode::AltLeft))
    );
}
