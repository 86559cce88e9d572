//! What is drawn over the editor's picture: outlines, labels and what the proof has found.

use std::f32::consts::TAU;

use glam::{BVec4A, Vec2, Vec4};
use rules::{cave::Foothold, lake::ground, space::Direction};
use scenery::colour::{ANA_TEAL, INK, KATA_ROSE};

use crate::{Editor, Listed, Part, Projection, Sketched, cave};

/// These are sRGB.
pub const ROUTE_COLOUR: u32 = 0xf6cb6e;
pub const STANDING_COLOUR: u32 = 0xf3efff;
pub const ROOM_COLOUR: u32 = 0x9be564;
pub const TRAP_COLOUR: u32 = 0xff665c;
const PICKED_COLOUR: u32 = 0xffffff;
const PEARL_COLOUR: u32 = scenery::colour::PEARL_WHITE;
/// Beyond the first number of footholds in a slice, every other one is drawn, and all the traps. Beyond
/// the second, fewer still.
const CROWD: usize = 400;
const MOST_FOOTHOLDS: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// sRGB.
    pub colour: u32,
    pub opacity: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line {
        ends: [Vec2; 2],
        width: f32,
        paint: Paint,
    },
    /// A small patch of floor.
    Patch {
        corners: [Vec2; 4],
        paint: Paint,
    },
    Dot {
        at: Vec2,
        paint: Paint,
    },
    /// It stands just above `at`.
    Label {
        at: Vec2,
        text: String,
        colour: u32,
        part: Option<Part>,
    },
}

struct Pen<'a> {
    view: &'a Projection,
    marks: Vec<Mark>,
}

impl Editor {
    /// `pointer` is where a mouse rests on the picture. With `shows_proof`, the route and the footholds
    /// are among them.
    pub fn marks(&self, pointer: Option<Vec2>, shows_proof: bool) -> Vec<Mark> {
        let (view, findings) = (self.projection(), self.findings());
        let mut pen = Pen { view: &view, marks: Vec::new() };
        if view.space.lifts_hidden {
            pen.shore();
        }
        if shows_proof {
            if let Some(Sketched::Cave(sketch)) = &findings.sketched {
                // From inside, those on the walls would hide the cave.
                let floor = self.camera.is_flying().then(|| self.camera.axes().up.vector());
                pen.footholds(&findings.footholds, |point, up| {
                    floor.is_none_or(|floor| floor.dot(up) > 0.9)
                        && cave::is_in_sight(sketch, &view, point + up * 0.7)
                });
            }
            pen.path(&findings.route, ROUTE_COLOUR, 3.0);
            findings.pearl_falls.iter().for_each(|&fall| pen.pearl_fall(fall));
        }
        for listed in &self.parts {
            let is_picked = Some(listed.part) == self.now.picked;
            if is_picked || listed.is_labelled || view.space.lifts_hidden {
                // A buoy's extent is only where it is rounded.
                let offset = match view.space.lifts_hidden && listed.is_labelled {
                    true => view.offset(listed.extent.centre().as_vec4()).round(),
                    false => {
                        listed.extent.offset_from(self.camera.hidden(), self.camera.depth().into())
                            as f32
                    }
                };
                pen.part(listed, offset, is_picked);
            }
        }
        if let Some(ghost) = pointer.and_then(|at| self.ghost_at(at)) {
            pen.outline(&ghost, 1.5, Paint { colour: ghost.colour, opacity: 0.8 });
        }
        for (point, text) in findings.captions.iter().filter(|_| shows_proof) {
            pen.dot(*point, pen.colour_at(*point, ROUTE_COLOUR));
            pen.label(*point, text.clone(), pen.colour_at(*point, ROUTE_COLOUR), None);
        }
        pen.marks
    }
}

fn side_colour(offset: f32) -> u32 {
    if offset > 0.0 { ANA_TEAL } else { KATA_ROSE }
}

impl Pen<'_> {
    fn colour_at(&self, point: Vec4, in_slice: u32) -> u32 {
        let offset = self.view.offset(point);
        if offset.abs() <= 1.0 { in_slice } else { side_colour(offset) }
    }

    fn line(&mut self, from: Vec4, to: Vec4, width: f32, paint: Paint) {
        self.marks.extend(self.view.line(from, to).map(|ends| Mark::Line { ends, width, paint }));
    }

    fn dot(&mut self, point: Vec4, colour: u32) {
        let paint = Paint { colour, opacity: 1.0 };
        self.marks.extend(self.view.place(point).map(|at| Mark::Dot { at, paint }));
    }

    fn label(&mut self, point: Vec4, text: String, colour: u32, part: Option<Part>) {
        self.marks.extend(self.view.place(point).map(|at| Mark::Label { at, text, colour, part }));
    }

    /// Where it leaves the slice, it has the colour of its side.
    fn path(&mut self, points: &[Vec4], colour: u32, width: f32) {
        let under = Paint { colour: INK, opacity: 0.7 };
        points.windows(2).for_each(|pair| self.line(pair[0], pair[1], width + 2.0, under));
        for pair in points.windows(2) {
            let colour = self.colour_at(pair[0].midpoint(pair[1]), colour);
            self.line(pair[0], pair[1], width, Paint { colour, opacity: 1.0 });
        }
    }

    /// A string of beads, which keeps its colour so that it is not taken for the route.
    fn pearl_fall(&mut self, [from, to]: [Vec4; 2]) {
        let beads = (from.distance(to) / 1.5).ceil().max(1.0);
        (1..=beads as u32)
            .for_each(|bead| self.dot(from.lerp(to, bead as f32 / beads), PEARL_COLOUR));
    }

    fn part(&mut self, listed: &Listed, offset: f32, is_picked: bool) {
        let middle = listed.extent.centre().as_vec4();
        let colour = if offset == 0.0 { listed.colour } else { side_colour(offset) };
        match is_picked {
            true => self.outline(
                listed,
                2.0,
                Paint { colour: if offset == 0.0 { PICKED_COLOUR } else { colour }, opacity: 0.95 },
            ),
            false => self.outline(listed, 1.2, Paint { colour, opacity: 0.75 }),
        }
        if self.view.space.lifts_hidden {
            // A plumb line, from where it is drawn to the water.
            let foot = middle - self.view.slice.ana * self.view.offset(middle);
            self.line(
                middle,
                foot,
                1.5,
                Paint { colour: self.colour_at(middle, colour), opacity: 0.9 },
            );
            self.dot(middle, colour);
        }
        if listed.is_labelled && !is_picked {
            let side = if offset > 0.0 { "ana" } else { "kata" };
            let text = match offset {
                0.0 => listed.name.clone(),
                _ => format!("{} · {} {side}", listed.name, offset.abs().round()),
            };
            let top =
                self.view.slice.up * (listed.extent.size().max_element() as f32 / 2.0).min(2.0);
            self.label(middle + top, text, colour, Some(listed.part));
        }
    }

    fn outline(&mut self, listed: &Listed, width: f32, paint: Paint) {
        let (middle, half) =
            (listed.extent.centre().as_vec4(), listed.extent.size().as_vec4() / 2.0);
        let half = half * (Vec4::ONE - self.view.slice.ana);
        if paint.colour != INK {
            self.outline(listed, width + 2.0, Paint { colour: INK, opacity: 0.5 });
        }
        if matches!(listed.part, Part::Buoy(_) | Part::Island(_)) {
            return self.ellipse(middle, half, width, paint);
        }
        let bits = |corner: u32| BVec4A::from([0, 1, 2, 3].map(|axis| corner >> axis & 1 == 1));
        let corner = |number: u32| middle + Vec4::select(bits(number), half, -half);
        let flat = half.cmpeq(Vec4::ZERO).bitmask();
        for number in (0..16).filter(|number| number & flat == 0) {
            for axis in [1, 2, 4, 8].into_iter().filter(|axis| (number | flat) & axis == 0) {
                self.line(corner(number), corner(number | axis), width, paint);
            }
        }
    }

    /// It lies level, and `radii` has two numbers that are not 0.
    fn ellipse(&mut self, middle: Vec4, radii: Vec4, width: f32, paint: Paint) {
        let axes = Vec::from_iter(
            Vec4::AXES.map(|axis| axis * radii).into_iter().filter(|&it| it != Vec4::ZERO),
        );
        let [first, second] = axes[..] else { return };
        let point = |step: u8| {
            let (sin, cos) = (f32::from(step) * TAU / 40.0).sin_cos();
            middle + first * cos + second * sin
        };
        (0..40).for_each(|step| self.line(point(step), point(step + 1), width, paint));
    }

    /// The edge, in this slice, of the water in which a buoy may lie.
    fn shore(&mut self) {
        let (ana, radii) = (
            self.view.slice.ana,
            ground::to_world(ground::SEMI_AXES * rules::lake::MAX_REMOTENESS),
        );
        let depth = self.view.slice.eye.dot(ana);
        let share = (1.0 - (depth / radii.dot(ana)).powi(2)).max(0.0).sqrt();
        self.ellipse(
            ana * depth,
            radii * (Vec4::ONE - ana) * share,
            1.0,
            Paint { colour: STANDING_COLOUR, opacity: 0.5 },
        );
    }

    /// A dot where the body can stand, a square where it can also flip, and a cross in a trap.
    /// `is_drawn` is given the feet and the up.
    fn footholds(&mut self, footholds: &[Foothold], is_drawn: impl Fn(Vec4, Vec4) -> bool) {
        let (view, ana) = (*self.view, self.view.slice.ana);
        let in_slice = footholds.iter().filter(|it| (-0.5..0.5).contains(&view.offset(it.feet)));
        // A floor that lies wholly in the slice is a solid, and would fill the picture.
        let shown = in_slice
            .map(|it| (it, it.up.vector().as_vec4()))
            .filter(|(_, up)| up.dot(ana).abs() < 0.9);
        let shown = Vec::from_iter(shown.filter(|(it, up)| up.dot(view.slice.eye - it.feet) > 0.0));
        for (foothold, up) in shown.iter().step_by(shown.len() / MOST_FOOTHOLDS + 1) {
            let (feet, up) =
                (view.shown(foothold.feet), up.reject_from_normalized(ana).normalize());
            let is_odd = feet.round().as_ivec4().element_sum() & 1 == 1;
            if (is_odd && !foothold.is_trap && shown.len() > CROWD) || !is_drawn(feet, up) {
                continue;
            }
            let level =
                Direction::nearest(up).across().filter(|it| it.positive && it.vector() != ana);
            let [a, b] = Vec::from_iter(level.map(|it| it.vector().reject_from_normalized(up)))[..]
            else {
                continue;
            };
            let mut patch = |a: Vec4, b: Vec4, colour, opacity| {
                if let [Some(p), Some(q), Some(r), Some(s)] =
                    [a + b, a - b, -a - b, b - a].map(|it| view.place(feet + it))
                {
                    self.marks.push(Mark::Patch {
                        corners: [p, q, r, s],
                        paint: Paint { colour, opacity },
                    });
                }
            };
            if foothold.is_trap {
                patch((a + b) * 0.2, (a - b) * 0.045, TRAP_COLOUR, 0.9);
                patch((a - b) * 0.2, (a + b) * 0.045, TRAP_COLOUR, 0.9);
            } else if foothold.has_room {
                patch(a * 0.15, b * 0.15, ROOM_COLOUR, 0.75);
            } else {
                patch(a * 0.08, b * 0.08, STANDING_COLOUR, 0.7);
            }
        }
    }
}
