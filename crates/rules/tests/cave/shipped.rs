use katabasis_rules::cave::*;

use crate::fixtures::*;

#[test]
fn every_cave_is_as_it_claims_and_is_won_at_par() {
    for cave in SHIPPED.iter() {
        let file = cave.file();
        assert_eq!(prove(cave).check(file), [], "{}", file.name);
        for looking in [false, true] {
            let mut run = Run::new(cave.clone());
            fly(&mut run, looking);
            assert_eq!((run.won(), Some(run.flips())), (true, file.par), "{}", file.name);
        }
    }
}

#[test]
fn the_first_six_each_need_what_they_teach() {
    for (name, par, par_without_w, walkable_in_slice) in [
        ("down", 0, Some(0), true),
        ("round", 0, Some(0), false),
        ("wall", 1, Some(1), false),
        ("kata", 1, None, false),
        ("ceiling", 2, Some(2), false),
        ("shaft", 1, Some(2), false),
    ] {
        let cave = shipped(name);
        let proof = prove(&cave);
        let expected = Proof {
            par: Some(par),
            par_without_w,
            walkable_in_slice,
            states: proof.states,
            arrangements: 1,
            traps: 0,
            false_par_if: Vec::new(),
        };
        assert_eq!(proof, expected, "{name}");
        assert!(cave.terrain().has_room(cave.start()), "{name}");
    }
}

#[test]
fn down_is_won_by_walking_straight_ahead() {
    assert!(hold(&mut Run::new(shipped("down")), walk(0.0, 1.0, 0.0), 600).contains(&Event::Won));
}

#[test]
fn the_obvious_flip_at_the_start_is_a_right_one() {
    for (name, flip) in [
        ("wall", Flip::Ahead),
        ("kata", Flip::Kata),
        ("ceiling", Flip::Ahead),
        ("shaft", Flip::Ana),
    ] {
        let mut run = Run::new(shipped(name));
        command(&mut run, Command::Flip(flip));
        assert_eq!(Some(run.advice().unwrap().flips_left + 1), run.cave().par(), "{name}");
    }
}

#[test]
fn the_shaft_is_too_narrow_to_flip_in() {
    let cave = shipped("shaft");
    let inside: Vec<_> =
        reachable_states(&cave).into_iter().filter(|at| at.stance.centre.y > 15).collect();
    assert!(!inside.is_empty() && !inside.iter().any(|&at| cave.terrain().has_room(at)));
}
