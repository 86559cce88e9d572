//! What the tests do to a [`Rig`], beyond what the benchmark does.

use std::path::Path;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowFocused};
use bevy_egui::{EguiContext, egui};
use katabasis::{
    cli::rig::Rig,
    launch::Launch,
    requests::Request,
    save::{Settings, Storage},
    session::Session,
    states::Menu,
    worlds::{CaveWorld, LakeWorld},
};
use rules::{cave::Run, lake::Race};
use tempfile::TempDir;

/// The game, with a save folder of its own.
#[derive(Deref, DerefMut)]
pub struct Game {
    #[deref]
    rig: Rig,
    _folder: Option<TempDir>,
}

impl Game {
    /// As if opened by a link with this query.
    pub fn at(query: &str) -> Self {
        Self::launch(Launch::from_query(query))
    }

    pub fn launch(launch: Launch) -> Self {
        let folder = TempDir::new().unwrap();
        Self { rig: Rig::new(launch, Ok(Storage::at(folder.path().into()))), _folder: Some(folder) }
    }

    pub fn saving_in(folder: &Path, query: &str) -> Self {
        Self {
            rig: Rig::new(Launch::from_query(query), Ok(Storage::at(folder.into()))),
            _folder: None,
        }
    }

    pub fn menu(&self) -> Menu {
        **self.get::<State<Menu>>()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn run(&self) -> &Run {
        self.get::<CaveWorld>().run()
    }

    pub fn race(&self) -> &Race {
        self.get::<LakeWorld>().race()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    pub fn ask(&mut self, request: Request) {
        self.app.world_mut().write_message(request);
        self.settle();
    }

    /// A tap, and time for all that follows from it.
    pub fn press(&mut self, key: KeyCode) {
        self.tap(key);
        self.frames(2);
        self.settle();
    }

    pub fn push(&mut self, gamepad: Entity, button: GamepadButton) {
        self.button(gamepad, button, 1.0);
        self.frames(1);
        self.button(gamepad, button, 0.0);
        self.settle();
    }

    pub fn hold(&mut self, key: KeyCode, frames: usize) {
        self.key(key, true);
        self.frames(frames);
        self.key(key, false);
        self.frames(1);
    }

    pub fn win(&mut self) {
        self.play_well(|rig| rig.frames(1));
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window;
        self.send(TouchInput { phase, position, window, force: None, id });
    }

    pub fn window(&mut self) -> Mut<'_, Window> {
        let window = self.window;
        self.app.world_mut().get_mut(window).unwrap()
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.window().resolution.set(width, height);
        let window = self.window;
        self.send(bevy::window::WindowResized { window, width, height });
    }

    pub fn focus(&mut self, focused: bool) {
        self.window().focused = focused;
        let window = self.window;
        self.send(WindowFocused { window, focused });
        if !focused {
            self.send(bevy::input::keyboard::KeyboardFocusLost);
        }
    }

    pub fn egui(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    /// Tabs to the control whose name starts so, and presses Enter.
    pub fn choose(&mut self, name: &str) {
        for _ in 0..80 {
            if katabasis::ui::focus(&self.egui()).is_some_and(|focus| focus.name.starts_with(name))
            {
                return self.press(KeyCode::Enter);
            }
            self.tap(KeyCode::Tab);
            self.frames(2);
        }
        panic!("the {:?} menu has no \"{name}\"", self.menu());
    }
}
