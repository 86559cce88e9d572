//! Opens a level: builds it, and begins its session. Its world then sets up play.

use std::time::Duration;

use bevy::{ecs::component::Mutable, platform::time::Instant, prelude::*};
use rules::{
    job::Job,
    level::{BoatKind, Built},
};

use super::{
    challenge::Challenge,
    id::{LevelId, today},
    link::Link,
    progress::Progress,
    session::{Driver, Session, Trial},
};
use crate::resources::{ActiveWorld, Notices, Phrase, Play, common};

/// Work in one frame while the player waits for a level.
pub const MAX_FRAME_WORK: Duration = Duration::from_millis(20);

/// A level that is being built. Meanwhile the last one stands still.
#[derive(Resource)]
pub struct Opening {
    pub level: LevelId,
    pub boat: Option<BoatKind>,
    pub driver: Driver,
    pub start: Start,
    pub trial: Option<Trial>,
    pub challenge: Option<Challenge>,
    pub(super) building: Job<Built>,
    pub(super) built: Option<Built>,
}

/// Where the player is put in a level that opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    /// Where they left off, if the world keeps unfinished runs; otherwise at the beginning.
    Resumed,
    /// At the beginning, in place of the run that they were making on the same level.
    Restarted,
    /// Where they are, if they can be: the level is an edit of the one that they were playing.
    Edited,
    /// At the beginning, with nothing carried over.
    Afresh,
}

/// The [`Session`] is new. The last level's world still holds its state, until [`Step::Open`].
#[derive(Message, Clone, Copy)]
pub struct LevelOpened {
    pub start: Start,
    /// Whether it is the level that was up before, whose scenery can be kept.
    pub same_level: bool,
}

impl Opening {
    pub fn new(level: LevelId, boat: Option<BoatKind>, driver: Driver) -> Self {
        let (building, start) = (Job::new(level.clone().building()), Start::Resumed);
        Self { building, built: None, level, boat, driver, start, trial: None, challenge: None }
    }

    /// Gives the level only in a frame that has time left to open it in.
    fn build_a_little(&mut self) -> Option<Built> {
        let start = Instant::now();
        while start.elapsed() < MAX_FRAME_WORK {
            match &self.built {
                Some(built) if built.prepare_a_little() => {}
                Some(_) => return self.built.take(),
                None => self.built = self.building.step(),
            }
        }
        None
    }
}

pub fn open_level(
    mut commands: Commands,
    mut opening: ResMut<Opening>,
    last: Option<Res<Session>>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
    mut opened: MessageWriter<LevelOpened>,
) {
    let same = last.as_deref().filter(|last| last.level == opening.level);
    let Some(built) = same.map(|last| last.built.clone()).or_else(|| opening.build_a_little())
    else {
        return;
    };
    let Opening { level, boat, driver, start, trial, challenge, .. } = &*opening;
    let session = Session {
        level: level.clone(),
        boat: boat.filter(|&boat| built.own_boat().is_some_and(|own| own != boat)),
        driver: driver.clone(),
        name: level.title(),
        fingerprint: built.fingerprint(),
        par: built.par(),
        daily: same.map_or(level.is_todays().then(today), |last| last.daily),
        begun: same.is_some_and(|last| last.begun),
        from_the_start: true,
        trial: trial.or(same.and_then(|last| last.trial)),
        challenge: challenge.clone().or_else(|| same?.challenge.clone()),
        level_link: same.map_or_else(|| Link::to(level), |last| last.level_link.clone()),
        finish: None,
        built,
    };
    // Only the player's own run is carried over.
    let start = match start {
        Start::Resumed if session.trial.is_some() => Start::Afresh,
        Start::Edited if last.as_ref().is_none_or(|last| !last.is_player_driven()) => Start::Afresh,
        Start::Restarted if same.is_none_or(|last| !last.from_the_start) => Start::Afresh,
        start => *start,
    };

    introduce(&session, &mut notices);
    if progress.bypass_change_detection().count_capsizes(&session.key(), &session.level) {
        progress.set_changed();
    }
    if session.is_recorded() && same.is_none_or(|last| !last.is_player_driven()) {
        if let LevelId::Carried(_) = session.level {
            progress.resume_sent(&session.name, session.key(), &session.link());
        } else if progress.standing_on(&session.level, || Some(session.fingerprint)).is_none() {
            progress.resume_at(&session.link());
        }
    }
    commands.remove_resource::<Opening>();
    commands.insert_resource(ActiveWorld(session.level.world()));
    commands.insert_resource(session);
    opened.write(LevelOpened { start, same_level: same.is_some() });
}

fn introduce(session: &Session, notices: &mut Notices) {
    let watching =
        |what| Phrase::new(format!("Watching {what}. Play it yourself"), &[common::RESTART]);
    notices.clear();
    match (&session.driver, session.built.line()) {
        (Driver::Player, line) if session.trial.is_some() => {
            let text = format!(
                "{} Enter goes back to the editor, as does the pause menu",
                line.unwrap_or_default()
            );
            notices.remark(text.trim(), &[]);
        }
        (Driver::Par, _) => notices.advice = Some(watching("how par is made")),
        (Driver::Replay(_), _) => notices.advice = Some(watching("a replay")),
        (Driver::Player, Some(line)) => notices.remark(line, &[]),
        _ => {}
    }
}

pub fn leave_last_level<W: Play>(
    mut commands: Commands,
    session: Res<Session>,
    mut events: ResMut<Messages<W::Event>>,
) {
    // This frame's events happened in the level that is being left.
    events.clear();
    if session.level.world() != W::WORLD {
        commands.remove_resource::<W>();
    }
}

pub fn reset_resource<R: Resource<Mutability = Mutable> + Default>(mut resource: ResMut<R>) {
    *resource = R::default();
}
