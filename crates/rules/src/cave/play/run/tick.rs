//! One tick of a run.

use glam::{DVec3, DVec4, IVec4};

use super::{Checkpoint, PendingFlip, Run};
use crate::{
    cave::{
        CaveState, Command, Event, Grid, HiddenSide, Intent, Move, Refusal, Up,
        aids::steps_to_room,
        play::{
            auto_turn::{TurnTarget, TurningFacing},
            body::{Body, TickMotion, is_long_fall},
            facing::to_frame,
            shown::MovingPieces,
            tape::{TapeCommand, TickInput},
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
/// The share of a flip after which pearls feel the new gravity.
const PEARLS_LET_GO: f64 = 0.8;

impl Run {
    /// Call this [`TICK_HZ`](crate::TICK_HZ) times a second. After the win it ignores `intent`.
    pub fn tick(&mut self, intent: Intent) -> Vec<Event> {
        if self.won {
            self.tick_eye_only();
            return Vec::new();
        }
        let facing = self.facing();
        let mut command = None;
        match intent.command {
            Some(Command::Flip(flip)) => {
                command = Some(TapeCommand::Flip { up: self.named(flip).name });
            }
            Some(Command::FlipTo(up)) => command = Some(TapeCommand::Flip { up }),
            Some(Command::Undo) => command = Some(TapeCommand::Undo),
            Some(Command::SquareUp) => self.view.aim(TurnTarget::Grid),
            Some(Command::FaceCrystal) => self.view.aim(TurnTarget::Crystal),
            None => {}
        }
        self.advance(TickInput::new(facing.rotation * intent.walk.as_dvec3(), command))
    }

    /// A tick that is not recorded, in which the eye and the pieces catch up with the body.
    pub(in crate::cave::play) fn tick_eye_only(&mut self) {
        self.begin_tick();
        self.body.settle_eye(self.cave.terrain());
        self.move_pieces(&TickMotion::default(), &mut Vec::new());
    }

    /// One recorded tick. The body's motion depends on `input` alone, never on the facing.
    pub(in crate::cave::play) fn advance(&mut self, input: TickInput) -> Vec<Event> {
        self.tape.record(self.last_input, input, self.view.facing);
        self.last_input = input;
        self.begin_tick();
        let mut events = Vec::new();
        let mut wish = to_frame(self.up().direction, input.walk());
        match input.command {
            Some(TapeCommand::Undo) => {
                events.push(self.undo());
                wish = DVec4::ZERO;
            }
            Some(TapeCommand::Flip { .. }) if self.pending_flip.is_some() => {
                events.push(Event::FlipRefused(Refusal::Busy));
            }
            Some(TapeCommand::Flip { up }) => {
                self.pending_flip = Some(PendingFlip { up, waited: 0 })
            }
            None => {}
        }
        if let Some(way) = self.advance_pending_flip(&mut events) {
            wish = way.step().as_dvec4();
        }
        let motion = self.body.tick(self.cave.terrain(), self.pieces.open, wish);
        self.move_pieces(&motion, &mut events);
        self.record_motion(&motion, &mut events);
        self.update_blocked(&motion, wish, &mut events);
        self.update_outcome(&mut events);
        events
    }

    fn begin_tick(&mut self) {
        let (pose, facing, crystal) = (self.pose(), self.facing(), self.cave.crystal_centre());
        let to_crystal = || (crystal - pose.slice(facing, 0.0).eye).as_dvec4();
        self.view.tick(to_crystal, self.last_input.walk() != DVec3::ZERO);
        self.previous = pose;
    }

    fn move_pieces(&mut self, motion: &TickMotion, events: &mut Vec<Event>) {
        self.pieces.begin_tick();
        if self.is_settled() {
            return;
        }
        events.extend(motion.keys.iter().map(Event::KeyTaken));
        self.pieces.open(motion.keys, events);
        if self.body.flip_progress().is_some_and(|it| it < PEARLS_LET_GO) {
            return;
        }
        let (state, hurry) = (self.state(), self.pending_flip.is_some());
        let has_fallen = self.pieces.fall(self.cave.terrain(), state.stance.up, hurry, events);
        // A key that lies within a short drop through a gate is passed before that is shown open.
        if !has_fallen && motion.keys.is_empty() && (self.on_ground() || motion.is_held) {
            self.pieces.open(state.arrangement.open, events);
        }
    }

    fn checkpoint(&mut self, state: CaveState) {
        let (facing, flips, trail_length) = (self.facing(), self.flips, self.trail.len());
        self.history.push(Checkpoint { state, facing, flips, trail_length });
    }

    fn undo(&mut self) -> Event {
        self.pending_flip = None;
        let Some(Checkpoint { state, facing, flips, trail_length }) = self.history.pop() else {
            return Event::NothingToUndo;
        };
        self.trail.truncate(trail_length);
        (self.body, self.flips) = (Body::new(state), flips);
        self.pieces = MovingPieces::new(self.cave.terrain(), state);
        (self.view, self.previous) = (TurningFacing::new(facing), self.pose());
        Event::Undone
    }

    /// Begins or refuses the flip that is waiting, or returns the way to step for room.
    fn advance_pending_flip(&mut self, events: &mut Vec<Event>) -> Option<Direction> {
        let pending = self.pending_flip.take()?;
        // A tape from a stranger may name an up of another lattice, which no flip leads to.
        let (from, up) =
            (self.state(), self.cave.terrain().up_named(pending.up).unwrap_or(self.up()));
        if !self.on_ground() {
            if pending.waited < AIRBORNE_WAIT {
                self.pending_flip = Some(PendingFlip { waited: pending.waited + 1, ..pending });
            } else {
                events.push(Event::FlipRefused(Refusal::Airborne));
            }
        } else if !self.is_settled() {
            self.pending_flip = Some(pending);
        } else if self.body.flip(self.cave.terrain(), up) {
            self.checkpoint(from);
            self.flips += 1;
            let terrain = self.cave.terrain();
            self.trail
                .extend([terrain.place(terrain.flipped(from.stance, up)).as_vec4(), self.place()]);
            self.view.tip(up);
            self.previous = self.pose();
            events.push(Event::FlipBegan { up });
            events.extend(self.veils_changed(from.stance.up, up));
            self.pieces.carry(terrain, from, up, events);
        } else if let Some(&[(Move::Step(way), _), ..]) =
            steps_to_room(self.cave.terrain(), from, Some(up)).as_deref()
        {
            self.pending_flip = Some(pending);
            return Some(way);
        } else {
            events.push(Event::FlipRefused(self.refusal_of(up)));
        }
        None
    }

    fn veils_changed(&self, from: Up, to: Up) -> Option<Event> {
        let any_closed = self.cave.closes_a_veil(from, to);
        let any_parted = self.cave.closes_a_veil(to, from);
        (any_closed || any_parted).then_some(Event::VeilsChanged { any_closed })
    }

    fn record_motion(&mut self, motion: &TickMotion, events: &mut Vec<Event>) {
        events.extend(motion.landed.map(|speed| Event::Landed { speed: speed as f32 }));
        for &(from, way, to) in &motion.steps {
            events.push(Event::Stepped(way));
            // A drop of two is too high to climb back, so it too can be the way into a trap.
            let enters_trap = self.cave.cost(from).is_some() && self.cave.cost(to).is_none();
            if enters_trap || is_long_fall(from, to) || from.arrangement != to.arrangement {
                self.checkpoint(from);
            }
            let brink = is_long_fall(from, to).then(|| from.moved(way.step()));
            self.trail.extend(brink.into_iter().chain([to]).map(|at| self.cave.place(at)));
        }
        self.stride += motion.distance;
        if self.stride > STRIDE {
            self.stride -= STRIDE;
            events.push(Event::Footstep);
        }
    }

    fn update_blocked(&mut self, motion: &TickMotion, wish: DVec4, events: &mut Vec<Event>) {
        let pressed = |way: &&Direction| wish.dot(way.step().as_dvec4()) > PRESSING;
        let blocked = motion.blocked.iter().filter(pressed).find_map(|&way| self.hidden_rock(way));
        if blocked != self.blocked {
            events.extend(blocked.map(Event::Blocked));
        }
        self.blocked = blocked;
    }

    /// Which side of the slice the rock that stops a step lies on, if the slice cuts none of it.
    fn hidden_rock(&self, way: Direction) -> Option<HiddenSide> {
        let (slice, state) = (self.slice(1.0, 0.0), self.state());
        let (target, frame) =
            (state.moved(way.step()).stance, self.cave.terrain().frame(self.up()));
        // The lowest voxels of the box are left out, because rock there would be stepped onto.
        let shins_up = target.up.step();
        let from = target.corner() + shins_up.max(IVec4::ZERO);
        let to = target.far_corner() + shins_up.min(IVec4::ZERO);
        let nearest = Grid::positions(from, to)
            .filter(|&at| self.cave.terrain().is_solid(state, at))
            .map(|at| slice.locate(frame.to_cave(at.as_dvec4() + 0.5).as_vec4()).w)
            .min_by(|a, b| a.abs().total_cmp(&b.abs()))?;
        let half_voxel =
            frame.basis.to_frame(slice.ana.as_dvec4()).abs().element_sum() as f32 / 2.0;
        (nearest.abs() > half_voxel).then_some(if nearest > 0.0 {
            HiddenSide::Ana
        } else {
            HiddenSide::Kata
        })
    }

    fn update_outcome(&mut self, events: &mut Vec<Event>) {
        if !self.on_ground() {
            return;
        }
        // A trap is not told of before the pearl that makes it has been seen to land.
        let trapped = self.cave.cost(self.state()).is_none() && (self.trapped || self.is_settled());
        if trapped && !self.trapped {
            events.push(Event::Trapped);
        }
        self.trapped = trapped;
        if self.cave.terrain().wins(self.state()) {
            (self.won, self.blocked) = (true, None);
            events.push(Event::Won);
        }
    }
}
