//! An editor on a screen, and a hand to work it.

use std::ops::{Deref, DerefMut};

use glam::{Vec2, Vec4};
use katabasis_editing::{Command, Editor, Fields, Grip, Numbers, Tool, blank};
use rules::{
    cave::CaveFile,
    lake::CourseFile,
    level::{Level, World},
    space::Axis,
};

pub const SCREEN: Vec2 = Vec2::new(1280.0, 720.0);

pub struct Maker(Editor);

impl Deref for Maker {
    type Target = Editor;

    fn deref(&self) -> &Editor {
        &self.0
    }
}

impl DerefMut for Maker {
    fn deref_mut(&mut self) -> &mut Editor {
        &mut self.0
    }
}

impl Maker {
    pub fn blank(world: World) -> Self {
        Self::on(blank(world))
    }

    pub fn on(level: Level) -> Self {
        let mut maker = Self(Editor::new(level));
        maker.set_screen(SCREEN, [Vec2::ZERO, SCREEN], 70.0);
        maker.wait();
        maker
    }

    /// Lets go, and waits for the whole proof.
    pub fn wait(&mut self) {
        self.settle(false);
        while self.prove_a_little() {}
    }

    pub fn cave(&self) -> &CaveFile {
        let Level::Cave(file) = self.level() else { panic!("it is not a cave") };
        file
    }

    pub fn course(&self) -> &CourseFile {
        let Level::Course(file) = self.level() else { panic!("it is not a course") };
        file
    }

    pub fn does(&mut self, command: Command) {
        self.obey(command);
        self.wait();
    }

    pub fn on_screen(&self, point: [f32; 4]) -> Vec2 {
        self.projection().place(Vec4::from(point)).unwrap()
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.press(from);
        for share in [0.3, 0.7, 1.0] {
            self.drag_to(from.lerp(to, share));
            self.settle(true);
        }
        self.release(false);
        self.wait();
    }

    pub fn draw(&mut self, tool: Tool, from: [f32; 4], to: [f32; 4]) {
        self.obey(Command::Use(tool));
        self.drag(self.on_screen(from), self.on_screen(to));
    }

    pub fn click(&mut self, tool: Tool, at: [f32; 4]) {
        self.draw(tool, at, at);
    }

    /// Drags a handle so many points away from the picked part's middle.
    pub fn pull(&mut self, grip: Grip, points: f32) {
        let handle = self.handles().into_iter().find(|it| it.grip == grip).unwrap();
        self.drag(handle.at, handle.at + (handle.at - handle.root).normalize() * points);
    }

    /// Gives `answer` to the field with this name, of the picked part or of the level.
    pub fn set(&mut self, name: &str, answer: &str) {
        let mut is_found = false;
        let mut form = Answering(|asked: &str, _: &[String]| {
            is_found |= asked == name;
            (asked == name).then(|| answer.to_owned())
        });
        self.part_fields(&mut form);
        self.level_fields(&mut form);
        assert!(is_found, "there is no field called {name}");
        self.wait();
    }
}

/// Given a field's name and its options, the function says what is typed or chosen there, if anything.
pub struct Answering<F>(pub F);

fn within(text: &str, numbers: &Numbers) -> Option<f64> {
    let number = text.parse::<f64>().ok()?.clamp(*numbers.range.start(), *numbers.range.end());
    Some(if numbers.is_whole { number.round() } else { number })
}

impl<F: FnMut(&str, &[String]) -> Option<String>> Fields for Answering<F> {
    fn heading(&mut self, _: &str) {}

    fn note(&mut self, _: &str) {}

    fn text(&mut self, name: &str, text: &mut String, _: usize) {
        *text = self.0(name, &[]).unwrap_or(text.clone());
    }

    fn number(&mut self, name: &str, value: &mut f64, numbers: &Numbers) {
        *value = self.0(name, &[]).and_then(|it| within(&it, numbers)).unwrap_or(*value);
    }

    fn point(&mut self, name: &str, point: &mut [f64; 4], numbers: &Numbers) {
        for axis in Axis::ALL {
            self.number(&format!("{name} {}", axis.letter()), &mut point[axis.index()], numbers);
        }
    }

    fn choice(&mut self, name: &str, chosen: &mut usize, options: &[String]) {
        *chosen = self.0(name, options)
            .map_or(*chosen, |answer| options.iter().position(|it| *it == answer).unwrap());
    }

    fn flags(&mut self, name: &str, flags: &mut [(String, bool)]) {
        let answer = self.0(name, &Vec::from_iter(flags.iter().map(|it| it.0.clone())));
        flags.iter_mut().for_each(|(flag, is_on)| *is_on ^= Some(&*flag) == answer.as_ref());
    }

    fn axis_buttons(&mut self, name: &str) -> Option<Axis> {
        let answer = self.0(name, &Axis::ALL.map(|it| it.letter().into()))?;
        Axis::ALL.into_iter().find(|it| answer.starts_with(it.letter()))
    }

    fn button(&mut self, name: &str) -> bool {
        self.0(name, &[]).is_some()
    }
}
