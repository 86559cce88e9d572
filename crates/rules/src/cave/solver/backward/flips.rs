//! The backward search's flips: from the centres that a round has solved, to those that can flip there.

use super::ChartSearch;
use crate::{
    cave::{
        Cost, Terrain, Up,
        footing::Footing,
        hashing::HashMap,
        solver::walk_back::{BySteps, trace_up},
        state::Layer,
    },
    space::{BitGrid, RowBits},
};

/// One point of a grid, in a quarter of the space of a row of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Point(u32);

impl From<RowBits> for Point {
    fn from(point: RowBits) -> Self {
        Self((point.row as u32) << 6 | point.bits.trailing_zeros())
    }
}

impl From<Point> for RowBits {
    fn from(Point(packed): Point) -> Self {
        Self { row: (packed >> 6) as usize, bits: 1 << (packed & 63) }
    }
}

/// A flip into another frame, from a standing centre that has this rank.
#[derive(Clone, Copy)]
pub(super) struct TurnedFlip {
    rank: u32,
    start: Point,
    end: Point,
}

impl TurnedFlip {
    /// They are the same for every up of that frame under which the same kinds are solid.
    fn all(terrain: &Terrain, from: Layer, up: Up) -> Vec<Self> {
        let (footing, turn) = (terrain.footing(from), terrain.turn(from, up));
        let pivots = footing.stands.occupied_rows().flat_map(|row| footing.pivots_of(row));
        let ends = pivots.flat_map(|pivots| turn.ends(pivots)).filter(|(_, end)| !end.is_empty());
        let flips = |(pivot, end): (RowBits, RowBits)| {
            let starts = footing.flipping_about(pivot).filter(|start| !start.is_empty());
            starts.map(move |start| Self {
                rank: footing.rank(start) as u32,
                start: start.into(),
                end: end.into(),
            })
        };
        ends.flat_map(flips).collect()
    }
}

impl ChartSearch {
    /// Offers a cost to each centre from which a flip ends at one of the layer's `solved`.
    pub(super) fn flip_back(&mut self, terrain: &Terrain, layer: usize, solved: &BySteps) {
        let frame = |layer: usize| self.chart.layers[layer].up.frame();
        let sources = self.links[layer].flips_from.iter();
        let (level, turned): (Vec<_>, Vec<_>) =
            sources.partition(|&&from| frame(from) == frame(layer));
        self.flip_back_within_frame(terrain, layer, &level, solved);
        self.flip_back_across_frames(terrain, layer, &turned, solved);
    }

    /// For `sources` in the layer's own frame, whose flips are traced back a row at a time.
    fn flip_back_within_frame(
        &mut self,
        terrain: &Terrain,
        layer: usize,
        sources: &[usize],
        solved: &BySteps,
    ) {
        if sources.is_empty() {
            return;
        }
        let up = self.chart.layers[layer].up;
        let footing = terrain.footing(self.chart.layers[layer]);
        let mut sources = Vec::from_iter(sources.iter().map(|&from| {
            let source = self.chart.layers[from];
            (from, terrain.footing(source), terrain.pivots_under(source, up))
        }));
        // With many landings to trace upward, it is faster to find first the falls that begin with
        // a flip from an unsolved centre.
        let useful_falls = footing.rows.full_pass_is_faster(solved.len()).then(|| {
            let mut all_ends = footing.rows.empty_set();
            sources.retain(|&(from, source, clear)| {
                let mut any = 0;
                self.unsolved.for_each_unmarked(from, source, |centres| {
                    for ends in source.pivots_of(centres).map(|pivots| clear.within(pivots)) {
                        any |= ends.bits;
                        all_ends.add(ends);
                    }
                });
                any != 0
            });
            (footing.falls(all_ends.clone()), all_ends)
        });
        let (falls, ends) = match &useful_falls {
            Some((falls, ends)) => (falls, ends),
            None => (&*footing.fits, footing.pivots()),
        };
        let fall_starts = fall_starts(footing, solved, falls, ends);
        for (from, source, clear) in sources {
            let starts = fall_starts.iter().flat_map(|&(steps, at)| {
                source.flipping_about(clear.within(at)).map(move |starts| (steps, starts))
            });
            self.offer(terrain, from, starts);
        }
    }

    /// For sources in other frames. Rounding may bring several pivots to one point, so these
    /// flips are followed forward, from each centre that is still unsolved.
    fn flip_back_across_frames(
        &mut self,
        terrain: &Terrain,
        layer: usize,
        sources: &[usize],
        solved: &BySteps,
    ) {
        let up = self.chart.layers[layer].up;
        let footing = terrain.footing(self.chart.layers[layer]);
        if sources.is_empty() {
            return;
        }
        // Every centre that falls to one of `solved`.
        let landings = footing.rows.set_of(solved.iter().map(|&(_, landing)| landing));
        let solving = footing.falling_to(landings);
        let mut flips = Vec::new();
        for &from in sources {
            let source = self.chart.layers[from];
            let key = (
                terrain.footing(source).index,
                up.frame(),
                terrain.solid_kinds(up, source.arrangement.open),
            );
            let all = self
                .turned_flips
                .entry(key)
                .or_insert_with(|| TurnedFlip::all(terrain, source, up));
            let costs = self.chart.costs(from);
            let is_useful = |flip: &&TurnedFlip| {
                costs.get(flip.rank as usize).is_none_or(|cost| cost.flips > self.flips)
                    && solving.contains_any(flip.end.into())
            };
            let useful = Vec::from_iter(all.iter().filter(is_useful).copied());
            flips.extend((!useful.is_empty()).then_some((from, useful)));
        }
        if flips.is_empty() {
            return;
        }
        let ends = footing.rows.set_of(flips.iter().flat_map(|it| &it.1).map(|it| it.end.into()));
        let starts = fall_starts(footing, solved, &footing.falls(ends.clone()), &ends);
        let steps_from = HashMap::from_iter(starts.into_iter().flat_map(|(steps, starts)| {
            starts.single_points().map(move |start| (Point::from(start), steps))
        }));
        for (from, flips) in flips {
            let costed = |flip: TurnedFlip| Some((*steps_from.get(&flip.end)?, flip.start.into()));
            self.offer(terrain, from, flips.into_iter().filter_map(costed));
        }
    }

    /// Gives centres of a layer the cost of one more flip and then so many steps, if that is less.
    fn offer(
        &mut self,
        terrain: &Terrain,
        layer: usize,
        centres: impl Iterator<Item = (u32, RowBits)>,
    ) {
        let footing = terrain.footing(self.chart.layers[layer]);
        let (costs, offered) = (self.chart.costs_mut(layer, footing), &mut self.offered[layer]);
        centres.filter(|(_, centres)| !centres.is_empty()).for_each(|(steps, centres)| {
            for (rank, centre) in footing.ranked(centres) {
                let cost = &mut costs[rank];
                match offered.last_mut() {
                    _ if *cost != Cost::UNSOLVED => {}
                    Some(last) if last.row == centre.row => last.bits |= centre.bits,
                    _ => offered.push(centre),
                }
                *cost = Cost { flips: self.flips + 1, steps }.min(*cost);
            }
        });
        if !offered.is_empty() {
            self.make_due(terrain, layer, 1);
        }
    }
}

/// Those of `ends` that fall to one of `solved`, passing only through `falls`.
fn fall_starts(footing: &Footing, solved: &BySteps, falls: &BitGrid, ends: &BitGrid) -> BySteps {
    let mut starts = BySteps::new();
    for &(steps, landing) in solved {
        let above = trace_up(footing, falls.within(landing), falls).map(|at| ends.within(at));
        starts.extend(above.filter(|at| !at.is_empty()).map(|at| (steps, at)));
    }
    starts
}
