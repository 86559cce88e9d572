//! The cave: a run, whoever walks it, and the help that they have asked for.

use std::collections::VecDeque;

use bevy::prelude::*;
use rules::cave::{self, Command, Flip, Hidden, Intent, Pilot, Playback, Run, picture::Scenery};

use crate::{notices::count_down, save::Score};

#[derive(Message, Clone, Copy)]
pub struct CaveEvent(pub cave::Event);

/// It outlives a restart.
#[derive(Resource, Deref, DerefMut)]
pub struct CaveScenery(pub Scenery);

/// Gravity's up as the eye has it, turning smoothly through a flip.
pub fn felt_up(run: &Run, between_ticks: f32) -> Vec4 {
    run.slice(between_ticks, 0.0).pitched(-run.facing().pitch() as f32).up
}

/// A run and whoever walks it.
pub enum Walker {
    Player(Run),
    Pilot(Run, Pilot),
    Tape(Playback),
}

/// The guide's rising steps. Each includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    Off,
    FlipsLeft,
    Wisp,
    Flip,
}

#[derive(Resource)]
pub struct CaveWorld {
    pub walker: Walker,
    /// Along right, forward and ana.
    pub walk: Vec3,
    /// One is obeyed each tick, so that none is lost or doubled at any frame rate.
    pub commands: VecDeque<Command>,
    pub last_flip_asked: Option<Flip>,
    help: Help,
    /// The route has been shown.
    guided: bool,
}

impl CaveWorld {
    pub fn new(walker: Walker) -> Self {
        Self {
            walker,
            walk: Vec3::ZERO,
            commands: default(),
            last_flip_asked: None,
            help: Help::Off,
            guided: false,
        }
    }

    pub fn run(&self) -> &Run {
        match &self.walker {
            Walker::Player(run) | Walker::Pilot(run, _) => run,
            Walker::Tape(playback) => playback.run(),
        }
    }

    pub fn tick(&mut self) -> Vec<cave::Event> {
        let command = self.commands.pop_front();
        if let Some(Command::Flip(flip)) = command {
            self.last_flip_asked = Some(flip);
        }
        match &mut self.walker {
            Walker::Player(run) => run.tick(Intent { walk: self.walk, command }),
            Walker::Pilot(run, pilot) => {
                let intent = pilot.intent(run);
                run.tick(intent)
            }
            Walker::Tape(playback) => playback.tick(),
        }
    }

    pub fn help(&self) -> Help {
        self.help
    }

    /// After its last step, the guide goes off again.
    pub fn ask_guide(&mut self) {
        self.help = match self.help {
            Help::Off => Help::FlipsLeft,
            Help::FlipsLeft => Help::Wisp,
            Help::Wisp => Help::Flip,
            Help::Flip => Help::Off,
        };
        self.guided |= self.help >= Help::Wisp && !self.run().won();
    }

    pub fn score(&self) -> Score {
        Score::Cave { flips: self.run().flips(), ticks: self.run().ticks(), guided: self.guided }
    }
}

/// The aids that come and go. Those that time out hold the seconds that they have left.
#[derive(Resource, Default)]
pub struct Signs {
    pub wisp: Option<Vec4>,
    /// The nearest place with room to flip.
    pub room: Option<(Vec4, f32)>,
    /// The side on which unseen rock has stopped the body.
    pub rock: Option<(Hidden, f32)>,
}

impl Signs {
    pub fn age(&mut self, seconds: f32) {
        count_down(&mut self.room, seconds);
        count_down(&mut self.rock, seconds);
    }
}
