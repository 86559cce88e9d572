//! One round of the backward search in one layer: the steps that lead to centres already costed.

use std::{iter, mem};

use super::{Cost, row_queue::RowQueue};
use crate::{
    cave::footing::Footing,
    space::{BitGrid, Direction, RowBits},
};

/// Centres of one layer that need the same number of flips, each row with the steps that it needs.
/// Fewest steps come first.
pub(super) type BySteps = Vec<(u32, RowBits)>;

pub(super) struct WalkBack<'a> {
    pub footing: &'a Footing,
    /// From [`below_ledges`].
    pub below_ledges: &'a BitGrid,
    pub unsolved: &'a mut BitGrid,
    /// By [`Footing::rank`].
    pub costs: &'a mut [Cost],
    /// Centres one step further from the crystal than those last solved. It starts and ends empty.
    pub frontier: &'a mut RowQueue,
}

impl WalkBack<'_> {
    /// Solves every centre that needs exactly `flips` flips, and returns them with the seeds that
    /// are exits. Each seed joins the search at its own count of steps.
    pub fn solve(mut self, flips: u32, seeds: &BySteps) -> BySteps {
        let ways: Vec<_> = self.footing.up.direction.across().collect();
        let (mut seeds, mut solved) = (seeds.iter().peekable(), BySteps::new());
        let (mut steps, mut expanded_count) = (0, 0);
        loop {
            for &(_, ends) in &solved[mem::replace(&mut expanded_count, solved.len())..] {
                self.step_back(&ways, ends);
            }
            steps = match seeds.peek() {
                _ if !self.frontier.is_empty() => steps + 1,
                Some(seed) => seed.0,
                None => return solved,
            };
            while let Some(&(_, seed)) = seeds.next_if(|seed| seed.0 == steps) {
                let exits = self.footing.exits.within(seed);
                solved.extend((!exits.is_empty()).then_some((steps, exits)));
                self.frontier.push(self.unsolved.within(seed));
            }
            while let Some(new) = self.frontier.pop() {
                for (rank, _) in self.footing.ranked(self.unsolved.remove(new)) {
                    self.costs[rank] = Cost { flips, steps };
                }
                solved.push((steps, new));
            }
        }
    }

    /// Queues the unsolved centres from which a step ends at `ends`.
    #[inline]
    fn step_back(&mut self, ways: &[Direction], ends: RowBits) {
        let (Footing { rows, fits, .. }, unsolved) = (self.footing, &*self.unsolved);
        let up = self.footing.up.direction;
        // A step climbs only where the box does not fit on the level.
        let ledge = fits.outside(rows.moved(ends, -up));
        for &way in ways {
            let below = unsolved.within(rows.moved(ledge, way));
            if !below.is_empty() {
                let headroom = fits.within(rows.moved(below, up));
                self.frontier.push(rows.moved(headroom, -up));
            }
        }
        for at in trace_up(self.footing, ends, self.below_ledges) {
            for &way in ways {
                self.frontier.push(unsolved.within(rows.moved(at, way)));
            }
        }
    }
}

/// The centres that a fall from a ledge can pass. The search for the step that began a fall looks
/// only here, which skips most of the air.
pub(super) fn below_ledges(footing: &Footing) -> BitGrid {
    let level_axes = footing.up.direction.across().filter(|way| way.positive);
    let beside_floor = level_axes.fold(footing.rows.empty_set(), |set, way| {
        set.or(&footing.stands.map_neighbours(way, |behind, _, ahead| behind | ahead))
    });
    footing.falls(beside_floor.and(&footing.fits).without(&footing.stands))
}

/// `ends`, and then the centres above that fall to them, as far up as those are in `within`.
pub(super) fn trace_up(
    footing: &Footing,
    ends: RowBits,
    within: &BitGrid,
) -> impl Iterator<Item = RowBits> {
    let non_empty = |centres: RowBits| (!centres.is_empty()).then_some(centres);
    iter::successors(non_empty(ends), move |&at| {
        let above = footing.rows.moved(at, footing.up.direction);
        non_empty(footing.exits.outside(within.within(above)))
    })
}
