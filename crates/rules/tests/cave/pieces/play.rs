//! Random play among pieces: what is shown, told and promised.

use std::collections::HashSet;

use katabasis_rules::{TICK_HZ, cave::*};

use super::PIECE_CAVES;
use crate::{fixtures::*, naive::Naive};

/// Plays each cave, and calls `check` after every tick. The pilot and the monkey take turns, since
/// the monkey alone seldom gets past a gate.
fn play<T: Default>(mut check: impl FnMut(u64, &Run, &[Event], &mut T)) {
    for (index, cave) in (0..).zip(PIECE_CAVES.iter()) {
        for seed in [index, index + 100] {
            let (mut run, mut memory) = (Run::new(cave.clone()), T::default());
            let (mut monkey, mut pilot) = (Monkey::new(seed), Pilot::default());
            while !run.won() && run.ticks() < 40 * TICK_HZ {
                let events = match run.ticks() / 100 % 3 == 0 && run.advice().is_some() {
                    true => run.tick(pilot.intent(&run)),
                    false => monkey.tick(&mut run),
                };
                check(seed, &run, &events, &mut memory);
            }
        }
    }
}

/// The run after five seconds with nothing pressed.
fn idled(run: &Run) -> Run {
    let mut run = run.clone();
    hold(&mut run, Intent::default(), 5 * TICK_HZ);
    run
}

fn assert_shows_its_state(seed: u64, run: &Run) {
    let (shown, arrangement) = (run.shown_pieces(1.0), run.state().arrangement);
    assert!(run.is_settled() && run.on_ground(), "seed {seed}");
    let pearls = Vec::from_iter(shown.pearls.into_iter().flatten());
    let places = Vec::from_iter(pearls.iter().map(|pearl| pearl.at));
    assert_eq!(
        places,
        Vec::from_iter(arrangement.pearls().map(|at| at.centre.as_vec4())),
        "seed {seed}"
    );
    assert!(pearls.iter().all(|pearl| pearl.is != PearlState::Falling), "seed {seed}");
    let opened = Sign::ALL.map(|sign| f32::from(arrangement.open.contains(sign)));
    assert_eq!(shown.opened, opened, "seed {seed}");
}

#[test]
fn what_is_shown_catches_up_with_the_rules() {
    let mut lags = 0;
    play(|seed, run, _, ()| {
        if !run.is_settled() && (run.won() || run.ticks().is_multiple_of(10)) {
            assert_shows_its_state(seed, &idled(run));
            lags += 1;
        }
    });
    assert!(lags > 500, "{lags}");
}

#[test]
fn undo_puts_back_the_pearls_and_signs_at_once() {
    let (mut shut, mut moved) = (0, 0);
    play(|seed, run, events, past: &mut Vec<CaveState>| {
        if let Some(before) = past.last().filter(|_| events.contains(&Event::Undone)) {
            assert_shows_its_state(seed, run);
            let [before, now] = [before.arrangement, run.state().arrangement];
            let mut earlier = past.iter().copied().chain([run.cave().start()]);
            assert!(earlier.any(|at| at.arrangement == now), "seed {seed}");
            shut += u32::from(before.open != now.open);
            moved += u32::from(before.pearls().ne(now.pearls()));
        }
        past.push(run.state());
    });
    assert!(shut > 20 && moved > 20, "{shut} shut a sign, {moved} moved a pearl");
}

#[test]
fn the_eye_is_never_in_a_gate_shown_shut_or_a_solid_veil() {
    let (mut in_gates, mut in_veils) = (0, 0);
    play(|seed, run, _, ()| {
        for (between, swing) in [(0.0, 0.0), (0.5, 0.0), (1.0, 0.0), (0.2, 0.5), (0.7, 1.0)] {
            let (shown, eye) = (run.shown_pieces(between), run.slice(between, swing).eye);
            let is_solid = match run.cave().grid().get(eye.floor().as_ivec4()) {
                Voxel::Gate(sign) => {
                    in_gates += 1;
                    !shown.is_open(sign)
                }
                Voxel::Veil(ups) => {
                    in_veils += 1;
                    shown.ups.iter().any(|&up| ups.contains(up.name))
                }
                voxel => voxel == Voxel::Rock,
            };
            assert!(!is_solid, "seed {seed}, tick {}, {eye}", run.ticks());
        }
    });
    assert!(in_gates > 1000 && in_veils > 1000, "{in_gates} in gates, {in_veils} in veils");
}

#[test]
fn each_sign_is_told_once_as_it_is_shown_to_open() {
    let (mut keys, mut sockets) = (0, 0);
    play(|seed, run, events, told: &mut Option<Signs>| {
        let told = told.get_or_insert(run.cave().start().arrangement.open);
        for &event in events {
            match event {
                Event::Undone => *told = run.state().arrangement.open,
                Event::Opened(sign) => {
                    assert!(!told.contains(sign), "seed {seed}");
                    *told = *told | sign.into();
                    keys += u32::from(events.contains(&Event::KeyTaken(sign)));
                    sockets += u32::from(events.contains(&Event::PearlCaught(sign)));
                }
                Event::KeyTaken(sign) => assert!(!told.contains(sign), "seed {seed}"),
                _ => {}
            }
        }
        let shown = run.shown_pieces(1.0);
        assert!(Sign::ALL.iter().all(|&it| told.contains(it) || !shown.is_open(it)), "seed {seed}");
        assert!(told.without(run.state().arrangement.open).is_empty(), "seed {seed}");
        assert!(!run.is_settled() || *told == run.state().arrangement.open, "seed {seed}");
    });
    assert!(keys > 20 && sockets > 20, "{keys} keys, {sockets} sockets");
}

#[test]
fn a_flip_does_what_its_preview_says() {
    let (mut made, mut by_veils, mut by_rock) = (0, 0, 0);
    play(|seed, run, _, seen: &mut HashSet<CaveState>| {
        let Some(run) = run.ticks().is_multiple_of(400).then(|| idled(run)) else { return };
        if run.won() || !seen.insert(run.state()) {
            return;
        }
        for wall in run.up().direction.across() {
            let (mut run, preview) = (run.clone(), run.preview(Up::from(-wall)));
            let events = command(&mut run, flip_onto(wall));
            match preview {
                Ok(FlipPreview { steps_aside, top, landing }) => {
                    let stepped = events.iter().any(|event| matches!(event, Event::Stepped(_)));
                    assert_eq!((run.state(), stepped), (landing, steps_aside), "seed {seed}");
                    assert!(
                        run.trail()
                            .ends_with(&[top.centre, landing.stance.centre].map(|at| at.as_vec4())),
                        "seed {seed}"
                    );
                    made += 1;
                }
                Err(refusal) => {
                    assert_eq!(events, [Event::FlipRefused(refusal)], "seed {seed}");
                    let flip = Move::Flip(Up::from(-wall));
                    assert_eq!(Naive::new(run.cave()).after(run.state(), flip), None);
                    *(if refusal == Refusal::NoRoom { &mut by_rock } else { &mut by_veils }) += 1;
                }
            }
        }
    });
    assert!(made > 200 && by_veils > 20 && by_rock > 20, "{made}, {by_veils}, {by_rock}");
}

#[test]
fn the_pilot_wins_at_par() {
    for (seed, cave) in (0..).zip(PIECE_CAVES.iter()).filter(|(_, cave)| cave.par().is_some()) {
        for looking in [false, true] {
            let mut run = Run::new(cave.clone());
            fly(&mut run, looking);
            assert_eq!((run.won(), Some(run.flips())), (true, cave.par()), "seed {seed}");
        }
    }
}
