//! The fast solver, against the naive one.

use std::collections::{BTreeSet, HashSet};

use glam::{DVec4, IVec4};
use katabasis_rules::cave::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    fixtures::*,
    graph::Graph,
    naive::{Action, Naive, State, points},
    random::{piece_caves, plain_caves, random_up},
};

/// What some caves were seen to have, so that a test can show that they were varied.
#[derive(Debug, Default)]
struct Seen {
    pars: BTreeSet<Option<u32>>,
    cases: BTreeSet<&'static str>,
}

impl Seen {
    fn note(&mut self, case: &'static str, holds: bool) {
        self.cases.extend(holds.then_some(case));
    }

    fn assert_has(&self, cases: &[&str]) {
        let missing = Vec::from_iter(cases.iter().filter(|case| !self.cases.contains(**case)));
        assert!(missing.is_empty(), "no cave has {missing:?}: {self:?}");
    }
}

fn check(cave: &Cave, seen: &mut Seen) {
    let rules = Naive::new(cave);
    let crystal = check_cells(cave, &rules);
    check_voxels(cave, &rules);
    let graph = Graph::new(&rules);
    check_moves(cave, &graph);
    check_chart(cave, &graph, seen);
    check_handicaps(cave, &graph, seen);
    check_nearest_approach(cave, &graph, &crystal, seen);
    note_moves(&graph, seen);
    seen.pars.insert(cave.par());
}

/// Returns the centres of the crystal's cells.
fn check_cells(cave: &Cave, rules: &Naive) -> Vec<DVec4> {
    let (half, mut crystal) = (cave.file().size.as_dvec4() / 2.0, Vec::new());
    let near = rules.geometry.centres_near(half, half.length() + 2.0);
    for centre in near.filter(|&centre| (centre - half).abs().cmplt(half + 2.0).all()) {
        let kind = rules.cell(centre);
        assert_eq!(cave.cells().kind_at(centre), kind, "{centre} in {cave:?}");
        crystal.extend((kind == Voxel::Crystal).then_some(centre));
    }
    crystal
}

/// The voxels are drawn from each frame's grid and from just outside it.
fn check_voxels(cave: &Cave, rules: &Naive) {
    let (terrain, mut rng) = (cave.terrain(), rng(1));
    for &up in terrain.ups().iter().cycle().take(4000) {
        let (frame, mut state) = (terrain.frame(up), cave.start());
        state.stance.up = up;
        let voxel = IVec4::from(frame.size.to_array().map(|side| rng.random_range(-1..=side)));
        let middle = rules.geometry.to_frame(up.frame(), frame.to_cave(voxel.as_dvec4() + 0.5));
        let naive_up = rules.geometry.up_along(up.vector());
        let expected = rules.is_solid(naive_up, state.arrangement.open, middle.floor().as_ivec4());
        assert_eq!(terrain.is_solid(state, voxel), expected, "{voxel} under {up} in {cave:?}");
    }
}

fn check_moves(cave: &Cave, Graph { rules, states, .. }: &Graph) {
    let terrain = cave.terrain();
    let convert = |state| naive_state(rules, terrain, state);
    assert_eq!(convert(cave.start()), states[0], "{cave:?}");
    for &from in reachable_states(cave).sample(&mut rng(2), 400) {
        for action in every_move(terrain) {
            let naive = naive_action(rules, from.stance.up, action);
            let found = [terrain.before_fall(from, action), terrain.after(from, action)];
            let expected = [rules.launch(convert(from), naive), rules.after(convert(from), naive)];
            assert_eq!(found.map(|it| it.map(convert)), expected, "{action:?}, {from:?}, {cave:?}");
        }
    }
}

fn check_chart(cave: &Cave, graph: &Graph, seen: &mut Seen) {
    let Graph { rules, states, .. } = graph;
    let (costs, proof) = (graph.costs(|at| rules.wins(at)), prove(cave));
    let standing = Vec::from_iter(states.iter().filter(|&&at| !rules.wins(at)));
    let worlds = HashSet::<_>::from_iter(standing.iter().map(|at| at.world));
    let traps = costs.iter().filter(|cost| cost.is_none()).count();
    assert_eq!(
        [proof.states, proof.traps, proof.arrangements].map(|count| count as usize),
        [standing.len(), traps, worlds.len()],
        "{cave:?}"
    );
    assert_eq!([proof.par, recompute_par(cave)], [graph.par(None); 2], "{cave:?}");
    for state in reachable_states(cave) {
        let number = states.get_index_of(&naive_state(rules, cave.terrain(), state));
        assert_eq!(Some(cave.cost(state)), number.map(|it| costs[it]), "{state:?} in {cave:?}");
    }
    seen.note("traps and a win", traps > 0 && proof.par.is_some());
}

/// Each handicap is aimed at the best route, so that it often matters.
fn check_handicaps(cave: &Cave, graph: &Graph, seen: &mut Seen) {
    let (lattice, mut rng) = (cave.lattice(), rng(cave.fingerprint().into()));
    let flips = solution_flips(cave).unwrap_or_default();
    let route = Vec::from_iter(cave.route(cave.start()).map(|(_, at)| at.stance));
    let round = |stance: Option<Stance>, reach: i32| {
        let at = cave.terrain().place(stance.unwrap_or(cave.start().stance)).round().as_ivec4();
        (at - reach, at + reach)
    };
    let (flip_from, flip_to) = round(flips.first().map(|flip| flip.from), rng.random_range(2..7));
    let (from, to) = round(route.choose(&mut rng).copied(), rng.random_range(1..4));
    let last_up = flips.last().map_or(random_up(&mut rng, lattice), |flip| flip.up.name);
    let mut handicaps = vec![
        ("NoFlipTo", Handicap::NoFlipTo(last_up)),
        ("NoFlipAlong", Handicap::NoFlipAlong(katabasis_rules::space::Axis::Y)),
        ("NoFallOver", Handicap::NoFallOver(rng.random_range(0..5))),
        ("NoFlipIn", Handicap::NoFlipIn { from: flip_from, to: flip_to }),
        ("KeepOutOf", Handicap::KeepOutOf { from, to }),
    ];
    for angle in lattice.flip_angles() {
        handicaps.push(("NoFlipOf", Handicap::NoFlipOf(angle)));
        handicaps.push(("OnlyFlipsOf", Handicap::OnlyFlipsOf(angle)));
    }
    for (name, handicap) in handicaps {
        let expected = graph.par(Some(handicap));
        assert_eq!(par_with_handicap(cave, handicap), Ok(expected), "{handicap} in {cave:?}");
        seen.note(name, expected != cave.par());
    }
}

fn check_nearest_approach(cave: &Cave, graph: &Graph, crystal: &[DVec4], seen: &mut Seen) {
    let Graph { rules, states, .. } = graph;
    let found = nearest_approach(cave);
    assert_eq!(found.is_some(), cave.par().is_none(), "{cave:?}");
    let Some(NearestApproach { state, gap, flips }) = found else { return };
    let voxels_of = |frame| {
        let cells = crystal.iter().map(|&it| rules.geometry.to_frame(frame, it).floor().as_ivec4());
        let near = HashSet::<_>::from_iter(cells.flat_map(|at| points(at - 1, at + 2)));
        Vec::from_iter(near.into_iter().filter(|&voxel| rules.is_crystal(frame, voxel)))
    };
    let voxels = Vec::from_iter((0..rules.geometry.frame_count()).map(voxels_of));
    let squared_gap = |at: State| {
        let (frame, up) = rules.geometry.ups[at.up];
        let (least, most) = (at.centre - 1 - up.abs(), at.centre + 1 + up.abs());
        let gap = |&voxel: &IVec4| (voxel - most).max(least - voxel - 1).max(IVec4::ZERO);
        voxels[frame].iter().map(|voxel| gap(voxel).length_squared()).min().unwrap()
    };
    let least = states.iter().map(|&at| squared_gap(at)).min().unwrap();
    let cost = graph.costs(|at| squared_gap(at) == least)[0].unwrap();
    assert_eq!(
        (gap, squared_gap(naive_state(rules, cave.terrain(), state)), flips.len() as u32),
        (f64::from(least).sqrt(), least, cost.flips),
        "{cave:?}"
    );
    seen.note("a nearest approach that needs a flip", cost.flips > 0);
}

fn note_moves(Graph { rules, states, edges }: &Graph, seen: &mut Seen) {
    let geometry = &rules.geometry;
    for (&from, edges) in states.iter().zip(edges).step_by(7) {
        let (up, open) = (from.up, from.world.open);
        for pearl in from.world.pearls.into_iter().flatten() {
            let (is_caught, is_turned) =
                (!rules.sockets(pearl).is_empty(), pearl.0 != geometry.ups[up].0);
            seen.note("a wedged pearl", is_turned && !is_caught);
            seen.note("a socket that keeps a frame", is_turned && is_caught);
            seen.note("a held pearl", !is_turned && !rules.is_clear(pearl, up, open));
        }
        let is_refused = |new| rules.ball_is_clear(from, up) && !rules.ball_is_clear(from, new);
        seen.note("a flip that a veil refuses", (0..geometry.ups.len()).any(is_refused));
        for edge in edges {
            let is_step = matches!(edge.action, Action::Step(_));
            seen.note("a key", is_step && states[edge.to].world.open != open);
            let top = rules.launch(from, edge.action).unwrap();
            for (old, new) in
                from.world.pearls.iter().flatten().zip(top.world.pearls.iter().flatten())
            {
                let roll = geometry.to_cave(old.0, old.1).distance(geometry.to_cave(new.0, new.1));
                seen.note("a long roll", roll > 1.1);
            }
        }
    }
}

fn check_plain_caves(lattice: Lattice) -> Seen {
    let mut seen = Seen::default();
    plain_caves(lattice).iter().for_each(|cave| check(cave, &mut seen));
    assert!(seen.pars.is_superset(&[None, Some(0), Some(1), Some(2)].into()), "{seen:?}");
    seen.assert_has(&["traps and a win", "a nearest approach that needs a flip"]);
    seen.assert_has(&["NoFlipTo", "NoFallOver", "NoFlipIn", "KeepOutOf"]);
    seen
}

#[test]
fn the_solvers_agree_on_random_caves_of_24_cells() {
    check_plain_caves(Lattice::TwentyFour).assert_has(&["OnlyFlipsOf"]);
}

#[test]
fn the_solvers_agree_on_random_kelvin_caves() {
    check_plain_caves(Lattice::Kelvin).assert_has(&["NoFlipOf"]);
}

fn check_piece_caves(lattice: Lattice) -> Seen {
    let mut seen = Seen::default();
    piece_caves(lattice).iter().for_each(|cave| check(cave, &mut seen));
    assert!(seen.pars.is_superset(&[Some(0), Some(1)].into()), "{seen:?}");
    seen.assert_has(&["a key", "a flip that a veil refuses", "a socket that keeps a frame"]);
    seen.assert_has(&["a held pearl", "a long roll", "traps and a win"]);
    seen
}

#[test]
fn the_solvers_agree_on_pieces_among_24_cells() {
    check_piece_caves(Lattice::TwentyFour).assert_has(&["NoFlipOf"]);
}

#[test]
fn the_solvers_agree_on_pieces_in_kelvin_caves() {
    let seen = check_piece_caves(Lattice::Kelvin);
    seen.assert_has(&["a wedged pearl", "a nearest approach that needs a flip"]);
}

/// A pearl must open a gate, behind which a veil bars the first up from the crystal.
fn closet_file(lattice: Lattice) -> CaveFile {
    let layer = |from, to| block([0, 0, from, 0], [10, 10, to, 10]);
    let shapes = [
        Shape::Socket(Sign::Sun, block([12, 1, 1, 1], [19, 6, 6, 6])),
        Shape::Air(block([14, 1, 1, 1], [18, 5, 5, 5])),
        Shape::Gate(Sign::Sun, layer(10, 12)),
        Shape::Veil([lattice.first_up().name].into_iter().collect(), layer(12, 14)),
        Shape::Crystal(layer(14, 17)),
    ];
    slot_file(lattice, IVec4::new(15, 2, 2, 2), &shapes)
}

#[test]
fn the_solvers_agree_on_a_pearl_that_opens_the_way() {
    for lattice in LATTICES {
        let cave = build(&closet_file(lattice));
        assert!(cave.par() > Some(0) && cave.start().arrangement.open.is_empty(), "{lattice}");
        check(&cave, &mut Seen::default());
    }
}

#[test]
fn a_handicap_that_changes_pieces_gives_the_par_of_a_file_without_them() {
    for lattice in LATTICES {
        let cave = build(&closet_file(lattice));
        for (handicap, can_win) in [
            (Handicap::NeverOpens(Sign::Sun), false),
            (Handicap::VeilsAlwaysSolid, false),
            (Handicap::VeilsNeverSolid, true),
        ] {
            let mut file = cave.file().clone();
            for shape in &mut file.shapes {
                *shape = match (handicap, shape.clone()) {
                    (Handicap::NeverOpens(_), Shape::Gate(_, form)) => Shape::Rock(form),
                    (Handicap::VeilsAlwaysSolid, Shape::Veil(_, form)) => Shape::Rock(form),
                    (Handicap::VeilsNeverSolid, Shape::Veil(_, form)) => Shape::Air(form),
                    (_, shape) => shape,
                };
            }
            let expected = Graph::new(&Naive::of_file(&file)).par(None);
            assert_eq!(par_with_handicap(&cave, handicap), Ok(expected), "{lattice}, {handicap}");
            assert_eq!(expected.is_some(), can_win, "{lattice}, {handicap}");
        }
    }
}

/// A room at the top of a long shaft along `up`, with the crystal at the bottom.
fn long_file(lattice: Lattice, up: UpName) -> CaveFile {
    let [from, centre] = [-34.0, 29.0].map(|by| DVec4::splat(22.0) + up.vector() * by);
    let shapes = vec![
        Shape::Air(Form::Shaft { from, up, length: 63.0, radius: 3.5 }),
        Shape::Air(Form::Room { centre, radius: 5.0 }),
        Shape::Crystal(Form::Ball { centre: from + up.vector() * 2.0, radius: 1.5 }),
    ];
    let start = centre.round().as_ivec4() - IVec4::new(1, 2, 1, 1);
    CaveFile { lattice, size: IVec4::splat(44), start, shapes, ..CaveFile::default() }
}

#[test]
fn the_solvers_agree_where_a_turned_frame_is_longer_than_a_row() {
    for (lattice, way) in [(Lattice::TwentyFour, "+a"), (Lattice::Kelvin, "amber")] {
        let cave = build(&long_file(lattice, up(way)));
        let frames = cave.cells().frames();
        assert!(frames.iter().any(|frame| frame.size.max_element() > MAX_SIDE), "{frames:?}");
        assert!(cave.par().is_some() && prove(&cave).states > 500, "{:?}", prove(&cave));
        check(&cave, &mut Seen::default());
    }
}

#[test]
fn the_solvers_agree_where_air_fills_the_widest_grid_to_its_edges() {
    for lattice in LATTICES {
        let size = [MAX_SIDE, 9, 9, 9];
        let shapes =
            vec![Shape::Air(block([0; 4], size)), Shape::Crystal(ball([62.0, 8.0, 4.0, 4.0], 1.5))];
        let (size, start) = (size.into(), IVec4::splat(3));
        let cave = build(&CaveFile { lattice, size, start, shapes, ..CaveFile::default() });
        assert!(cave.par() > Some(0), "{:?}", prove(&cave));
        check(&cave, &mut Seen::default());
    }
}

#[test]
fn the_solvers_agree_on_a_pearl_in_a_channel_too_narrow_to_turn_in() {
    for (lattice, least, to) in
        [(Lattice::TwentyFour, 1, [19, 4, 4, 4]), (Lattice::Kelvin, 2, [19, 5, 5, 5])]
    {
        let mut file = slot_file(lattice, IVec4::splat(least).with_x(15), &[]);
        file.shapes[1] = Shape::Air(block([12, 1, 1, 1], to));
        let mut seen = Seen::default();
        check(&build(&file), &mut seen);
        seen.assert_has(&["a wedged pearl"]);
    }
}
