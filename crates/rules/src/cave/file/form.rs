//! The forms that a shape can have, and the convex solids that each is made of.

use std::iter;

use glam::{DVec4, IVec4};
use serde::{Deserialize, Serialize};

use super::solid::Solid;
use crate::{
    cave::{Lattice, UpName},
    space::{Axis, Direction},
};

/// A form takes the cells whose centres it holds. Each `to` that is a whole corner is exclusive, and
/// the round forms hold their whole surface.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Form {
    Box {
        from: IVec4,
        to: IVec4,
    },
    /// The points within `radius` of a point.
    Ball {
        centre: DVec4,
        radius: f64,
    },
    /// The points within `radius` of a segment, so the tube's ends are round.
    Tube {
        from: DVec4,
        to: DVec4,
        radius: f64,
    },
    /// It has a flat wall for each up of the lattice, `radius` from its centre.
    Room {
        centre: DVec4,
        radius: f64,
    },
    /// A tube with flat ends, which runs from a point along an up.
    Shaft {
        from: DVec4,
        up: UpName,
        length: f64,
        radius: f64,
    },
    /// A round platform that is level under an up. `top` is the middle of its upper face.
    Slab {
        top: DVec4,
        up: UpName,
        thickness: f64,
        radius: f64,
    },
    /// A flight in a box, with a step for each voxel of its height. It is highest at the end that
    /// lies `toward`.
    Stairs {
        from: IVec4,
        to: IVec4,
        #[serde(with = "as_up")]
        up: Direction,
        #[serde(with = "as_up")]
        toward: Direction,
    },
    /// A box whose top is rounded `across` one axis: to a half circle, or flatter if it is too low.
    Arch {
        from: IVec4,
        to: IVec4,
        #[serde(with = "as_up")]
        up: Direction,
        across: Axis,
    },
    /// A form `times` over, each copy one `step` on from the last.
    Repeat {
        times: u32,
        step: IVec4,
        of: Box<Form>,
    },
    /// A form, and its reflection in the plane where one coordinate is `at`.
    Mirror {
        across: Axis,
        at: f64,
        of: Box<Form>,
    },
}

impl Form {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Box { .. } => "Box",
            Self::Ball { .. } => "Ball",
            Self::Tube { .. } => "Tube",
            Self::Room { .. } => "Room",
            Self::Shaft { .. } => "Shaft",
            Self::Slab { .. } => "Slab",
            Self::Stairs { .. } => "Stairs",
            Self::Arch { .. } => "Arch",
            Self::Repeat { .. } => "Repeat",
            Self::Mirror { .. } => "Mirror",
        }
    }

    /// This form, the one that it repeats or mirrors, and so on inward.
    pub fn nested(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |form| match form {
            Self::Repeat { of, .. } | Self::Mirror { of, .. } => Some(of),
            _ => None,
        })
    }

    /// The innermost form, of which all the rest are copies.
    pub fn original_mut(&mut self) -> &mut Self {
        match self {
            Self::Repeat { of, .. } | Self::Mirror { of, .. } => of.original_mut(),
            original => original,
        }
    }

    /// Whether it takes a cell with this centre.
    pub fn holds(&self, lattice: Lattice, point: DVec4) -> bool {
        self.solids().iter().any(|solid| solid.region(lattice).holds(point))
    }

    /// The least and greatest corners of the smallest box round it.
    pub fn bounds(&self, lattice: Lattice) -> (DVec4, DVec4) {
        let joined = |(a, b): (DVec4, DVec4), (c, d): (DVec4, DVec4)| (a.min(c), b.max(d));
        match *self {
            Self::Stairs { from, to, .. } | Self::Arch { from, to, .. } => {
                (from.as_dvec4(), to.as_dvec4())
            }
            Self::Repeat { times, step, ref of } => {
                let (first, last) =
                    (of.bounds(lattice), step.as_dvec4() * (f64::from(times) - 1.0));
                joined(first, (first.0 + last, first.1 + last))
            }
            Self::Mirror { across, at, ref of } => {
                let ((least, most), i) = (of.bounds(lattice), across.index());
                let mut image = (least, most);
                (image.0[i], image.1[i]) = (2.0 * at - most[i], 2.0 * at - least[i]);
                joined((least, most), image)
            }
            _ => self.solids()[0].bounds(lattice),
        }
    }

    /// How many [solids](Self::solids) it has, found without making them.
    pub(super) fn solid_count(&self) -> usize {
        match *self {
            Self::Repeat { times, ref of, .. } => of.solid_count().saturating_mul(times as usize),
            Self::Mirror { ref of, .. } => of.solid_count().saturating_mul(2),
            Self::Stairs { .. } | Self::Arch { .. } => self.solids().len(),
            _ => 1,
        }
    }

    /// They may overlap.
    pub(super) fn solids(&self) -> Vec<Solid> {
        let flat_ended = |from, along, length, radius| Solid::Shaft { from, along, length, radius };
        vec![match *self {
            Self::Box { from, to } => Solid::Box { from, to },
            Self::Ball { centre, radius } => Solid::Tube { from: centre, to: centre, radius },
            Self::Tube { from, to, radius } => Solid::Tube { from, to, radius },
            Self::Room { centre, radius } => Solid::Room { centre, radius, signs: DVec4::ONE },
            Self::Shaft { from, up, length, radius } => {
                flat_ended(from, up.vector(), length, radius)
            }
            Self::Slab { top, up, thickness, radius } => {
                flat_ended(top, -up.vector(), thickness, radius)
            }
            Self::Stairs { from, to, up, toward } => return stairs(from, to, up, toward),
            Self::Arch { from, to, up, across } => return arch(from, to, up, across),
            Self::Repeat { times, step, ref of } => {
                let solids = of.solids();
                let copy = |nth| {
                    let shift = step.as_dvec4() * f64::from(nth);
                    solids.iter().map(move |solid| solid.mapped(DVec4::ONE, shift))
                };
                return (0..times).flat_map(copy).collect();
            }
            Self::Mirror { across, at, ref of } => {
                let normal = DVec4::AXES[across.index()];
                let image = |solid: Solid| solid.mapped(1.0 - 2.0 * normal, 2.0 * at * normal);
                return of.solids().into_iter().flat_map(|it| [it, image(it)]).collect();
            }
        }]
    }
}

/// The box, with so many voxels taken from each of these sides.
fn trimmed(mut from: IVec4, mut to: IVec4, cuts: &[(Direction, i32)]) -> Solid {
    for &(side, voxels) in cuts {
        *(if side.positive { &mut to } else { &mut from }) -= side.step() * voxels;
    }
    Solid::Box { from, to }
}

fn stairs(from: IVec4, to: IVec4, up: Direction, toward: Direction) -> Vec<Solid> {
    let [height, length] = [up, toward].map(|way| (to - from)[way.axis.index()]);
    let step = |nth| {
        trimmed(from, to, &[(-up, nth), (up, height - nth - 1), (-toward, nth * length / height)])
    };
    (0..height).map(step).collect()
}

/// A box for each run of layers that are equally wide.
fn arch(from: IVec4, to: IVec4, up: Direction, across: Axis) -> Vec<Solid> {
    let (side, [height, width]) =
        (Direction::along(across), [up.axis, across].map(|axis| (to - from)[axis.index()]));
    let half_width = f64::from(width) / 2.0;
    let rise = half_width.min(height.into());
    let inset = |layer: i32| {
        let sine = ((f64::from(layer - height) + 0.5) / rise + 1.0).max(0.0);
        (half_width * (1.0 - (1.0 - sine * sine).sqrt()) - 0.5).ceil() as i32
    };
    let layers = Vec::from_iter((0..height).map(|layer| (layer, inset(layer))));
    let run = |run: &[(i32, i32)]| {
        let (lowest, inset) = run[0];
        let above = height - lowest - run.len() as i32;
        trimmed(from, to, &[(-up, lowest), (up, above), (side, inset), (-side, inset)])
    };
    layers.chunk_by(|a, b| a.1 == b.1).filter(|run| 2 * run[0].1 < width).map(run).collect()
}

/// A grid direction is written as the cubic lattice's up is, in a cave of any lattice.
mod as_up {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::{cave::UpName, space::Direction};

    pub fn serialize<S: Serializer>(way: &Direction, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(way)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Direction, D::Error> {
        let way = Direction::ALL.get(UpName::deserialize(from)?.index()).copied();
        way.ok_or(de::Error::custom("expected one of +x -x +y -y +z -z +w -w"))
    }
}
