use glam::{IVec4, Vec4};
use katabasis_rules::{TICK_HZ, cave::*, space::Direction};

use crate::{facing::assert_is_frame, fixtures::*, naive::Naive, pieces::PIECE_CAVES};

#[test]
fn whatever_is_pressed_the_body_makes_solver_moves_and_the_eye_stays_in_air() {
    let (mut wins, mut flips, mut undos) = (0, 0, 0);
    let caves = (0..70).map(random_cave).chain(PIECE_CAVES.iter().chain(shipped_cubic()).cloned());
    for (seed, cave) in (0..).zip(caves) {
        let (mut run, mut monkey) = (Run::new(cave.clone()), Monkey::new(seed));
        let rules = Naive::new(&cave);
        // Each state so far, with the flips that led to it.
        let mut trail = vec![(run.state(), 0)];
        for _ in 0..30 * TICK_HZ {
            for event in monkey.tick(&mut run) {
                let (at, made) = trail[trail.len() - 1];
                match event {
                    Event::Stepped(way) => {
                        trail.push((rules.after(at, Move::Step(way)).unwrap(), made))
                    }
                    Event::FlipBegan { up } => {
                        trail.push((rules.after(at, Move::Flip(up)).unwrap(), made + 1));
                        flips += 1;
                    }
                    Event::Undone => {
                        let back =
                            trail.iter().rposition(|&then| then == (run.state(), run.flips()));
                        trail.truncate(back.expect("an undo goes somewhere that it has been") + 1);
                        undos += 1;
                    }
                    Event::Won => {
                        assert!(rules.wins(at) && made >= cave.par().unwrap(), "seed {seed}");
                        wins += 1;
                    }
                    _ => {}
                }
            }
            assert_eq!(trail.last(), Some(&(run.state(), run.flips())), "seed {seed}");
            if run.on_ground() && run.is_settled() {
                assert_eq!(run.trapped(), cave.cost(run.state()).is_none());
            }
            for (between, swing) in [(0.5, 0.0), (1.0, 0.0), (0.2, 0.5), (0.7, 1.0)] {
                let slice = run.slice(between, swing);
                assert_is_frame(slice);
                assert!(!is_rock(cave.grid(), slice.eye.floor().as_ivec4()), "seed {seed}");
                assert!(slice.eye.cmpne(slice.eye.round()).all());
            }
        }
    }
    assert!(wins > 10 && flips > 300 && undos > 60, "{wins} wins, {flips} flips, {undos} undos");
}

#[test]
fn the_body_follows_the_shortest_route_exactly() {
    for cave in SHIPPED.iter() {
        let mut run = Run::new(cave.clone());
        // A search a state at a time is too slow among pearls, so there the chart gives the route.
        let route = match cave.file().pearls.is_empty() {
            true => route_with_fewest_moves(cave).unwrap(),
            false => cave.route(cave.start()).collect(),
        };
        for (action, to) in route {
            let from = run.state();
            let mut intent = match action {
                Move::Step(way) => Intent {
                    walk: run.facing().locate(run.up().basis.along(way)).as_vec3(),
                    command: None,
                },
                Move::Flip(up) => Command::FlipTo(up.name).into(),
            };
            for _ in 0..5 * TICK_HZ {
                run.tick(intent);
                if run.state() != from {
                    intent = Intent::default();
                    if run.on_ground() {
                        break;
                    }
                }
            }
            assert_eq!(run.state(), to, "{}", cave.file().name);
        }
        assert!(run.won());
    }
}

#[test]
fn a_walk_at_any_facing_is_straight_and_even() {
    let cave = hall([11, 0, 11, 7], &[]).cave().clone();
    let mut sampler = Sampler::new(&cave, 4);
    for _ in 0..100 {
        let facing = sampler.facing(Direction::Y);
        let mut run = Run::placed(cave.clone(), cave.start().stance.centre, facing).unwrap();
        hold(&mut run, walk(0.0, 1.0, 0.0), 6);
        for _ in 0..55 {
            run.tick(walk(0.0, 1.0, 0.0));
            let velocity = (run.slice(1.0, 0.0).eye - run.slice(0.0, 0.0).eye) * TICK_HZ as f32;
            assert!(velocity.distance(facing.axes()[1].as_vec4() * 6.0) < 0.15, "{velocity}");
        }
    }
}

#[test]
fn a_wall_stops_one_axis_and_never_pushes_the_eye_back() {
    let mut run = hall([20, 0, 2, 7], &[]);
    for _ in 0..2 * TICK_HZ {
        run.tick(walk(0.6, 0.8, 0.0));
        assert!(run.slice(1.0, 0.0).eye.cmpge(run.slice(0.0, 0.0).eye).all());
    }
    assert_eq!(run.stance().corner(), IVec4::new(22, 0, 11, 7));
}

#[test]
fn a_gap_as_wide_as_the_body_is_entered_without_lining_up() {
    let wall = Shape::Rock(block([0, 0, 8, 0], [24, 16, 10, 16]));
    let gap = Shape::Air(block([11, 0, 8, 7], [13, 4, 10, 9]));
    let mut run = hall([7, 0, 5, 7], &[wall, gap]);
    hold(&mut run, walk(0.5, 0.85, 0.0), 3 * TICK_HZ);
    assert!(run.stance().corner().z > 10);
}

#[test]
fn a_ledge_of_one_is_climbed_and_one_of_two_is_not() {
    for (height, climbed) in [(1, 1), (2, 0)] {
        let mut run =
            hall([11, 0, 3, 7], &[Shape::Rock(block([0, 0, 8, 0], [24, height, 24, 16]))]);
        hold(&mut run, walk(0.0, 1.0, 0.0), 2 * TICK_HZ);
        assert_eq!(run.stance().corner().y, climbed);
        assert!((run.slice(1.0, 0.0).eye.y - (climbed as f32 + 3.5)).abs() < 0.1);
    }
}

#[test]
fn a_long_fall_cannot_be_steered_and_ends_with_its_speed() {
    let mut run = hall([11, 8, 2, 7], &[Shape::Rock(block([0, 0, 0, 0], [24, 8, 4, 16]))]);
    let events = hold(&mut run, walk(0.0, 1.0, 0.0), 54);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Stepped(_))).count(), 2);
    let speed = hold(&mut run, Intent::default(), 30).into_iter().find_map(|event| match event {
        Event::Landed { speed } => Some(speed),
        _ => None,
    });
    assert!((speed.unwrap() - (2.0f32 * 36.0 * 8.0).sqrt()).abs() < 1.0);
    assert!(run.slice(1.0, 0.0).eye.abs_diff_eq(Vec4::new(12.0, 3.5, 5.5, 8.0), 0.1));
}

#[test]
fn only_rock_outside_the_slice_is_reported_as_blocking() {
    let blocked = |intent, shapes: &[Shape]| {
        let mut events = hold(&mut hall([11, 0, 11, 7], shapes), intent, 3 * TICK_HZ);
        events.retain(|event| matches!(event, Event::Blocked(_)));
        events
    };
    assert_eq!(blocked(walk(0.0, 1.0, 0.0), &[]), []);
    assert_eq!(blocked(walk(0.0, 0.0, 1.0), &[]), [Event::Blocked(HiddenSide::Ana)]);
    let edge = Shape::Rock(block([0, 0, 16, 0], [24, 16, 18, 8]));
    assert_eq!(blocked(walk(0.0, 1.0, 0.0), &[edge]), [Event::Blocked(HiddenSide::Kata)]);
}
