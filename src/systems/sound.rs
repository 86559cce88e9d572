//! Tells the synthesiser what happens.

use bevy::prelude::*;
use rules::{cave, lake};

use crate::{
    save::Settings,
    session::Session,
    sound::{Ambience, Cue, Mixer, Volumes, speaker},
    states::Menu,
    viewing::Viewing,
    worlds::{CaveEvent, CaveWorld, LakeEvent, LakeWorld, Sailor},
};

pub fn start_sound(mixer: Res<Mixer>) {
    speaker::start(mixer.clone());
}

pub fn play_cues(
    mixer: Res<Mixer>,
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
        mixer.play(cue);
    }
}

pub fn set_ambience(
    In(time_passes): In<bool>,
    mixer: Res<Mixer>,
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
    mixer.set(ambience, if settings.muted { Volumes::default() } else { volumes });
}
