//! The lake: lapping water, the rush of the bow, the motor and the hull's creak.

use std::{array, f32::consts::TAU};

use bevy::prelude::*;
use rand::RngExt;
use rules::{lake::Phase, level::World};

use super::world::{LakeWorld, Sailor};
use crate::plugins::sound::{
    Ambience, Band, Chord, CurrentAmbience, Fader, Hiss, Note, Notes, OPEN_AIR, RATE, STEP,
    Soundscape, Stereo, Tone, drift, ease, pitch, share,
};

/// The gains of the motor's harmonics. The upper ones carry it on a phone's speaker.
const MOTOR: [f32; 5] = [0.8, 1.0, 0.55, 0.35, 0.16];
/// The share of a capsize below which the hull is quiet.
const EASY_HEEL: f32 = 0.15;

/// `speed` is a share of top speed, `throttle` of full power either way, and `heel` of the angle
/// that capsizes.
pub fn aboard(speed: f32, throttle: f32, heel: f32) -> Ambience {
    let readings = Vec4::new(speed, throttle, heel, 0.0);
    Ambience { world: World::Lake, start: || Box::new(Waters::new()), echo: OPEN_AIR, readings }
}

pub fn follow_boat(world: Res<LakeWorld>, mut heard: ResMut<CurrentAmbience>) {
    let race = world.race();
    let speed = (race.boat().speed / race.kind().design().top_speed).abs() as f32;
    let helmed = matches!(world.sailor, Sailor::Player(_)) && race.phase() != Phase::Finished;
    let throttle = if helmed { world.helm.throttle.abs() } else { speed };
    heard.0 = Some(aboard(speed, throttle, race.gauge().heel.length()));
}

/// Each from 0 to 1.
#[derive(Clone, Copy, Default)]
struct BoatReadings {
    speed: f32,
    throttle: f32,
    heel: f32,
}

struct Waters {
    boat: BoatReadings,
    chord: Chord,
    /// Left and right.
    water: [Hiss; 2],
    bubbles: Notes,
    motor: Motor,
    creak: Creak,
}

impl Waters {
    fn new() -> Self {
        Self {
            boat: BoatReadings::default(),
            chord: Chord::new(&[0, 3, 6, 7]),
            water: [2, 3].map(|seed| Hiss::new(seed, 0.7)),
            bubbles: Notes::new(2),
            motor: Motor::default(),
            creak: Creak::new(),
        }
    }

    /// Slow laps at rest, which rise and merge into a rush at speed.
    fn play_water(&mut self, seconds: f64, gain: f32, out: &mut Stereo) {
        let speed = self.boat.speed;
        for (water, (seed, pan)) in self.water.iter_mut().zip([(2, -0.8), (3, 0.8)]) {
            let lap = drift(seed, 0.9, seconds).powi(2);
            let chop = drift(seed + 2, 5.0, seconds);
            let hz = 260.0 + 380.0 * lap + speed * (450.0 + 450.0 * chop);
            water.play(hz, gain * (0.014 + 0.055 * lap + speed * (0.05 + 0.06 * chop)), pan, out);
        }
        if self.bubbles.chance(1.2 + 9.0 * speed) {
            let random = &mut self.bubbles.random;
            let bubble =
                Note::drop(random.random_range(330.0..950.0), random.random_range(0.01..0.035))
                    .panned(random.random_range(-0.9..0.9));
            self.bubbles.add(bubble);
        }
        self.bubbles.play(gain, out);
    }
}

impl Soundscape for Waters {
    fn play(&mut self, readings: Option<Vec4>, seconds: f64, gain: f32, out: &mut Stereo) {
        if let Some([speed, throttle, heel, _]) = readings.map(|it| it.to_array()) {
            ease(&mut self.boat.speed, share(speed.abs()), 0.15);
            ease(&mut self.boat.throttle, share(throttle.abs()), 0.2);
            ease(&mut self.boat.heel, share(heel.abs()), 0.08);
        }
        self.chord.play(seconds, 0.03 * gain, out);
        self.play_water(seconds, gain, out);
        self.motor.play(self.boat, gain, out);
        self.creak.play(self.boat.heel, seconds, gain, out);
    }
}

#[derive(Default)]
struct Motor {
    harmonics: [Tone; MOTOR.len()],
    /// Radians.
    stroke: f32,
}

impl Motor {
    /// The motor idles on the note A and climbs an octave, so it is in key at rest and flat out.
    fn play(&mut self, boat: BoatReadings, gain: f32, out: &mut Stereo) {
        let hz = pitch(-12) * (1.0 + 0.7 * boat.speed + 0.3 * boat.throttle);
        self.stroke = (self.stroke + hz / 8.0 * TAU * STEP) % TAU;
        let putter = 1.0 + (0.6 - 0.3 * boat.speed) * self.stroke.sin();
        let gain = gain * putter * (0.008 + 0.02 * boat.throttle + 0.01 * boat.speed);
        for (i, (tone, weight)) in self.harmonics.iter_mut().zip(MOTOR).enumerate() {
            tone.play(hz * (i + 1) as f32, gain * weight, 0.0, out);
        }
    }
}

/// Wood under strain sticks and slips, and each slip rings the planks.
struct Creak {
    planks: [Band; 2],
    /// The share of the way to the next slip.
    stuck: f32,
    fader: Fader,
}

impl Creak {
    fn new() -> Self {
        let planks = [Band::new(pitch(2), 14.0), Band::new(pitch(8), 18.0)];
        Self { planks, stuck: 0.0, fader: Fader::default() }
    }

    fn play(&mut self, heel: f32, seconds: f64, gain: f32, out: &mut Stereo) {
        let strain = share((heel - EASY_HEEL) / (1.0 - EASY_HEEL));
        let groan = drift(6, 2.3, seconds);
        let slips_hz = 14.0 + strain * (25.0 + 55.0 * groan) + 8.0 * drift(7, 19.0, seconds);
        self.fader.mix(1.15 * gain * strain * (0.25 + 0.75 * groan), 0.0, out, || {
            array::from_fn(|_| {
                self.stuck += slips_hz / RATE;
                let slip = f32::from(self.stuck >= 1.0);
                self.stuck -= slip;
                2.0 * self.planks[0].filter(slip) + self.planks[1].filter(slip)
            })
        });
    }
}
