//! A level that is being edited, and the commands that change it.

use std::ops::RangeInclusive;

use glam::{DVec4, Vec2, Vec4};
use rules::{
    level::Level,
    space::{Axis, Direction, Lens},
};

use crate::{
    Camera, Extent, Fields, Findings, Listed, Part, Projection, Sketched, Space, Tool,
    editable::{Editable, editable, editable_mut},
    history::{History, Snapshot},
    pointing::Drag,
    prover::Prover,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Undo,
    Redo,
    Use(Tool),
    /// Also brings the slice to it.
    Pick(Option<Part>),
    Duplicate,
    Delete,
    /// Moves the picked part so many places later in its list.
    Reorder(isize),
    /// Moves the picked part by one.
    Nudge(Direction),
    ShowLayer(i32),
    LeaveOut(Axis),
    Fly(bool),
    /// Shows the whole level.
    Frame,
}

pub struct Editor {
    pub camera: Camera,
    pub(crate) now: Snapshot,
    pub(crate) history: History,
    pub(crate) tool: Tool,
    pub(crate) drag: Option<Drag>,
    pub(crate) prover: Prover,
    /// The level as the parts and the proof last saw it.
    seen: Level,
    pub(crate) parts: Vec<Listed>,
    bounds: Extent,
    pub(crate) message: Option<String>,
    /// The screen's size, and the corners of the part of it that no panel covers.
    screen: Option<(Vec2, [Vec2; 2])>,
    /// The player's own lens.
    lens: Lens,
    /// How far apart handles lie, and how near a press must be: 1 for a mouse, and more for a finger.
    pub reach: f32,
    /// The corners of each part's label, as it was last drawn. A click there picks the part.
    pub labels: Vec<([Vec2; 2], Part)>,
    pub(crate) last_click: Option<Vec2>,
}

impl Editor {
    pub fn new(mut level: Level) -> Self {
        editable_mut(&mut level).forget_claims();
        let (space, parts) = (Space::of(level.world()), editable(&level).parts());
        let now = Snapshot { level: level.clone(), picked: None, shifted: DVec4::ZERO };
        let mut editor = Self {
            camera: Camera::new(space, parts[0].extent.centre().w.round() as i32),
            history: History::new(now.clone()),
            // A blank level begins with the tool that it needs first.
            tool: match level.world() {
                world if level != crate::blank(world) => Tool::Pick,
                _ if space.tools.contains(&Tool::Buoy) => Tool::Buoy,
                _ => Tool::Crystal,
            },
            now,
            drag: None,
            prover: Prover::default(),
            bounds: editable(&level).bounds(),
            seen: level,
            parts,
            message: None,
            screen: None,
            lens: Lens::new(Lens::DEFAULT_FOV_DEGREES, Vec2::ONE),
            reach: 1.0,
            labels: Vec::new(),
            last_click: None,
        };
        editor.prove();
        editor
    }

    pub fn level(&self) -> &Level {
        &self.now.level
    }

    /// The level without its claims, to be played or sent.
    pub fn level_to_play(&self) -> Level {
        match self.level().clone() {
            Level::Cave(mut file) => {
                file.par_if.clear();
                Level::Cave(file)
            }
            level => level,
        }
    }

    /// The level with every claim that holds; none until the proof is complete.
    pub fn level_with_claims(&self) -> Option<Level> {
        Some(match (self.level_to_play(), self.findings().claimed.clone()) {
            _ if !self.is_proved() => return None,
            (Level::Cave(own), Some(Level::Cave(claimed))) => Level::Cave(rules::cave::CaveFile {
                name: own.name,
                line: own.line,
                hints: own.hints,
                ..claimed
            }),
            (Level::Course(own), Some(Level::Course(claimed))) => {
                Level::Course(rules::lake::CourseFile { name: own.name, line: own.line, ..claimed })
            }
            (level, _) => level,
        })
    }

    pub fn space(&self) -> &'static Space {
        Space::of(self.level().world())
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The start is first.
    pub fn parts(&self) -> &[Listed] {
        &self.parts
    }

    pub fn picked(&self) -> Option<&Listed> {
        self.parts.iter().find(|listed| Some(listed.part) == self.now.picked)
    }

    pub fn findings(&self) -> &Findings {
        &self.prover.findings
    }

    pub fn sketched(&self) -> Option<&Sketched> {
        self.prover.sketched.as_ref()
    }

    pub fn is_proved(&self) -> bool {
        self.findings().is_complete
    }

    /// Does a little of the proof. Says whether there is more.
    pub fn prove_a_little(&mut self) -> bool {
        self.prover.step()
    }

    /// What the player should be told of the last thing that they asked for. It is told once.
    pub fn take_message(&mut self) -> Option<String> {
        self.message.take()
    }

    /// The layers of the hidden axis that can be shown.
    pub fn layers(&self) -> RangeInclusive<i32> {
        let (bounds, axis) = (self.bounds, self.camera.hidden().index());
        let inset = f64::from(self.space().slice_inset);
        let first = bounds.least[axis] as i32;
        first..=first.max((bounds.most[axis] - inset) as i32)
    }

    /// `open` is the corners of the part of the screen that no panel covers.
    pub fn set_screen(&mut self, size: Vec2, open: [Vec2; 2], fov_degrees: f32) {
        self.lens = Lens::new(fov_degrees, size);
        if self.screen.replace((size, open)).is_none() {
            self.obey(Command::Frame);
        }
    }

    fn screen(&self) -> (Vec2, [Vec2; 2]) {
        self.screen.unwrap_or((Vec2::ONE, [Vec2::ZERO, Vec2::ONE]))
    }

    pub fn projection(&self) -> Projection {
        let (size, [from, to]) = self.screen();
        let lens = Lens { tan_half_fov: self.lens.tan_half_fov * self.camera.lens_share() };
        let slice = self.camera.slice(lens, ((from + to) / size - 1.0) * Vec2::new(1.0, -1.0));
        Projection { slice, lens, size, space: self.space() }
    }

    pub fn can(&self, command: Command) -> bool {
        let listed = self.now.picked.and_then(|part| Some((part, part.index()?)));
        match command {
            Command::Undo => {
                self.history.can_undo() || self.now.level != self.history.settled.level
            }
            Command::Redo => self.history.can_redo(),
            Command::Duplicate | Command::Delete => listed.is_some(),
            Command::Reorder(by) => listed.is_some_and(|(part, index)| {
                let other = index.checked_add_signed(by).map(|index| part.at(index));
                part.is_ordered() && self.parts.iter().any(|it| Some(it.part) == other)
            }),
            Command::Nudge(way) => {
                self.now.picked.is_some() && self.space().axes.iter().any(|it| it.0 == way.axis)
            }
            _ => true,
        }
    }

    pub fn obey(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        self.drag = None;
        let middle = |listed: &Listed| listed.extent.centre().as_vec4();
        match command {
            Command::Undo | Command::Redo => {
                self.settle(false);
                if command == Command::Undo {
                    self.history.undo()
                } else {
                    self.history.redo()
                }
                let settled = self.history.settled.clone();
                self.camera.follow_shift((settled.shifted - self.now.shifted).as_vec4());
                self.now = settled;
            }
            Command::Use(tool) => self.tool = tool,
            Command::Pick(part) => (self.now.picked, self.tool) = (part, Tool::Pick),
            Command::Duplicate | Command::Delete | Command::Reorder(_) => self.change_list(command),
            Command::Nudge(way) => {
                self.change_picked(|level, part| level.shift(part, way.vector().as_dvec4()))
            }
            Command::ShowLayer(layer) => self.camera.set_layer(layer),
            Command::LeaveOut(axis) => {
                self.camera.leave_out(axis, middle(self.picked().unwrap_or(&self.parts[0])));
            }
            Command::Fly(true) => {
                let lift = if self.space().lifts_hidden {
                    Vec4::new(0.0, 9.0, -12.0, 0.0)
                } else {
                    Vec4::Y * 3.0
                };
                self.camera.take_off(middle(&self.parts[0]) + lift);
            }
            Command::Fly(false) => self.camera.land(),
            Command::Frame => {
                let (size, [from, to]) = self.screen();
                self.camera.land();
                let open = self.projection().lens.tan_half_fov * (to - from) / size;
                self.camera.frame(self.bounds, open.min_element().max(0.01));
            }
        }
        self.refresh();
        if matches!(command, Command::Pick(_) | Command::Nudge(_) | Command::Undo | Command::Redo) {
            self.slide_to_picked();
        }
    }

    pub fn part_fields(&mut self, fields: &mut dyn Fields) {
        let (sketched, before) = (self.prover.sketched.clone(), self.picked().cloned());
        self.change_picked(|level, part| level.part_fields(part, sketched.as_ref(), fields));
        self.refresh();
        if self.picked() != before.as_ref() {
            self.slide_to_picked();
        }
    }

    pub fn level_fields(&mut self, fields: &mut dyn Fields) {
        editable_mut(&mut self.now.level).level_fields(fields);
    }

    /// Call it each frame. While the player `is_busy` with a drag or a text, their changes are one
    /// step of the history.
    pub fn settle(&mut self, is_busy: bool) {
        let Snapshot { level, picked, shifted } = &mut self.now;
        if *level != self.history.settled.level {
            let (old, count) =
                (editable(&self.history.settled.level).parts(), editable(level).parts().len());
            let before =
                old.iter().find(|it| Some(it.part) == *picked).filter(|_| old.len() == count);
            let by = editable_mut(level).tidy(*picked, before.map(|it| it.extent), !is_busy);
            *shifted += by;
            self.camera.follow_shift(by.as_vec4());
        }
        self.refresh();
        if !is_busy {
            self.history.settle(&self.now);
        }
        self.prove();
    }

    fn prove(&mut self) {
        let mut level = self.now.level.clone();
        editable_mut(&mut level).forget_words();
        self.prover.prove(level);
    }

    pub(crate) fn refresh(&mut self) {
        if self.seen != self.now.level {
            self.bounds = editable(&self.now.level).bounds();
            (self.seen, self.parts) = (self.now.level.clone(), editable(&self.now.level).parts());
        }
        let (first, last) = self.layers().into_inner();
        self.camera.set_layer(self.camera.layer().clamp(first, last));
    }

    /// Brings the slice to the nearest layer that cuts the picked part. Where what is off the slice
    /// is drawn lifted, the slice stays, so that the part is seen to move.
    pub(crate) fn slide_to_picked(&mut self) {
        if let Some(picked) = self.picked().filter(|_| !self.space().lifts_hidden) {
            let offset =
                picked.extent.offset_from(self.camera.hidden(), self.camera.depth().into());
            self.camera.set_layer(self.camera.layer() + offset.round() as i32);
            self.refresh();
        }
    }

    pub(crate) fn change_picked(&mut self, change: impl FnOnce(&mut dyn Editable, Part)) {
        if let Some(part) = self.now.picked {
            change(editable_mut(&mut self.now.level), part);
        }
    }

    fn change_list(&mut self, command: Command) {
        let (Some(picked), view) = (self.picked().cloned(), self.projection()) else { return };
        let (part, level) = (picked.part, editable_mut(&mut self.now.level));
        let (Some((list, lengths)), Some(index)) = (level.list_of(part), part.index()) else {
            return;
        };
        self.now.picked = match command {
            Command::Duplicate if list.count() < *lengths.end() => {
                list.duplicate(index);
                // Beside the first, across the screen, so that both are seen.
                let way = Direction::nearest(view.slice.right);
                let gap = if view.space.lifts_hidden {
                    12.0
                } else {
                    picked.extent.size()[way.axis.index()].round().min(4.0)
                };
                level.shift(part.at(index + 1), way.vector().as_dvec4() * gap);
                Some(part.at(index + 1))
            }
            Command::Delete if list.count() > *lengths.start() => {
                list.delete(index);
                self.message = Some(format!("Deleted: {}.", picked.name));
                None
            }
            Command::Reorder(by) => {
                list.exchange(index, index.saturating_add_signed(by));
                Some(part.at(index.saturating_add_signed(by)))
            }
            _ => {
                self.message = Some(format!(
                    "A level has from {} to {} of these.",
                    lengths.start(),
                    lengths.end()
                ));
                Some(part)
            }
        };
    }
}
