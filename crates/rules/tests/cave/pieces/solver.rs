//! The fast solver against the naive one, on random caves with pieces.

use std::collections::{HashMap, HashSet};

use glam::IVec4;
use katabasis_rules::{cave::*, space::Direction};
use rand::{RngExt, seq::IndexedRandom};
use strum::{EnumIter, IntoEnumIterator};

use super::PIECE_CAVES;
use crate::{
    fixtures::rng,
    naive::{ByState, Graph, Naive},
    solver::assert_solvers_agree,
};

/// What the sample must hold, for agreement on it to mean much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
enum Case {
    ParOfThreeOrMore,
    ManyArrangements,
    TrapsInACaveThatCanBeWon,
    NeedsW,
    /// More than the chart lets wait, before it traces their flips back.
    ManyLayersInOneRound,
    FlipRefusedByAVeil,
    KeyInMidFall,
    TwoKeysAtOnce,
    KeyDropsAPearl,
    ChainOfSockets,
    PearlOnAGate,
    PearlHeldByAVeil,
}

fn holding<const N: usize>(cases: [(Case, bool); N]) -> impl Iterator<Item = Case> {
    cases.into_iter().filter_map(|(case, holds)| holds.then_some(case))
}

fn cases_of_proof(proof: &Proof, graph: &Graph, costs: &ByState<Cost>) -> HashSet<Case> {
    let mut rounds = HashMap::<_, HashSet<_>>::new();
    for (at, cost) in graph.standing().filter_map(|at| Some((at, costs.get(&at)?))) {
        rounds.entry(cost.flips).or_default().insert((at.stance.up, at.arrangement));
    }
    HashSet::from_iter(holding([
        (Case::ParOfThreeOrMore, proof.par >= Some(3)),
        (Case::ManyArrangements, proof.arrangements >= 16),
        (Case::TrapsInACaveThatCanBeWon, proof.par.is_some() && proof.traps > 0),
        (Case::NeedsW, proof.par != proof.par_without_w),
        (Case::ManyLayersInOneRound, rounds.values().any(|layers| layers.len() > 24)),
    ]))
}

fn cases_of_state(rules: Naive, at: CaveState, moves: &[(Move, CaveState)]) -> Vec<Case> {
    let flips = moves.iter().filter(|(action, _)| matches!(action, Move::Flip(_))).count();
    let mut cases =
        Vec::from_iter(holding([(Case::FlipRefusedByAVeil, flips < 6 && rules.has_room(at))]));
    let pearls = at.arrangement.pearls().map(|pearl| pearl.centre);
    for pearl in pearls.filter(|&pearl| rules.sockets(pearl).is_empty()) {
        let solid = |centre| rules.in_pearl(centre).filter(|&voxel| rules.is_solid(at, voxel));
        let [around, below] = [pearl, pearl - at.stance.up.step()].map(|it| solid(it).next());
        cases.extend(holding([
            (Case::PearlOnAGate, around.is_none() && matches!(below, Some(Voxel::Gate(_)))),
            (Case::PearlHeldByAVeil, matches!(around, Some(Voxel::Veil(_))) && below.is_none()),
        ]));
    }
    for &(action, to) in moves.iter().filter(|(_, to)| to.arrangement.open != at.arrangement.open) {
        let launch = rules.launch(at, action).unwrap();
        let once = rules.settle_once(launch);
        let by_pearls: Signs =
            to.arrangement.pearls().map(|pearl| rules.sockets(pearl.centre)).collect();
        let by_keys = to.arrangement.open.without(at.arrangement.open | by_pearls);
        let just_above = rules.keys(to.moved(to.stance.up.step()));
        let at_either_end = rules.keys(launch) | rules.keys(to).without(just_above);
        let moves_a_pearl = at.arrangement.pearls().ne(to.arrangement.pearls());
        cases.extend(holding([
            (Case::KeyInMidFall, !by_keys.without(at_either_end).is_empty()),
            (
                Case::TwoKeysAtOnce,
                rules.keys(launch).without(at.arrangement.open).iter().count() > 1,
            ),
            (Case::KeyDropsAPearl, matches!(action, Move::Step(_)) && moves_a_pearl),
            (
                Case::ChainOfSockets,
                rules.settle_once(once).arrangement.open != once.arrangement.open,
            ),
        ]));
    }
    cases
}

#[test]
fn the_fast_solver_agrees_with_the_naive_one() {
    let mut caves_with = HashMap::<_, u32>::new();
    for (seed, cave) in (0..).zip(PIECE_CAVES.iter()) {
        let graph = Graph::new(cave);
        let (proof, costs) = assert_solvers_agree(seed, cave, &graph);
        let mut cases = cases_of_proof(&proof, &graph, &costs);
        for at in graph.standing() {
            cases.extend(cases_of_state(Naive::new(cave), at, &graph.moves[&at]));
        }
        cases.into_iter().for_each(|case| *caves_with.entry(case).or_default() += 1);
    }
    for case in Case::iter() {
        assert!(caves_with.get(&case) >= Some(&2), "too few of {case:?} in {caves_with:?}");
    }
}

/// One of each kind. Those that forbid moves aim at the best route.
fn handicaps(seed: u64, cave: &Cave) -> [Handicap; 7] {
    let mut rng = rng(seed);
    let route = Vec::from_iter(cave.route(cave.start()).map(|(_, at)| at.stance));
    let Stance { centre, up } = route.choose(&mut rng).copied().unwrap_or(cave.start().stance);
    let signs = Vec::from_iter(cave.pieces().iter().filter_map(|piece| piece.kind.sign()));
    let flat = IVec4::new(3, 1, 3, 3);
    [
        Handicap::NoFlipTo(if up.direction == Direction::Y {
            Direction::X.into()
        } else {
            up.name
        }),
        Handicap::NoFallOver(rng.random_range(0..5)),
        Handicap::NoFlipIn { from: centre - flat, to: centre + flat },
        Handicap::KeepOutOf { from: centre - flat, to: centre + flat },
        Handicap::NeverOpens(signs.choose(&mut rng).copied().unwrap_or(Sign::Sun)),
        Handicap::VeilsAlwaysSolid,
        Handicap::VeilsNeverSolid,
    ]
}

#[test]
fn par_under_every_handicap_is_the_naive_solvers() {
    let mut changed_par = [0; 7];
    for (seed, cave) in (0..24).zip(PIECE_CAVES.iter()) {
        // The naive solver is slow, so each cave takes every other kind.
        let kinds = handicaps(seed, cave).into_iter().zip(&mut changed_par);
        for (handicap, changed) in kinds.skip(seed as usize % 2).step_by(2) {
            let par = Naive::new(cave).under(handicap).par();
            assert_eq!(par_with_handicap(cave, handicap), Ok(par), "seed {seed}, {handicap}");
            *changed += u32::from(par != cave.par());
        }
    }
    assert!(changed_par.iter().all(|&caves| caves >= 2), "{changed_par:?}");
}

#[test]
fn a_chart_built_a_little_at_a_time_is_the_same() {
    for (seed, whole) in (0..).zip(PIECE_CAVES.iter()) {
        // One is finished by a question that comes early, and one runs to its end.
        for most_calls in [seed, usize::MAX] {
            let cave = Cave::build(whole.file()).unwrap();
            let calls = (0..most_calls).take_while(|_| cave.chart_a_little()).count();
            assert!(calls == most_calls || calls > 0 || whole.par().is_none(), "seed {seed}");
            for at in reachable_states(whole) {
                assert_eq!(cave.cost(at), whole.cost(at), "seed {seed}, {at:?}");
            }
            assert_eq!((cave.par(), cave.chart_a_little()), (whole.par(), false));
        }
    }
}
