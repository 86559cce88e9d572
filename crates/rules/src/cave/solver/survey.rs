//! The backward search, which fills a chart in order of cost.

use std::{iter, mem};

use super::{Chart, Cost, front::Front};
use crate::{
    cave::{
        Terrain,
        bits::{Bits, Patch},
        stance::across,
    },
    space::Direction,
};

/// Centres of one up, with their steps to the crystal.
type Priced = (u32, Patch);
/// By up, and fewest steps first.
type Round = [Vec<Priced>; 8];

/// `chart` comes with every standing state lost.
pub(super) fn survey(terrain: &Terrain, chart: Chart) -> Chart {
    let mut survey = Survey::new(terrain, chart);
    let mut ends = Direction::ALL.map(|up| {
        let won: Vec<_> = terrain.winning(up).patches().map(|won| (0, won)).collect();
        survey.walk_back(up, 0, &[], won)
    });
    for flips in 1.. {
        let seeds = survey.flip_back(&ends);
        if seeds.iter().all(Vec::is_empty) {
            break;
        }
        ends = Direction::ALL.map(|up| survey.walk_back(up, flips, &seeds[up.index()], Vec::new()));
    }
    survey.chart
}

struct Survey<'a> {
    terrain: &'a Terrain,
    chart: Chart,
    /// By up, where a fall that a step begins may pass. Most air is not, and need not be climbed.
    off_ledges: [Bits; 8],
    /// By up, the pivots of the standing states that have no cost yet.
    wanted: [Bits; 8],
    /// States one step further from the crystal than those last priced.
    front: Front,
}

impl<'a> Survey<'a> {
    fn new(terrain: &'a Terrain, chart: Chart) -> Self {
        let layout = &terrain.layout;
        let off_ledges = Direction::ALL.map(|up| {
            let standing = terrain.standing(up);
            let beside = across(up).filter(|way| way.positive).fold(layout.empty(), |set, way| {
                set.or(&layout.blend(standing, way, |behind, _, ahead| behind | ahead))
            });
            terrain.falls(beside.and(terrain.fitting(up)).without(standing), up)
        });
        let wanted = Direction::ALL.map(|up| layout.shifted(&terrain.with_room(up), up));
        Self { terrain, chart, off_ledges, wanted, front: Front::new(layout) }
    }

    /// Prices every state of this up that needs `flips`, and adds it to `priced`, which holds the
    /// wins if that is none. Each seed joins when its steps come round.
    fn walk_back(
        &mut self,
        up: Direction,
        flips: u32,
        seeds: &[Priced],
        mut priced: Vec<Priced>,
    ) -> Vec<Priced> {
        let ways: Vec<_> = across(up).collect();
        let mut seeds = seeds.iter().peekable();
        let (mut steps, mut wave) = (0, 0);
        loop {
            for &(_, ends) in &priced[mem::replace(&mut wave, priced.len())..] {
                self.step_back(up, &ways, ends);
            }
            steps = match seeds.peek() {
                _ if !self.front.is_empty() => steps + 1,
                Some(seed) => seed.0,
                None => return priced,
            };
            while let Some(&(_, seed)) = seeds.next_if(|seed| seed.0 == steps) {
                self.front.push(self.chart.lost(up).within(seed));
            }
            while let Some(new) = self.front.pop() {
                self.chart.price(self.terrain, up, new, Cost { flips, steps });
                self.wanted[up.index()].remove(self.terrain.layout.moved(new, up));
                priced.push((steps, new));
            }
        }
    }

    /// Queues the unpriced states from which a step ends at `ends`.
    #[inline]
    fn step_back(&mut self, up: Direction, ways: &[Direction], ends: Patch) {
        let (terrain, layout, lost) = (self.terrain, &self.terrain.layout, self.chart.lost(up));
        // Only where rock stopped the level step is there a climb.
        let ledge = terrain.fitting(up).outside(layout.moved(ends, -up));
        for &way in ways {
            let below = lost.within(layout.moved(ledge, way));
            if !below.is_empty() {
                let headroom = terrain.fitting(up).within(layout.moved(below, up));
                self.front.push(layout.moved(headroom, -up));
            }
        }
        for at in column(terrain, up, ends, &self.off_ledges[up.index()]) {
            for &way in ways {
                self.front.push(lost.within(layout.moved(at, way)));
            }
        }
    }

    /// The unpriced states from which a flip ends at one of `ends`, each with its fewest steps.
    fn flip_back(&mut self, ends: &Round) -> Round {
        let (terrain, layout) = (self.terrain, &self.terrain.layout);
        let mut found = Vec::new();
        for up in Direction::ALL {
            let ends = &ends[up.index()];
            let narrowed = layout.is_worth_a_sweep(ends.len()).then(|| {
                let pivots =
                    across(up).fold(layout.empty(), |set, old| set.or(&self.wanted[old.index()]));
                (terrain.falls(pivots.clone(), up), pivots)
            });
            let (open, pivots) = narrowed
                .as_ref()
                .map_or((terrain.fitting(up), terrain.room()), |(open, pivots)| (open, pivots));
            for &(steps, end) in ends {
                let column =
                    column(terrain, up, open.within(end), open).map(|at| pivots.within(at));
                found.extend(column.filter(|at| !at.is_empty()).map(|at| (steps, up, at)));
            }
        }
        found.sort_by_key(|&(steps, ..)| steps);
        let mut seeds = Round::default();
        for (steps, up, at) in found {
            for old_up in across(up) {
                let pivots = self.wanted[old_up.index()].remove(at);
                if !pivots.is_empty() {
                    seeds[old_up.index()].push((steps, layout.moved(pivots, -old_up)));
                }
            }
        }
        seeds
    }
}

/// `ends`, and then the centres above that fall to them, as far as they are in `open`.
fn column(
    terrain: &Terrain,
    up: Direction,
    ends: Patch,
    open: &Bits,
) -> impl Iterator<Item = Patch> {
    let some = |patch: Patch| (!patch.is_empty()).then_some(patch);
    iter::successors(some(ends), move |&at| {
        some(terrain.winning(up).outside(open.within(terrain.layout.moved(at, up))))
    })
}
