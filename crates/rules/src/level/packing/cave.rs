//! A cave's fields, in a code's order. A coordinate takes few bits if it is within the cave's size.

use glam::{DVec4, IVec4};

use super::channel::{Channel, Packed, Ranged};
use crate::{
    CodeError, MAX_LINE_CHARS, MAX_NAME_CHARS,
    cave::{
        CaveFile, Form, Handicap, Lattice, LightFile, MAX_HANDICAPS, MAX_HINTS, MAX_LIGHTS,
        MAX_NESTING, MAX_PEARLS, MAX_SHAPES, Palette, Par, Shape, Sign, UpName, UpSet, Voxel,
    },
    space::{Axis, Direction},
};

/// The cave that its shapes and claims are of.
#[derive(Clone, Copy)]
struct Space {
    lattice: Lattice,
    size: IVec4,
}

pub fn pass(channel: &mut Channel, file: &mut CaveFile) -> Packed {
    let CaveFile {
        name,
        line,
        hints,
        lattice,
        palette,
        scenery_seed,
        size,
        start,
        pearls,
        shapes,
        weather,
        lights,
        par,
        par_without_w,
        walkable_in_slice,
        traps,
        par_if,
    } = file;
    channel.text(name, MAX_NAME_CHARS)?;
    channel.text(line, MAX_LINE_CHARS)?;
    channel.list((hints, MAX_HINTS), String::new(), |to, hint| to.text(hint, MAX_LINE_CHARS))?;
    channel.choice(0, lattice, &Lattice::ALL)?;
    channel.choice(2, palette, &Palette::ALL)?;
    channel.option(scenery_seed, |channel, seed| channel.whole(8, seed))?;
    size.as_mut().iter_mut().try_for_each(|side| channel.whole(6, side))?;

    let space = Space { lattice: *lattice, size: *size };
    space.corners(channel, [start])?;
    channel.list((pearls, MAX_PEARLS), IVec4::ZERO, |channel, at| space.corners(channel, [at]))?;
    let blank = Shape::Air(Form::Box { from: IVec4::ZERO, to: IVec4::ZERO });
    channel.list((shapes, MAX_SHAPES), blank, |channel, shape| space.shape(channel, shape))?;
    channel.option(weather, |channel, weather| {
        channel.whole(8, &mut weather.seed)?;
        channel.whole(2, &mut weather.passes)
    })?;
    channel.list((lights, MAX_LIGHTS), LightFile::default(), |channel, light| {
        space.measures(channel, [&mut light.at], [])?;
        channel.whole(2, &mut light.hue)
    })?;

    channel.option(par, |channel, par| channel.whole(2, par))?;
    let mut without_w = par_without_w.map(Option::from);
    channel.option(&mut without_w, flips)?;
    *par_without_w = without_w.map(Par::from);
    channel.option(walkable_in_slice, Channel::flag)?;
    channel.option(traps, |channel, traps| channel.whole(0, traps))?;
    let blank = (Handicap::VeilsNeverSolid, Par::Impossible);
    channel.list((par_if, MAX_HANDICAPS), blank, |channel, (handicap, par)| {
        space.handicap(channel, handicap)?;
        let mut claimed = Option::from(*par);
        flips(channel, &mut claimed)?;
        *par = claimed.into();
        Ok(())
    })
}

fn flips(channel: &mut Channel, flips: &mut Option<u32>) -> Packed {
    channel.option(flips, |channel, flips| channel.whole(2, flips))
}

fn sign(channel: &mut Channel, sign: &mut Sign) -> Packed {
    channel.choice(1, sign, &Sign::ALL)
}

impl Space {
    fn measures<const POINTS: usize, const LENGTHS: usize>(
        self,
        channel: &mut Channel,
        points: [&mut DVec4; POINTS],
        lengths: [&mut f64; LENGTHS],
    ) -> Packed {
        let coordinates =
            points.into_iter().flat_map(|it| it.as_mut().iter_mut().zip(self.size.to_array()));
        let numbers = coordinates.chain(lengths.into_iter().map(|length| (length, 12)));
        channel.numbers(&mut Vec::from_iter(numbers.map(|(value, width)| Ranged {
            value,
            least: 0,
            width,
        })))
    }

    fn corners<const N: usize>(self, channel: &mut Channel, corners: [&mut IVec4; N]) -> Packed {
        let mut points = corners.each_ref().map(|corner| corner.as_dvec4());
        self.measures(channel, points.each_mut(), [])?;
        corners.into_iter().zip(points).for_each(|(corner, point)| *corner = point.as_ivec4());
        Ok(())
    }

    fn up(self, channel: &mut Channel, up: &mut UpName) -> Packed {
        channel.choice(3, up, &Vec::from_iter(self.lattice.ups()))
    }

    /// A flag for glass, or else one for each of the lattice's ups.
    fn ups(self, channel: &mut Channel, ups: &mut UpSet) -> Packed {
        let mut is_glass = *ups == UpSet::all(self.lattice);
        channel.flag(&mut is_glass)?;
        let mut listed = Vec::new();
        for up in self.lattice.ups() {
            let mut is_listed = is_glass || ups.contains(up);
            if !is_glass {
                channel.flag(&mut is_listed)?;
            }
            listed.extend(is_listed.then_some(up));
        }
        *ups = listed.into_iter().collect();
        Ok(())
    }

    fn shape(self, channel: &mut Channel, shape: &mut Shape) -> Packed {
        use Voxel::*;
        let (mut kind, mut form) = (shape.kind(), shape.form().clone());
        let (ups, sun) = (UpSet::default(), Sign::Sun);
        let kinds = [Air, Rock, Crystal, Veil(ups), Gate(sun), Key(sun), Socket(sun)];
        channel.variant(1, &mut kind, &kinds)?;
        match &mut kind {
            Air | Rock | Crystal => {}
            Veil(ups) => self.ups(channel, ups)?,
            Gate(it) | Key(it) | Socket(it) => sign(channel, it)?,
        }
        self.form(channel, &mut form, MAX_NESTING)?;
        *shape = Shape::new(kind, form);
        Ok(())
    }

    /// `nesting` is how many more repeats and mirrors it may have.
    fn form(self, channel: &mut Channel, form: &mut Form, nesting: usize) -> Packed {
        let (corner, way) = (IVec4::ZERO, Direction::Y);
        let of = Box::new(Form::Box { from: corner, to: corner });
        let inner = || nesting.checked_sub(1).ok_or(CodeError::TooLarge);
        let (at, up, radius) = (DVec4::ZERO, self.lattice.first_up().name, 0.0);
        let blanks = [
            Form::Box { from: corner, to: corner },
            Form::Tube { from: at, to: at, radius },
            Form::Ball { centre: at, radius },
            Form::Room { centre: at, radius },
            Form::Shaft { from: at, up, length: 0.0, radius },
            Form::Slab { top: at, up, thickness: 0.0, radius },
            Form::Mirror { across: way.axis, at: 0.0, of: of.clone() },
            Form::Repeat { times: 0, step: corner, of },
            Form::Arch { from: corner, to: corner, up: way, across: way.axis },
            Form::Stairs { from: corner, to: corner, up: way, toward: way },
        ];
        channel.variant(1, form, &blanks)?;
        match form {
            Form::Box { from, to } => self.corners(channel, [from, to]),
            Form::Tube { from, to, radius } => self.measures(channel, [from, to], [radius]),
            Form::Ball { centre, radius } | Form::Room { centre, radius } => {
                self.measures(channel, [centre], [radius])
            }
            Form::Shaft { from: at, up, length, radius }
            | Form::Slab { top: at, up, thickness: length, radius } => {
                self.up(channel, up)?;
                self.measures(channel, [at], [length, radius])
            }
            Form::Stairs { from, to, up, toward } => {
                channel.choice(3, up, &Direction::ALL)?;
                channel.choice(3, toward, &Direction::ALL)?;
                self.corners(channel, [from, to])
            }
            Form::Arch { from, to, up, across } => {
                channel.choice(3, up, &Direction::ALL)?;
                channel.choice(2, across, &Axis::ALL)?;
                self.corners(channel, [from, to])
            }
            Form::Repeat { times, step, of } => {
                channel.whole(2, times)?;
                self.corners(channel, [step])?;
                self.form(channel, of, inner()?)
            }
            Form::Mirror { across, at, of } => {
                channel.choice(2, across, &Axis::ALL)?;
                channel.number(at, 0, self.size[across.index()])?;
                self.form(channel, of, inner()?)
            }
        }
    }

    fn handicap(self, channel: &mut Channel, handicap: &mut Handicap) -> Packed {
        use Handicap::*;
        let (from, to) = (IVec4::ZERO, IVec4::ZERO);
        let blanks = [
            NoFlipTo(self.lattice.first_up().name),
            NoFlipOf(0),
            OnlyFlipsOf(0),
            NoFallOver(0),
            NoFlipIn { from, to },
            KeepOutOf { from, to },
            NeverOpens(Sign::Sun),
            VeilsAlwaysSolid,
            VeilsNeverSolid,
            NoFlipAlong(Axis::W),
        ];
        channel.variant(3, handicap, &blanks)?;
        match handicap {
            NoFlipTo(up) => self.up(channel, up),
            NoFlipOf(number) | OnlyFlipsOf(number) | NoFallOver(number) => channel.whole(7, number),
            NoFlipIn { from, to } | KeepOutOf { from, to } => self.corners(channel, [from, to]),
            NoFlipAlong(axis) => channel.choice(2, axis, &Axis::ALL),
            NeverOpens(it) => sign(channel, it),
            VeilsAlwaysSolid | VeilsNeverSolid => Ok(()),
        }
    }
}
