//! The body, the aids and the tapes, in caves whose flips change frame.

use std::sync::Arc;

use glam::{DVec4, IVec4, Mat4, Vec3};
use katabasis_rules::{
    TICK, TICK_HZ, Ticks,
    cave::*,
    level::Level,
    replay::{Outcome, Recording, Replay, Source},
    space::Slice,
};

use crate::{
    fixtures::*,
    naive::{Naive, points},
    random::{piece_caves, plain_caves, point_near},
};

fn caves(lattice: Lattice) -> impl Iterator<Item = &'static Arc<Cave>> {
    plain_caves(lattice).iter().chain(piece_caves(lattice))
}

/// Each cave three times, since one play makes only a few flips.
fn caves_thrice(lattice: Lattice) -> impl Iterator<Item = &'static Arc<Cave>> {
    caves(lattice).flat_map(|cave| [cave; 3])
}

/// Plays a cave, and calls `check` after every tick. The pilot and the monkey take turns, since the
/// monkey alone seldom finds room to flip or gets past a gate.
fn play(cave: &Arc<Cave>, seed: u64, mut check: impl FnMut(&Run, &[Event])) -> Run {
    let (mut run, mut monkey) = (Run::new(cave.clone()), Monkey::new(seed));
    let mut pilot = Pilot::default();
    while !run.won() && run.ticks() < 30 * TICK_HZ {
        let events = match run.ticks() / 100 % 4 == 3 && run.advice().is_some() {
            true => run.tick(pilot.intent(&run)),
            false => monkey.tick(&mut run),
        };
        check(&run, &events);
    }
    run
}

/// The run after five seconds with nothing pressed.
fn idled(run: &Run) -> Run {
    let mut run = run.clone();
    hold(&mut run, Intent::default(), 5 * TICK_HZ);
    run
}

#[test]
fn whatever_is_pressed_the_body_makes_solver_moves_and_undo_takes_them_back() {
    for lattice in LATTICES {
        let (mut wins, mut flips, mut undos) = (0, 0, 0);
        for (seed, cave) in (0..).zip(caves_thrice(lattice)) {
            let rules = Naive::new(cave);
            // Each state so far, with the flips that led to it.
            let mut trail = vec![(rules.start(), 0)];
            let mut up = cave.start().stance.up;
            play(cave, seed, |run, events| {
                let now = (naive_state(&rules, cave.terrain(), run.state()), run.flips());
                for &event in events {
                    let (at, made) = trail[trail.len() - 1];
                    let after = |action| rules.after(at, naive_action(&rules, up, action)).unwrap();
                    match event {
                        Event::Stepped(way) => trail.push((after(Move::Step(way)), made)),
                        Event::FlipBegan { up } => {
                            trail.push((after(Move::Flip(up)), made + 1));
                            flips += 1;
                        }
                        Event::Undone => {
                            let back = trail.iter().rposition(|&then| then == now);
                            trail.truncate(back.expect("an undo goes where it has been") + 1);
                            assert_eq!(run.facing().up(), run.up());
                            undos += 1;
                        }
                        Event::Won => {
                            assert!(rules.wins(at) && made >= cave.par().unwrap(), "{cave:?}");
                            wins += 1;
                        }
                        _ => {}
                    }
                }
                assert_eq!(trail.last(), Some(&now), "{cave:?}");
                if run.on_ground() && run.is_settled() {
                    assert_eq!(run.trapped(), cave.cost(run.state()).is_none());
                }
                up = run.up();
            });
        }
        assert!(wins > 5 && flips > 60 && undos > 15, "{wins} wins, {flips} flips, {undos} undos");
    }
}

fn assert_eye_is_clear(run: &Run) {
    for (between, swing) in [(0.5, 0.0), (1.0, 0.0), (0.2, 0.5), (0.7, 1.0)] {
        let (shown, Slice { eye, right, up, forward, ana }) =
            (run.shown_pieces(between), run.slice(between, swing));
        let axes = Mat4::from_cols(right, up, forward, ana);
        assert!((axes * axes.transpose()).abs_diff_eq(Mat4::IDENTITY, 1e-4));
        assert!(axes.determinant() > 0.0);
        let is_solid = match run.cave().cells().kind_at(eye.as_dvec4()) {
            Voxel::Gate(sign) => !shown.is_open(sign),
            Voxel::Veil(ups) => shown.ups.iter().any(|up| ups.contains(up.name)),
            kind => kind == Voxel::Rock,
        };
        assert!(!is_solid, "{eye} at tick {} in {:?}", run.ticks(), run.cave());
        // Only the voxels are sure to be clear, so an eye that strays from them is clear by luck.
        let terrain = run.cave().terrain();
        let voxel = terrain.frame(run.up()).to_grid(eye.as_dvec4()).floor().as_ivec4();
        let has_strayed = run.on_ground() && terrain.is_solid(run.state(), voxel);
        assert!(!has_strayed, "{eye} under {} in {:?}", run.up(), run.cave());
    }
}

#[test]
fn the_eye_is_never_in_a_solid_cell_and_never_jumps() {
    for lattice in LATTICES {
        let mut changes_of_frame = 0;
        for (seed, cave) in (100..).zip(caves_thrice(lattice)) {
            let (mut last, mut frame) = (Run::new(cave.clone()).slice(1.0, 0.0), 0);
            play(cave, seed, |run, events| {
                assert_eye_is_clear(run);
                let now = run.slice(1.0, 0.0);
                if !events.contains(&Event::Undone) {
                    // In a flip the hop is fastest, and otherwise a fall or a drop of two is.
                    let most = if run.flip_progress().is_some() { 0.5 } else { 0.7 };
                    let moved = now.eye.distance(last.eye);
                    assert!(moved < most, "{moved} at tick {} in {cave:?}", run.ticks());
                    assert!(run.slice(0.0, 0.0).eye.distance(last.eye) < 1e-2);
                    changes_of_frame += u32::from(frame != run.up().frame());
                }
                (last, frame) = (now, run.up().frame());
            });
        }
        assert!(changes_of_frame > 40, "{changes_of_frame}");
    }
}

#[test]
fn the_eye_stays_under_a_low_roof_on_the_way_down_a_stair() {
    // The eye's offset from the body's centre line lies most nearly along this up.
    let name = up("+a");
    let mut drops = 0;
    for seed in 0..12 {
        let centre = DVec4::splat(12.0);
        let end = point_near(&mut rng(seed), centre - name.vector() * 6.0, 7.0);
        let tube = Form::Tube { from: centre, to: end, radius: 3.6 + seed as f64 % 3.0 * 0.2 };
        let mut file = hall_file(Lattice::TwentyFour, &[]);
        (file.shapes[0], file.start.y) = (Shape::Air(tube), 10);
        let cave = build(&file);
        let (up, mut sampler) = (cave.terrain().up_named(name).unwrap(), Sampler::new(&cave, seed));
        for _ in 0..60 {
            let mut run = Run::placed(cave.clone(), IVec4::splat(12), sampler.facing(up)).unwrap();
            for _ in 0..2 * TICK_HZ {
                let before = run.state();
                run.tick(Intent { walk: Vec3::Y, command: None });
                drops += u32::from(before.height_above(run.state()) > 0);
                assert_eye_is_clear(&run);
            }
        }
    }
    assert!(drops > 100, "{drops}");
}

#[test]
fn the_view_moves_smoothly_through_every_flip_and_ends_upright() {
    for lattice in LATTICES {
        let cave = build(&hall_file(lattice, &[]));
        let mut sampler = Sampler::new(&cave, 1);
        for &from in cave.terrain().ups() {
            let start = Run::placed(cave.clone(), IVec4::splat(12), sampler.facing(from)).unwrap();
            for to in cave.terrain().flips_from(from) {
                let (mut run, mut last) = (start.clone(), start.slice(1.0, 0.0));
                run.tick(Command::FlipTo(to.name).into());
                for _ in 0..3 * TICK_HZ {
                    for view in [0.25, 0.5, 0.75, 1.0].map(|between| run.slice(between, 0.0)) {
                        assert!(view.eye.distance(last.eye) < 0.13, "{from} to {to}");
                        let turns =
                            [view.up - last.up, view.forward - last.forward, view.ana - last.ana];
                        assert!(turns.iter().all(|turn| turn.length() < 0.03), "{from} to {to}");
                        last = view;
                    }
                    run.tick(Intent::default());
                }
                let level = last.pitched(-run.facing().pitch() as f32);
                assert!(level.up.abs_diff_eq(to.vector().as_vec4(), 1e-5), "{from} to {to}");
            }
        }
    }
}

#[test]
fn a_flip_does_what_its_preview_says_and_undo_takes_it_back() {
    for lattice in LATTICES {
        let (mut made, mut aside, mut refused) = (0, 0, 0);
        for (seed, cave) in (200..).zip(caves_thrice(lattice)) {
            play(cave, seed, |run, _| {
                let Some(before) = (run.ticks() % 500 == 50).then(|| idled(run)) else { return };
                for up in before.flips_from_here().filter(|_| !before.won()) {
                    let mut run = before.clone();
                    let events = command(&mut run, Command::FlipTo(up.name));
                    let FlipPreview { steps_aside, top, landing } = match before.preview(up) {
                        Ok(preview) => preview,
                        Err(refusal) => {
                            assert_eq!(events, [Event::FlipRefused(refusal)], "{cave:?}");
                            refused += 1;
                            continue;
                        }
                    };
                    let stepped = events.iter().any(|event| matches!(event, Event::Stepped(_)));
                    assert_eq!((run.state(), stepped), (landing, steps_aside), "{cave:?}");
                    let places = [top, landing.stance].map(|it| cave.terrain().place(it).as_vec4());
                    assert!(run.trail().ends_with(&places));
                    (made, aside) = (made + 1, aside + u32::from(steps_aside));
                    if !steps_aside && !run.won() {
                        run.tick(Command::Undo.into());
                        let all =
                            |it: &Run| (it.state(), it.flips(), it.facing(), it.trail().len());
                        assert_eq!(all(&run), all(&before));
                    }
                }
            });
        }
        assert!(made > 50 && aside > 10 && refused > 10, "{made}, {aside}, {refused}");
    }
}

#[test]
fn the_pilot_wins_at_par_and_its_replay_proves_it_from_text() {
    for lattice in LATTICES {
        let winnable = Vec::from_iter(caves(lattice).filter(|cave| cave.par().is_some()));
        assert!(winnable.len() > 10);
        for (cave, looking) in winnable.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let mut run = Run::new(cave.clone());
            fly(&mut run, looking);
            assert_eq!((run.won(), Some(run.flips())), (true, cave.par()), "{cave:?}");
            let replay = Replay {
                level_code: None,
                level: Source::File("mine".into()),
                fingerprint: cave.fingerprint(),
                recording: Recording::Cave(run.tape().clone()),
                guided: false,
            };
            let read = Replay::read(replay.to_text().as_bytes()).unwrap();
            let level = Level::read(cave.file().to_ron().as_bytes()).unwrap().build().unwrap();
            let won = Outcome::Cave { time: Ticks(run.ticks()), flips: run.flips(), guided: false };
            assert_eq!((read.verify(&level), read), (Ok(won), replay));
        }
    }
}

#[test]
fn any_play_replays_exactly() {
    let seen =
        |run: &Run| (run.state(), run.flips(), run.slice(1.0, 0.0).eye, run.shown_pieces(1.0));
    for (seed, cave) in (300..).zip(LATTICES.into_iter().flat_map(caves)) {
        let mut sights = Vec::new();
        let run = play(cave, seed, |run, _| sights.push(seen(run)));
        let tape = postcard::from_bytes(&postcard::to_vec(run.tape()).unwrap()).unwrap();
        let mut playback = Playback::new(cave.clone(), tape).unwrap();
        for sight in sights {
            playback.tick();
            assert_eq!(seen(playback.run()), sight);
        }
        assert!(playback.ended() && playback.run().won() == run.won());
    }
}

fn shown_pearls(run: &Run) -> Vec<ShownPearl> {
    run.shown_pieces(1.0).pearls.into_iter().flatten().collect()
}

#[test]
fn shown_pearls_catch_up_with_the_rules_without_jumping() {
    for lattice in LATTICES {
        let mut lags = 0;
        for (seed, cave) in (400..).zip(piece_caves(lattice).iter().cycle().take(24)) {
            let mut last = shown_pearls(&Run::new(cave.clone()));
            play(cave, seed, |run, events| {
                for (now, last) in shown_pearls(run).into_iter().zip(&mut last) {
                    // A hurried pearl falls at 64 voxels a second, and may still be rolling.
                    let is_near = now.at.distance(last.at) < 64.0 * TICK as f32 + 0.25;
                    assert!(is_near || events.contains(&Event::Undone), "{cave:?}");
                    *last = now;
                }
                if run.is_settled() || !run.ticks().is_multiple_of(20) {
                    return;
                }
                let run = idled(run);
                let arrangement = run.state().arrangement;
                assert!(run.is_settled() && run.on_ground(), "{cave:?}");
                for (shown, pearl) in shown_pearls(&run).into_iter().zip(arrangement.pearls()) {
                    let place = cave.terrain().pearl_place(pearl).as_vec4();
                    assert!(shown.at.abs_diff_eq(place, 1e-3), "{cave:?}");
                    assert_eq!(shown.is, PearlState::at_rest(cave.terrain(), run.state(), pearl));
                }
                let opened = Sign::ALL.map(|sign| f32::from(arrangement.open.contains(sign)));
                assert_eq!(run.shown_pieces(1.0).opened, opened, "{cave:?}");
                lags += 1;
            });
        }
        assert!(lags > 30, "{lags}");
    }
}

#[test]
fn a_pearl_that_rolls_into_a_socket_is_told_of_like_one_that_falls_in() {
    for lattice in LATTICES {
        let mut rolled_in = 0;
        for pearl in points(IVec4::new(14, 2, 2, 2), IVec4::new(16, 3, 4, 3)) {
            let socket = Shape::Socket(Sign::Sun, block([12, 1, 1, 1], [14, 6, 6, 6]));
            let file = slot_file(lattice, pearl, &[socket]);
            let start = Run::new(build(&file));
            let terrain = start.cave().terrain();
            let caught =
                |at: CaveState| terrain.sockets_at(at.arrangement.pearls().next().unwrap());
            for up in start.flips_from_here().filter(|_| caught(start.state()).is_empty()) {
                let mut run = start.clone();
                let events = command(&mut run, Command::FlipTo(up.name));
                let told = events.iter().filter(|it| matches!(it, Event::PearlCaught(_))).count();
                assert_eq!(told, usize::from(!caught(run.state()).is_empty()), "{up}, {file:?}");
                let top = terrain.before_fall(start.state(), Move::Flip(up));
                rolled_in += u32::from(top.is_some_and(|top| !caught(top).is_empty()));
            }
        }
        assert!(rolled_in > 0, "{lattice}");
    }
}

#[test]
fn an_edit_that_moves_the_turned_frames_keeps_the_body_the_pearl_and_the_view() {
    for lattice in LATTICES {
        let pockets = [[1.0, 19.0, 1.0, 19.0], [19.0, 1.0, 19.0, 19.0], [1.0, 19.0, 19.0, 1.0]];
        let [before, after] = [&[][..], &pockets.map(|at| Shape::Air(ball(at, 1.5)))]
            .map(|shapes| build(&slot_file(lattice, IVec4::new(14, 2, 2, 2), shapes)));
        let frames = || before.cells().frames().iter().zip(after.cells().frames()).skip(1);
        assert!(frames().all(|(old, new)| old != new));
        assert!(frames().any(|(old, new)| old.basis != new.basis));
        let start = Run::new(before.clone());
        for up in start.flips_from_here() {
            let mut run = start.clone();
            run.look(Look { turn: 0.7, pitch: 0.2, twist: 0.4 }, DEFAULT_TILT);
            command(&mut run, Command::FlipTo(up.name));
            let carried = run.carried_into(after.clone()).unwrap();
            assert_eq!(carried.up().name, up.name);
            let [old, new] = [&run, &carried].map(|run| {
                let view = run.slice(1.0, 0.0);
                [run.place(), shown_pearls(run)[0].at, view.eye, view.forward, view.ana]
            });
            assert!(old.iter().zip(new).all(|(old, new)| old.abs_diff_eq(new, 1e-4)), "{up}");
        }
        let other = LATTICES.into_iter().find(|&other| other != lattice).unwrap();
        assert!(start.carried_into(build(&hall_file(other, &[]))).is_none());
    }
}
