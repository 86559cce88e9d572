//! A cave in the editor.

mod copies;
mod fields;
mod forms;
mod growing;
mod notes;
mod placing;
mod proof;
mod sight;

use std::ops::RangeInclusive;

use glam::{DVec4, IVec4};
use rules::{
    cave::{CaveFile, Form, MAX_LIGHTS, MAX_PEARLS, MAX_SHAPES, Shape, Voxel, Weather},
    level::Level,
    space::Direction,
};
use scenery::colour::SIGN_COLOURS;

use crate::{
    Extent, Fields, Listed, Part, Sketched, Tool, editable::Editable, part::PartList,
    pointing::Stroke,
};
pub(crate) use proof::prove;
pub(crate) use sight::{is_in_sight, shapes_at, surface_at};

/// In voxels.
const BODY: IVec4 = IVec4::new(2, 4, 2, 2);
const PEARL: IVec4 = IVec4::splat(2);

pub(crate) fn empty_room() -> CaveFile {
    let size = IVec4::new(20, 16, 26, 14);
    CaveFile {
        name: "My cave".into(),
        scenery_seed: Some(1),
        size,
        start: IVec4::new(9, 1, 3, 6),
        shapes: vec![Shape::Air(Form::Box { from: IVec4::ONE, to: size - 1 })],
        ..Default::default()
    }
}

pub(crate) fn is_air(level: &Level, part: Part) -> bool {
    matches!((level, part), (Level::Cave(file), Part::Shape(at)) if matches!(file.shapes[at], Shape::Air(_)))
}

/// The tool that makes this kind of voxel.
fn tool_for(kind: Voxel, file: &CaveFile) -> Tool {
    match kind {
        Voxel::Air => Tool::Air,
        Voxel::Rock => Tool::Rock,
        Voxel::Crystal => Tool::Crystal,
        Voxel::Veil(_) if kind.is_glass(file.lattice) => Tool::Glass,
        Voxel::Veil(_) => Tool::Veil,
        Voxel::Gate(_) => Tool::Gate,
        Voxel::Key(_) => Tool::Key,
        Voxel::Socket(_) => Tool::Socket,
    }
}

fn change_form(shape: &mut Shape, change: impl FnOnce(Form) -> Form) {
    *shape = Shape::new(shape.kind(), change(shape.form().clone()));
}

impl Editable for CaveFile {
    fn bounds(&self) -> Extent {
        let open = self.shapes.iter().filter(|shape| !matches!(shape, Shape::Rock(_)));
        let extents = open.map(|shape| forms::extent(shape.form(), self.lattice));
        let Extent { least, most } =
            extents.fold(Extent::of_voxels(self.start, self.start + BODY), Extent::joined);
        let wear = f64::from(self.weather.map_or(0, Weather::depth));
        Extent {
            least: (least - wear).floor().max(DVec4::ZERO),
            most: (most + wear).ceil().min(self.size.as_dvec4()),
        }
    }

    fn parts(&self) -> Vec<Listed> {
        let small = |part, tool: Tool, extent| Listed {
            part,
            name: tool.name(),
            colour: tool.colour(),
            extent,
            is_labelled: true,
        };
        let start =
            small(Part::Start, Tool::Start, Extent::of_voxels(self.start, self.start + BODY));
        let pearls = self.pearls.iter().enumerate().map(|(at, &corner)| {
            small(Part::Pearl(at), Tool::Pearl, Extent::of_voxels(corner, corner + PEARL))
        });
        let lights = self.lights.iter().enumerate().map(|(at, light)| {
            small(Part::Light(at), Tool::Light, Extent::round(light.at, DVec4::splat(0.5)))
        });
        let shapes = self.shapes.iter().enumerate().map(|(at, shape)| {
            let (kind, form) = (shape.kind(), shape.form());
            let tool = tool_for(kind, self);
            Listed {
                part: Part::Shape(at),
                name: kind
                    .sign()
                    .map_or(tool.name(), |sign| format!("{sign:?} {}", tool.name().to_lowercase())),
                colour: kind.sign().map_or(tool.colour(), |sign| SIGN_COLOURS[sign.index()]),
                extent: forms::extent(form, self.lattice),
                is_labelled: matches!(tool, Tool::Crystal | Tool::Key | Tool::Socket),
            }
        });
        [start].into_iter().chain(pearls).chain(lights).chain(shapes).collect()
    }

    fn list_of(&mut self, part: Part) -> Option<(&mut dyn PartList, RangeInclusive<usize>)> {
        match part {
            Part::Shape(_) => Some((&mut self.shapes, 0..=MAX_SHAPES)),
            Part::Pearl(_) => Some((&mut self.pearls, 0..=MAX_PEARLS)),
            Part::Light(_) => Some((&mut self.lights, 0..=MAX_LIGHTS)),
            _ => None,
        }
    }

    fn shift(&mut self, part: Part, by: DVec4) {
        match part {
            Part::Shape(at) => change_form(&mut self.shapes[at], |form| forms::shifted(form, by)),
            Part::Pearl(at) => self.pearls[at] += by.as_ivec4(),
            Part::Light(at) => self.lights[at].at += by,
            _ => self.start += by.as_ivec4(),
        }
    }

    fn stretch(&mut self, part: Part, side: Direction, by: f64) {
        if let Part::Shape(at) = part {
            let lattice = self.lattice;
            change_form(&mut self.shapes[at], |form| forms::stretched(form, lattice, side, by));
        }
    }

    fn place(&mut self, tool: Tool, stroke: &Stroke, sketched: &Sketched) -> Result<Part, String> {
        let Sketched::Cave(sketch) = sketched else { unreachable!("a cave's sketch is a cave") };
        placing::place(self, tool, stroke, sketch.cells())
    }

    fn part_fields(&mut self, part: Part, sketched: Option<&Sketched>, fields: &mut dyn Fields) {
        let cells =
            if let Some(Sketched::Cave(sketch)) = sketched { Some(sketch.cells()) } else { None };
        fields::of_part(self, part, cells, fields);
    }

    fn level_fields(&mut self, fields: &mut dyn Fields) {
        fields::of_level(self, fields);
    }

    fn tidy(&mut self, picked: Option<Part>, before: Option<Extent>, may_shift: bool) -> DVec4 {
        let shift = match picked {
            Some(Part::Shape(at)) => growing::make_room(self, at, before, may_shift),
            _ => IVec4::ZERO,
        };
        let size = self.size;
        self.start = self.start.min(size - BODY).max(IVec4::ZERO);
        self.pearls.iter_mut().for_each(|it| *it = (*it).min(size - PEARL).max(IVec4::ZERO));
        for light in &mut self.lights {
            let is_outside = light.at.cmpge(size.as_dvec4());
            light.at = DVec4::select(is_outside, size.as_dvec4() - 0.5, light.at).max(DVec4::ZERO);
        }
        shift.as_dvec4()
    }

    /// `par_if` stays, since it says what its maker wants proved. Export proves it afresh.
    fn forget_claims(&mut self) {
        (self.par, self.par_without_w, self.walkable_in_slice, self.traps) =
            (None, None, None, None);
        // Otherwise each edit would move the lights.
        if self.scenery_seed.is_none() {
            self.scenery_seed = Some(rules::cave::Cave::fingerprint_of(self).map_or(1, u64::from));
        }
    }

    fn forget_words(&mut self) {
        (self.name, self.line, self.hints) = Default::default();
    }
}
