//! What keeps a player's bearings: previews, the trail, a level head, and the way back to a slice.

use katabasis_rules::{cave::*, space::Direction};

use crate::fixtures::*;

#[test]
fn a_flip_onto_any_wall_lands_where_its_preview_says_and_undo_cuts_the_trail() {
    let mut flips = 0;
    for cave in (0..20).map(random_cave) {
        let mut sampler = Sampler::new(&cave, 1);
        for run in (0..10).filter_map(|_| sampled_run(&cave, &mut sampler)) {
            for wall in run.up().direction.across() {
                let (mut run, preview) = (run.clone(), run.preview(Up::from(-wall)));
                command(&mut run, flip_onto(wall));
                hold(&mut run, Intent::default(), 240);
                let Ok(FlipPreview { top, landing, .. }) = preview else {
                    assert_eq!(run.flips(), 0);
                    continue;
                };
                assert_eq!((run.state(), run.up()), (landing, Up::from(-wall)));
                assert!(
                    run.trail()
                        .ends_with(&[top.centre, landing.stance.centre].map(|at| at.as_vec4()))
                );
                run.tick(Command::Undo.into());
                assert_eq!(run.trail().last(), Some(&run.stance().centre.as_vec4()));
                flips += 1;
            }
        }
    }
    assert!(flips > 100, "{flips}");
}

#[test]
fn the_head_comes_level_on_walking_after_facing_the_crystal_unless_the_player_moves_it() {
    for own_pitch in [0.0, -0.3] {
        let mut run = Run::new(shipped("wall"));
        run.tick(Command::FaceCrystal.into());
        hold(&mut run, Intent::default(), 120);
        run.look(Look { pitch: own_pitch, ..Look::default() }, 0.0);
        let pitch = run.facing().pitch();
        assert!(pitch > 0.1);
        hold(&mut run, walk(0.0, 0.5, 0.0), 90);
        let expected = if own_pitch == 0.0 { 0.0 } else { pitch };
        assert!((run.facing().pitch() - expected).abs() < 0.01, "{}", run.facing().pitch());
    }
}

#[test]
fn facing_a_wall_in_the_slice_keeps_the_slice() {
    let facing = Facing::square(Direction::Y);
    for wall in Direction::Y.across() {
        let turned = facing.facing_floor_of(Up::from(-wall)).orientation();
        assert_eq!(turned.forward, wall);
        assert_eq!(turned.ana == Direction::W, wall.axis != Direction::W.axis);
    }
}

#[test]
fn the_way_back_ends_in_the_slice_that_was_left_at_no_cost() {
    let mut returns = 0;
    for cave in SHIPPED.iter() {
        let mut run = Run::new(cave.clone());
        let home = GridSlice::through(run.state(), Direction::W.step());
        run.look(Look { turn: -0.8, ..Look::default() }, DEFAULT_TILT);
        hold(&mut run, walk(0.0, 1.0, 0.0), 50);
        hold(&mut run, Intent::default(), 120);
        let flips_left = |run: &Run| cave.cost(run.state()).map(|cost| cost.flips);
        let (before, drift) = (flips_left(&run), home.drift(run.state()));
        let Some(way) = WayBack::find(&run, home).filter(|_| drift != 0) else { continue };
        run.turn_to(run.facing().with_ana(home.ana), false);
        for _ in 0..300 {
            run.tick(Intent { walk: way.walk(&run).unwrap_or_default(), command: None });
        }
        assert_eq!(home.drift(run.state()), 0, "{}", cave.file().name);
        assert!(flips_left(&run) <= before && run.facing().w_readout().1 < 1e-3);
        returns += 1;
    }
    assert!(returns > 15, "{returns}");
}
