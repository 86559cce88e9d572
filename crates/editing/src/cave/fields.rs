//! The values of a cave that are typed or chosen.

use glam::{DVec4, IVec4};
use rules::{
    MAX_LINE_CHARS, MAX_NAME_CHARS,
    cave::{
        CaveFile, Cells, Form, LIGHT_HUES, Lattice, MAX_HINTS, MAX_PASSES, MAX_SIDE, Palette,
        Shape, Sign, UpName, UpSet, Voxel, Weather,
    },
    space::{Axis, Direction},
};

use super::{copies, forms, placing, tool_for};
use crate::{Fields, Numbers, Part, Space, fields::choose};

/// In voxels. A file may say more, but no cave is so large.
pub const FURTHEST: f64 = 200.0;

pub fn voxels(fields: &mut dyn Fields, name: &str, point: &mut IVec4, least: f64, most: f64) {
    let mut numbers = point.as_dvec4().to_array();
    fields.point(name, &mut numbers, &Numbers::whole(least..=most));
    *point = DVec4::from(numbers).as_ivec4();
}

fn place(fields: &mut dyn Fields, name: &str, point: &mut DVec4) {
    fields.point(name, point.as_mut(), &Numbers::by(0.5, -FURTHEST..=FURTHEST));
}

fn length(fields: &mut dyn Fields, name: &str, length: &mut f64) {
    fields.number(name, length, &Numbers::by(0.5, forms::LEAST_LENGTH..=FURTHEST));
}

pub fn of_part(file: &mut CaveFile, part: Part, cells: Option<&Cells>, fields: &mut dyn Fields) {
    let side = MAX_SIDE.into();
    match part {
        Part::Shape(at) => {
            let (kind, mut whole) = (file.shapes[at].kind(), file.shapes[at].form().clone());
            let form = whole.original_mut();
            of_form(form, kind, file, cells, fields);
            let (kind, mut name) = (of_kind(kind, file, fields), form.name());
            choose(fields, "Form", &mut name, &forms::NAMES, String::from);
            if name != form.name() {
                *form = forms::fitted(name, forms::extent(form, file.lattice), file.lattice);
            }
            file.shapes[at] = Shape::new(kind, copies::of_form(whole, file, fields));
        }
        Part::Pearl(at) => voxels(fields, "Corner", &mut file.pearls[at], 0.0, side),
        Part::Light(at) => {
            place(fields, "At", &mut file.lights[at].at);
            let hues = Vec::from_iter(1..=LIGHT_HUES);
            choose(fields, "Colour", &mut file.lights[at].hue, &hues, |hue| hue.to_string());
        }
        _ => voxels(fields, "Corner", &mut file.start, 0.0, side),
    }
}

fn of_kind(mut kind: Voxel, file: &CaveFile, fields: &mut dyn Fields) -> Voxel {
    let (mut tool, mut sign) = (tool_for(kind, file), kind.sign().unwrap_or(Sign::Sun));
    let tools = Space::of(rules::level::World::Cave).tools.iter().copied();
    let tools = Vec::from_iter(tools.filter(|&it| placing::kind_for(it, sign, file).is_some()));
    choose(fields, "Kind", &mut tool, &tools, |tool| tool.name());
    if kind.sign().is_some() {
        choose(fields, "Sign", &mut sign, &Sign::ALL, |sign| format!("{sign:?}"));
    }
    if tool != tool_for(kind, file) || kind.sign().is_some() {
        kind = placing::kind_for(tool, sign, file).unwrap_or(kind);
    }
    let Voxel::Veil(ups) = kind else { return kind };
    let mut flags = Vec::from_iter(file.lattice.ups().map(|up| (up.to_string(), ups.contains(up))));
    fields.flags("Solid while up is", &mut flags);
    Voxel::Veil(
        file.lattice.ups().zip(flags).filter_map(|(up, (_, is_on))| is_on.then_some(up)).collect(),
    )
}

fn of_form(
    form: &mut Form,
    kind: Voxel,
    file: &CaveFile,
    cells: Option<&Cells>,
    fields: &mut dyn Fields,
) {
    let ups = Vec::from_iter(file.lattice.ups());
    let choose_up = |fields: &mut dyn Fields, up: &mut UpName| {
        choose(fields, "Up", up, &ups, |up| up.to_string())
    };
    let corners = |fields: &mut dyn Fields, from: &mut IVec4, to: &mut IVec4| {
        let mut size = *to - *from;
        voxels(fields, "Corner", from, -FURTHEST, FURTHEST);
        voxels(fields, "Size", &mut size, 1.0, FURTHEST);
        *to = *from + size;
        if let Some((axis, cells)) = fields.axis_buttons("Span").zip(cells) {
            let index = axis.index();
            (from[index], to[index]) = match kind {
                Voxel::Air | Voxel::Rock => (1, (file.size[index] - 1).max(2)),
                _ => placing::open_run(cells, (*from + *to - 1) / 2, axis),
            };
        }
    };
    // Gives the directions across the new up. If `other` is now along it, it takes the old up's axis.
    let choose_top = |fields: &mut dyn Fields, up: &mut Direction, other: &mut Axis| {
        let before = up.axis;
        choose(fields, "Up", up, &Direction::ALL, |up| up.to_string());
        if up.axis == *other {
            *other = before;
        }
        up.across()
    };
    match form {
        Form::Box { from, to } => corners(fields, from, to),
        Form::Stairs { from, to, up, toward } => {
            corners(fields, from, to);
            let ways = Vec::from_iter(choose_top(fields, up, &mut toward.axis));
            choose(fields, "Climbs toward", toward, &ways, |way| way.to_string());
        }
        Form::Arch { from, to, up, across } => {
            corners(fields, from, to);
            let axes = Vec::from_iter(choose_top(fields, up, across).step_by(2).map(|it| it.axis));
            choose(fields, "Curves across", across, &axes, |axis| axis.letter().into());
        }
        Form::Repeat { .. } | Form::Mirror { .. } => unreachable!("it is given an original"),
        Form::Ball { centre, radius } | Form::Room { centre, radius } => {
            place(fields, "Centre", centre);
            length(fields, "Radius", radius);
        }
        Form::Tube { from, to, radius } => {
            place(fields, "From", from);
            place(fields, "To", to);
            length(fields, "Radius", radius);
        }
        Form::Shaft { from, up, length: along, radius } => {
            place(fields, "From", from);
            length(fields, "Length", along);
            length(fields, "Radius", radius);
            choose_up(fields, up);
        }
        Form::Slab { top, up, thickness, radius } => {
            place(fields, "Top", top);
            length(fields, "Thickness", thickness);
            length(fields, "Radius", radius);
            choose_up(fields, up);
        }
    }
}

pub fn of_level(file: &mut CaveFile, fields: &mut dyn Fields) {
    fields.text("Name", &mut file.name, MAX_NAME_CHARS);
    fields.text("A line that sets the scene", &mut file.line, MAX_LINE_CHARS);
    // There is always an empty hint to type in, and one that is emptied goes.
    let mut hints = file.hints.clone();
    hints.resize((hints.len() + 1).min(MAX_HINTS), String::new());
    for (number, hint) in (1..).zip(&mut hints) {
        fields.text(&format!("Hint {number}, given when asked for"), hint, MAX_LINE_CHARS);
    }
    file.hints = hints.into_iter().filter(|hint| !hint.is_empty()).collect();

    choose(fields, "Palette", &mut file.palette, &Palette::ALL, |it| format!("{it:?}"));
    let mut lattice = file.lattice;
    let name = |lattice| ["Cubic", "24-cell", "Kelvin"][lattice as usize].to_owned();
    choose(fields, "Lattice", &mut lattice, &Lattice::ALL, name);
    if lattice != file.lattice {
        set_lattice(file, lattice);
    }
    voxels(fields, "Size", &mut file.size, 4.0, MAX_SIDE.into());

    fields.heading("Decoration");
    let before = file.weather.unwrap_or_default();
    let mut passes = before.passes.into();
    fields.number("Roughen the rock", &mut passes, &Numbers::whole(0.0..=MAX_PASSES.into()));
    let is_reseeded = passes > 0.0 && fields.button("Roughen it another way");
    let weather =
        Weather { seed: before.seed.wrapping_add(is_reseeded.into()), passes: passes as u32 };
    if weather != before {
        file.weather = Some(weather).filter(|it| it.passes > 0);
    }
    fields.note("Lights, moss and coloured crystals are added for show. They block nothing.");
    if fields.button("Scatter them afresh") {
        file.scenery_seed = file.scenery_seed.map(|seed| seed.wrapping_add(1));
    }
}

/// An up that the new lattice lacks becomes the nearest that it has.
fn set_lattice(file: &mut CaveFile, lattice: Lattice) {
    let nearest =
        |up: UpName| lattice.ups().min_by_key(|&it| it.degrees_to(up)).expect("there are ups");
    for shape in &mut file.shapes {
        let (mut kind, mut form) = (shape.kind(), shape.form().clone());
        if let Voxel::Veil(ups) = kind {
            let is_glass = kind.is_glass(file.lattice);
            kind = Voxel::Veil(if is_glass {
                UpSet::all(lattice)
            } else {
                ups.iter().map(nearest).collect()
            });
        }
        if let Form::Shaft { up, .. } | Form::Slab { up, .. } = form.original_mut() {
            *up = nearest(*up);
        }
        *shape = Shape::new(kind, form);
    }
    (file.lattice, file.par_if) = (lattice, Vec::new());
}
