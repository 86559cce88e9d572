use glam::IVec4;
use katabasis_rules::{TICK_HZ, cave::*};

use crate::fixtures::*;

/// Makes the flip that is shown, or else walks straight at the wisp, for up to two minutes.
fn obey(run: &mut Run) {
    while let Some(advice) = run.advice().filter(|_| run.ticks() < 120 * TICK_HZ) {
        let to_wisp = (advice.wisp - run.slice(1.0, 0.0).eye).as_dvec4();
        let walk = run.facing().locate(to_wisp).normalize().as_vec3();
        let intent = advice.flip.map_or(Intent { walk, command: None }, |up| {
            run.name_of(up).map_or(Command::FlipTo(up.name), Command::Flip).into()
        });
        let from = run.stance();
        while run.stance() == from && run.ticks() < 120 * TICK_HZ {
            run.tick(intent);
        }
        while !run.on_ground() {
            run.tick(Intent::default());
        }
    }
}

#[test]
fn obeying_the_guide_wins_in_the_flips_that_it_promised() {
    for (seed, cave) in (0..).zip(SHIPPED.iter().cloned().chain((0..10).map(random_cave))) {
        let (mut sampler, mut tried) = (Sampler::new(&cave, seed), 0);
        for _ in 0..if cave.lattice().is_cubic() { 200 } else { 40 } {
            // In a turned frame, the nearest whole point of the cave may be too near the rock.
            let Some(mut run) = sampled_run(&cave, &mut sampler) else { continue };
            tried += 1;
            let state = run.state();
            assert_eq!(run.advice().is_none(), cave.cost(state).is_none());
            if let Some(advice) = run.advice() {
                let is_drawn = advice.flip.is_none() || cave.lattice().is_cubic();
                assert!(!is_drawn || cave.cells().kind_at(advice.wisp.as_dvec4()) != Voxel::Rock);
                obey(&mut run);
                let name = &cave.file().name;
                assert_eq!(
                    (run.won(), run.flips()),
                    (true, advice.flips_left),
                    "{name}, {state:?}"
                );
            }
        }
        assert!(tried > 0 || reachable_states(&cave).is_empty(), "{}", cave.file().name);
    }
}

#[test]
fn the_pilot_faces_its_way_and_never_turns_fast() {
    for cave in SHIPPED.iter() {
        let (mut run, mut pilot) = (Run::new(cave.clone()), Pilot::default());
        let (mut forward, mut walked) = (0.0, 0.0);
        while !run.won() && run.ticks() < 300 * TICK_HZ {
            let (look, tilt) = pilot.look(&run, 1.0 / TICK_HZ as f32);
            assert!(look.turn.abs().max(look.twist.abs()) * (TICK_HZ as f32) < 3.2);
            run.look(look, tilt);
            let intent = pilot.intent(&run);
            (forward, walked) = (forward + intent.walk.y, walked + intent.walk.length());
            run.tick(intent);
        }
        assert!(forward >= 0.5 * walked, "{}: {forward} of {walked}", cave.file().name);
    }
}

#[test]
fn room_within_two_level_steps_is_walked_to() {
    for (w, room, steps) in [(2, FlipRoom::Here, 0), (1, FlipRoom::Near, 1), (0, FlipRoom::Near, 2)]
    {
        let mut run = hall([11, 0, 11, w], &[]);
        let landing = run.landing(Flip::Ahead);
        assert_eq!(run.room(), room);
        let events = command(&mut run, Command::Flip(Flip::Ahead));
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Stepped(_))).count(), steps);
        assert_eq!((run.flips(), Some(run.state())), (1, landing));
    }
}

#[test]
fn a_tight_place_names_its_sides_and_the_nearest_room() {
    let mut run = hall([1, 0, 11, 0], &[]);
    assert_eq!((run.room(), run.landing(Flip::Ahead)), (FlipRoom::Tight, None));
    assert_eq!(
        run.tight_sides(None),
        [RelativeSide::Wall(Flip::Kata), RelativeSide::Wall(Flip::Left)]
    );
    assert_eq!(run.nearest_room(None).unwrap().stance.corner(), IVec4::new(2, 0, 11, 2));
    assert_eq!(command(&mut run, Command::Flip(Flip::Ana)), [Event::FlipRefused(Refusal::NoRoom)]);

    let low = hall([11, 0, 11, 7], &[Shape::Rock(block([0, 5, 0, 0], [24, 15, 24, 16]))]);
    assert_eq!((low.tight_sides(None), low.nearest_room(None)), (vec![RelativeSide::Above], None));
}

#[test]
fn some_side_is_tight_exactly_where_there_is_no_room() {
    let cave = shipped("down");
    let mut sampler = Sampler::new(&cave, 5);
    for _ in 0..500 {
        let run = sampled_run(&cave, &mut sampler).unwrap();
        assert_eq!(run.tight_sides(None).is_empty(), run.room() == FlipRoom::Here);
    }
}

#[test]
fn undo_gives_back_each_flip_with_its_place_and_facing() {
    let mut run = hall([11, 0, 11, 7], &[]);
    let state = |run: &Run| (run.state(), run.facing(), run.flips());
    let mut states = Vec::new();
    for flip in [Flip::Ahead, Flip::Kata, Flip::Left] {
        hold(&mut run, walk(0.0, 0.0, 0.2), 20);
        hold(&mut run, Intent::default(), 10);
        run.look(Look { turn: 0.2, pitch: 0.1, twist: -0.1 }, DEFAULT_TILT);
        let before = state(&run);
        let events = command(&mut run, Command::Flip(flip));
        // It returns to where the flip began, after any steps that found room.
        let began = events.iter().fold(before.0, |at, event| match event {
            Event::Stepped(way) => at.moved(way.step()),
            _ => at,
        });
        states.push((began, before.1, before.2));
    }
    assert_eq!(run.flips(), 3);
    for before in states.into_iter().rev() {
        assert_eq!(command(&mut run, Command::Undo), [Event::Undone]);
        assert_eq!(state(&run), before);
    }
    assert!(!run.can_undo());
    assert_eq!(command(&mut run, Command::Undo), [Event::NothingToUndo]);
}

#[test]
fn a_trap_is_announced_once_and_can_be_undone() {
    for depth in [2, 6] {
        let floor = Shape::Rock(block([0, 0, 0, 0], [24, depth, 24, 16]));
        let pit = Shape::Air(block([11, 0, 15, 7], [13, depth, 17, 9]));
        let mut run = hall([11, depth, 11, 7], &[floor, pit]);
        let events = hold(&mut run, walk(0.0, 1.0, 0.0), 3 * TICK_HZ);
        assert_eq!(events.iter().filter(|&&event| event == Event::Trapped).count(), 1);
        assert!(run.trapped() && run.advice().is_none());
        command(&mut run, Command::Undo);
        assert_eq!((run.trapped(), run.stance().corner()), (false, IVec4::new(11, depth, 14, 7)));
    }
}

#[test]
fn a_straight_walk_is_promised_only_where_it_wins() {
    let promised = ["down", "round", "span"].map(|name| {
        let mut run = Run::new(shipped(name));
        run.look(Look { turn: 2.0, ..Look::default() }, DEFAULT_TILT);
        run.wins_by_walking_straight()
    });
    assert_eq!(promised, [true, false, false]);
}

#[test]
fn a_needless_flip_loses_par_until_it_is_undone() {
    let mut run = Run::new(shipped("wall"));
    assert!(run.is_on_par());
    command(&mut run, Command::Flip(Flip::Behind));
    assert_eq!((run.flips(), run.is_on_par(), run.undo_regains_par()), (1, false, true));
    command(&mut run, Command::Undo);
    assert!(run.is_on_par());
}
