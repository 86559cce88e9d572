//! Tells the synthesiser what happens.

use std::time::Duration;

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};
use rules::{cave, lake};

use crate::{
    save::Settings,
    session::Session,
    sound::{self, Ambience, Cue, Mixer, Synth, Volumes},
    states::Menu,
    viewing::Viewing,
    worlds::{CaveEvent, CaveWorld, LakeEvent, LakeWorld, Sailor},
};

/// The one source that is ever played, so that nothing piles up where there is no device.
#[derive(Resource, Asset, TypePath, Clone, Default, Deref)]
pub struct Sound(Mixer);

impl Decodable for Sound {
    type Decoder = Synth;

    fn decoder(&self) -> Synth {
        self.synth()
    }
}

impl Source for Synth {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(sound::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

pub fn start_sound(mut commands: Commands, sound: Res<Sound>, mut sources: ResMut<Assets<Sound>>) {
    commands.spawn(AudioPlayer(sources.add(sound.clone())));
}

pub fn play_cues(
    sound: Res<Sound>,
    session: Res<Session>,
    mut cave_events: MessageReader<CaveEvent>,
    mut lake_events: MessageReader<LakeEvent>,
    mut menus: MessageReader<StateTransitionEvent<Menu>>,
) {
    let in_cave = cave_events.read().filter_map(|event| match event.0 {
        cave::Event::Footstep => Some(Cue::Footstep),
        cave::Event::Landed { speed } => Some(Cue::Landing { speed }),
        cave::Event::FlipBegan { .. } => Some(Cue::Flip),
        cave::Event::FlipRefused(_) | cave::Event::NothingToUndo | cave::Event::Trapped => {
            Some(Cue::Refused)
        }
        cave::Event::Undone => Some(Cue::Undo),
        cave::Event::Won => Some(Cue::Won),
        cave::Event::Stepped(_) | cave::Event::Blocked(_) => None,
    });
    let on_lake = lake_events.read().filter_map(|event| match event.0 {
        lake::Event::Beat(_) => Some(Cue::Beat),
        lake::Event::Go => Some(Cue::Go),
        lake::Event::Rounded { buoy, .. } => Some(Cue::Buoy { number: buoy }),
        lake::Event::Grounded => Some(Cue::Grounded),
        lake::Event::Capsized => Some(Cue::Splash),
        lake::Event::Finished(_) => Some(Cue::Won),
        lake::Event::Righted => None,
    });
    let in_world = in_cave.chain(on_lake).filter(|_| !session.is_backdrop());
    let clicks =
        menus.read().filter(|change| change.exited.is_some() && change.exited != change.entered);
    for cue in in_world.chain(clicks.map(|_| Cue::Click)) {
        sound.play(cue);
    }
}

pub fn set_ambience(
    In(time_passes): In<bool>,
    sound: Res<Sound>,
    settings: Res<Settings>,
    viewing: Res<Viewing>,
    menu: Res<State<Menu>>,
    window: Single<&Window>,
    cave: Option<Res<CaveWorld>>,
    lake: Option<Res<LakeWorld>>,
) {
    // In the settings it goes on, so that the volume can be judged.
    let heard = time_passes || (**menu == Menu::Settings && window.focused);
    let ambience = match (cave, lake) {
        (Some(cave), _) if heard => Ambience::Cave {
            crystal: viewing.viewpoint.slice.locate(cave.run().cave().crystal_centre()),
        },
        (_, Some(lake)) if heard => {
            let race = lake.race();
            let speed = (race.boat().speed / race.kind().design().top_speed).abs() as f32;
            let helmed =
                matches!(lake.sailor, Sailor::Player(_)) && race.phase() != lake::Phase::Finished;
            let throttle = if helmed { lake.helm.throttle.abs() } else { speed };
            Ambience::Lake { speed, throttle, heel: race.gauge().heel.length() }
        }
        _ => Ambience::Quiet,
    };
    let volumes = Volumes { effects: settings.effects_volume, ambience: settings.ambience_volume };
    sound.set(ambience, if settings.muted { Volumes::default() } else { volumes });
}
