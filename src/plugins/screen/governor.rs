//! Chooses how many pixels to trace, to hold the frame rate.

use bevy::prelude::*;

use crate::resources::Quality;

/// WebGL2's guaranteed texture size.
const LONGEST_SIDE: f32 = 2048.0;
/// Pixels. Fewer would be a blur.
const FEWEST_PIXELS: f32 = 100_000.0;
/// Pixels. A machine that cannot trace this many loses the dearest effects.
const FEWEST_FINE_PIXELS: f32 = 350_000.0;
/// Seconds: a 60 Hz frame.
const GOAL_FRAME_TIME: f32 = 1.0 / 60.0;
/// Frames are judged by their median, so that one hitch changes nothing.
const FRAMES_JUDGED: usize = 9;
/// Seconds of good frames before trying more pixels. It doubles each time that fails.
const FIRST_RAISE_DELAY: f32 = 1.0;
const RAISE_FACTOR: f32 = 1.2;

#[derive(Resource, Clone, Debug)]
pub struct Governor {
    pixels: f32,
    fine: bool,
    weak: bool,
    /// Seconds a frame. Above [`GOAL_FRAME_TIME`] where the display will go no faster.
    goal: f32,
    frames: Vec<f32>,
    good_for: f32,
    raise_delay: f32,
    just_raised: bool,
    /// Pixels and frame time before the present run of cuts.
    before_cuts: Option<(f32, f32)>,
}

impl Governor {
    /// A weak machine, such as a phone or a software renderer, starts low and without the
    /// dearest effects.
    pub fn new(weak: bool) -> Self {
        Self {
            pixels: if weak { 230_000.0 } else { 1_000_000.0 },
            fine: !weak,
            weak,
            goal: GOAL_FRAME_TIME,
            frames: Vec::new(),
            good_for: 0.0,
            raise_delay: FIRST_RAISE_DELAY,
            just_raised: false,
            before_cuts: None,
        }
    }

    pub fn is_fine(&self, quality: Quality) -> bool {
        quality == Quality::High || (quality == Quality::Auto && self.fine)
    }

    /// The size to trace, in the shape of a `screen` of so many pixels.
    pub fn size(&self, quality: Quality, screen: Vec2) -> UVec2 {
        let pixels = match quality {
            Quality::Auto => self.pixels,
            Quality::Low => 230_400.0,
            Quality::Medium => 921_600.0,
            Quality::High => f32::INFINITY,
        };
        let screen = screen.max(Vec2::ONE);
        let scale =
            (pixels / screen.element_product()).sqrt().min(LONGEST_SIDE / screen.max_element());
        (screen * scale.min(1.0)).round().as_uvec2().max(UVec2::ONE)
    }

    /// Takes the seconds that a traced frame took on a `screen` of so many pixels.
    pub fn observe(&mut self, seconds: f32, screen: Vec2) {
        self.frames.push(seconds);
        if self.frames.len() < FRAMES_JUDGED {
            return;
        }
        self.frames.sort_by(f32::total_cmp);
        let median = self.frames[FRAMES_JUDGED / 2];
        let elapsed: f32 = self.frames.drain(..).sum();
        let most = self.size(Quality::High, screen).element_product() as f32;
        self.goal = self.goal.min(median).max(GOAL_FRAME_TIME);
        if median > self.goal * 1.2 {
            self.cut(median, most);
        } else {
            self.hold(elapsed, most);
        }
    }

    fn cut(&mut self, median: f32, most: f32) {
        self.good_for = 0.0;
        self.pixels = self.pixels.min(most);
        if std::mem::take(&mut self.just_raised) {
            self.raise_delay = (self.raise_delay * 2.0).min(60.0);
            self.pixels /= RAISE_FACTOR;
            return;
        }
        let (pixels_before, time_before) = *self.before_cuts.get_or_insert((self.pixels, median));
        if self.pixels > FEWEST_PIXELS {
            self.pixels = (self.pixels * (self.goal / median).clamp(0.4, 0.8)).max(FEWEST_PIXELS);
        } else if pixels_before > 2.0 * FEWEST_PIXELS && median > time_before * 0.9 {
            // Fewer pixels gained nothing, so the display sets the pace: give them back.
            (self.pixels, self.goal, self.before_cuts) = (pixels_before, median, None);
        } else {
            self.fine = false;
        }
    }

    fn hold(&mut self, elapsed: f32, most: f32) {
        if self.before_cuts.take().is_some() && self.pixels < FEWEST_FINE_PIXELS.min(most * 0.5) {
            self.fine = false;
        }
        self.just_raised = false;
        self.good_for += elapsed;
        if self.good_for > self.raise_delay {
            self.good_for = 0.0;
            // What took the effects away may have been a busy moment.
            self.fine |= !self.weak
                && self.pixels >= (3.0 * FEWEST_FINE_PIXELS).min(most).max(FEWEST_FINE_PIXELS);
            self.just_raised = self.pixels < most;
            self.pixels = (self.pixels * RAISE_FACTOR).min(most.max(self.pixels));
        }
    }
}
