//! One room, with a flat floor for every up, and the forms that can be set in it.

use glam::DVec4;
use rand::{Rng, RngExt};

use crate::{
    cave::{Form, Lattice, Shape, UpName},
    space::{Axis, Direction},
};

#[derive(Clone, Copy, Debug)]
pub struct Hall {
    pub lattice: Lattice,
    pub centre: DVec4,
    /// In voxels. A cubic hall reaches so far along each axis; any other has every wall at `half.x`.
    pub half: DVec4,
}

/// How far a hall of foam reaches into its corners, as a multiple of the distance to its walls.
const FOAM_CORNER: f64 = 1.55;

impl Hall {
    /// One that is not `roomy` has space to flip in, and little more.
    pub fn random(rng: &mut impl Rng, lattice: Lattice, roomy: bool) -> Self {
        let mut side = |least: i32, most| f64::from(rng.random_range(least..=most));
        let half = match (lattice, roomy) {
            (Lattice::Cubic, true) => DVec4::new(side(8, 10), side(7, 8), side(8, 11), 5.0),
            (Lattice::Cubic, false) => DVec4::new(side(6, 8), side(6, 7), side(5, 7), 5.0),
            (Lattice::TwentyFour, true) => DVec4::splat(9.0),
            (Lattice::TwentyFour, false) => DVec4::splat(7.0),
            (Lattice::Kelvin, true) => DVec4::splat(8.2),
            (Lattice::Kelvin, false) => DVec4::splat(5.7),
        };
        Self { lattice, centre: DVec4::ZERO, half }
    }

    /// Voxels from its centre down to the floor of `up`.
    pub fn depth(&self, up: UpName) -> f64 {
        if self.lattice.is_cubic() { self.half.dot(up.vector().abs()) } else { self.half.x }
    }

    /// Voxels from its centre to the end of its air, along `up`.
    pub fn headroom(&self, up: UpName) -> f64 {
        self.depth(up) * if self.lattice == Lattice::Kelvin { FOAM_CORNER } else { 1.0 }
    }

    /// A point of the floor of `up`, too far from every edge to be reached from another floor.
    pub fn spot(&self, rng: &mut impl Rng, up: UpName) -> DVec4 {
        let leeway = match self.lattice {
            Lattice::Cubic => (self.half - 7.0).max(DVec4::ZERO),
            Lattice::TwentyFour | Lattice::Kelvin => DVec4::ZERO,
        };
        let aside = scattered(rng, leeway).reject_from_normalized(up.vector());
        self.centre + aside - up.vector() * self.depth(up)
    }

    /// The same for something bulky. A honeycomb's floors are small, so it leaves room to flip beside it.
    pub fn spot_aside(&self, rng: &mut impl Rng, up: UpName) -> DVec4 {
        let aside = scattered(rng, DVec4::splat(9.0)).reject_from_normalized(up.vector());
        let voxels = if self.lattice.is_cubic() { 0.0 } else { 3.5 };
        self.spot(rng, up) + aside.normalize_or_zero() * voxels
    }

    /// A point in mid-air, in the slice through its centre.
    pub fn aloft(&self, rng: &mut impl Rng) -> DVec4 {
        let leeway = (self.half - 5.0).max(DVec4::ONE).with_w(0.0);
        // It is kept away from the start, which is at the back.
        self.centre + scattered(rng, leeway).max(DVec4::MIN.with_z(-1.0)) + DVec4::Y
    }

    pub fn shapes(&self, rng: &mut impl Rng) -> Vec<Shape> {
        let Self { lattice, centre, half } = *self;
        match lattice {
            Lattice::Cubic => self.masonry(rng),
            Lattice::TwentyFour => vec![Shape::Air(Form::Room { centre, radius: half.x })],
            // A whole 5-cell's corners would make every frame's grid several times as large.
            Lattice::Kelvin => {
                let reach = half.x * FOAM_CORNER;
                let (thickness, radius) = (reach - half.x + 0.5, half.x * 1.2);
                let floor = |up: UpName| {
                    let top = centre - up.vector() * half.x;
                    Shape::Rock(Form::Slab { top, up, thickness, radius })
                };
                let ball = Shape::Air(Form::Ball { centre, radius: reach });
                [ball].into_iter().chain(lattice.ups().map(floor)).collect()
            }
        }
    }

    /// A box or a vault, with an arcade down each side or ribs across it.
    fn masonry(&self, rng: &mut impl Rng) -> Vec<Shape> {
        let [from, to] = [-1.0, 1.0].map(|way| (self.centre + self.half * way).as_ivec4());
        let (up, pitch) = (Direction::Y, rng.random_range(4..=6));
        let bays = |of: Form| {
            let (times, step) = (((to.z - from.z) / pitch) as u32, Direction::Z.step() * pitch);
            Form::Repeat { times, step, of: of.into() }
        };
        let first = from.z + (to.z - from.z) % pitch / 2;
        let ornament = match rng.random_range(0..3) {
            0 => {
                let (from, to) = (from.with_z(first + 1), to.with_z(first + pitch));
                let (from, to) = (from.with_x(from.x - 1), to.with_x(to.x + 1).with_y(from.y + 7));
                Shape::Air(bays(Form::Arch { from, to, up, across: Axis::Z }))
            }
            1 => {
                let (from, to) = (from.with_y(to.y - 1).with_z(first + 2), to.with_z(first + 3));
                Shape::Rock(bays(Form::Box { from, to }))
            }
            _ => {
                let (from, to) = (from.with_z(first + 2), to.with_x(from.x + 1).with_z(first + 3));
                let of = bays(Form::Box { from, to }).into();
                Shape::Rock(Form::Mirror { across: Axis::X, at: self.centre.x, of })
            }
        };
        let vault = to.with_y(to.y + rng.random_range(0..=3));
        let vault = Form::Arch { from: from.with_y(to.y - 1), to: vault, up, across: Axis::X };
        vec![Shape::Air(Form::Box { from, to }), Shape::Air(vault), ornament]
    }
}

/// Whole numbers, each within its `leeway` of 0.
fn scattered(rng: &mut impl Rng, leeway: DVec4) -> DVec4 {
    leeway.map(|most| rng.random_range(-most as i32..=most as i32).into())
}

/// What runs along `up` from a point, and reaches `radius` to each side: square among cubes, and otherwise round.
pub fn column(lattice: Lattice, from: DVec4, up: UpName, length: f64, radius: f64) -> Form {
    if !lattice.is_cubic() {
        return Form::Shaft { from, up, length, radius };
    }
    let (to, across) = (from + up.vector() * length, (1.0 - up.vector().abs()) * radius);
    Form::Box { from: (from.min(to) - across).as_ivec4(), to: (from.max(to) + across).as_ivec4() }
}

/// A key's or a crystal's form.
pub fn nugget(lattice: Lattice, centre: DVec4) -> Form {
    match lattice.is_cubic() {
        true => Form::Box { from: centre.as_ivec4() - 1, to: centre.as_ivec4() + 1 },
        false => Form::Ball { centre, radius: 1.6 },
    }
}
