//! One attempt at a cave: all that the app drives and reads.

mod tick;

use std::sync::Arc;

use glam::{IVec4, Vec4};

use super::{
    Facing, HiddenSide, Look, Tape,
    auto_turn::{TurnTarget, TurningFacing},
    body::Body,
    eye::BodyPose,
    shown::{MovingPieces, ShownPieces},
    tape::TickInput,
};
use crate::{
    cave::{Arrangement, Cave, CaveState, Flip, Grid, Pearl, Stance, Up, UpName},
    space::Slice,
};

/// What an undo returns to.
#[derive(Clone, Copy, Debug)]
struct Checkpoint {
    state: CaveState,
    facing: Facing,
    flips: u32,
    trail_length: usize,
}

/// A flip that has been asked for and has not begun.
#[derive(Clone, Copy, Debug)]
struct PendingFlip {
    up: UpName,
    /// Ticks that it has waited for the ground.
    waited: u32,
}

#[derive(Clone, Debug)]
pub struct Run {
    cave: Arc<Cave>,
    body: Body,
    pieces: MovingPieces,
    pub(super) view: TurningFacing,
    /// The body's pose a tick ago.
    previous: BodyPose,
    pending_flip: Option<PendingFlip>,
    history: Vec<Checkpoint>,
    trail: Vec<Vec4>,
    flips: u32,
    /// Voxels walked since the last footstep.
    stride: f64,
    blocked: Option<HiddenSide>,
    trapped: bool,
    won: bool,
    tape: Tape,
    pub(super) last_input: TickInput,
}

impl Run {
    pub fn new(cave: Arc<Cave>) -> Self {
        let start = cave.start();
        Self::standing(cave, start, Facing::square(start.stance.up))
    }

    /// A run from wherever a body falls to from this point of the cave, with the world arranged as at
    /// the start; none if the body does not fit. Its tape does not replay, since playback begins at the start.
    pub fn placed(cave: Arc<Cave>, centre: IVec4, facing: Facing) -> Option<Self> {
        let centre = cave.terrain().frame(facing.up).nearest(centre.as_dvec4());
        let stance = Stance { centre, up: facing.up };
        let state = CaveState { stance, ..cave.start() };
        let landing = cave.terrain().fits(state).then(|| cave.terrain().fall(state))?;
        Some(Self::standing(cave, landing, facing))
    }

    /// A run from the nearest place to `feet` that a body can stand under this up, for a maker to try
    /// a part of a cave. None if there is no such place within a few voxels.
    pub fn placed_near(cave: Arc<Cave>, feet: Vec4, up: Up) -> Option<Self> {
        let terrain = cave.terrain();
        let wanted = terrain.frame(up).nearest(feet.as_dvec4() + up.vector() * 2.0);
        let mut offsets = Vec::from_iter(Grid::positions(IVec4::splat(-3), IVec4::splat(4)));
        offsets.sort_by_key(|offset| offset.length_squared());
        let states = offsets.into_iter().flat_map(|offset| {
            cave.rearranged(CaveState {
                stance: Stance { centre: wanted + offset, up },
                ..cave.start()
            })
        });
        let mut landings = states.filter(|&at| terrain.fits(at)).map(|at| terrain.fall(at));
        let landing = landings.find(|&at| cave.is_charted(at) && !terrain.wins(at))?;
        Some(Self::standing(cave.clone(), landing, Facing::square(up)))
    }

    /// The run to go on with in `cave`, which is an edit of this run's. The body keeps its place.
    /// The signs and pearls are as they were, if play could lead to that, and otherwise as at the
    /// start. None if the body does not fit, or could get to neither.
    pub fn carried_into(&self, cave: Arc<Cave>) -> Option<Self> {
        let (terrain, old) = (cave.terrain(), self.cave.terrain());
        let up = terrain.up_named(self.up().name).filter(|_| cave.lattice() == old.lattice())?;
        // An edit may move the turned frames' grids, and reorder their axes.
        let moved = |frame: usize, place| terrain.cells().frames()[frame].nearest(place);
        let stance = Stance { centre: moved(up.frame(), old.place(self.stance())), up };
        let Arrangement { open, .. } = self.state().arrangement;
        let pearls = self
            .state()
            .arrangement
            .pearls()
            .map(|pearl| Pearl { centre: moved(pearl.frame, old.pearl_place(pearl)), ..pearl });
        let kept =
            (cave.file().pearls == self.cave.file().pearls).then(|| Arrangement::new(open, pearls));
        let arrangements = kept.into_iter().chain([cave.start().arrangement]);
        let states = arrangements.map(|arrangement| CaveState { stance, arrangement });
        let mut landings = states.filter(|&at| terrain.fits(at)).map(|at| terrain.fall(at));
        let landing = landings.find(|&at| cave.is_charted(at))?;
        Some(Self::standing(cave, landing, self.facing().tipped(up)))
    }

    fn standing(cave: Arc<Cave>, state: CaveState, facing: Facing) -> Self {
        // The chart is built now, so that no tick stalls on it.
        cave.chart();
        let (body, terrain) = (Body::new(state), cave.terrain());
        Self {
            body,
            pieces: MovingPieces::new(terrain, state),
            view: TurningFacing::new(facing),
            previous: body.pose(terrain),
            pending_flip: None,
            history: Vec::new(),
            trail: vec![terrain.place(state.stance).as_vec4()],
            flips: 0,
            stride: 0.0,
            blocked: None,
            trapped: false,
            won: false,
            tape: Tape::default(),
            last_input: TickInput::default(),
            cave,
        }
    }

    /// Call this every drawn frame. `tilt` is the radians by which turning leans into w.
    pub fn look(&mut self, look: Look, tilt: f32) {
        self.view.look(look, tilt);
    }

    /// Turns the view to `facing`: smoothly, unless `at_once`. One with another up is ignored.
    pub fn turn_to(&mut self, facing: Facing, at_once: bool) {
        match facing.up == self.up() {
            true if at_once => self.view = TurningFacing::new(facing),
            true => self.view.aim(TurnTarget::Facing(facing)),
            false => {}
        }
    }

    /// The points that the body's centre has passed through, from the start. An undo shortens it.
    pub fn trail(&self) -> &[Vec4] {
        &self.trail
    }

    /// What is seen. `between_ticks` runs from 0 at the tick before to 1 at the latest, and `swing`
    /// from 0 in the usual view to 1 in the level view. The eye is in air, never on a voxel's face.
    pub fn slice(&self, between_ticks: f32, swing: f32) -> Slice {
        let between = f64::from(between_ticks.clamp(0.0, 1.0));
        let pose = self.previous.lerp(self.pose(), between);
        pose.slice(self.view.between(between), swing.clamp(0.0, 1.0))
    }

    /// The pieces as they are to be drawn, which may lag [`Self::state`].
    pub fn shown_pieces(&self, between_ticks: f32) -> ShownPieces {
        let (state, between) = (self.state(), between_ticks.clamp(0.0, 1.0).into());
        ShownPieces {
            ups: [self.body.old_up().unwrap_or(state.stance.up), state.stance.up],
            share: self.flip_progress().unwrap_or(1.0),
            ..self.pieces.shown(self.cave.terrain(), state, between)
        }
    }

    /// Whether every pearl and gate is shown as the rules have it.
    pub fn is_settled(&self) -> bool {
        self.pieces.has_reached(self.state().arrangement)
    }

    pub fn cave(&self) -> &Arc<Cave> {
        &self.cave
    }

    /// The solver's state. In a flip or a fall, it is where that will end.
    pub fn state(&self) -> CaveState {
        self.body.state()
    }

    pub fn stance(&self) -> Stance {
        self.state().stance
    }

    /// The body's centre in its state, in the cave's coordinates.
    pub fn place(&self) -> Vec4 {
        self.cave.place(self.state())
    }

    fn pose(&self) -> BodyPose {
        self.body.pose(self.cave.terrain())
    }

    /// It changes at the moment that a flip begins.
    pub fn up(&self) -> Up {
        self.stance().up
    }

    pub fn facing(&self) -> Facing {
        self.view.facing
    }

    /// Flips made and not undone.
    pub fn flips(&self) -> u32 {
        self.flips
    }

    /// Ticks played, up to the win.
    pub fn ticks(&self) -> u32 {
        self.tape.ticks()
    }

    pub fn won(&self) -> bool {
        self.won
    }

    /// Whether the body has come to rest where the crystal cannot be won.
    pub fn trapped(&self) -> bool {
        self.trapped
    }

    pub fn on_ground(&self) -> bool {
        self.body.on_ground()
    }

    /// From 0 to 1 during a flip.
    pub fn flip_progress(&self) -> Option<f32> {
        self.body.flip_progress().map(|progress| progress as f32)
    }

    /// The side on which rock outside the slice is stopping the walk.
    pub fn blocked(&self) -> Option<HiddenSide> {
        self.blocked
    }

    pub fn can_undo(&self) -> bool {
        !self.won && !self.history.is_empty()
    }

    /// Whether the crystal can still be won at par from here.
    pub fn is_on_par(&self) -> bool {
        self.makes_par(self.state(), self.flips)
    }

    /// Whether some number of undos returns to a state that is on par. There may be no such state,
    /// because a short drop can cost par and is not undone.
    pub fn undo_regains_par(&self) -> bool {
        self.history.iter().any(|earlier| self.makes_par(earlier.state, earlier.flips))
    }

    fn makes_par(&self, from: CaveState, flips_made: u32) -> bool {
        self.cave.cost(from).is_some_and(|cost| Some(cost.flips + flips_made) == self.cave.par())
    }

    /// The ups that one flip can lead to.
    pub fn flips_from_here(&self) -> impl Iterator<Item = Up> + Clone {
        self.cave.terrain().flips_from(self.up())
    }

    /// The up that this flip leads to, as the player now faces.
    pub fn named(&self, flip: Flip) -> Up {
        self.facing().named(flip, self.flips_from_here())
    }

    /// What the flip to `up` is called, as the player now faces. Outside the cubic lattice there are
    /// flips that no name picks.
    pub fn name_of(&self, up: Up) -> Option<Flip> {
        Flip::ALL.into_iter().find(|&flip| self.named(flip) == up)
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }
}
