//! A finished run becomes a score, a best and a results screen.

use bevy::prelude::*;
use rules::{cave, lake, replay::Recording};

use crate::{
    host,
    requests::Request,
    save::{Best, Progress, Score},
    session::{Driver, Outcome, Session},
    worlds::{CaveEvent, CaveWorld, LakeEvent, LakeWorld},
};

/// Seconds between winning and the results.
const LINGER: f32 = 1.6;

pub fn record_finish(
    mut cave_events: MessageReader<CaveEvent>,
    mut lake_events: MessageReader<LakeEvent>,
    cave: Option<Res<CaveWorld>>,
    lake: Option<Res<LakeWorld>>,
    mut session: ResMut<Session>,
    mut progress: ResMut<Progress>,
    mut requests: MessageWriter<Request>,
) {
    let won = cave_events.read().filter(|event| matches!(event.0, cave::Event::Won)).count() > 0;
    let finished =
        lake_events.read().filter(|event| matches!(event.0, lake::Event::Finished(_))).count() > 0;
    let (score, recording) = match (cave.as_deref(), lake.as_deref().map(LakeWorld::race)) {
        (Some(cave), _) if won => (cave.score(), cave.recording()),
        (_, Some(race)) if finished => (
            Score::Course {
                ticks: race.time().0,
                medal: race.medal(),
                capsizes: Some(race.capsizes()),
            },
            Recording::Course(race.tape().clone()),
        ),
        _ => return,
    };
    if session.is_backdrop() {
        requests.write(Request::Reopen(Driver::Backdrop));
        return;
    }
    let previous =
        session.best(&progress).filter(|_| session.from_the_start).map(|best| best.score);
    if session.is_played() && session.from_the_start {
        let replay = session.replay(recording, score.guided());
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
    session.outcome = Some(Outcome { score, previous, linger: LINGER });
}

/// Runs while no menu is open.
pub fn bring_up_results(
    time: Res<Time>,
    mut session: ResMut<Session>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(outcome) = &mut session.bypass_change_detection().outcome {
        outcome.linger -= time.delta_secs();
        if outcome.linger <= 0.0 {
            requests.write(Request::Interrupt);
        }
    }
}
