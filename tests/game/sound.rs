//! Renders the sound to buffers, and measures them.

use std::f32::consts::TAU;

use bevy::math::Vec4;
use katabasis::plugins::sound::{
    Ambience, SAMPLE_RATE, Synth, SynthHandle, Volumes, cues::Cue, speaker::Speaker,
};

use katabasis::plugins::{cave, lake, sound::cues};

const FULL: Volumes = Volumes { effects: 1.0, ambience: 1.0 };
const MUTE: Volumes = Volumes { effects: 0.0, ambience: 0.0 };
fn all_cues() -> [Cue; 18] {
    [
        cave::cues::FOOTSTEP,
        cave::cues::LANDING.with(30.0),
        cave::cues::FLIP,
        cave::cues::REFUSED,
        cave::cues::UNDO,
        cave::cues::VEIL_CLOSING,
        cave::cues::VEIL_PARTING,
        cave::cues::KEY.with(7.0),
        cave::cues::GATE.with(3.0),
        cave::cues::PEARL_LANDING.with(16.0),
        cave::cues::PEARL_CAUGHT.with(5.0),
        cues::WON,
        lake::cues::BEAT,
        lake::cues::GO,
        lake::cues::BUOY.with(14.0),
        lake::cues::GROUNDED,
        lake::cues::SPLASH,
        cues::CLICK,
    ]
}

/// The greatest jump between samples that passes for smooth: 40 dB below full scale.
const CLICK: f32 = 0.01;

/// Frames of (left, right).
struct Recording(Vec<[f32; 2]>);

impl Recording {
    fn of(synth: &mut Synth, seconds: f32) -> Self {
        let frames = (seconds * SAMPLE_RATE as f32) as usize;
        Self((0..frames).map(|_| [synth.next().unwrap(), synth.next().unwrap()]).collect())
    }

    fn peak(&self) -> f32 {
        assert!(self.0.as_flattened().iter().all(|sample| sample.is_finite()));
        self.0.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    fn loudness(&self) -> f32 {
        let power: f32 = self.0.as_flattened().iter().map(|sample| sample * sample).sum();
        (power / (2 * self.0.len()) as f32).sqrt()
    }

    /// The size of the worst step in either ear. Twelve differences leave next to nothing of a
    /// soft sound, and 462 times any step.
    fn jump(&self) -> f32 {
        let mut samples = self.0.as_flattened().to_vec();
        for _ in 0..12 {
            samples = samples.iter().zip(&samples[2..]).map(|(a, b)| b - a).collect();
        }
        samples.iter().fold(0.0, |worst, sample| sample.abs().max(worst)) / 462.0
    }

    /// The amplitude at one pitch, in each ear.
    fn ears_at(&self, hz: f32) -> [f32; 2] {
        [0, 1].map(|ear| {
            let (mut x, mut y) = (0.0, 0.0);
            for (i, frame) in self.0.iter().enumerate() {
                let (sin, cos) = (i as f32 * hz * TAU / SAMPLE_RATE as f32).sin_cos();
                (x, y) = (x + frame[ear] * cos, y + frame[ear] * sin);
            }
            2.0 * f32::hypot(x, y) / self.0.len() as f32
        })
    }

    fn at(&self, hz: f32) -> f32 {
        self.ears_at(hz).iter().sum()
    }

    /// Rises with pitch: the loudness of the slope over that of the sound.
    fn brightness(&self) -> f32 {
        let slope = self.0.windows(2).map(|pair| [0, 1].map(|ear| pair[1][ear] - pair[0][ear]));
        Self(slope.collect()).loudness() / self.loudness()
    }
}

fn opened(ambience: Option<Ambience>, volumes: Volumes) -> (SynthHandle, Synth) {
    let (mixer, synth) = open();
    mixer.set(ambience, volumes);
    (mixer, synth)
}

/// Half a second of an ambience, once it has faded in.
fn settled(ambience: Option<Ambience>) -> Recording {
    let (_mixer, mut synth) = opened(ambience, FULL);
    Recording::of(&mut synth, 0.6);
    Recording::of(&mut synth, 0.5)
}

fn cued(cue: Cue, volumes: Volumes, seconds: f32) -> Recording {
    let (mixer, mut synth) = opened(None, volumes);
    Recording::of(&mut synth, 0.2);
    mixer.play(cue);
    Recording::of(&mut synth, seconds)
}

fn cave(right: f32, forward: f32, ana: f32) -> Option<Ambience> {
    Some(cave::ambience::near(Vec4::new(right, 0.0, forward, ana)))
}

fn lake(speed: f32, throttle: f32, heel: f32) -> Option<Ambience> {
    Some(lake::ambience::aboard(speed, throttle, heel))
}

fn assert_rising(values: &[f32], factor: f32) {
    assert!(values.windows(2).all(|pair| pair[1] > pair[0] * factor), "{values:?}");
}

#[test]
fn a_sound_cut_short_counts_as_a_click() {
    let mut beat = cued(lake::cues::BEAT, FULL, 0.1);
    let cut = beat.0[..1000].iter().rposition(|frame| frame[0] > 2.0 * CLICK).unwrap();
    beat.0[cut + 1..].fill([0.0; 2]);
    assert!(beat.jump() > CLICK);
}

#[test]
fn every_cue_is_heard_and_neither_clicks_nor_clips() {
    for cue in all_cues() {
        let heard = cued(cue, FULL, 0.7);
        assert!((0.04..0.8).contains(&heard.peak()), "{cue:?} peaks at {}", heard.peak());
        assert!(heard.jump() < CLICK, "{cue:?} jumps by {}", heard.jump());
    }
}

#[test]
fn a_cue_dies_away_to_exact_silence() {
    let heard = cued(lake::cues::BEAT, FULL, 3.7);
    assert!(heard.jump() < CLICK / 10.0, "{}", heard.jump());
    assert_eq!(heard.0[heard.0.len() - 1000..], [[0.0; 2]; 1000]);
}

#[test]
fn a_heap_of_cues_neither_clicks_nor_clips() {
    let (mixer, mut synth) = opened(cave(0.0, 1.0, 0.0), FULL);
    let mut heard = Recording::of(&mut synth, 0.2);
    for cue in [cave::cues::LANDING.with(30.0), lake::cues::GO, cues::WON] {
        (0..8).for_each(|_| mixer.play(cue));
        heard.0.extend(Recording::of(&mut synth, 0.3).0);
        all_cues().into_iter().for_each(|cue| mixer.play(cue));
        heard.0.extend(Recording::of(&mut synth, 0.2).0);
    }
    assert!((0.85..0.91).contains(&heard.peak()), "{}", heard.peak());
    assert!(heard.jump() < CLICK, "{}", heard.jump());
}

#[test]
fn abrupt_changes_of_place_and_volume_do_not_click() {
    let (mixer, mut synth) = open();
    let places = [
        cave(3.0, 0.0, 9.0),
        cave(-3.0, 0.0, -9.0),
        lake(1.0, 1.0, 1.0),
        None,
        lake(0.0, 0.0, 0.0),
    ];
    let mut heard = Recording(Vec::new());
    mixer.play(cues::WON);
    for (place, volumes) in places.iter().cycle().zip([FULL, FULL, MUTE].iter().cycle()).take(15) {
        mixer.set(*place, *volumes);
        heard.0.extend(Recording::of(&mut synth, 0.17).0);
    }
    assert!(heard.peak() > 0.1);
    assert!(heard.jump() < CLICK / 3.0, "{}", heard.jump());
}

#[test]
fn each_volume_governs_its_own_sounds() {
    let beat = |effects| cued(lake::cues::BEAT, Volumes { effects, ambience: 1.0 }, 0.1).peak();
    assert_eq!(beat(0.0), 0.0);
    assert_rising(&[beat(0.25), beat(0.5), beat(1.0)], 2.0);
    for place in [cave(0.0, 5.0, 0.0), lake(1.0, 1.0, 1.0)] {
        let (_mixer, mut synth) = opened(place, Volumes { effects: 1.0, ambience: 0.0 });
        assert_eq!(Recording::of(&mut synth, 0.3).peak(), 0.0);
    }
}

#[test]
fn mute_silences_even_the_echo_at_once() {
    let (mixer, mut synth) = opened(cave(0.0, 5.0, 0.0), FULL);
    mixer.play(cues::WON);
    assert!(Recording::of(&mut synth, 0.5).peak() > 0.1);
    mixer.set(cave(0.0, 5.0, 0.0), MUTE);
    Recording::of(&mut synth, 0.2);
    assert_eq!(Recording::of(&mut synth, 0.2).peak(), 0.0);
}

#[test]
fn a_device_that_starts_late_plays_no_backlog() {
    let (mixer, mut synth) = open();
    (0..10_000).for_each(|_| mixer.play(lake::cues::SPLASH));
    (0..120).for_each(|_| mixer.set(None, FULL));
    assert_eq!(Recording::of(&mut synth, 0.2).peak(), 0.0);
    mixer.play(cues::CLICK);
    assert!(Recording::of(&mut synth, 0.1).peak() > 0.0);
}

#[test]
fn wild_numbers_leave_the_sound_whole() {
    let (mixer, mut synth) = open();
    for wild in [f32::NAN, f32::INFINITY, f32::MAX, -1e9] {
        for place in [cave(wild, wild, wild), lake(wild, wild, wild)] {
            for volumes in [FULL, Volumes { effects: wild, ambience: wild }] {
                mixer.set(place, volumes);
                mixer.play(cave::cues::LANDING.with(wild));
                mixer.play(lake::cues::BUOY.with(wild));
                assert!(Recording::of(&mut synth, 0.03).peak() < 1.0);
            }
        }
    }
    mixer.set(cave(0.0, 0.0, 0.0), FULL);
    assert!(Recording::of(&mut synth, 0.3).peak() > 0.05);
}

/// Hertz of the hum's root, and of a partial that only kata has and one that only ana has.
const HUM: f32 = 293.66;
const HUM_KATA: f32 = 146.83;
const HUM_ANA: f32 = 1318.5;

#[test]
fn the_hum_comes_from_where_the_crystal_lies() {
    let rightness = |right, forward| {
        let [left, right] = settled(cave(right, forward, 0.0)).ears_at(HUM);
        right / left
    };
    let sweep = [rightness(-8.0, 0.0), rightness(0.0, 8.0), rightness(8.0, 0.0)];
    assert!(sweep[0] < 0.4 && (0.75..1.33).contains(&sweep[1]) && sweep[2] > 2.5, "{sweep:?}");
    assert_rising(&[40.0, 3.0].map(|far| settled(cave(0.0, far, 0.0)).at(HUM)), 2.0);
}

#[test]
fn the_hum_is_dark_to_kata_and_bright_to_ana() {
    let heard = [-6.0, -1.5, 0.0, 1.5, 6.0].map(|ana| settled(cave(0.0, 6.0, ana)));
    assert_rising(&[2, 3, 4].map(|i| heard[i].at(HUM_ANA)), 1.4);
    assert_rising(&[2, 1, 0].map(|i| heard[i].at(HUM_KATA)), 1.4);
    assert_rising(&[0, 2, 4].map(|i| heard[i].brightness()), 1.3);
}

#[test]
fn water_and_motor_follow_speed() {
    let heard = [0.0, 0.5, 1.0].map(|speed| settled(lake(speed, 0.0, 0.0)));
    assert_rising(&heard.each_ref().map(Recording::loudness), 1.3);
    assert_rising(&heard.each_ref().map(Recording::brightness), 1.1);
    // The motor's second harmonic, at rest and at top speed with the throttle shut.
    assert_rising(&[heard[2].at(110.0), heard[0].at(110.0)], 2.0);
    assert_rising(&[heard[0].at(186.0), heard[2].at(186.0)], 2.0);
    assert_rising(&[heard[0].loudness(), settled(lake(0.0, 1.0, 0.0)).loudness()], 1.3);
}

#[test]
fn the_creak_grows_with_heel() {
    let upright = settled(lake(0.5, 0.5, 0.0));
    let creak = |heel| {
        let heeled = settled(lake(0.5, 0.5, heel));
        let added = heeled.0.iter().zip(&upright.0).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]);
        Recording(added.collect()).loudness()
    };
    assert_eq!(creak(0.1), 0.0);
    assert_rising(&[creak(0.35), creak(0.65), creak(1.0)], 1.5);
    assert!(creak(1.0) > upright.loudness());
}

#[test]
fn buoys_climb_a_scale_and_hard_landings_are_louder() {
    assert_rising(
        &[0.0, 1.0, 2.0, 3.0, 9.0]
            .map(|number| cued(lake::cues::BUOY.with(number), FULL, 0.1).brightness()),
        1.05,
    );
    assert_rising(
        &[3.0, 15.0, 30.0].map(|speed| cued(cave::cues::LANDING.with(speed), FULL, 0.2).loudness()),
        1.5,
    );
}

fn open() -> (SynthHandle, Synth) {
    let mixer = SynthHandle::default();
    let synth = mixer.synth();
    (mixer, synth)
}

#[test]
fn sound_returns_soon_after_its_device_does() {
    let mut speaker = Speaker::new(SynthHandle::default());
    // The test plays the device, by drawing on the synth that it is given.
    let mut device = None;
    let mut check = |device: &mut Option<Synth>, plugged_in: bool| {
        let mut opened = false;
        let wait = speaker.check(|synth| {
            opened = plugged_in;
            *device = plugged_in.then_some(synth);
            plugged_in.then_some(())
        });
        device.iter_mut().for_each(|synth| _ = synth.nth(500));
        (opened, wait.as_secs())
    };
    assert_eq!([(); 3].map(|()| check(&mut device, true).0), [true, false, false]);
    device = None;
    assert!((0..20).all(|_| check(&mut device, false).1 <= 4));
    assert_eq!([(); 2].map(|()| check(&mut device, true).0), [true, false]);
}
