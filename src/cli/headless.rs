//! The whole game with no window and a clock of its own, for the tests, and for timing all but
//! the picture.

use std::{io, time::Duration};

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent},
};

use crate::{
    plugins::{
        self,
        editor::OpenDraft,
        levels::{Launch, Opening, Session},
        save::Storage,
        worlds,
    },
    resources::{Action, Binding, Device, Settings, StickDirection},
};

/// Frames that opening a level may take before it is called stuck.
const MOST_OPENING_FRAMES: usize = 2000;

/// Everything runs except rendering. Input goes in where winit and gilrs would put it.
pub struct HeadlessGame {
    pub app: App,
    pub window: Entity,
}

impl HeadlessGame {
    /// Each frame lasts exactly one tick, until [`Self::set_frame_time`].
    pub fn new(launch: Launch, storage: io::Result<Storage>) -> Self {
        let mut app = App::new();
        let no_gpu = WgpuSettings { backends: None, ..default() };
        app.add_plugins(plugins::engine::windowless(RenderPlugin {
            render_creation: no_gpu.into(),
            ..default()
        }));
        let window = app.world_mut().spawn((Window::default(), PrimaryWindow)).id();
        plugins::add_game(&mut app, launch, storage);
        app.finish();
        app.cleanup();
        let mut game = Self { app, window };
        game.set_frame_time(Duration::from_secs_f64(rules::TICK));
        game.settle();
        game
    }

    pub fn set_frame_time(&mut self, frame: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs until whatever was asked for is open and has a picture.
    pub fn run_until_ready(&mut self) {
        let settled = (0..MOST_OPENING_FRAMES).any(|_| {
            self.app.update();
            let world = self.app.world();
            let has_picture = match world.get_resource::<Session>() {
                Some(session) => session.begun,
                None => world.get_resource::<OpenDraft>().is_some_and(|it| it.editor.is_proved()),
            };
            has_picture && !world.contains_resource::<Opening>()
        });
        assert!(settled, "the level never opened");
    }

    /// Runs until the level is ready, and then until the menus have caught up.
    pub fn settle(&mut self) {
        self.run_until_ready();
        self.frames(2);
    }

    /// Plays to the finish on a gamepad, as the world's autopilot advises, or gives
    /// up after ten minutes. `frame` must run one frame.
    pub fn play_well(&mut self, mut frame: impl FnMut(&mut Self)) {
        let gamepad = self.plug_in();
        let mut autopilot = (worlds::tools(self.get::<Session>().level.world()).autopilot)();
        for _ in 0..600 * rules::TICK_HZ {
            if self.get::<Session>().finish.is_some() {
                break;
            }
            for (action, amount) in autopilot(self.app.world()) {
                self.hold_gamepad_action(gamepad, action, amount);
            }
            frame(self);
        }
        self.app.world_mut().despawn(gamepad);
    }

    /// Moves the stick or button that the action is bound to, so that it is held by `amount`.
    fn hold_gamepad_action(&mut self, gamepad: Entity, action: Action, amount: f32) {
        match self.get::<Settings>().bindings.on(Device::Gamepad, action) {
            Some(Binding::Lean(lean)) => self.axis(
                gamepad,
                lean.axis,
                StickDirection::DEAD_ZONE.lerp(1.0, amount) * lean.sign(),
            ),
            Some(Binding::Button(button)) => self.button(gamepad, button, amount.max(0.0)),
            Some(Binding::Chord(first, second)) => {
                [first, second].into_iter().for_each(|button| self.button(gamepad, button, amount));
            }
            _ => panic!("{action:?} is not bound on the gamepad"),
        }
    }

    /// Winit sends each event twice over: by itself, and in one stream with the rest.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn key(&mut self, key_code: KeyCode, down: bool) {
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        });
    }

    /// Down and up within one frame.
    pub fn tap(&mut self, key: KeyCode) {
        self.key(key, true);
        self.key(key, false);
    }

    pub fn plug_in(&mut self) -> Entity {
        let gamepad = self.app.world_mut().spawn_empty().id();
        self.connect(
            gamepad,
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None },
        );
        self.app.update();
        gamepad
    }

    pub fn connect(&mut self, gamepad: Entity, connection: GamepadConnection) {
        let event = GamepadConnectionEvent { gamepad, connection };
        self.app.world_mut().write_message(RawGamepadEvent::Connection(event.clone()));
        self.app.world_mut().write_message(event);
    }

    pub fn axis(&mut self, gamepad: Entity, axis: GamepadAxis, value: f32) {
        self.app.world_mut().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent {
            gamepad,
            axis,
            value,
        }));
    }

    pub fn button(&mut self, gamepad: Entity, button: GamepadButton, value: f32) {
        self.app.world_mut().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent {
            gamepad,
            button,
            value,
        }));
    }
}
