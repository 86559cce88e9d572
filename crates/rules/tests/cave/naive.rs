//! The rules as they are stated, voxel by voxel, for the fast solver to be checked against.

use std::collections::{HashMap, HashSet, VecDeque};

use glam::IVec4;
use katabasis_rules::{
    cave::{Cave, CaveState, Cost, Grid, Move, Proof, Up, Voxel},
    space::{Axis, Direction},
};

use crate::fixtures::{is_rock, state_at};

pub struct Naive<'a>(pub &'a Grid);

impl Naive<'_> {
    fn overlaps(&self, state: CaveState, voxel: Voxel) -> bool {
        let mut half = IVec4::ONE;
        half[state.stance.up.direction.axis.index()] = 2;
        Grid::positions(state.stance.centre - half, state.stance.centre + half)
            .any(|at| self.0.get(at) == voxel)
    }

    pub fn fits(&self, state: CaveState) -> bool {
        !self.overlaps(state, Voxel::Rock)
    }

    pub fn wins(&self, state: CaveState) -> bool {
        self.overlaps(state, Voxel::Crystal)
    }

    pub fn has_room(&self, state: CaveState) -> bool {
        let pivot = state.stance.centre + state.stance.up.step();
        Grid::positions(pivot - 3, pivot + 3)
            .all(|at| pivot.clamp(at, at + 1).distance_squared(pivot) >= 7 || !is_rock(self.0, at))
    }

    pub fn fall(&self, mut state: CaveState) -> CaveState {
        while !self.wins(state) && self.fits(state.moved(-state.stance.up.step())) {
            state = state.moved(-state.stance.up.step());
        }
        state
    }

    pub fn after(&self, from: CaveState, action: Move) -> Option<CaveState> {
        let (Move::Step(way) | Move::Flip(Up { direction: way, .. })) = action;
        let raised = from.moved(from.stance.up.step());
        let target = match action {
            _ if way.axis == from.stance.up.direction.axis || self.wins(from) => None,
            Move::Flip(_) => self.has_room(from).then_some(state_at(raised.stance.centre, way)),
            Move::Step(_) if self.fits(from.moved(way.step())) => Some(from.moved(way.step())),
            Move::Step(_) => {
                Some(raised.moved(way.step())).filter(|&to| self.fits(raised) && self.fits(to))
            }
        };
        target.map(|target| self.fall(target))
    }
}

/// Every reachable state, with its moves.
pub struct Graph {
    pub start: CaveState,
    pub moves: HashMap<CaveState, Vec<(Move, CaveState)>>,
    pub won: HashSet<CaveState>,
}

impl Graph {
    pub fn new(cave: &Cave) -> Self {
        let rules = Naive(cave.grid());
        let start = rules.fall(state_at(cave.file().start + IVec4::new(1, 2, 1, 1), Direction::Y));
        let (mut moves, mut open) = (HashMap::new(), vec![start]);
        while let Some(from) = open.pop() {
            moves.entry(from).or_insert_with(|| {
                let allowed: Vec<_> = every_move()
                    .filter_map(|action| Some((action, rules.after(from, action)?)))
                    .collect();
                open.extend(allowed.iter().map(|&(_, to)| to));
                allowed
            });
        }
        let won = moves.keys().copied().filter(|&at| rules.wins(at)).collect();
        Self { start, moves, won }
    }

    /// The cost of every state that can win, relaxed backward until nothing improves. `price` gives
    /// the flips and steps that a move counts for, or forbids it.
    pub fn costs(&self, price: impl Fn(Move) -> Option<(u32, u32)>) -> HashMap<CaveState, Cost> {
        let mut sources: HashMap<CaveState, Vec<_>> = HashMap::new();
        for (&from, moves) in &self.moves {
            for &(action, to) in moves {
                sources.entry(to).or_default().extend(price(action).map(|price| (from, price)));
            }
        }
        let mut costs: HashMap<_, _> = self.won.iter().map(|&at| (at, Cost::default())).collect();
        let mut open: VecDeque<_> = self.won.iter().copied().collect();
        while let Some(to) = open.pop_front() {
            for &(from, (flips, steps)) in sources.get(&to).into_iter().flatten() {
                let cost =
                    Cost { flips: costs[&to].flips + flips, steps: costs[&to].steps + steps };
                if costs.get(&from).is_none_or(|&old| cost < old) {
                    costs.insert(from, cost);
                    open.push_back(from);
                }
            }
        }
        costs
    }

    pub fn proof(&self) -> Proof {
        let par = |allow: fn(Move) -> bool| {
            let costs = self.costs(|action| price(action).filter(|_| allow(action)));
            costs.get(&self.start).map(|cost| cost.flips)
        };
        Proof {
            false_par_if: Vec::new(),
            par: par(|_| true),
            par_without_w: par(
                |action| !matches!(action, Move::Flip(up) if up.direction.axis == Axis::W),
            ),
            walkable_in_slice: par(
                |action| matches!(action, Move::Step(way) if way.axis != Axis::W),
            )
            .is_some(),
            states: (self.moves.len() - self.won.len()) as u32,
            arrangements: 1,
            traps: (self.moves.len() - self.costs(price).len()) as u32,
        }
    }
}

/// Every step and flip, including those along up, which are never allowed.
pub fn every_move() -> impl Iterator<Item = Move> {
    Direction::ALL
        .into_iter()
        .flat_map(|way| [Move::Step(way), Move::Flip(Up::in_first_frame(way))])
}

pub fn price(action: Move) -> Option<(u32, u32)> {
    Some(if matches!(action, Move::Flip(_)) { (1, 0) } else { (0, 1) })
}
