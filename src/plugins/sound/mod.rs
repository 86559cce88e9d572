//! All the game's sound, synthesised.
//!
//! The game tells a [`SynthHandle`] what happens, and the audio device pulls samples from a [`Synth`].
//! Everything pitched is in D major, so whatever sounds together is in tune. In a browser the
//! synth shares the main thread, so it decides things once a block and skips whatever is silent.

mod chord;
pub mod cues;
mod echo;
mod limiter;
mod mixer;
mod notes;
mod signal;
mod soundscape;
#[cfg_attr(target_arch = "wasm32", path = "speaker_browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "speaker_desktop.rs")]
pub mod speaker;
mod synth;

use bevy::{prelude::*, winit::WinitPlugin};

use crate::{
    plugins::{
        input::Controls,
        levels::{Opening, Session, time_passes},
    },
    resources::{Menu, Notices, Settings, common},
    systems::Step,
};
pub use chord::Chord;
use cues::Cue;
pub use mixer::{SynthHandle, Volumes};
pub use notes::{Note, Notes, pitch};
pub use signal::{Band, Fader, Hiss, RATE, SAMPLE_RATE, STEP, Stereo, Tone, drift, ease, share};
pub use soundscape::{Ambience, OPEN_AIR, Soundscape};
pub use synth::Synth;

pub fn plugin(app: &mut App) {
    // A game with no window is silent too.
    if app.is_plugin_added::<WinitPlugin>() {
        app.add_systems(Startup, |mixer: Res<SynthHandle>| speaker::start(mixer.clone()));
    }
    let in_play = in_state(Menu::Closed).and_then(not(resource_exists::<Opening>));
    app.init_resource::<SynthHandle>().init_resource::<CurrentAmbience>().add_systems(
        Update,
        (
            toggle_mute.run_if(in_play).before(Step::Answer),
            (click_on_menus, time_passes.pipe(set_ambience)).in_set(Step::Sync),
        ),
    );
}

/// Plays the `cue` that each of a world's events has, if it has one.
pub fn add_cues<E: Message>(app: &mut App, cue: fn(&E) -> Option<Cue>) {
    let play =
        move |mut events: MessageReader<E>, session: Res<Session>, mixer: Res<SynthHandle>| {
            let heard = events.read().filter(|_| !session.is_backdrop());
            heard.filter_map(cue).for_each(|cue| mixer.play(cue));
        };
    app.add_systems(Update, play.in_set(Step::Show).run_if(resource_exists::<Session>));
}

/// The world that is up writes its ambience here each frame.
#[derive(Resource, Default)]
pub struct CurrentAmbience(pub Option<Ambience>);

fn toggle_mute(controls: Controls, mut settings: ResMut<Settings>, mut notices: ResMut<Notices>) {
    for _ in 0..controls.count(common::MUTE) {
        settings.muted ^= true;
        notices.remark(if settings.muted { "Sound off" } else { "Sound on" }, &[]);
    }
}

fn click_on_menus(mixer: Res<SynthHandle>, mut menus: MessageReader<StateTransitionEvent<Menu>>) {
    for _ in menus.read().filter(|it| it.exited.is_some() && it.exited != it.entered) {
        mixer.play(cues::CLICK);
    }
}

fn set_ambience(
    In(time_passes): In<bool>,
    mixer: Res<SynthHandle>,
    settings: Res<Settings>,
    surroundings: Res<CurrentAmbience>,
    menu: Res<State<Menu>>,
    window: Single<&Window>,
) {
    // The ambience goes on in the settings, so that the volume can be judged.
    let heard = time_passes || (**menu == Menu::Settings && window.focused);
    let volumes = Volumes { effects: settings.effects_volume, ambience: settings.ambience_volume };
    mixer.set(surroundings.0.filter(|_| heard), if settings.muted { default() } else { volumes });
}
