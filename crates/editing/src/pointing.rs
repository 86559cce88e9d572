//! What a pointer does in the picture: a press, a drag, and letting go.

use glam::{Vec2, Vec4};
use rules::{
    level::Level,
    space::{Axis, Direction},
};

use crate::{
    Editor, Grip, Handle, Listed, Part, Sketched, Tool, cave, course, editable::editable_mut,
    handles::handles,
};

/// Points that the pointer must travel for a press to be a drag.
const LEAST_DRAG: f32 = 5.0;
/// Points from a handle or a small part within which a press is on it.
const NEAR: f32 = 13.0;

/// A point of rock or water that is in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub point: Vec4,
    /// The wall's own, which need not lie in the slice.
    pub normal: Vec4,
    /// The nearest direction to that which does.
    pub(crate) facing: Direction,
}

/// A click or a drag with a tool.
pub(crate) struct Stroke {
    pub from: Surface,
    /// Where a drag has got to, in the plane of `from`.
    pub to: Option<Vec4>,
    pub hidden: Axis,
    pub picked: Option<Part>,
}

#[derive(Clone, Copy)]
enum Held {
    View,
    /// With how far along its line it was taken.
    Handle(Handle, f32),
    /// The picked part, which slides in the plane of this surface.
    Body(Surface),
    Tool(Surface),
}

pub(crate) struct Drag {
    held: Held,
    from: Vec2,
    last: Vec2,
    has_moved: bool,
    /// A drag is always applied afresh to the level as it was at the press.
    before: (Level, Option<Part>),
    sketched: Option<Sketched>,
}

impl Editor {
    pub fn handles(&self) -> Vec<Handle> {
        let picked = self.picked().filter(|_| matches!(self.tool, Tool::Pick | Tool::Buoy));
        picked.map_or_else(Vec::new, |picked| handles(picked, &self.projection(), self.reach))
    }

    /// The handle that is held, or else the one at this place.
    pub fn grip_at(&self, at: Vec2) -> Option<Grip> {
        match self.drag.as_ref().map(|drag| drag.held) {
            Some(Held::Handle(handle, _)) => Some(handle.grip),
            Some(_) => None,
            None => self.handle_at(at).map(|handle| handle.grip),
        }
    }

    fn handle_at(&self, at: Vec2) -> Option<Handle> {
        let near = self.handles().into_iter().filter(|it| it.at.distance(at) < NEAR * self.reach);
        near.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at)))
    }

    pub fn surface_at(&self, at: Vec2) -> Option<Surface> {
        match self.sketched()? {
            Sketched::Cave(sketch) => cave::surface_at(sketch, &self.projection(), at),
            Sketched::Course(_) => course::surface_at(&self.projection(), at),
        }
    }

    /// Every part at this place, the nearest first.
    fn parts_at(&self, at: Vec2) -> Vec<Part> {
        let view = self.projection();
        let gap = |listed: &Listed| {
            let (middle, size) = (listed.extent.centre().as_vec4(), listed.extent.size());
            let radius = (size.max_element() as f32 / 2.0).min(1.3) * view.scale(middle);
            Some(view.place(middle)?.distance(at))
                .filter(|&gap| gap < radius.max(NEAR * self.reach))
        };
        let labelled = self.parts.iter().filter(|it| it.is_labelled);
        let mut near = Vec::from_iter(labelled.filter_map(|it| Some((gap(it)?, it.part))));
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        let beyond = match (self.sketched(), self.level()) {
            (Some(Sketched::Cave(sketch)), Level::Cave(file)) => {
                cave::shapes_at(file, sketch, &view, at)
            }
            (_, Level::Course(file)) => course::islands_at(file, &view, at),
            _ => Vec::new(),
        };
        let is_under = |[from, to]: [Vec2; 2]| at.cmpge(from).all() && at.cmple(to).all();
        let named = self.labels.iter().filter(|it| is_under(it.0)).map(|it| it.1);
        let named = named.filter(|&part| self.parts.iter().any(|it| it.part == part));
        let mut parts = Vec::new();
        for part in named.chain(near.into_iter().map(|it| it.1)).chain(beyond) {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts
    }

    /// What a tool would make of a click here.
    pub fn ghost_at(&self, at: Vec2) -> Option<Listed> {
        let is_placing =
            !matches!(self.tool, Tool::Pick | Tool::PlayFrom) && self.grip_at(at).is_none();
        let from = self.surface_at(at).filter(|_| is_placing && self.drag.is_none())?;
        let stroke =
            Stroke { from, to: None, hidden: self.camera.hidden(), picked: self.now.picked };
        let mut level = self.level().clone();
        let level = editable_mut(&mut level);
        let part = level.place(self.tool, &stroke, self.sketched()?).ok()?;
        level.parts().into_iter().find(|listed| listed.part == part)
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn press(&mut self, at: Vec2) {
        let view = self.projection();
        let handle = self
            .handle_at(at)
            .and_then(|it| Some(Held::Handle(it, view.along_line(at, it.origin, it.way)?)));
        let held = handle.or_else(|| match self.tool {
            Tool::Pick => self.body_at(at).map(Held::Body),
            Tool::PlayFrom => None,
            _ => self.surface_at(at).map(Held::Tool),
        });
        let (held, before) = (held.unwrap_or(Held::View), (self.level().clone(), self.now.picked));
        let sketched = self.sketched().cloned();
        self.drag = Some(Drag { held, from: at, last: at, has_moved: false, before, sketched });
    }

    /// Air is not dragged by its walls, since they fill the picture, and a drag there turns the view.
    fn body_at(&self, at: Vec2) -> Option<Surface> {
        let picked = self.picked().filter(|it| {
            self.parts_at(at).contains(&it.part) && !cave::is_air(self.level(), it.part)
        })?;
        let (view, up) = (self.projection(), self.camera.axes().up);
        let middle = view.shown(picked.extent.centre().as_vec4());
        let facing = self.surface_at(at).map_or(up, |it| it.facing);
        Some(Surface {
            point: view.on_plane(at, middle, facing.vector())?,
            normal: facing.vector(),
            facing,
        })
    }

    pub fn drag_to(&mut self, at: Vec2) {
        let view = self.projection();
        let Some(drag) = &mut self.drag else { return };
        drag.has_moved |= at.distance(drag.from) > LEAST_DRAG * self.reach;
        if !drag.has_moved || drag.last == at {
            return;
        }
        let travel = at - std::mem::replace(&mut drag.last, at);
        let on_plane = |surface: Surface| view.on_plane(at, surface.point, surface.facing.vector());
        match drag.held {
            Held::View => self.camera.turn(travel),
            Held::Handle(Handle { grip, origin, way, .. }, taken) => {
                let Some(by) =
                    view.along_line(at, origin, way).map(|now| f64::from(now - taken).round())
                else {
                    return;
                };
                self.rewind();
                self.change_picked(|level, part| match grip {
                    Grip::Move(axis) => {
                        level.shift(part, Direction::along(axis).vector().as_dvec4() * by)
                    }
                    Grip::Stretch(side) => level.stretch(part, side, by * f64::from(side.sign())),
                });
            }
            Held::Body(surface) => {
                let Some(to) = on_plane(surface) else { return };
                self.rewind();
                self.change_picked(|level, part| {
                    level.shift(part, (to - surface.point).round().as_dvec4())
                });
            }
            Held::Tool(surface) => {
                if let Some(to) = on_plane(surface) {
                    self.place(surface, Some(to));
                }
            }
        }
        self.refresh();
    }

    /// With `keeps_tool`, a tool stays in hand to be used again. Gives the place to play from, if one
    /// was chosen.
    pub fn release(&mut self, keeps_tool: bool) -> Option<Surface> {
        let &Drag { held, from, has_moved, .. } = self.drag.as_ref()?;
        let mut play_from = None;
        match held {
            Held::Tool(surface) => {
                if !has_moved {
                    self.place(surface, None);
                }
                if !keeps_tool && self.tool != Tool::Buoy {
                    self.tool = Tool::Pick;
                }
            }
            Held::Handle(..) if has_moved => {
                let before = self.camera.layer();
                self.slide_to_picked();
                if self.camera.layer() != before {
                    let (name, layer) =
                        (self.space().name_of(self.camera.hidden()), self.camera.layer());
                    self.message = Some(format!("The slice has followed it to {name} = {layer}."));
                }
            }
            _ if has_moved => {}
            _ if self.tool == Tool::PlayFrom => {
                (play_from, self.tool) = (self.surface_at(from), Tool::Pick)
            }
            _ if self.tool == Tool::Pick => {
                // Another click in one place picks the next part, and past the last, nothing.
                let is_again = self
                    .last_click
                    .replace(from)
                    .is_some_and(|it| it.distance(from) < LEAST_DRAG * self.reach);
                let parts = self.parts_at(from);
                let last = parts.iter().position(|&it| is_again && Some(it) == self.now.picked);
                let next = last.map_or(0, |at| at + 1);
                self.now.picked = parts.get(next).copied();
            }
            _ => {}
        }
        self.drag = None;
        self.refresh();
        play_from
    }

    /// Ends a drag as if it had not been made.
    pub fn cancel_drag(&mut self) {
        self.rewind();
        self.drag = None;
        self.refresh();
    }

    fn rewind(&mut self) {
        if let Some(drag) = &self.drag {
            (self.now.level, self.now.picked) = drag.before.clone();
        }
    }

    fn place(&mut self, from: Surface, to: Option<Vec4>) {
        self.rewind();
        let Some(sketched) = self.drag.as_ref().and_then(|drag| drag.sketched.as_ref()) else {
            return;
        };
        let stroke = Stroke { from, to, hidden: self.camera.hidden(), picked: self.now.picked };
        match editable_mut(&mut self.now.level).place(self.tool, &stroke, sketched) {
            Ok(part) => self.now.picked = Some(part),
            Err(refusal) => self.message = Some(refusal),
        }
    }
}
