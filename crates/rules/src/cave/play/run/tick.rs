//! One tick of a run.

use glam::{DVec4, IVec4};

use super::{Checkpoint, PendingFlip, Run};
use crate::{
    cave::{
        Command, Event, Grid, Hidden, Intent, Move, Refusal, Stance,
        aids::steps_to_room,
        play::{
            body::{Body, Motion, is_long_fall},
            facing::to_cave,
            gaze::{Aim, Gaze},
            tape::{Input, Order},
        },
    },
    space::Direction,
};

/// Ticks for which a flip asked for in the air waits for the ground.
const AIRBORNE_WAIT: u32 = 24;
/// Voxels from one footstep to the next.
const STRIDE: f64 = 2.6;
/// The share of full speed at which a walk must press on rock to count as stopped by it.
const PRESSING: f64 = 0.3;

impl Run {
    /// Call this [`TICK_HZ`](crate::TICK_HZ) times a second. After the win it ignores `intent`.
    pub fn tick(&mut self, intent: Intent) -> Vec<Event> {
        if self.won {
            self.rest();
            return Vec::new();
        }
        let facing = self.facing();
        let mut order = None;
        match intent.command {
            Some(Command::Flip(flip)) => {
                order = Some(Order::Flip { up: facing.orientation().flipped(flip).up });
            }
            Some(Command::Undo) => order = Some(Order::Undo),
            Some(Command::SquareUp) => self.gaze.aim(Aim::Grid),
            Some(Command::FaceCrystal) => self.gaze.aim(Aim::Crystal),
            None => {}
        }
        self.advance(Input::new(facing.rotation * intent.walk.as_dvec3(), order))
    }

    /// A tick off the tape, in which the eye catches up and nothing else moves.
    pub(in crate::cave::play) fn rest(&mut self) {
        self.begin_tick();
        self.body.settle_eye(self.cave.terrain());
    }

    /// What becomes of the body depends on `input` alone, never on the facing.
    pub(in crate::cave::play) fn advance(&mut self, input: Input) -> Vec<Event> {
        self.tape.record(self.last_input, input, self.gaze.facing);
        self.last_input = input;
        self.begin_tick();
        let mut events = Vec::new();
        let mut wish = to_cave(self.up(), input.walk());
        match input.order {
            Some(Order::Undo) => {
                events.push(self.undo());
                wish = DVec4::ZERO;
            }
            Some(Order::Flip { .. }) if self.pending_flip.is_some() => {
                events.push(Event::FlipRefused(Refusal::Busy));
            }
            Some(Order::Flip { up }) => self.pending_flip = Some(PendingFlip { up, waited: 0 }),
            None => {}
        }
        if let Some(way) = self.advance_pending_flip(&mut events) {
            wish = way.step().as_dvec4();
        }
        let motion = self.body.tick(self.cave.terrain(), wish);
        self.report(&motion, &mut events);
        self.feel_for_rock(&motion, wish, &mut events);
        self.judge(&mut events);
        events
    }

    fn begin_tick(&mut self) {
        self.gaze.tick((self.cave.crystal_centre() - self.slice(1.0, 0.0).eye).as_dvec4());
        self.previous = self.body.pose();
    }

    fn checkpoint(&mut self, stance: Stance) {
        self.history.push(Checkpoint { stance, facing: self.facing(), flips: self.flips });
    }

    fn undo(&mut self) -> Event {
        self.pending_flip = None;
        let Some(Checkpoint { stance, facing, flips }) = self.history.pop() else {
            return Event::NothingToUndo;
        };
        (self.body, self.flips) = (Body::new(stance), flips);
        (self.gaze, self.previous) = (Gaze::new(facing), self.body.pose());
        Event::Undone
    }

    /// Begins or refuses the flip that is waiting, or returns the way to step for room.
    fn advance_pending_flip(&mut self, events: &mut Vec<Event>) -> Option<Direction> {
        let pending = self.pending_flip.take()?;
        let (from, up) = (self.stance(), pending.up);
        if !self.on_ground() {
            if pending.waited < AIRBORNE_WAIT {
                self.pending_flip = Some(PendingFlip { waited: pending.waited + 1, up });
            } else {
                events.push(Event::FlipRefused(Refusal::Airborne));
            }
        } else if self.body.flip(self.cave.terrain(), up) {
            self.checkpoint(from);
            self.flips += 1;
            self.gaze.facing = self.facing().tipped(up);
            self.previous = self.body.pose();
            events.push(Event::FlipBegan { up });
        } else if let Some(&[(Move::Step(way), _), ..]) =
            steps_to_room(self.cave.terrain(), from).as_deref()
        {
            self.pending_flip = Some(pending);
            return Some(way);
        } else {
            events.push(Event::FlipRefused(Refusal::NoRoom));
        }
        None
    }

    fn report(&mut self, motion: &Motion, events: &mut Vec<Event>) {
        events.extend(motion.landed.map(|speed| Event::Landed { speed: speed as f32 }));
        for &(from, way, to) in &motion.steps {
            events.push(Event::Stepped(way));
            // A drop of two is too high to climb back, so it too can be the way into a trap.
            let sprung = self.cave.cost(from).is_some() && self.cave.cost(to).is_none();
            if sprung || is_long_fall(from, to) {
                self.checkpoint(from);
            }
        }
        self.stride += motion.distance;
        if self.stride > STRIDE {
            self.stride -= STRIDE;
            events.push(Event::Footstep);
        }
    }

    fn feel_for_rock(&mut self, motion: &Motion, wish: DVec4, events: &mut Vec<Event>) {
        let pressed = |way: &&Direction| wish.dot(way.step().as_dvec4()) > PRESSING;
        let blocked = motion.blocked.iter().filter(pressed).find_map(|&way| self.hidden_rock(way));
        if blocked != self.blocked {
            events.extend(blocked.map(Event::Blocked));
        }
        self.blocked = blocked;
    }

    /// Which side of the slice the rock that stops a step lies on, if the slice cuts none of it.
    fn hidden_rock(&self, way: Direction) -> Option<Hidden> {
        let (slice, target) = (self.slice(1.0, 0.0), self.stance().moved(way.step()));
        // The lowest layer would only be stepped onto.
        let shins_up = target.up.step();
        let from = target.corner() + shins_up.max(IVec4::ZERO);
        let to = target.far_corner() + shins_up.min(IVec4::ZERO);
        let nearest = Grid::positions(from, to)
            .filter(|&at| self.cave.grid().is_rock(at))
            .map(|at| slice.locate(at.as_vec4() + 0.5).w)
            .min_by(|a, b| a.abs().total_cmp(&b.abs()))?;
        let half_voxel = slice.ana.abs().element_sum() / 2.0;
        (nearest.abs() > half_voxel).then_some(if nearest > 0.0 {
            Hidden::Ana
        } else {
            Hidden::Kata
        })
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        if !self.on_ground() {
            return;
        }
        let trapped = self.cave.cost(self.stance()).is_none();
        if trapped && !self.trapped {
            events.push(Event::Trapped);
        }
        self.trapped = trapped;
        if self.cave.terrain().wins(self.stance()) {
            (self.won, self.blocked) = (true, None);
            events.push(Event::Won);
        }
    }
}
