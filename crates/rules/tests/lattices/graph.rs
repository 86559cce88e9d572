//! Searches of the naive rules, a state at a time.

use std::collections::VecDeque;

use foldhash::fast::FixedState;
use glam::IVec4;
use indexmap::IndexSet;
use katabasis_rules::cave::{Cost, Handicap};

use crate::{
    naive::{Action, Naive, State},
    shapes::is_in_box,
};

pub struct Edge {
    pub action: Action,
    /// The body's centre before it falls.
    pub top: IVec4,
    pub to: usize,
}

/// Every reachable state, with its moves. The start is number 0.
pub struct Graph<'a> {
    pub rules: &'a Naive<'a>,
    pub states: IndexSet<State, FixedState>,
    pub edges: Vec<Vec<Edge>>,
}

impl<'a> Graph<'a> {
    pub fn new(rules: &'a Naive<'a>) -> Self {
        let (mut states, mut edges) = (IndexSet::from_iter([rules.start()]), Vec::new());
        while let Some(&from) = states.get_index(edges.len()) {
            let edge = |action| {
                let top = rules.launch(from, action)?;
                Some(Edge { action, top: top.centre, to: states.insert_full(rules.fall(top)).0 })
            };
            edges.push(rules.every_action().filter_map(edge).collect());
        }
        Self { rules, states, edges }
    }

    /// For each state, the cost of reaching a goal, relaxed backward until nothing improves.
    pub fn costs(&self, is_goal: impl Fn(State) -> bool) -> Vec<Option<Cost>> {
        let mut sources = vec![Vec::new(); self.states.len()];
        for (from, edges) in self.edges.iter().enumerate() {
            for edge in edges {
                sources[edge.to].push((from, matches!(edge.action, Action::Flip(_))));
            }
        }
        let mut costs =
            Vec::from_iter(self.states.iter().map(|&at| is_goal(at).then(Cost::default)));
        let mut open = VecDeque::from_iter((0..costs.len()).filter(|&at| costs[at].is_some()));
        while let Some(to) = open.pop_front() {
            let Cost { flips, steps } = costs[to].unwrap();
            for &(from, is_flip) in &sources[to] {
                let cost =
                    Cost { flips: flips + u32::from(is_flip), steps: steps + u32::from(!is_flip) };
                if costs[from].is_none_or(|old| cost < old) {
                    costs[from] = Some(cost);
                    open.push_back(from);
                }
            }
        }
        costs
    }

    /// The handicap must be one that forbids moves, and changes no cells.
    pub fn par(&self, handicap: Option<Handicap>) -> Option<u32> {
        let (mut seen, mut open) = (vec![false; self.states.len()], VecDeque::from([(0, 0)]));
        while let Some((at, flips)) = open.pop_front() {
            if std::mem::replace(&mut seen[at], true) {
                continue;
            }
            if self.rules.wins(self.states[at]) {
                return Some(flips);
            }
            for edge in self.edges[at].iter().filter(|edge| !seen[edge.to]) {
                match edge.action {
                    _ if handicap.is_some_and(|it| self.forbids(it, self.states[at], edge)) => {}
                    Action::Step(_) => open.push_front((edge.to, flips)),
                    Action::Flip(_) => open.push_back((edge.to, flips + 1)),
                }
            }
        }
        None
    }

    fn forbids(&self, handicap: Handicap, start: State, edge: &Edge) -> bool {
        let (geometry, end) = (&self.rules.geometry, self.states[edge.to]);
        let is_flip = matches!(edge.action, Action::Flip(_));
        let turns_by = |angle| (geometry.degrees(start.up, end.up) - f64::from(angle)).abs() < 0.5;
        let fall = edge.top.manhattan_distance(end.centre) as i32;
        let is_in = |state, from: IVec4, to: IVec4| {
            is_in_box(self.rules.place(state), from.as_dvec4(), to.as_dvec4())
        };
        match handicap {
            Handicap::NoFlipTo(up) => is_flip && end.up == geometry.up_along(up.vector()),
            Handicap::NoFlipAlong(axis) => {
                is_flip && geometry.up_vectors[end.up][axis.index()].abs() > 0.99
            }
            Handicap::NoFlipOf(angle) => is_flip && turns_by(angle),
            Handicap::OnlyFlipsOf(angle) => is_flip && !turns_by(angle),
            Handicap::NoFallOver(most) => fall > most.into(),
            Handicap::NoFlipIn { from, to } => is_flip && is_in(start, from, to),
            Handicap::KeepOutOf { from, to } => (0..=fall).any(|height| {
                is_in(
                    State { centre: end.centre + geometry.ups[end.up].1 * height, ..end },
                    from,
                    to,
                )
            }),
            Handicap::NeverOpens(_) | Handicap::VeilsAlwaysSolid | Handicap::VeilsNeverSolid => {
                unreachable!("{handicap} changes cells")
            }
        }
    }
}
