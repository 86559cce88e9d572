//! The route that a made cave is carved round: a chain of chambers, each entered with a chosen up.

use glam::IVec4;
use rand::{Rng, RngExt};

use super::chamber::Chamber;
use crate::{
    cave::{Form, MAX_SIDE, MAX_TEXTURE_SIDE, Shape, random::pick},
    space::Direction,
};

/// A limit on the grid, which keeps an attempt and the cave's bake quick.
const MAX_VOXELS: i32 = 800_000;
/// These radii are in voxels. Both are too narrow to flip in.
const PASSAGE_RADIUS: f64 = 3.0;
const WELL_RADIUS: f64 = 2.2;

/// The way from one chamber to the next. Seen from upright, a passage along a wall may be a shaft,
/// and a well in the ceiling leads to a loft.
#[derive(Clone, Copy, Debug)]
enum Connection {
    /// A tunnel level with the floor of `up`, offset by `aside` from the floor's middle.
    Passage { up: Direction, aside: IVec4 },
    /// A hole through the floor, offset by `aside` from the floor's middle.
    Well { aside: IVec4 },
}

pub(super) struct CavePlan {
    chambers: Vec<Chamber>,
    connections: Vec<Connection>,
}

impl CavePlan {
    pub fn random(rng: &mut impl Rng, par: u32) -> Self {
        // The flips to make before each connection. The rest of par is made in the last chamber.
        let choices: &[&[u32]] = match par {
            1 => &[&[0], &[0], &[0, 0], &[0, 1], &[1]],
            2 => &[&[0, 1], &[0, 1], &[1, 0], &[1, 1], &[0, 2]],
            _ => &[&[1, 1], &[1, 1], &[0, 2], &[2, 0], &[0, 1, 1]],
        };
        let flips = pick(rng, choices);
        loop {
            if let Some(plan) = Self::try_chain(rng, flips) {
                return plan;
            }
        }
    }

    pub fn size(&self) -> IVec4 {
        self.bounds().1 + 1
    }

    /// The player starts near the back of the first chamber, looking across it.
    pub fn start(&self) -> IVec4 {
        self.chambers[0].above_floor(Direction::Y, 0.0).as_ivec4() - IVec4::new(1, 0, 6, 1)
    }

    pub fn last_chamber(&self) -> &Chamber {
        &self.chambers[self.connections.len()]
    }

    pub fn shapes(&self, rng: &mut impl Rng) -> Vec<Shape> {
        let mut shapes: Vec<_> = self.chambers.iter().flat_map(|room| room.shapes(rng)).collect();
        for (ends, &connection) in self.chambers.array_windows::<2>().zip(&self.connections) {
            let ([from, to], radius) = match connection {
                Connection::Passage { up, aside } => {
                    let end = |room: &Chamber| room.above_floor(up, 2.5) + aside.as_dvec4();
                    (ends.each_ref().map(end), PASSAGE_RADIUS)
                }
                Connection::Well { aside } => {
                    (ends.each_ref().map(|room| (room.centre + aside).as_dvec4()), WELL_RADIUS)
                }
            };
            shapes.push(Shape::Air(Form::Tube { from, to, radius }));
        }
        shapes
    }

    /// Returns `None` if the chambers are too close together or need too large a grid.
    fn try_chain(rng: &mut impl Rng, flips: &[u32]) -> Option<Self> {
        // A passage can be fallen along as well as walked, which would save a flip. So a plan with
        // more than one flip follows each with a well.
        let wells_only = flips.iter().sum::<u32>() > 1;
        let mut up = Direction::Y;
        let first = Chamber::new(rng.random_range(10..=11), up);
        let mut plan = Self { chambers: vec![first], connections: Vec::new() };
        for &flips in flips {
            let old_up = up;
            up = match flips {
                0 => up,
                1 => pick(rng, &up.across().collect::<Vec<_>>()),
                _ => -up,
            };
            plan.add_chamber(rng, old_up, up, wells_only)?;
        }
        // Leave one layer of rock all round.
        let shift = IVec4::ONE - plan.bounds().0;
        for chamber in &mut plan.chambers {
            chamber.centre += shift;
        }
        let size = plan.size();
        let fits = size.max_element() <= MAX_SIDE
            && (size.x * size.z).max(size.y * size.w) <= MAX_TEXTURE_SIDE
            && size.element_product() <= MAX_VOXELS;
        fits.then_some(plan)
    }

    /// Adds a chamber that is entered with `up`, from one that was entered with `old_up`.
    fn add_chamber(
        &mut self,
        rng: &mut impl Rng,
        old_up: Direction,
        up: Direction,
        wells_only: bool,
    ) -> Option<()> {
        // Nothing opens behind the start, or in a floor that would save the flip.
        let at_start = self.connections.is_empty();
        let may_open = |&way: &Direction| way != -old_up && !(at_start && way == -Direction::Z);
        if up != old_up && !may_open(&-up) {
            return None;
        }
        // The opening is moved toward the old ceiling, so that it is too high to walk into without
        // the flip.
        let aside = if up.axis == old_up.axis { IVec4::ZERO } else { old_up.step() * 2 };
        let (connection, way) =
            if up != old_up && (wells_only || up == -old_up || rng.random_ratio(1, 3)) {
                (Connection::Well { aside }, -up)
            } else if at_start && up == old_up {
                (Connection::Passage { up, aside }, Direction::Z)
            } else {
                (
                    Connection::Passage { up, aside },
                    pick(rng, &up.across().filter(may_open).collect::<Vec<_>>()),
                )
            };
        let from = self.chambers.last_mut()?;
        from.flatten_floor(up);
        let mut next = Chamber::new(rng.random_range(9..=10), up);
        let apart =
            from.distance_to_rock(way) + rng.random_range(4..=6) + next.distance_to_rock(-way);
        next.centre = from.centre + way.step() * apart;
        for aside in up.across().filter(|aside| aside.positive && aside.axis != way.axis) {
            let max_offset = if matches!(connection, Connection::Well { .. }) { 1 } else { 3 };
            next.centre += aside.step() * rng.random_range(-max_offset..=max_offset);
        }
        if self.chambers.iter().any(|chamber| chamber.is_too_close_to(&next)) {
            return None;
        }
        self.chambers.push(next);
        self.connections.push(connection);
        Some(())
    }

    fn bounds(&self) -> (IVec4, IVec4) {
        let join = |(from, to): (IVec4, IVec4), (least, most)| (from.min(least), to.max(most));
        self.chambers.iter().map(Chamber::bounds).fold((IVec4::MAX, IVec4::MIN), join)
    }
}
