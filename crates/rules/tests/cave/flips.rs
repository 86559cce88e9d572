use std::collections::HashSet;

use glam::{IVec4, Mat4};
use katabasis_rules::{cave::*, space::Direction};

use crate::fixtures::*;

fn axes(Orientation { right, up, forward, ana }: Orientation) -> [Direction; 4] {
    [right, up, forward, ana]
}

#[test]
fn a_flip_is_a_rotation_that_turns_every_axis_to_a_perpendicular_one() {
    for &from in Orientation::all() {
        for to in Flip::ALL.map(|flip| axes(from.flipped(flip))) {
            let [x, y, z, w] = to.map(Direction::vector);
            assert_eq!(Mat4::from_cols(x, y, z, w).determinant(), 1.0);
            assert!(axes(from).into_iter().zip(to).all(|(old, new)| old.axis != new.axis));
        }
    }
}

#[test]
fn each_flip_lands_on_its_named_wall() {
    for &from in Orientation::all() {
        let Orientation { right, forward, ana, .. } = from;
        for (flip, wall) in Flip::ALL.into_iter().zip([forward, -forward, -right, right, ana, -ana])
        {
            assert_eq!(from.flipped(flip).up, -wall);
            assert_eq!(from.flip_onto(wall), Some(flip));
        }
    }
}

#[test]
fn flips_reach_sixteen_orientations_and_every_up() {
    assert_eq!(Orientation::all().len(), 16);
    assert_eq!(Orientation::all().iter().map(|found| found.up).collect::<HashSet<_>>().len(), 8);
}

#[test]
fn the_flip_ball_just_holds_the_body() {
    for up in Direction::ALL {
        let stance = state_at(IVec4::ZERO, up).stance;
        assert_eq!((stance.far_corner() - stance.corner()).element_product(), 32);
        assert_eq!(stance.corner().length_squared(), FLIP_RADIUS_SQUARED);
    }
}

#[test]
fn one_voxel_stops_a_flip_only_from_inside_the_radius() {
    let (state, pivot) = (state_at(IVec4::new(4, 3, 4, 4), Direction::Y), IVec4::splat(4));
    let mut open = Grid::solid(IVec4::splat(8));
    let everywhere = || Grid::positions(IVec4::ZERO, IVec4::splat(8));
    everywhere().for_each(|at| open.set(at, Voxel::Air));
    let mut distances = HashSet::new();
    for rock in everywhere() {
        let mut grid = open.clone();
        grid.set(rock, Voxel::Rock);
        let squared = pivot.clamp(rock, rock + 1).distance_squared(pivot);
        assert_eq!(Terrain::new(grid.into()).has_room(state), squared >= 7, "rock at {rock}");
        distances.insert(squared);
    }
    assert!(distances.contains(&6) && distances.contains(&7));
}

#[test]
fn there_is_no_flipping_in_a_closet() {
    let mut run = hall([10, 0, 10, 1], &[Shape::Rock(block([0, 0, 0, 5], [23, 16, 24, 16]))]);
    assert_eq!(run.tick(Intent::default()), [Event::Trapped]);
    for flip in Flip::ALL {
        assert_eq!(command(&mut run, Command::Flip(flip)), [Event::FlipRefused(Refusal::NoRoom)]);
    }
    assert_eq!((run.flips(), run.state()), (0, run.cave().start()));
}

#[test]
fn from_any_facing_body_and_view_land_on_six_different_named_walls() {
    let cave = hall([11, 0, 11, 7], &[]).cave().clone();
    let mut sampler = Sampler::new(&cave, 1);
    for up in Direction::ALL.repeat(25) {
        let facing = sampler.facing(up);
        let start = Run::placed(cave.clone(), IVec4::new(12, 8, 12, 8), facing).unwrap();
        let ups = Flip::ALL.map(|flip| {
            let mut run = start.clone();
            let landing = run.landing(flip);
            command(&mut run, Command::Flip(flip));
            assert_eq!(Some(run.state()), landing);
            assert_eq!(-run.up().direction, facing.orientation().wall(flip));
            let view = run.slice(1.0, 0.0).pitched(-facing.pitch() as f32);
            assert!(view.up.abs_diff_eq(run.up().vector().as_vec4(), 1e-5));
            run.up()
        });
        assert_eq!(HashSet::from(ups).len(), 6);
        assert_eq!(-ups[0].direction, Direction::nearest(facing.axes()[1].as_vec4()));
    }
}

#[test]
fn the_view_tips_smoothly_in_the_plane_of_the_two_ups() {
    let mut run = hall([11, 0, 11, 7], &[]);
    run.look(Look { turn: 0.5, pitch: 0.0, twist: 0.3 }, DEFAULT_TILT);
    let first = run.slice(1.0, 0.0);
    let mut last = first;
    for tick in 0..60 {
        run.tick(if tick == 0 { Command::Flip(Flip::Ahead).into() } else { Intent::default() });
        for view in [0.25, 0.5, 0.75, 1.0].map(|between| run.slice(between, 0.0)) {
            assert!(view.up.distance(last.up) < 0.025 && view.eye.distance(last.eye) < 0.06);
            for (now, before) in [(view.forward, first.forward), (view.ana, first.ana)] {
                assert!((now.x - before.x).abs() < 1e-5 && (now.w - before.w).abs() < 1e-5);
            }
            last = view;
        }
    }
    assert!(last.up.abs_diff_eq(-Direction::Z.vector(), 1e-5));
}

#[test]
fn a_flip_asked_for_in_the_air_is_made_on_landing_or_refused_with_a_reason() {
    let answers = |wait| {
        let mut run = hall([11, 0, 19, 7], &[]);
        run.tick(Command::Flip(Flip::Ahead).into());
        hold(&mut run, Intent::default(), wait);
        assert!(!run.on_ground());
        let mut events = run.tick(Command::Flip(Flip::Left).into());
        events.extend(command(&mut run, Command::Flip(Flip::Right)));
        events.retain(|event| matches!(event, Event::FlipBegan { .. } | Event::FlipRefused(_)));
        events
    };
    let busy = Event::FlipRefused(Refusal::Busy);
    assert_eq!(answers(2), [busy, Event::FlipRefused(Refusal::Airborne)]);
    assert_eq!(answers(50), [busy, Event::FlipBegan { up: Up::from(Direction::X) }]);
}
