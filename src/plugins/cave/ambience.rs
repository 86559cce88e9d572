//! The cave: a slow chord, moving air, drips, and the crystal's hum.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;
use rules::level::World;

use super::world::CaveWorld;
use crate::plugins::{
    screen::Viewing,
    sound::{
        Ambience, Chord, CurrentAmbience, Hiss, Note, Notes, STEP, Soundscape, Stereo, Tone, drift,
        ease, pitch,
    },
};

/// Voxels away at which the hum is half as loud.
const HUM_REACH: f32 = 14.0;
/// Voxels in w over which the hum takes on most of a side's timbre.
const HUM_DEPTH: f32 = 3.0;
/// Each partial's step of the scale, and its gain with the crystal to kata, in the slice and to
/// ana: low and hollow, plain, then high and glassy. The chord keeps off these steps.
const HUM: [(i32, [f32; 3]); 7] = [
    (-5, [0.9, 0.0, 0.0]),
    (-2, [0.9, 0.0, 0.0]),
    (0, [0.6, 1.0, 0.25]),
    (5, [0.0, 0.5, 0.5]),
    (8, [0.0, 0.08, 0.5]),
    (11, [0.0, 0.0, 0.25]),
    (13, [0.0, 0.0, 0.14]),
];

/// `crystal` is in voxels from the eye, as (right, up, forward, ana).
pub fn near(crystal: Vec4) -> Ambience {
    Ambience {
        world: World::Cave,
        start: || Box::new(Cavern::new()),
        echo: 0.16,
        readings: crystal,
    }
}

pub fn follow_crystal(
    world: Res<CaveWorld>,
    viewing: Res<Viewing>,
    mut heard: ResMut<CurrentAmbience>,
) {
    heard.0 = Some(near(
        world
            .run()
            .slice(viewing.between_ticks, viewing.viewpoint.swing)
            .locate(world.run().cave().crystal_centre()),
    ));
}

struct Cavern {
    chord: Chord,
    air: Hiss,
    drips: Notes,
    hum: Hum,
}

impl Cavern {
    fn new() -> Self {
        Self {
            chord: Chord::new(&[-7, -3, -1, 1, 2, 3, 4]),
            air: Hiss::new(1, 1.6),
            drips: Notes::new(1),
            hum: Hum::default(),
        }
    }

    /// A drop, and the pool's faint ring after it.
    fn drip(&mut self) {
        let random = &mut self.drips.random;
        let hz = pitch(random.random_range(7..14));
        let (gain, pan) = (random.random_range(0.03..0.08), random.random_range(-0.9..0.9));
        self.drips.add(Note::drop(hz * 0.8, gain).panned(pan));
        self.drips.add(Note::tone(hz, gain * 0.3, 0.9).after(0.03).panned(pan));
    }
}

impl Soundscape for Cavern {
    fn play(&mut self, crystal: Option<Vec4>, seconds: f64, gain: f32, out: &mut Stereo) {
        self.chord.play(seconds, 0.04 * gain, out);
        let gust = drift(1, 0.11, seconds);
        self.air.play(180.0 + 260.0 * gust, (0.003 + 0.007 * gust) * gain, 0.0, out);
        if self.drips.chance(0.55) {
            self.drip();
        }
        self.drips.play(gain, out);
        if let Some(crystal) = crystal.filter(|crystal| crystal.length().is_finite()) {
            self.hum.follow(crystal);
        }
        self.hum.play(gain, out);
    }
}

#[derive(Default)]
struct Hum {
    partials: [Tone; HUM.len()],
    nearness: f32,
    pan: f32,
    /// From −1, far to kata, to 1, far to ana.
    side: f32,
    /// Radians.
    waver: f32,
}

impl Hum {
    fn follow(&mut self, crystal: Vec4) {
        // The 1 keeps the bearing steady when the crystal lies straight along w.
        let bearing = crystal.truncate() / crystal.truncate().length().hypot(1.0);
        let facing = 0.85 + 0.15 * bearing.z;
        ease(&mut self.nearness, facing / (1.0 + crystal.length() / HUM_REACH), 0.08);
        ease(&mut self.pan, 0.92 * bearing.x, 0.05);
        ease(&mut self.side, crystal.w / crystal.w.hypot(HUM_DEPTH), 0.08);
    }

    /// Like a string being tuned, it wavers until the crystal is in the slice: fast to ana, slowly
    /// to kata.
    fn play(&mut self, gain: f32, out: &mut Stereo) {
        let (far, waver_hz) = if self.side > 0.0 { (2, 5.5) } else { (0, 1.8) };
        let off = self.side.abs();
        self.waver = (self.waver + waver_hz * TAU * STEP) % TAU;
        let gain = 0.085 * gain * self.nearness * (1.0 + 0.4 * off * self.waver.sin());
        for (tone, (step, gains)) in self.partials.iter_mut().zip(HUM) {
            tone.play(
                pitch(step),
                gain * (gains[1] * (1.0 - off) + gains[far] * off),
                self.pan,
                out,
            );
        }
    }
}
