//! The limits on a cave's file, and the errors for going past them.

use glam::{DVec4, IVec4};

use super::{CaveFile, Form, Handicap, LightFile, Shape};
use crate::{
    cave::{Lattice, MAX_PEARLS, UpName, Voxel, hashing::HashSet},
    level_text::{MAX_LINE_CHARS, MAX_NAME_CHARS},
    space::{Axis, Direction},
};

/// The most voxels along an axis. A row along x must fit one word of a
/// [`BitGrid`](crate::space::BitGrid).
pub const MAX_SIDE: i32 = 64;
/// The most that X·Z and Y·W may be: the side of the largest texture that WebGL2 guarantees.
pub const MAX_TEXTURE_SIDE: i32 = 2048;
/// The most voxels in the box round a cave's air, in any turned frame. Some side of such a box is at
/// most [`MAX_SIDE`].
pub const MAX_TURNED_VOXELS: i32 = MAX_SIDE.pow(4);
/// Each copy counts, as does each step of a stair or of an arch's curve.
pub const MAX_SHAPES: usize = 2000;
/// The most repeats and mirrors round one form.
pub const MAX_NESTING: usize = 4;
/// The limit, in voxels, on a radius and on the magnitude of a shape's coordinates.
pub const MAX_COORDINATE: f64 = 1000.0;
pub const MAX_PASSES: u32 = 16;
pub const MAX_HANDICAPS: usize = 8;
pub const MAX_HINTS: usize = 3;
pub const MAX_LIGHTS: usize = 16;
/// How many colours of light a palette has.
pub const LIGHT_HUES: u32 = 4;
/// The most different lists of ups among a cave's veils.
pub const MAX_VEIL_KINDS: usize = 32;
const MAX_ARRANGEMENTS: usize = 4096;
/// The most that a cave's arrangements times its voxels may be, which bounds the solver's work.
const MAX_ARRANGED_VOXELS: usize = 1 << 28;

/// The most arrangements that play may lead to, in a cave whose largest frame has this size.
pub fn max_arrangements(size: IVec4) -> usize {
    // A row along x costs a whole word, however short it is.
    let voxels = size.with_x(size.x.max(16)).element_product() as usize;
    MAX_ARRANGEMENTS.min(MAX_ARRANGED_VOXELS / voxels)
}

/// A place as a file would have it.
pub(super) fn written(IVec4 { x, y, z, w }: IVec4) -> String {
    format!("({x}, {y}, {z}, {w})")
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CaveError {
    #[error("{field} is over the limit of {limit} characters")]
    TooLong { field: &'static str, limit: usize },
    #[error("there are {count} {what}, over the limit of {limit}")]
    TooMany { what: &'static str, count: usize, limit: usize },
    /// Lights are numbered from 1.
    #[error("light {number}: {axis} is {at:?}, which is outside the cave's size")]
    LightOutside { number: usize, axis: char, at: f64 },
    #[error("light {number}: hue is {hue}, but must be from 1 to {LIGHT_HUES}")]
    Hue { number: usize, hue: u32 },
    #[error("size.{axis} is {side}, but must be from 1 to {MAX_SIDE}")]
    Side { axis: char, side: i32 },
    #[error("size: {axes} is {area}, over the limit of {MAX_TEXTURE_SIDE}")]
    Area { axes: &'static str, area: i32 },
    #[error(
        "seen from one of its lattice's turned frames, the cave's air fills a box of {}×{}×{}×{} \
         voxels, over the limit of {MAX_SIDE}⁴: make it smaller, or rounder", .0.x, .0.y, .0.z, .0.w
    )]
    TooWideTurned(IVec4),
    #[error("par_without_w is a claim for cubic caves only")]
    WithoutWIsCubic,
    #[error("par_if {0}: {1}")]
    Handicap(Handicap, ShapeFault),
    #[error("there are {0} shapes, over the limit of {MAX_SHAPES}")]
    TooManyShapes(usize),
    #[error(
        "with their copies and steps, there are more shapes than the limit of {MAX_SHAPES}: \
         shape {0} passes it"
    )]
    TooManyCopies(usize),
    /// Shapes are numbered from 1.
    #[error("shape {number} ({} {form}): {fault}", voxel.name())]
    Shape { number: usize, voxel: Voxel, form: &'static str, fault: ShapeFault },
    #[error("weather: passes is {0}, over the limit of {MAX_PASSES}")]
    TooManyPasses(u32),
    #[error("par_if has {0} claims, over the limit of {MAX_HANDICAPS}")]
    TooManyHandicaps(usize),
    #[error("start.{axis} is {at}, which puts the body (2×4×2×2 voxels) outside the cave's size")]
    StartOutside { axis: char, at: i32 },
    #[error("start: the body (2×4×2×2 voxels) is in rock at {}", written(*.0))]
    StartInRock(IVec4),
    #[error("start: the body (2×4×2×2 voxels) is in a solid {} at {}", .0.name(), written(*.1))]
    StartInPiece(Voxel, IVec4),
    #[error("there are {0} pearls, over the limit of {MAX_PEARLS}")]
    TooManyPearls(usize),
    /// Pearls are numbered from 1.
    #[error(
        "pearl {number}: {axis} is {at}, which puts the pearl (2×2×2×2 voxels) outside the cave's size"
    )]
    PearlOutside { number: usize, axis: char, at: i32 },
    #[error("pearl {number} (2×2×2×2 voxels) is in rock at {}", written(*at))]
    PearlInRock { number: usize, at: IVec4 },
    #[error("the veils have {0} different lists of ups, over the limit of {MAX_VEIL_KINDS}")]
    TooManyVeilKinds(usize),
    #[error(
        "the pearls and gates can be put in too many arrangements, over the limit of {0} for a cave \
         of this size: use fewer pearls, or give them fewer places to rest"
    )]
    TooManyArrangements(usize),
    #[error(
        "there is no crystal: add a Crystal shape that holds the centre of a cell and is not overwritten"
    )]
    NoCrystal,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ShapeFault {
    #[error("from.{0} is not below to.{0}")]
    Inverted(char),
    #[error("{field}.{axis} is {value:?}, but must be from -{MAX_COORDINATE} to {MAX_COORDINATE}")]
    Coordinate { field: &'static str, axis: char, value: f64 },
    #[error("{0} is {1:?}, but must be above 0 and at most {MAX_COORDINATE}")]
    Length(&'static str, f64),
    #[error("up and {0} are both along {1}, but must be along different axes")]
    SameAxis(&'static str, char),
    #[error("times is 0, but must be at least 1")]
    NoTimes,
    #[error("at is {0:?}, but must be a whole or half number within {MAX_COORDINATE}")]
    MirrorPlace(f64),
    #[error("it is repeated or mirrored more than {MAX_NESTING} times over")]
    TooDeep,
    #[error("the {1} lattice has no up \"{0}\": its ups are {ups}", ups = listed(.1.ups()))]
    NoSuchUp(UpName, Lattice),
    #[error("the {1} lattice has no flip of {0}°: its angles are {all}", all = listed(.1.flip_angles()))]
    NoSuchAngle(u16, Lattice),
}

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

/// Reports the faults that can be found without carving the shapes.
pub(super) fn check(file: &CaveFile) -> Result<(), CaveError> {
    let texts = [("name", &file.name, MAX_NAME_CHARS), ("line", &file.line, MAX_LINE_CHARS)];
    let hints = file.hints.iter().map(|hint| ("a hint", hint, MAX_LINE_CHARS));
    for (field, text, limit) in texts.into_iter().chain(hints) {
        if text.chars().count() > limit {
            return Err(CaveError::TooLong { field, limit });
        }
    }
    let lists = [("hints", file.hints.len(), MAX_HINTS), ("lights", file.lights.len(), MAX_LIGHTS)];
    if let Some((what, count, limit)) = lists.into_iter().find(|(_, count, limit)| count > limit) {
        return Err(CaveError::TooMany { what, count, limit });
    }
    check_size(file.size)?;
    check_lights(file)?;
    if file.shapes.len() > MAX_SHAPES {
        return Err(CaveError::TooManyShapes(file.shapes.len()));
    }
    let mut solids = 0_usize;
    for (number, shape) in (1..).zip(&file.shapes) {
        let (voxel, form) = (shape.kind(), shape.form());
        let ups = if let Voxel::Veil(ups) = voxel { ups } else { Default::default() };
        let named = ups.iter().try_for_each(|up| check_up(up, file.lattice));
        named.and(check_form(form, file.lattice)).map_err(|fault| CaveError::Shape {
            number,
            voxel,
            form: form.name(),
            fault,
        })?;
        // Even a repeat of one copy counts, which bounds the length of a link.
        solids = solids.saturating_add(form.solid_count().max(form.nested().count()));
        if solids > MAX_SHAPES {
            return Err(CaveError::TooManyCopies(number));
        }
    }
    if let Some(weather) = file.weather.filter(|weather| weather.passes > MAX_PASSES) {
        return Err(CaveError::TooManyPasses(weather.passes));
    }
    if file.par_if.len() > MAX_HANDICAPS {
        return Err(CaveError::TooManyHandicaps(file.par_if.len()));
    }
    check_claims(file)?;
    check_pieces(file)?;
    let greatest_start = file.size - IVec4::new(2, 4, 2, 2);
    match first_faulty_axis(|i| !(0..=greatest_start[i]).contains(&file.start[i])) {
        Some((axis, i)) => Err(CaveError::StartOutside { axis, at: file.start[i] }),
        None => Ok(()),
    }
}

fn check_lights(file: &CaveFile) -> Result<(), CaveError> {
    for (number, &LightFile { at, hue }) in (1..).zip(&file.lights) {
        let is_outside = |i| !(0.0..f64::from(file.size[i])).contains(&at[i]);
        if let Some((axis, i)) = first_faulty_axis(is_outside) {
            return Err(CaveError::LightOutside { number, axis, at: at[i] });
        }
        if !(1..=LIGHT_HUES).contains(&hue) {
            return Err(CaveError::Hue { number, hue });
        }
    }
    Ok(())
}

fn check_claims(file: &CaveFile) -> Result<(), CaveError> {
    if file.par_without_w.is_some() && !file.lattice.is_cubic() {
        return Err(CaveError::WithoutWIsCubic);
    }
    file.par_if.iter().try_for_each(|&(handicap, _)| {
        let checked = match handicap {
            Handicap::NoFlipTo(up) => check_up(up, file.lattice),
            Handicap::NoFlipOf(angle) | Handicap::OnlyFlipsOf(angle)
                if !file.lattice.flip_angles().contains(&angle) =>
            {
                Err(ShapeFault::NoSuchAngle(angle, file.lattice))
            }
            _ => Ok(()),
        };
        checked.map_err(|fault| CaveError::Handicap(handicap, fault))
    })
}

fn check_pieces(file: &CaveFile) -> Result<(), CaveError> {
    let kinds = file.shapes.iter().map(Shape::kind);
    let veils = HashSet::from_iter(kinds.filter(|kind| matches!(kind, Voxel::Veil(_))));
    if veils.len() > MAX_VEIL_KINDS {
        return Err(CaveError::TooManyVeilKinds(veils.len()));
    }
    if file.pearls.len() > MAX_PEARLS {
        return Err(CaveError::TooManyPearls(file.pearls.len()));
    }
    for (number, corner) in (1..).zip(&file.pearls) {
        if let Some((axis, i)) = first_faulty_axis(|i| !(0..file.size[i] - 1).contains(&corner[i]))
        {
            return Err(CaveError::PearlOutside { number, axis, at: corner[i] });
        }
    }
    Ok(())
}

fn check_size(size: IVec4) -> Result<(), CaveError> {
    if let Some((axis, i)) = first_faulty_axis(|i| !(1..=MAX_SIDE).contains(&size[i])) {
        return Err(CaveError::Side { axis, side: size[i] });
    }
    let areas = [("x times z", size.x * size.z), ("y times w", size.y * size.w)];
    match areas.into_iter().find(|&(_, area)| area > MAX_TEXTURE_SIDE) {
        Some((axes, area)) => Err(CaveError::Area { axes, area }),
        None => Ok(()),
    }
}

fn check_form(form: &Form, lattice: Lattice) -> Result<(), ShapeFault> {
    let check_radius = |radius| check_length("radius", radius);
    let check_axes = |up: Direction, field, other: Axis| {
        (up.axis != other).then_some(()).ok_or(ShapeFault::SameAxis(field, other.letter()))
    };
    match *form {
        _ if form.nested().nth(MAX_NESTING + 1).is_some() => Err(ShapeFault::TooDeep),
        Form::Box { from, to } => check_box(from, to),
        Form::Stairs { from, to, up, toward } => {
            check_box(from, to).and(check_axes(up, "toward", toward.axis))
        }
        Form::Arch { from, to, up, across } => {
            check_box(from, to).and(check_axes(up, "across", across))
        }
        Form::Repeat { times: 0, .. } => Err(ShapeFault::NoTimes),
        Form::Repeat { step, ref of, .. } => {
            check_point("step", step.as_dvec4()).and(check_form(of, lattice))
        }
        Form::Mirror { at, .. } if (2.0 * at).fract() != 0.0 || at.abs() > MAX_COORDINATE => {
            Err(ShapeFault::MirrorPlace(at))
        }
        Form::Mirror { ref of, .. } => check_form(of, lattice),
        Form::Ball { centre, radius } | Form::Room { centre, radius } => {
            check_point("centre", centre).and(check_radius(radius))
        }
        Form::Shaft { from, up, length, radius } => check_point("from", from)
            .and(check_up(up, lattice))
            .and(check_length("length", length))
            .and(check_radius(radius)),
        Form::Slab { top, up, thickness, radius } => check_point("top", top)
            .and(check_up(up, lattice))
            .and(check_length("thickness", thickness))
            .and(check_radius(radius)),
        Form::Tube { from, to, radius } => {
            check_point("from", from).and(check_point("to", to)).and(check_radius(radius))
        }
    }
}

fn check_box(from: IVec4, to: IVec4) -> Result<(), ShapeFault> {
    check_point("from", from.as_dvec4())?;
    check_point("to", to.as_dvec4())?;
    first_faulty_axis(|i| from[i] >= to[i])
        .map_or(Ok(()), |(axis, _)| Err(ShapeFault::Inverted(axis)))
}

fn check_point(field: &'static str, point: DVec4) -> Result<(), ShapeFault> {
    match first_faulty_axis(|i| !(-MAX_COORDINATE..=MAX_COORDINATE).contains(&point[i])) {
        Some((axis, i)) => Err(ShapeFault::Coordinate { field, axis, value: point[i] }),
        None => Ok(()),
    }
}

fn check_length(field: &'static str, length: f64) -> Result<(), ShapeFault> {
    (length > 0.0 && length <= MAX_COORDINATE)
        .then_some(())
        .ok_or(ShapeFault::Length(field, length))
}

fn check_up(up: UpName, lattice: Lattice) -> Result<(), ShapeFault> {
    lattice.has(up).then_some(()).ok_or(ShapeFault::NoSuchUp(up, lattice))
}

/// The letter and index of the first axis that is at fault.
fn first_faulty_axis(is_faulty: impl Fn(usize) -> bool) -> Option<(char, usize)> {
    Axis::ALL.into_iter().map(|axis| (axis.letter(), axis.index())).find(|&(_, i)| is_faulty(i))
}
