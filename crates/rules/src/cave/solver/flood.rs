//! The forward search: all that can be reached with no flip, then with one, and so on.

use super::front::Front;
use crate::{
    cave::{
        Stance, Terrain,
        bits::{Bits, Patch},
        stance::across,
    },
    space::{Axis, Direction},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::cave) enum Allowed {
    Everything,
    /// No flip makes ±w up.
    NoWallInW,
    /// No flips, and no steps along w.
    InSlice,
}

pub(in crate::cave) struct Flood<'a> {
    terrain: &'a Terrain,
    allowed: Allowed,
    /// Every centre that the box has been at, falling or at rest, by up.
    seen: [Bits; 8],
    front: Front,
    /// The pivots found since the last round of flips, with the ups that they were found from.
    pivots: Vec<(Direction, Patch)>,
    won: bool,
}

impl<'a> Flood<'a> {
    /// All that can be reached from `start`, which must fit, with no flip.
    pub fn new(terrain: &'a Terrain, start: Stance, allowed: Allowed) -> Self {
        let layout = &terrain.layout;
        let (seen, front) = (Direction::ALL.map(|_| layout.empty()), Front::new(layout));
        let mut flood = Self { terrain, allowed, seen, front, pivots: Vec::new(), won: false };
        flood.front.push(start.up, layout.patch(start.centre));
        flood.spread();
        flood
    }

    pub fn seen(&self, up: Direction) -> &Bits {
        &self.seen[up.index()]
    }

    /// The centres seen at rest.
    pub fn standing(&self, up: Direction) -> Bits {
        self.seen(up).clone().and(self.terrain.standing(up))
    }

    /// Allows one more flip. False if there is nowhere new to flip from.
    pub fn flip(&mut self) -> bool {
        if self.pivots.is_empty() || self.allowed == Allowed::InSlice {
            return false;
        }
        for (from, pivots) in self.pivots.drain(..) {
            for up in across(from) {
                if up.axis != Axis::W || self.allowed == Allowed::Everything {
                    self.front.push(up, self.seen[up.index()].outside(pivots));
                }
            }
        }
        self.spread();
        true
    }

    /// Flips until the crystal is won, and counts them.
    pub fn flips_to_win(&mut self) -> Option<u32> {
        let mut flips = 0;
        while !self.won {
            flips += self.flip().then_some(1)?;
        }
        Some(flips)
    }

    /// Allows any number of flips.
    pub fn finish(mut self) -> Self {
        while self.flip() {}
        self
    }

    fn spread(&mut self) {
        let terrain = self.terrain;
        while let Some((up, mut falling)) = self.front.pop() {
            while !falling.is_empty() {
                let new = self.seen[up.index()].add(falling);
                self.won |= terrain.winning(up).meets(new);
                let landed = terrain.standing(up).within(new);
                if !landed.is_empty() {
                    self.walk(up, landed);
                }
                let aloft = terrain.winning(up).outside(terrain.standing(up).outside(new));
                falling = terrain.layout.moved(aloft, -up);
            }
        }
    }

    fn walk(&mut self, up: Direction, mut from: Patch) {
        let (terrain, seen) = (self.terrain, &mut self.seen[up.index()]);
        // Level floor along x lies in one word: cross it here, not a voxel a turn in the queue.
        let mut edge = from;
        while up.axis != Axis::X && !edge.is_empty() {
            let beside = Patch { bits: edge.bits << 1 | edge.bits >> 1, ..edge };
            edge = seen.add(terrain.standing(up).within(beside));
            from.bits |= edge.bits;
        }
        for way in across(up) {
            if way.axis != Axis::W || self.allowed != Allowed::InSlice {
                for target in terrain.step(from, up, way) {
                    self.front.push(up, seen.outside(target));
                }
            }
        }
        let pivots = terrain.pivots(from, up);
        if !pivots.is_empty() {
            self.pivots.push((up, pivots));
        }
    }
}
