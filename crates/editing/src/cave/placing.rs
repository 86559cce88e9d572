//! What each tool makes in a cave.

use glam::{IVec4, Vec4};
use rules::{
    cave::{
        CaveFile, Cells, Form, LightFile, MAX_LIGHTS, MAX_PEARLS, MAX_SHAPES, Shape, Sign, UpSet,
        Voxel,
    },
    space::{Axis, Direction},
};

use super::{BODY, PEARL};
use crate::{Part, Tool, editable::check_room, pointing::Stroke};

/// In voxels: how wide and how tall a click makes a block, and how wide and how deep it digs.
const BLOCK: (i32, i32) = (4, 3);
const ALCOVE: (i32, i32) = (6, 6);

/// The kind of voxel that a tool paints, if it paints any.
pub fn kind_for(tool: Tool, sign: Sign, file: &CaveFile) -> Option<Voxel> {
    Some(match tool {
        Tool::Air => Voxel::Air,
        Tool::Rock => Voxel::Rock,
        Tool::Crystal => Voxel::Crystal,
        Tool::Veil => Voxel::Veil(UpSet::from_iter([file.lattice.first_up().name])),
        Tool::Glass => Voxel::Veil(UpSet::all(file.lattice)),
        Tool::Gate => Voxel::Gate(sign),
        Tool::Key => Voxel::Key(sign),
        Tool::Socket => Voxel::Socket(sign),
        _ => return None,
    })
}

/// The coordinates, on `axis`, of the two walls between which `voxel` lies.
pub fn open_run(cells: &Cells, voxel: IVec4, axis: Axis) -> (i32, i32) {
    let length = |way: Direction| {
        let is_open =
            |far: &i32| cells.kind_at((voxel + way.step() * far).as_dvec4() + 0.5) != Voxel::Rock;
        (1..).take_while(is_open).count() as i32
    };
    let (at, along) = (voxel[axis.index()], Direction::along(axis));
    (at - length(-along), at + 1 + length(along))
}

pub fn place(
    file: &mut CaveFile,
    tool: Tool,
    stroke: &Stroke,
    cells: &Cells,
) -> Result<Part, String> {
    let (point, facing) = (stroke.to.unwrap_or(stroke.from.point), stroke.from.facing.vector());
    // A honeycomb's wall is rough, so what is set on it must stand clear.
    let clearance = if file.lattice.is_cubic() { 0.0 } else { 1.5 };
    let resting = |size: IVec4| {
        let half = size.as_vec4() / 2.0;
        (point + facing * (half + clearance) - half - 1e-3).round().as_ivec4()
    };
    match (tool, kind_for(tool, Sign::Sun, file)) {
        (_, Some(kind)) => {
            check_room("shapes", file.shapes.len(), MAX_SHAPES)?;
            file.shapes.push(Shape::new(kind, drawn_box(tool, stroke, cells)));
            Ok(Part::Shape(file.shapes.len() - 1))
        }
        (Tool::Pearl, _) => {
            check_room("pearls", file.pearls.len(), MAX_PEARLS)?;
            file.pearls.push(resting(PEARL));
            Ok(Part::Pearl(file.pearls.len() - 1))
        }
        (Tool::Light, _) => {
            check_room("lights", file.lights.len(), MAX_LIGHTS)?;
            file.lights
                .push(LightFile { at: (point + facing * 2.5).floor().as_dvec4() + 0.5, hue: 1 });
            Ok(Part::Light(file.lights.len() - 1))
        }
        _ => {
            file.start = resting(BODY);
            Ok(Part::Start)
        }
    }
}

/// A small thing is as thick in the hidden axis as the body. Anything else runs from wall to wall there,
/// and so does what it is seen to do until it is cut back.
fn drawn_box(tool: Tool, stroke: &Stroke, cells: &Cells) -> Form {
    let (facing, hidden) = (stroke.from.facing, stroke.hidden);
    let voxel_at = |point: Vec4| (point + facing.vector() * 0.5).floor().as_ivec4();
    let (first, thinnest) =
        (voxel_at(stroke.from.point), if cells.lattice().is_cubic() { 1 } else { 3 });
    let run = |axis| open_run(cells, first, axis);
    let is_small = matches!(tool, Tool::Crystal | Tool::Key | Tool::Socket);
    let (width, mut height) = match tool {
        _ if is_small => (thinnest + 1, thinnest + 1),
        Tool::Air => ALCOVE,
        _ => BLOCK,
    };
    let mut level =
        Vec::from_iter(Axis::ALL.into_iter().filter(|&it| it != facing.axis && it != hidden));
    level.sort_by_key(|&axis| run(axis).1 - run(axis).0);

    let mut spans = first.to_array().map(|at| (at, at + 1));
    let centred = |axis: Axis, width: i32| {
        let (least, most) = run(axis);
        let from = ((stroke.from.point[axis.index()] - 1e-3).round() as i32 - width / 2)
            .min(most - width)
            .max(least);
        (from, from + width)
    };
    for (rank, &axis) in level.iter().enumerate() {
        let at = first[axis.index()];
        spans[axis.index()] = match stroke.to.map(voxel_at) {
            Some(last) => {
                let (least, most) = (at.min(last[axis.index()]), at.max(last[axis.index()]) + 1);
                (least, most.max(least + thinnest))
            }
            None if is_small || matches!(tool, Tool::Air | Tool::Rock) => centred(axis, width),
            // A sheet bars the narrower way.
            None if rank == 0 => run(axis),
            None => (at, at + thinnest),
        };
    }
    spans[hidden.index()] = if is_small { centred(hidden, width) } else { run(hidden) };

    let widths =
        Vec::from_iter(level.iter().map(|axis| spans[axis.index()].1 - spans[axis.index()].0));
    let is_wall =
        widths.iter().any(|&it| it <= thinnest + 1) && widths.iter().any(|&it| it > BLOCK.0);
    if is_wall && !is_small && tool != Tool::Air {
        height = run(facing.axis).1 - run(facing.axis).0;
    }
    let foot = first[facing.axis.index()] + i32::from(!facing.positive);
    let head = foot + height * facing.sign() * if tool == Tool::Air { -1 } else { 1 };
    spans[facing.axis.index()] = (foot.min(head), foot.max(head));
    Form::Box { from: spans.map(|it| it.0).into(), to: spans.map(|it| it.1).into() }
}
