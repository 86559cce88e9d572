//! The convex pieces of a form. Each meets a line along x in one span.

use glam::{DVec4, IVec4};

use crate::cave::{Lattice, lattice::TIE_MARGIN};

/// Among cubes, this is added to a squared radius, so that rounding cannot drop a centre that is on
/// the surface.
const EPSILON: f64 = 1e-9;

#[derive(Clone, Copy)]
pub(super) enum Solid {
    /// `to` is exclusive.
    Box {
        from: IVec4,
        to: IVec4,
    },
    Tube {
        from: DVec4,
        to: DVec4,
        radius: f64,
    },
    /// `along` is a unit vector.
    Shaft {
        from: DVec4,
        along: DVec4,
        length: f64,
        radius: f64,
    },
    /// `signs` is −1 on each axis across which it has been mirrored, and otherwise 1.
    Room {
        centre: DVec4,
        radius: f64,
        signs: DVec4,
    },
}

impl Solid {
    /// Each point is multiplied by `signs`, and then moved by `shift`, which must be whole.
    pub fn mapped(self, signs: DVec4, shift: DVec4) -> Self {
        let map = |point: DVec4| point * signs + shift;
        match self {
            Self::Box { from, to } => {
                let [a, b] = [from, to].map(|corner| map(corner.as_dvec4()).as_ivec4());
                Self::Box { from: a.min(b), to: a.max(b) }
            }
            Self::Tube { from, to, radius } => Self::Tube { from: map(from), to: map(to), radius },
            Self::Shaft { from, along, length, radius } => {
                Self::Shaft { from: map(from), along: along * signs, length, radius }
            }
            Self::Room { centre, radius, signs: before } => {
                Self::Room { centre: map(centre), radius, signs: before * signs }
            }
        }
    }

    /// The least and greatest corners of the smallest box round it.
    pub fn bounds(self, lattice: Lattice) -> (DVec4, DVec4) {
        let round = |from: DVec4, to: DVec4, reach| (from.min(to) - reach, from.max(to) + reach);
        match self {
            Self::Box { from, to } => (from.as_dvec4(), to.as_dvec4()),
            Self::Tube { from, to, radius } => round(from, to, DVec4::splat(radius)),
            Self::Shaft { from, along, length, radius } => {
                let across = (DVec4::ONE - along * along).max(DVec4::ZERO).map(f64::sqrt);
                round(from, from + along * length, across * radius)
            }
            Self::Room { centre, radius, signs } => {
                // A 5-cell's corners lie along its ups, four times as far off as its walls.
                let stretch = if lattice == Lattice::Kelvin { 4.0 } else { 1.0 };
                let ends = lattice.ups().map(|up| centre + up.vector() * signs * radius * stretch);
                (ends.clone().fold(centre, DVec4::min), ends.fold(centre, DVec4::max))
            }
        }
    }

    pub fn region(self, lattice: Lattice) -> Region {
        let round = |from: DVec4, to: DVec4, radius: f64| {
            let radius_squared = match lattice {
                Lattice::Cubic => radius * radius + EPSILON,
                Lattice::TwentyFour | Lattice::Kelvin => (radius + TIE_MARGIN).powi(2),
            };
            let (length, along) = (from.distance(to), (to - from).normalize_or_zero());
            let capsule = Some(Capsule { from, length, along, radius_squared });
            Region { capsule, ..Region::round(from.min(to) - radius, from.max(to) + radius) }
        };
        match self {
            Self::Box { from, to } => Region { from, to, walls: Vec::new(), capsule: None },
            Self::Tube { from, to, radius } => round(from, to, radius),
            Self::Shaft { from, along, length, radius } => {
                let walls = vec![(-along, -along.dot(from)), (along, along.dot(from) + length)];
                Region { walls, ..round(from, from + along * length, radius) }
            }
            Self::Room { centre, radius, signs } => {
                let downs = lattice.ups().map(|up| -up.vector() * signs);
                let walls = downs.map(|down| (down, down.dot(centre) + radius)).collect();
                let (least, most) = self.bounds(lattice);
                Region { walls, ..Region::round(least, most) }
            }
        }
    }
}

/// What lies in a box, inside some flat walls, and in a capsule.
pub(super) struct Region {
    /// `to` is exclusive.
    pub from: IVec4,
    pub to: IVec4,
    /// Each holds the points that are at most so far along its normal.
    walls: Vec<(DVec4, f64)>,
    capsule: Option<Capsule>,
}

impl Region {
    pub fn holds(&self, point: DVec4) -> bool {
        point.cmpge(self.from.as_dvec4()).all()
            && point.cmplt(self.to.as_dvec4()).all()
            && self.span(point).is_some_and(|(low, high)| (low..=high).contains(&0.0))
    }

    /// A box that holds all from `least` to `most`, both included.
    fn round(least: DVec4, most: DVec4) -> Self {
        let (from, to) = (least.floor().as_ivec4(), (most + 1.5).floor().as_ivec4());
        Self { from, to, walls: Vec::new(), capsule: None }
    }

    /// The distances along +x from `start` at which a line enters and leaves it, but for its box.
    #[inline]
    pub fn span(&self, start: DVec4) -> Option<(f64, f64)> {
        let (mut low, mut high) = match &self.capsule {
            Some(capsule) => capsule.crossings(start - capsule.from)?,
            None => (f64::MIN, f64::MAX),
        };
        for &(normal, furthest) in &self.walls {
            let room = furthest + TIE_MARGIN - normal.dot(start);
            match normal.x {
                EPSILON.. => high = high.min(room / normal.x),
                x if x <= -EPSILON => low = low.max(room / x),
                _ if room < 0.0 => return None,
                _ => {}
            }
        }
        Some((low, high))
    }
}

/// The points within a radius of a segment.
struct Capsule {
    from: DVec4,
    length: f64,
    /// The segment's unit direction, or zero for a ball.
    along: DVec4,
    radius_squared: f64,
}

impl Capsule {
    /// The distances at which a line from `first` along +x enters and leaves the capsule. `first`
    /// is relative to `self.from`.
    fn crossings(&self, first: DVec4) -> Option<(f64, f64)> {
        let through_ball = |height: f64| {
            let from_centre = first - self.along * height;
            let discriminant = self.radius_squared - from_centre.with_x(0.0).length_squared();
            let half_chord = (discriminant >= 0.0).then(|| discriminant.sqrt())?;
            Some((-from_centre.x - half_chord, -from_centre.x + half_chord))
        };
        let a = self.along.with_x(0.0).length_squared();
        if a < EPSILON {
            // The capsule is a ball, or a tube along x.
            let (low, high) = through_ball(0.0)?;
            let x_extent = self.along.x * self.length;
            return Some((low + x_extent.min(0.0), high + x_extent.max(0.0)));
        }
        let height = first.dot(self.along);
        let b = first.x - height * self.along.x;
        let discriminant =
            b * b - a * (first.length_squared() - height * height - self.radius_squared);
        let root = (discriminant >= 0.0).then(|| discriminant.sqrt())?;
        // The roots are on an endless tube. A root beyond an end is replaced by the crossing of
        // that end's ball, if the line hits the ball.
        let crossing = |x: f64| match height + x * self.along.x {
            height if height < 0.0 => through_ball(0.0),
            height if height > self.length => through_ball(self.length),
            _ => Some((x, x)),
        };
        Some((crossing((-b - root) / a)?.0, crossing((-b + root) / a)?.1))
    }
}
