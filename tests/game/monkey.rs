//! A seeded monkey at the controls of the real app.

use std::{collections::HashSet, time::Duration};

use bevy::{
    input::{gamepad::GamepadConnection, mouse::MouseMotion, touch::TouchPhase},
    prelude::*,
};
use katabasis::{
    plugins::{
        lake,
        levels::{Driver, LevelId, Request, ToEdit},
        screen::Viewing,
        worlds,
    },
    resources::{ActiveWorld, Binding, Bindings, Device, Menu},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use rules::level::World;

use crate::support::Game;

const MENUS: [Menu; 6] = [
    Menu::MyLevels,
    Menu::Levels(World::Cave),
    Menu::Levels(World::Lake),
    Menu::Endless,
    Menu::Controls,
    Menu::Flatland,
];

struct Monkey {
    random: Pcg32,
    keys: Vec<KeyCode>,
    gamepad: Entity,
}

impl Monkey {
    fn act(&mut self, game: &mut Game) {
        let Self { random, keys, gamepad } = self;
        let place = Vec2::new(random.random_range(-20.0..900.0), random.random_range(-20.0..800.0));
        let key = *keys.choose(random).unwrap();
        match random.random_range(0..100) {
            0..30 => game.tap(key),
            30..50 => game.key(key, random.random()),
            50..60 if game.menu() != Menu::Closed => {
                game.tap(
                    *[KeyCode::Enter, KeyCode::ArrowDown, KeyCode::ArrowRight, KeyCode::Escape]
                        .choose(random)
                        .unwrap(),
                );
            }
            50..66 => game.send(MouseMotion { delta: place - 400.0 }),
            66..74 => {
                let phase = [
                    TouchPhase::Started,
                    TouchPhase::Moved,
                    TouchPhase::Ended,
                    TouchPhase::Canceled,
                ];
                game.touch(random.random_range(0..3), *phase.choose(random).unwrap(), place);
            }
            74..80 => game.button(
                *gamepad,
                *GamepadButton::all().choose(random).unwrap(),
                random.random(),
            ),
            80..84 => game.axis(
                *gamepad,
                *GamepadAxis::all().choose(random).unwrap(),
                random.random_range(-1.0..1.0),
            ),
            84 => {
                game.connect(*gamepad, GamepadConnection::Disconnected);
                *gamepad = game.plug_in();
            }
            85..88 => game.focus(random.random_bool(0.7)),
            88..90 => {
                let (width, height) =
                    *[(0.0, 0.0), (1.0, 900.0), (360.0, 780.0), (1280.0, 720.0), (1280.0, 720.0)]
                        .choose(random)
                        .unwrap();
                game.resize(width, height);
            }
            90..93 => game.set_frame_time(Duration::from_millis(
                *[0, 2, 16, 50, 50, 1000].choose(random).unwrap(),
            )),
            93..98 => {
                let level = Vec::from_iter(LevelId::all_shipped()).choose(random).unwrap().clone();
                let lake = game.app.world().contains_resource::<lake::LakeWorld>();
                let requests = [
                    Request::play(level.clone()),
                    Request::Edit(ToEdit::copy_of(level.build().to_level())),
                    Request::Open { level, boat: None, driver: Driver::Par },
                    Request::Show(*MENUS.choose(random).unwrap()),
                    Request::Leave,
                    Request::Show(if lake { lake::boats::MENU } else { Menu::Settings }),
                ];
                game.app.world_mut().write_message(requests.choose(random).unwrap().clone());
            }
            98 if game.menu() == Menu::Closed => {
                let (level, driver) = (LevelId::first(World::Cave), Driver::Par);
                game.ask(Request::Open { level, boat: None, driver });
                game.set_frame_time(Duration::from_secs(1));
                game.frames(40);
            }
            _ => game.frames(20),
        }
    }
}

/// A change of menu takes a frame.
fn leaving(game: &Game) -> bool {
    !matches!(game.get::<NextState<Menu>>(), NextState::Unchanged)
}

#[test]
fn nothing_panics_or_goes_nan_and_there_is_always_a_way_out() {
    let bound = worlds::all_actions().into_iter().filter_map(|action| {
        match Bindings::default().on(Device::Keyboard, action) {
            Some(Binding::Key(key)) => Some(key),
            _ => None,
        }
    });
    let keys: Vec<_> = bound.chain([KeyCode::Escape, KeyCode::Enter]).collect();
    let (mut menus, mut worlds) = (HashSet::new(), HashSet::new());
    for seed in 0..4 {
        let mut game = Game::first_visit("");
        let mut monkey = Monkey {
            random: Pcg32::seed_from_u64(seed),
            keys: keys.clone(),
            gamepad: game.plug_in(),
        };
        for step in 0..1200 {
            monkey.act(&mut game);
            if monkey.random.random_bool(0.7) {
                game.frames(1);
            }
            let view = game.get::<Viewing>().viewpoint;
            let vectors = [
                view.slice.eye,
                view.slice.right,
                view.slice.up,
                view.slice.forward,
                view.slice.ana,
            ];
            assert!(
                vectors.iter().all(|vector| vector.is_finite())
                    && view.lens.tan_half_fov.is_finite(),
                "seed {seed}, step {step}: {view:?}"
            );
            assert!(
                game.menu() != Menu::Results || game.session().finish.is_some() || leaving(&game),
                "seed {seed}, step {step}: blank results"
            );
            menus.insert(game.menu());
            worlds.insert(game.get::<ActiveWorld>().0);
        }

        game.focus(false);
        game.frames(1);
        game.focus(true);
        game.resize(1280.0, 720.0);
        game.set_frame_time(Duration::from_millis(16));
        let out = (0..8).any(|_| {
            game.press(KeyCode::Escape);
            matches!(game.menu(), Menu::Title | Menu::Pause | Menu::Editor)
                || game.menu() == Menu::Results && game.session().finish.is_some()
        });
        assert!(out, "seed {seed} is stuck in {:?}", game.menu());
    }
    assert_eq!(worlds, World::ALL.into());
    assert_eq!(menus.len(), 14, "the monkey saw only {menus:?}");
}
