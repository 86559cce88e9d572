//! The lake: a race, whoever helms it, and its ghosts.

use std::sync::Arc;

use bevy::prelude::*;
use rules::{
    TICK_HZ,
    lake::{
        self, Balance, BoatKind, Course, Helm, Oracle, Phase, Playback, Race, RudderRamp, Tape,
        Ticks,
    },
    level::{Score, World},
    replay::Recording,
};
use scenery::lake::{Chase, Orbit};

use crate::resources::Play;

/// Metres between the guide and the boat at which the guide sets off afresh from the boat.
const GUIDE_RANGE: f32 = 30.0;

#[derive(Message, Clone, Copy)]
pub struct LakeEvent(pub lake::Event);

/// A race and whoever helms it.
pub enum Sailor {
    Player(Race),
    Oracle(Race, Oracle),
    Tape(Playback),
}

impl Sailor {
    pub fn oracle(course: Arc<Course>, boat: BoatKind) -> Self {
        Self::Oracle(Race::new(course, boat, Balance::Cat), Oracle::default())
    }

    pub fn race(&self) -> &Race {
        match self {
            Self::Player(race) | Self::Oracle(race, _) => race,
            Self::Tape(playback) => playback.race(),
        }
    }

    /// Only the player heeds `helm`.
    fn tick(&mut self, helm: Helm) -> Vec<lake::Event> {
        match self {
            Self::Player(race) => race.tick(helm),
            Self::Oracle(race, oracle) => {
                let helm = oracle.helm(race);
                race.tick(helm)
            }
            Self::Tape(playback) => playback.tick().unwrap_or_default(),
        }
    }
}

#[derive(Resource)]
pub struct LakeWorld {
    pub sailor: Sailor,
    /// The stick as it is held, and the lever where it was left.
    pub helm: Helm,
    /// Present while the stick is worked by keys or by a thumb on glass.
    pub ramp: Option<RudderRamp>,
    pub orbit: Orbit,
    pub chase: Chase,
    best: Option<(Sailor, Vec<Ticks>)>,
    guide: Option<Sailor>,
}

impl LakeWorld {
    /// A `best` run races alongside as a ghost.
    pub fn new(sailor: Sailor, throttle: f32, best: Option<Tape>) -> Self {
        let course = sailor.race().course().clone();
        let best = best.map(|tape| Playback::new(course.clone(), tape)).and_then(|playback| {
            let splits = playback.clone().finish()?.splits().to_vec();
            Some((Sailor::Tape(playback), splits))
        });
        Self {
            sailor,
            helm: Helm { throttle, ..default() },
            ramp: None,
            orbit: Orbit::default(),
            chase: Chase::new(&course),
            best,
            guide: None,
        }
    }

    pub fn race(&self) -> &Race {
        self.sailor.race()
    }

    fn sail_boat(&mut self) -> Vec<lake::Event> {
        let mut helm = self.helm;
        if let Some(ramp) = &mut self.ramp {
            helm.stick = ramp.tick(helm.stick, self.sailor.race().kind());
        }
        let events = self.sailor.tick(helm);
        if events.contains(&lake::Event::Righted) {
            self.helm.throttle = Helm::RIGHTED_THROTTLE;
        }
        for ghost in self.guide.iter_mut().chain(self.best.as_mut().map(|(ghost, _)| ghost)) {
            ghost.tick(Helm::default());
        }
        let place = |race: &Race| race.pose(1.0).position;
        if self
            .guide
            .as_ref()
            .is_some_and(|guide| place(guide.race()).distance(place(self.race())) > GUIDE_RANGE)
        {
            self.launch_guide();
        }
        events
    }

    /// The guide if it is out, or else the best run.
    pub fn ghost(&self) -> Option<&Race> {
        self.guide.as_ref().or(self.best.as_ref().map(|(ghost, _)| ghost)).map(Sailor::race)
    }

    /// When the best run rounded this buoy.
    pub fn best_split(&self, buoy: usize) -> Option<Ticks> {
        self.best.as_ref()?.1.get(buoy).copied()
    }

    /// Says whether the guide is now out.
    pub fn toggle_guide(&mut self) -> bool {
        if self.guide.take().is_none() {
            self.launch_guide();
        }
        self.guide.is_some()
    }

    /// The oracle takes over a copy of the boat, with a head start.
    fn launch_guide(&mut self) {
        let mut guide = Sailor::Oracle(self.race().clone(), Oracle::default());
        while matches!(guide.race().phase(), Phase::Countdown { .. }) {
            guide.tick(Helm::default());
        }
        for _ in 0..3 * TICK_HZ / 2 {
            guide.tick(Helm::default());
        }
        self.guide = Some(guide);
    }
}

impl Play for LakeWorld {
    const WORLD: World = World::Lake;
    type Event = LakeEvent;

    fn tick(&mut self) -> Vec<LakeEvent> {
        self.sail_boat().into_iter().map(LakeEvent).collect()
    }

    fn finish(&self, event: &LakeEvent) -> Option<(Score, Recording)> {
        let lake::Event::Finished(_) = event.0 else { return None };
        let race = self.race();
        let score = Score::Course {
            ticks: race.time().0,
            medal: race.medal(),
            capsizes: Some(race.capsizes()),
        };
        Some((score, Recording::Course(race.tape().clone())))
    }
}
