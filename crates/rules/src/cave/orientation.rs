//! The six flips, as double rotations of a body that is square to the grid.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::space::Direction;

/// A flip, named by the wall that it makes the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Flip {
    Ahead,
    Behind,
    Left,
    Right,
    Ana,
    Kata,
}

impl Flip {
    pub const ALL: [Self; 6] =
        [Self::Ahead, Self::Behind, Self::Left, Self::Right, Self::Ana, Self::Kata];

    pub const fn name(self) -> &'static str {
        ["ahead", "behind", "left", "right", "ana", "kata"][self as usize]
    }
}

/// The grid directions in which the body's right, up, forward and ana point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Orientation {
    pub right: Direction,
    pub up: Direction,
    pub forward: Direction,
    pub ana: Direction,
}

impl Orientation {
    pub const UPRIGHT: Self =
        Self { right: Direction::X, up: Direction::Y, forward: Direction::Z, ana: Direction::W };

    /// Every orientation that flips reach from upright, nearest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Orientation>> = LazyLock::new(|| {
            let mut found = vec![Orientation::UPRIGHT];
            let mut done = 0;
            while let Some(&from) = found.get(done) {
                for to in Flip::ALL.map(|flip| from.flipped(flip)) {
                    if !found.contains(&to) {
                        found.push(to);
                    }
                }
                done += 1;
            }
            found
        });
        &ALL
    }

    /// The orientation nearest upright that has this up.
    pub fn with_up(up: Direction) -> Self {
        *Self::all().iter().find(|found| found.up == up).expect("flips reach every up")
    }

    /// The direction of the wall that `flip` names.
    pub fn wall(self, flip: Flip) -> Direction {
        -self.flipped(flip).up
    }

    /// The flip onto the wall that lies toward `wall`, or `None` for the floor and the ceiling.
    pub fn flip_onto(self, wall: Direction) -> Option<Flip> {
        Flip::ALL.into_iter().find(|&flip| self.wall(flip) == wall)
    }

    /// A quarter turn in the plane of up and the wall, and another in the plane perpendicular to
    /// it. Left and right have the opposite handedness to the other four. If all six had the same,
    /// flips would reach only 8 orientations.
    pub fn flipped(self, flip: Flip) -> Self {
        let Self { right, up, forward, ana } = self;
        let (right, up, forward, ana) = match flip {
            Flip::Ahead => (ana, -forward, up, -right),
            Flip::Behind => (-ana, forward, -up, right),
            Flip::Right => (up, -right, ana, -forward),
            Flip::Left => (-up, right, -ana, forward),
            Flip::Ana => (-forward, -ana, right, up),
            Flip::Kata => (forward, ana, -right, -up),
        };
        Self { right, up, forward, ana }
    }
}
