use glam::Vec2;
use katabasis_rules::flatland::{Flatland, Input, Stage, room};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const DT: f32 = 1.0 / 60.0;

fn hold(lesson: &mut Flatland, walk: f32, turn: f32, seconds: f32) -> Stage {
    (0..(seconds / DT) as usize).for_each(|_| lesson.step(Input { walk, turn }, DT));
    lesson.stage()
}

/// Seconds to finish by obeying the hint, looking at it only every `glance` seconds.
fn obey(lesson: &mut Flatland, glance: f32) -> f32 {
    let glances = (1..=(60.0 / glance) as u16).find(|_| {
        let Input { walk, turn } = lesson.hint();
        hold(lesson, walk, turn, glance) == Stage::Done
    });
    f32::from(glances.unwrap_or_else(|| panic!("stuck: {lesson:?}"))) * glance
}

#[test]
fn a_play_through_meets_every_beat_in_order() {
    let mut lesson = Flatland::default();
    assert_eq!(hold(&mut lesson, 1.0, 0.0, 1.0), Stage::Walk);
    assert_eq!(hold(&mut lesson, 1.0, 0.0, 1.0), Stage::Turn);
    assert_eq!(hold(&mut lesson, 0.0, 1.0, 1.5), Stage::Turn);
    assert_eq!(hold(&mut lesson, 0.0, 1.0, 0.8), Stage::GoRound);
    assert_eq!(hold(&mut lesson, 1.0, 0.0, 1.2), Stage::GoRound);
    assert_eq!(hold(&mut lesson, 0.0, -1.0, 2.3), Stage::GoRound);
    assert_eq!(hold(&mut lesson, 1.0, 0.0, 1.0), Stage::Reach);
    assert_eq!(hold(&mut lesson, 0.0, -1.0, 1.1), Stage::Reach);
    assert!(!lesson.is_done());
    hold(&mut lesson, 1.0, 0.0, 2.0);
    assert!(lesson.is_done());
    assert_eq!(hold(&mut lesson, -1.0, 0.0, 5.0), Stage::Done);
}

#[test]
fn walking_alone_never_passes_the_wall() {
    let mut lesson = Flatland::default();
    (0..100).for_each(|_| lesson.step(Input { walk: 1.0, turn: 0.0 }, 5.0));
    assert_eq!(lesson.stage(), Stage::Turn);
    assert!(lesson.plane().through.x < 0.0);
}

#[test]
fn turning_waits_for_the_wall() {
    let mut lesson = Flatland::default();
    hold(&mut lesson, 0.0, 1.0, 3.0);
    assert_eq!(lesson, Flatland::default());
}

#[test]
fn a_slow_reader_of_hints_finishes_in_half_a_minute() {
    let seconds = obey(&mut Flatland::default(), 0.35);
    assert!(seconds < 30.0, "{seconds}");
}

#[test]
fn the_hint_finishes_the_lesson_after_any_wandering() {
    for seed in 0..500 {
        let mut dice = Pcg32::seed_from_u64(seed);
        let mut lesson = Flatland::default();
        for _ in 0..dice.random_range(0..60) {
            let [walk, turn] = [(); 2].map(|()| dice.random_range(-1..=1) as f32);
            hold(&mut lesson, walk, turn, dice.random_range(0.1..3.0));
            let place = lesson.plane().through;
            assert!(place.abs().cmplt(room::HALF_SIZE).all(), "seed {seed}");
            // Wedged between two things, it may overlap one by a step.
            assert!(room::nearest_clear_place(place).distance(place) < 0.04, "seed {seed}");
        }
        let seconds = obey(&mut lesson, 0.11);
        assert!(seconds < 30.0, "seed {seed}: {seconds}");
    }
}

#[test]
fn wild_input_does_no_harm() {
    let mut lesson = Flatland::default();
    hold(&mut lesson, 1.0, 0.0, 2.0);
    let before = lesson.plane().through;
    for wild in [f32::NAN, f32::INFINITY, f32::MIN] {
        lesson.step(Input { walk: wild, turn: wild }, DT);
        lesson.step(Input { walk: 1.0, turn: 1.0 }, wild);
    }
    assert!(lesson.plane().along.angle_to(Vec2::X).abs() < 0.1);
    assert!(lesson.plane().through.distance(before) < 0.1);
}
