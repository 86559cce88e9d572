//! The resolution, against machines that are only arithmetic.

use bevy::prelude::*;
use katabasis::{plugins::screen::Governor, resources::Quality};

const SCREEN: Vec2 = Vec2::new(1920.0, 1080.0);

/// The second half of a run.
struct Settled {
    /// The share of frames that missed a refresh.
    late: f32,
    fewest_pixels: u32,
}

/// Runs 3,600 frames on a machine that traces so many pixels a second, and whose frames wait for a
/// display of `refresh` Hz.
fn run(governor: &mut Governor, pixels_a_second: f32, refresh: f32) -> Settled {
    let frames = (0..3600).map(|_| {
        let pixels = pixels(governor);
        let refreshes = (pixels as f32 / pixels_a_second * refresh).ceil();
        governor.observe(refreshes / refresh, SCREEN);
        (refreshes > 1.0, pixels)
    });
    let (late, pixels): (Vec<_>, Vec<_>) = frames.skip(1800).unzip();
    Settled {
        late: late.into_iter().filter(|&late| late).count() as f32 / 1800.0,
        fewest_pixels: pixels.into_iter().min().unwrap(),
    }
}

fn pixels(governor: &Governor) -> u32 {
    governor.size(Quality::Auto, SCREEN).element_product()
}

#[test]
fn a_fast_machine_rises_to_every_pixel() {
    let mut governor = Governor::new(true);
    assert!(pixels(&governor) < 300_000);
    assert_eq!(run(&mut governor, 1e9, 60.0).fewest_pixels, 1920 * 1080);
}

#[test]
fn a_slow_machine_holds_the_frame_rate_with_most_of_the_pixels_that_it_can_trace() {
    for (can_trace, fine) in [(130_000, false), (300_000, false), (700_000, true)] {
        let mut governor = Governor::new(false);
        let Settled { late, fewest_pixels } = run(&mut governor, can_trace as f32 * 60.0, 60.0);
        assert!(late < 0.02 && fewest_pixels > can_trace * 4 / 5, "{late} {fewest_pixels}");
        assert_eq!(governor.is_fine(Quality::Auto), fine, "at {can_trace}");
    }
}

/// Only a try at fewer pixels can tell a slow display from a slow machine. It must be brief, and
/// end with the pixels and the effects that it began with.
#[test]
fn a_slow_display_costs_pixels_for_under_two_seconds() {
    let mut governor = Governor::new(false);
    let at_first = pixels(&governor);
    let reduced = (0..3600).filter(|_| {
        governor.observe(1.0 / 30.0, SCREEN);
        pixels(&governor) < at_first || !governor.is_fine(Quality::Auto)
    });
    assert!(reduced.count() < 60);
    assert_eq!(pixels(&governor), 1920 * 1080);
}

#[test]
fn a_hitch_costs_no_pixels() {
    let mut governor = Governor::new(false);
    run(&mut governor, 1e9, 60.0);
    for frame in 0..600 {
        governor.observe(if frame % 20 == 0 { 0.5 } else { 1.0 / 60.0 }, SCREEN);
        assert_eq!(pixels(&governor), 1920 * 1080);
    }
}

#[test]
fn no_screen_overflows_webgl_or_is_traced_at_no_size() {
    let governor = Governor::new(false);
    for quality in [Quality::Auto, Quality::Low, Quality::Medium, Quality::High] {
        for screen in [[0.0, 0.0], [1442.0, 3202.0], [7680.0, 400.0], [9000.0, 1.0]] {
            let size = governor.size(quality, screen.into());
            assert!(size.min_element() >= 1 && size.max_element() <= 2048, "{screen:?}: {size}");
        }
    }
}
