//! One room of a made cave: a ball, with flat floors cut where the route stands.

use glam::{DVec4, IVec4};
use rand::{Rng, RngExt};

use crate::{
    cave::{Form, Shape, random::pick},
    space::{Axis, Direction},
};

/// Voxels from a chamber's centre to a flat side. At this distance a well in the middle of one flat
/// side is too high to climb into from another.
const FLAT_SIDE_DISTANCE: i32 = 6;

#[derive(Clone, Debug)]
pub(super) struct Chamber {
    pub centre: IVec4,
    radius: i32,
    flat_sides: Vec<Direction>,
    column_axis: Axis,
}

impl Chamber {
    /// Both walls in w are flat, which keeps the cave thin in w.
    pub fn new(radius: i32, up: Direction) -> Self {
        let flat_sides = vec![Direction::W, -Direction::W];
        let mut chamber = Self { centre: IVec4::ZERO, radius, flat_sides, column_axis: up.axis };
        chamber.flatten_floor(up);
        chamber
    }

    pub fn flatten_floor(&mut self, up: Direction) {
        if !self.flat_sides.contains(&-up) {
            self.flat_sides.push(-up);
        }
    }

    pub fn distance_to_rock(&self, way: Direction) -> i32 {
        if self.flat_sides.contains(&way) { FLAT_SIDE_DISTANCE } else { self.radius }
    }

    /// The least and greatest corners of the box round its air.
    pub fn bounds(&self) -> (IVec4, IVec4) {
        let corner = |positive| {
            IVec4::from(Axis::ALL.map(|axis| self.distance_to_rock(Direction { axis, positive })))
        };
        (self.centre - corner(false), self.centre + corner(true))
    }

    pub fn contains(&self, point: IVec4) -> bool {
        point.distance_squared(self.centre) < self.radius * self.radius
    }

    /// Whether there is less than three voxels of rock between the two chambers' boxes.
    pub fn is_too_close_to(&self, other: &Self) -> bool {
        let ((from, to), (other_from, other_to)) = (self.bounds(), other.bounds());
        (from - other_to).max(other_from - to).max_element() < 3
    }

    /// The point this high above the middle of a floor.
    pub fn above_floor(&self, up: Direction, height: f64) -> DVec4 {
        self.centre.as_dvec4() + up.step().as_dvec4() * (height - f64::from(FLAT_SIDE_DISTANCE))
    }

    pub fn shapes(&self, rng: &mut impl Rng) -> Vec<Shape> {
        let (centre, radius) = (self.centre.as_dvec4(), f64::from(self.radius));
        let mut shapes = vec![Shape::Air(Form::Ball { centre, radius })];
        for &way in &self.flat_sides {
            let (mut from, mut to) = (self.centre - self.radius, self.centre + self.radius);
            let face = if way.positive { &mut from } else { &mut to };
            face[way.axis.index()] =
                self.centre[way.axis.index()] + self.distance_to_rock(way) * way.sign();
            shapes.push(Shape::Rock(Form::Box { from, to }));
        }
        // A column or boulder on each side, clear of the walls' middles, where the route leaves.
        let mut axes = DVec4::AXES.to_vec();
        let along = axes.remove(self.column_axis.index());
        let (side, ahead) = (axes[0], axes[1]);
        for sign in [-1.0, 1.0] {
            let middle = centre + side * sign * 5.0 + ahead * f64::from(rng.random_range(4..=5));
            let (top, foot) =
                (middle + along * (radius - 2.0), middle - along * f64::from(FLAT_SIDE_DISTANCE));
            let thickness = pick(rng, &[1.6, 1.8, 2.1]);
            shapes.push(Shape::Rock(match rng.random_range(0..4) {
                0 => Form::Ball { centre: foot, radius: 3.0 },
                1 => Form::Tube { from: top, to: middle + along * 2.0, radius: thickness },
                _ => Form::Tube { from: top, to: foot, radius: thickness },
            }));
        }
        shapes
    }
}
