//! The forward search: all that can be reached with no flip, then with one, and so on.

use std::mem;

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
    /// Standing centres that have not yet been stepped from. Steps keep their up, so the ups are
    /// flooded one at a time, which keeps the work in the cache.
    landed: Front,
    /// The pivots found since the last round of flips, by the axis of the up they were found from.
    pivots: [Vec<Patch>; 4],
    won: bool,
}

impl<'a> Flood<'a> {
    /// All that can be reached from `start`, which must fit, with no flip.
    pub fn new(terrain: &'a Terrain, start: Stance, allowed: Allowed) -> Self {
        let layout = &terrain.layout;
        let (seen, landed) = (Direction::ALL.map(|_| layout.empty()), Front::new(layout));
        let mut flood =
            Self { terrain, allowed, seen, landed, pivots: Default::default(), won: false };
        flood.fall(start.up, layout.patch(start.centre));
        flood.spread(start.up);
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
        self.flip_until(|_| false)
    }

    /// Flips until the crystal is won, and counts them.
    pub fn flips_to_win(mut self) -> Option<u32> {
        let mut flips = 0;
        while !self.won {
            flips += self.flip_until(|flood| flood.won).then_some(1)?;
        }
        Some(flips)
    }

    /// Allows any number of flips.
    pub fn finish(mut self) -> Self {
        while self.flip() {}
        self
    }

    fn flip_until(&mut self, enough: impl Fn(&Self) -> bool) -> bool {
        let (terrain, pivots) = (self.terrain, mem::take(&mut self.pivots));
        let axes = match self.allowed {
            Allowed::Everything => &Axis::ALL[..],
            Allowed::NoWallInW => &Axis::ALL[..3],
            Allowed::InSlice => &[],
        };
        for up in Direction::ALL.into_iter().filter(|up| axes.contains(&up.axis)) {
            let others = || Axis::ALL.into_iter().filter(|&axis| axis != up.axis);
            let tops = others().flat_map(|axis| &pivots[axis.index()]).copied();
            let count = others().map(|axis| pivots[axis.index()].len()).sum();
            if terrain.layout.is_worth_a_sweep(count) {
                for passed in terrain.falls(terrain.layout.set_of(tops), up).patches() {
                    self.visit(up, passed);
                }
            } else {
                tops.for_each(|top| self.fall(up, top));
            }
            self.spread(up);
            if enough(self) {
                break;
            }
        }
        pivots.iter().any(|found| !found.is_empty())
    }

    /// Returns the part of `at` that is new.
    #[inline]
    fn visit(&mut self, up: Direction, at: Patch) -> Patch {
        let new = self.seen[up.index()].add(at);
        if !new.is_empty() {
            self.won |= self.terrain.winning(up).meets(new);
            self.landed.push(self.terrain.standing(up).within(new));
        }
        new
    }

    #[inline]
    fn fall(&mut self, up: Direction, mut at: Patch) {
        while !at.is_empty() {
            at = self.terrain.sunk(self.visit(up, at), up);
        }
    }

    /// Takes every step from all that has landed, and from where those land.
    fn spread(&mut self, up: Direction) {
        let terrain = self.terrain;
        let ways = across(up).filter(|way| way.axis != Axis::W || self.allowed != Allowed::InSlice);
        let ways: Vec<_> = ways.collect();
        while let Some(mut from) = self.landed.pop() {
            // Level floor along x lies in one word: cross it here, not a voxel a turn in the queue.
            let mut edge = from;
            while up.axis != Axis::X && !edge.is_empty() {
                let beside = Patch { bits: edge.bits << 1 | edge.bits >> 1, ..edge };
                edge = self.seen[up.index()].add(terrain.standing(up).within(beside));
                from.bits |= edge.bits;
            }
            for &way in &ways {
                // Most steps lead somewhere already seen, which one look shows.
                if !self.seen(up).outside(terrain.layout.moved(from, way)).is_empty() {
                    for target in terrain.step(from, up, way) {
                        self.fall(up, target);
                    }
                }
            }
            let pivots = terrain.pivots(from, up);
            if !pivots.is_empty() {
                self.pivots[up.axis.index()].push(pivots);
            }
        }
    }
}
