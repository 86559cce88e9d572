//! A finished run becomes a score, a best and a results screen.

use bevy::prelude::*;

use super::{
    best::Best,
    progress::Progress,
    request::Request,
    session::{Driver, Finish, Session},
};
use crate::{host, resources::Play};

/// Seconds between winning and the results.
const RESULTS_DELAY: f32 = 1.6;

pub fn record_finish<W: Play>(
    mut events: MessageReader<W::Event>,
    world: Res<W>,
    mut session: ResMut<Session>,
    mut progress: ResMut<Progress>,
    mut requests: MessageWriter<Request>,
) {
    let Some((score, recording)) = events.read().filter_map(|it| world.finish(it)).last() else {
        return;
    };
    if session.is_backdrop() {
        requests.write(Request::Reopen(Driver::Backdrop));
        return;
    }
    let previous =
        session.best(&progress).filter(|_| session.from_the_start).map(|best| best.score);
    let replay = (session.is_player_driven() && session.from_the_start)
        .then(|| session.replay(recording, score.guided()));
    if let Some(replay) = replay.as_ref().filter(|_| session.is_recorded()) {
        progress.record(
            session.key(),
            Best {
                score,
                set: chrono::Utc::now(),
                fingerprint: session.fingerprint,
                replay: Some(replay.to_text()),
                kept_medal: None,
            },
        );
        if let Some(day) = session.daily {
            progress.record_daily(session.level.world(), day);
        }
        host::ask_to_keep_storage();
    }
    session.finish = Some(Finish { score, replay, previous, results_in: RESULTS_DELAY });
}

/// Runs while no menu is open.
pub fn bring_up_results(
    time: Res<Time>,
    mut session: ResMut<Session>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(finish) = &mut session.bypass_change_detection().finish {
        finish.results_in -= time.delta_secs();
        if finish.results_in <= 0.0 {
            requests.write(Request::Interrupt);
        }
    }
}
