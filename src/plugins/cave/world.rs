//! The cave: a run, whoever walks it, and the help that they have asked for.

use std::collections::VecDeque;

use bevy::prelude::*;
use rules::{
    cave::{
        self, Cave, CaveState, Command, Facing, Flip, Intent, Pilot, Playback, Run, Up, WayBack,
    },
    level::{Score, World},
    replay::{Recording, Replay},
};

use crate::resources::Play;

/// Restarts that can be undone, one after another.
const MOST_RESTARTS: usize = 16;

#[derive(Message, Clone, Copy)]
pub struct CaveEvent(pub cave::Event);

/// Gravity's up as the eye has it, turning smoothly through a flip.
pub fn felt_up(run: &Run, between_ticks: f32) -> Vec4 {
    run.slice(between_ticks, 0.0).pitched(-run.facing().pitch() as f32).up
}

/// The point of the drawn floor that a body stands on, in this state.
pub fn feet_of(cave: &Cave, state: CaveState) -> Vec4 {
    cave.place(state) - (state.stance.up.vector() * (2.0 + cave.lattice().hover())).as_vec4()
}

/// A run and whoever walks it.
pub enum Walker {
    Player(Run),
    Pilot(Run, Pilot),
    Tape(Playback),
}

/// How much the guide tells. Each step includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    Off,
    /// One of the cave's own hints, counted from 0.
    Hint(usize),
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
    /// While there is one, the body walks it in place of `walk`.
    pub way_back: Option<WayBack>,
    /// While there is one, it walks the body after the wisp. It makes no flip.
    pub leader: Option<Pilot>,
    /// The up that was last asked for, and what that flip was then called.
    pub last_flip_asked: Option<(Up, Option<Flip>)>,
    /// An undo has taken back a restart, and the player has yet to be told.
    pub restart_undone: bool,
    help: Help,
    /// The route has been shown.
    guided: bool,
    /// The body has left the start, so the run is worth keeping.
    under_way: bool,
    /// The runs that restarts have ended, oldest first, each with whether it was guided.
    restarted: Vec<(Run, bool)>,
}

impl CaveWorld {
    pub fn new(walker: Walker) -> Self {
        Self {
            walker,
            walk: Vec3::ZERO,
            commands: default(),
            way_back: None,
            leader: None,
            last_flip_asked: None,
            restart_undone: false,
            help: Help::Off,
            guided: false,
            under_way: false,
            restarted: Vec::new(),
        }
    }

    /// Plays a kept run through to where it was left. Says whether it could.
    pub fn resume(&mut self, kept: Replay) -> bool {
        let Recording::Cave(tape) = kept.recording else { return false };
        let run = Playback::new(self.run().cave().clone(), tape).map(Playback::finish);
        let Some(run) = run.ok().filter(|run| !run.won()) else { return false };
        self.go_back_to(run, kept.guided);
        true
    }

    /// Follows `last` as its restart, which an undo can take back.
    pub fn take_over_from(&mut self, last: &mut Self) {
        self.restarted = std::mem::take(&mut last.restarted);
        self.restarted.extend(last.under_way.then(|| (last.run().clone(), last.guided)));
        self.restarted.drain(..self.restarted.len().saturating_sub(MOST_RESTARTS));
    }

    fn go_back_to(&mut self, run: Run, guided: bool) {
        (self.walker, self.guided, self.help) = (Walker::Player(run), guided, Help::Off);
        self.under_way = true;
    }

    pub fn can_undo(&self) -> bool {
        self.run().can_undo() || (!self.restarted.is_empty() && !self.run().won())
    }

    pub fn is_under_way(&self) -> bool {
        self.under_way
    }

    pub fn recording(&self) -> Recording {
        Recording::Cave(self.run().tape().clone())
    }

    pub fn run(&self) -> &Run {
        match &self.walker {
            Walker::Player(run) | Walker::Pilot(run, _) => run,
            Walker::Tape(playback) => playback.run(),
        }
    }

    /// Turns the player's view to `facing`: smoothly, unless `at_once`.
    pub fn turn_to(&mut self, facing: Facing, at_once: bool) {
        if let Walker::Player(run) = &mut self.walker {
            run.turn_to(facing, at_once);
        }
    }

    fn move_body(&mut self) -> Vec<cave::Event> {
        let command = self.commands.pop_front();
        let asked = match command {
            Some(Command::Flip(flip)) => Some((self.run().named(flip), Some(flip))),
            Some(Command::FlipTo(name)) => {
                self.run().cave().terrain().up_named(name).map(|up| (up, self.run().name_of(up)))
            }
            _ => None,
        };
        self.last_flip_asked = asked.or(self.last_flip_asked);
        let led = self.way_back.as_ref().and_then(|way| way.walk(self.run()));
        self.way_back.take_if(|_| led.is_none());
        let led = self.leader.map(|mut leader| leader.intent(self.run()).walk).or(led);
        if command == Some(Command::Undo)
            && self.can_undo()
            && !self.run().can_undo()
            && let Some((run, guided)) = self.restarted.pop()
        {
            self.go_back_to(run, guided);
            self.restart_undone = true;
            return vec![cave::Event::Undone];
        }
        let events = match &mut self.walker {
            Walker::Player(run) => run.tick(Intent { walk: led.unwrap_or(self.walk), command }),
            Walker::Pilot(run, pilot) => {
                let intent = pilot.intent(run);
                run.tick(intent)
            }
            Walker::Tape(playback) => playback.tick(),
        };
        self.under_way |= self.run().state() != self.run().cave().start();
        events
    }

    pub fn help(&self) -> Help {
        self.help
    }

    /// The guide's next step. The way is not shown to an unguided run unless [`Self::show_way`] asks.
    pub fn step_guide(&mut self) {
        let hints = self.run().cave().file().hints.len();
        self.help = match self.help {
            Help::Off if hints > 0 => Help::Hint(0),
            Help::Hint(last) if last + 1 < hints => Help::Hint(last + 1),
            Help::Off | Help::Hint(_) => Help::FlipsLeft,
            Help::FlipsLeft if self.guided => Help::Wisp,
            Help::Wisp => Help::Flip,
            Help::FlipsLeft | Help::Flip => Help::Off,
        };
    }

    pub fn show_way(&mut self) {
        self.help = Help::Wisp;
        self.mark_guided();
    }

    pub fn mark_guided(&mut self) {
        self.guided |= !self.run().won();
    }

    pub fn is_guided(&self) -> bool {
        self.guided
    }
}

impl Play for CaveWorld {
    const WORLD: World = World::Cave;
    type Event = CaveEvent;

    fn tick(&mut self) -> Vec<CaveEvent> {
        self.move_body().into_iter().map(CaveEvent).collect()
    }

    fn finish(&self, event: &CaveEvent) -> Option<(Score, Recording)> {
        let (flips, ticks) = (self.run().flips(), self.run().ticks());
        let score = Score::Cave { flips, ticks, guided: self.guided };
        (event.0 == cave::Event::Won).then(|| (score, self.recording()))
    }
}
