//! The resolution, against machines that are only arithmetic.

use bevy::prelude::*;
use katabasis::{plugins::screen::Governor, resources::Quality};

const SCREEN: Vec2 = Vec2::new(1920.0, 1080.0);

/// Runs a minute of frames that wait for a display of `refresh` Hz. Gives the share of them that
/// were late, in the second half.
fn run(governor: &mut Governor, pixels_a_second: f32, refresh: f32) -> f32 {
    let frames = (0..3600).map(|_| {
        let pixels = governor.size(Quality::Auto, SCREEN).element_product() as f32;
        let refreshes = (pixels / pixels_a_second * refresh).ceil();
        governor.observe(refreshes / refresh, SCREEN);
        refreshes > 1.0
    });
    frames.skip(1800).filter(|&late| late).count() as f32 / 1800.0
}

#[test]
fn a_fast_machine_rises_to_every_pixel() {
    let mut governor = Governor::new(true);
    run(&mut governor, 1e9, 60.0);
    assert_eq!(governor.size(Quality::Auto, SCREEN), SCREEN.as_uvec2());
}

#[test]
fn a_slow_machine_holds_the_frame_rate_with_most_of_the_pixels_that_it_can_trace() {
    let mut governor = Governor::new(false);
    assert!(run(&mut governor, 300_000.0 * 60.0, 60.0) < 0.02);
    assert!(governor.size(Quality::Auto, SCREEN).element_product() > 180_000);
    assert!(!governor.is_fine(Quality::Auto));
}

#[test]
fn a_slow_display_costs_no_pixels() {
    let mut governor = Governor::new(false);
    run(&mut governor, 1e9, 30.0);
    assert_eq!(
        (governor.size(Quality::Auto, SCREEN), governor.is_fine(Quality::Auto)),
        (SCREEN.as_uvec2(), true)
    );
}

#[test]
fn no_screen_overflows_webgl_or_is_traced_at_no_size() {
    let governor = Governor::new(false);
    assert_eq!(governor.size(Quality::High, Vec2::new(1442.0, 3202.0)).max_element(), 2048);
    assert_eq!(governor.size(Quality::Auto, Vec2::ZERO), UVec2::ONE);
}
