//! What the tests do to a [`HeadlessGame`], beyond what the benchmark does.

use std::{
    collections::HashSet,
    fs,
    path::Path,
    sync::{Arc, Mutex},
};

use bevy::{
    ecs::system::RunSystemOnce,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowFocused,
};
use bevy_egui::{EguiContext, egui};
use editing::Editor;
use katabasis::{
    cli::headless::HeadlessGame,
    host::Downloads,
    plugins::{
        cave::{self, CaveWorld},
        editor::OpenDraft,
        input::Controls,
        lake::{self, LakeWorld},
        levels::{Launch, LevelId, Link, Request, Session},
        save::Storage,
    },
    resources::{Action, Device, Menu, Notices, Phrase, Settings},
};
use rules::{
    cave::{CaveFile, Run},
    lake::Race,
    level::{self, World, shipped},
};
use tempfile::TempDir;

/// Written by the first release. It must open in every later one: never edit it.
pub const FORMAT_1: &str = include_str!("../fixtures/save-1.json");

/// A cave of 24-cells, and one of Kelvin's cells.
pub const HONEYCOMBS: [&str; 2] =
    [include_str!("../fixtures/gems.cave.ron"), include_str!("../fixtures/foam.cave.ron")];

pub fn folder_with(save: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), save).unwrap();
    folder
}

pub fn texts(shapes: &[egui::Shape]) -> Vec<(String, egui::Rect)> {
    let text = |shape: &egui::Shape| match shape {
        egui::Shape::Text(text) => {
            Some((text.galley.text().to_owned(), text.visual_bounding_rect()))
        }
        _ => None,
    };
    shapes.iter().filter_map(text).collect()
}

/// Each lesson's id and prompt.
pub fn lessons_of(world: World) -> Vec<(&'static str, Phrase)> {
    match world {
        World::Cave => cave::lessons::LESSONS.iter().map(|it| (it.id, it.phrase())).collect(),
        World::Lake => lake::lessons::LESSONS.iter().map(|it| (it.id, it.phrase())).collect(),
    }
}

/// The game, with a save folder of its own.
#[derive(Deref, DerefMut)]
pub struct Game {
    #[deref]
    headless: HeadlessGame,
    _folder: Option<TempDir>,
    downloads: TempDir,
}

impl Game {
    /// As if opened by a link with this query, by a player who has been here before.
    pub fn at(query: &str) -> Self {
        Self::launch(Launch::from_query(query))
    }

    /// As if opened from a level file with this text.
    pub fn in_file(text: &str) -> Self {
        Self::launch(Link::default().launch(Some(LevelId::read(text.as_bytes()).unwrap())).unwrap())
    }

    /// In a copy of a shipped cave, whose guide has no hints to give first.
    pub fn without_hints(name: &str) -> Self {
        let text = shipped::find(World::Cave, name).unwrap().text;
        Self::in_file(&CaveFile { hints: Vec::new(), ..level::parse(text).unwrap() }.to_ron())
    }

    pub fn launch(launch: Launch) -> Self {
        let folder = folder_with(r#"{"version": 1, "progress": {"welcomed": true}}"#);
        let game = Self::start(folder.path(), launch);
        Self { _folder: Some(folder), ..game }
    }

    /// With nothing stored.
    pub fn first_visit(query: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let game = Self::start(folder.path(), Launch::from_query(query));
        Self { _folder: Some(folder), ..game }
    }

    /// A newcomer skips the welcome.
    pub fn saving_in(folder: &Path, query: &str) -> Self {
        let mut game = Self::start(folder, Launch::from_query(query));
        if game.menu() == Menu::Welcome && game.alert().is_none() {
            game.ask(Request::Back);
        }
        game
    }

    fn start(folder: &Path, launch: Launch) -> Self {
        let mut headless = HeadlessGame::new(launch, Ok(Storage::at(folder.into())));
        let downloads = TempDir::new().unwrap();
        headless.app.insert_resource(Downloads(downloads.path().into()));
        Self { headless, _folder: None, downloads }
    }

    pub fn downloads(&self) -> &Path {
        self.downloads.path()
    }

    /// The text of the alert that is in front.
    pub fn alert(&self) -> Option<&str> {
        self.get::<Notices>().alerts.front().map(|alert| &alert.text[..])
    }

    /// Empty if there is none.
    pub fn remark(&self) -> &str {
        self.get::<Notices>().latest_remark().map_or("", |remark| &remark.text)
    }

    pub fn focused(&mut self) -> String {
        katabasis::ui::widgets::focus(&self.egui()).map(|focus| focus.name).unwrap_or_default()
    }

    /// Every shape that the interface paints in the next frame.
    pub fn shapes(&mut self) -> Vec<egui::Shape> {
        let shapes = Arc::new(Mutex::new(None));
        let sink = shapes.clone();
        let collect = move |ui: &mut egui::Ui| {
            let layers = ui.memory(|memory| Vec::from_iter(memory.layer_ids()));
            sink.lock().unwrap().get_or_insert_with(|| {
                ui.graphics(|graphics| {
                    let mut layers = HashSet::<_>::from_iter(layers);
                    layers.insert(egui::LayerId::background());
                    let lists = layers.into_iter().filter_map(|layer| graphics.get(layer));
                    Vec::from_iter(
                        lists.flat_map(|list| list.all_entries()).map(|it| it.shape.clone()),
                    )
                })
            });
        };
        self.egui().on_end_pass("shapes", Arc::new(collect));
        self.frames(1);
        shapes.lock().unwrap().clone().unwrap()
    }

    /// Every piece of text that is painted in the next frame, and where it lies.
    pub fn texts(&mut self) -> Vec<(String, egui::Rect)> {
        texts(&self.shapes())
    }

    /// Where the text that starts so is painted.
    pub fn find(&mut self, start: &str) -> Option<Vec2> {
        let (_, rect) = self.texts().into_iter().find(|(text, _)| text.starts_with(start))?;
        Some(<[f32; 2]>::from(rect.center()).into())
    }

    /// A finger comes down for a frame, and lifts.
    pub fn tap_at(&mut self, at: Vec2) {
        self.touch(9, TouchPhase::Started, at);
        self.frames(1);
        self.touch(9, TouchPhase::Ended, at);
        self.frames(2);
        self.settle();
    }

    pub fn tap_on(&mut self, start: &str) {
        let at = self.find(start).unwrap_or_else(|| panic!("\"{start}\" is not shown"));
        let zoom = self.egui().zoom_factor();
        self.tap_at(at * zoom);
    }

    /// A phone of this size, touched once.
    pub fn use_phone(&mut self, width: f32, height: f32) {
        self.resize(width, height);
        self.app.insert_resource(Device::Touch);
        self.frames(4);
    }

    /// How far an action is held, from 0 to 1.
    pub fn held(&mut self, action: Action) -> f32 {
        let read = move |controls: Controls| controls.held(action);
        self.app.world_mut().run_system_once(read).unwrap()
    }

    pub fn menu(&self) -> Menu {
        **self.get::<State<Menu>>()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn editor(&self) -> &Editor {
        &self.get::<OpenDraft>().editor
    }

    /// Taps a point of the editor's picture.
    pub fn tap_in_level(&mut self, point: [f32; 4]) {
        let at =
            self.editor().projection().place(point.into()).unwrap() * self.egui().zoom_factor();
        self.tap_at(at);
    }

    /// Taps the button that starts so, and gives what that has put on the clipboard.
    pub fn copied_by(&mut self, start: &str) -> String {
        let copied = Arc::new(Mutex::new(None));
        let sink = copied.clone();
        let collect = move |ui: &mut egui::Ui| {
            for command in ui.output_mut(|output| std::mem::take(&mut output.commands)) {
                if let egui::OutputCommand::CopyText(text) = command {
                    sink.lock().unwrap().get_or_insert(text);
                }
            }
        };
        self.egui().on_end_pass("copies", Arc::new(collect));
        self.tap_on(start);
        copied.lock().unwrap().clone().expect("nothing was copied")
    }

    /// A key as egui knows it, with Ctrl if `ctrl`, all within one frame.
    pub fn shortcut(&mut self, key_code: KeyCode, ctrl: bool) {
        let mut send = |key_code, logical_key, state| {
            let window = self.window;
            self.send(KeyboardInput {
                key_code,
                logical_key,
                state,
                text: None,
                repeat: false,
                window,
            });
        };
        let keys = [
            (KeyCode::ControlLeft, Key::Control),
            (key_code, Key::Unidentified(NativeKey::Unidentified)),
        ];
        let keys = &keys[usize::from(!ctrl)..];
        keys.iter().for_each(|(code, key)| send(*code, key.clone(), ButtonState::Pressed));
        keys.iter().rev().for_each(|(code, key)| send(*code, key.clone(), ButtonState::Released));
        self.frames(3);
        self.settle();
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
        self.play_well(|headless| headless.frames(1));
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
            if self.focused().starts_with(name) {
                return self.press(KeyCode::Enter);
            }
            self.tap(KeyCode::Tab);
            self.frames(2);
        }
        panic!("the {:?} menu has no \"{name}\"", self.menu());
    }
}
