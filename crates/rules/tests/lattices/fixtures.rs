//! Caves, players and conversions that the tests share.

use std::sync::Arc;

use glam::{DVec4, IVec4, Vec3};
use katabasis_rules::{TICK_HZ, cave::*, space::Direction};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_pcg::Pcg32;

use crate::naive::{Action, Naive, State, World};

pub use crate::driving::{fly, hold};

pub const LATTICES: [Lattice; 2] = [Lattice::TwentyFour, Lattice::Kelvin];

pub fn rng(seed: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed)
}

pub fn up(name: &str) -> UpName {
    name.parse().unwrap()
}

pub fn block(from: [i32; 4], to: [i32; 4]) -> Form {
    Form::Box { from: from.into(), to: to.into() }
}

pub fn ball(centre: [f64; 4], radius: f64) -> Form {
    Form::Ball { centre: centre.into(), radius }
}

/// A room in a grid with space to spare, then `shapes`, and a crystal that is sealed in rock.
pub fn hall_file(lattice: Lattice, shapes: &[Shape]) -> CaveFile {
    let air = Shape::Air(Form::Room { centre: DVec4::splat(12.0), radius: 6.0 });
    let crystal = Shape::Crystal(ball([5.0; 4], 1.0));
    let shapes = [&[air], shapes, &[crystal]].concat();
    let (size, start) = (IVec4::splat(26), IVec4::splat(11));
    CaveFile { name: "hall".into(), lattice, size, start, shapes, ..CaveFile::default() }
}

/// A rounded chamber whose frames are small, with a flat floor for the first up.
pub fn nook_file(lattice: Lattice, shapes: &[Shape]) -> CaveFile {
    let mut file = hall_file(lattice, shapes);
    file.shapes[0] = Shape::Air(ball([12.0; 4], 8.0));
    file.shapes.insert(1, Shape::Rock(block([0; 4], [26, 7, 26, 26])));
    file
}

/// A small chamber, and a pearl in a slot of its own, which keeps the arrangements few.
pub fn slot_file(lattice: Lattice, pearl: IVec4, shapes: &[Shape]) -> CaveFile {
    let bare = [
        Shape::Air(block([0; 4], [10; 4])),
        Shape::Air(block([12, 1, 1, 1], [19, 6, 6, 6])),
        Shape::Crystal(ball([15.0, 9.0, 9.0, 9.0], 1.0)),
    ];
    let (size, start, shapes) = (IVec4::splat(20), IVec4::splat(4), [&bare, shapes].concat());
    CaveFile { lattice, size, start, pearls: vec![pearl], shapes, ..CaveFile::default() }
}

pub fn build(file: &CaveFile) -> Arc<Cave> {
    Arc::new(Cave::build(file).unwrap())
}

/// A state of the crate's, in the naive rules' frames.
pub fn naive_state(rules: &Naive, terrain: &Terrain, state: CaveState) -> State {
    let geometry = &rules.geometry;
    let up = geometry.up_along(state.stance.up.vector());
    let centre = geometry.whole(geometry.ups[up].0, terrain.place(state.stance));
    let pearl = |it: Pearl| (it.frame, geometry.whole(it.frame, terrain.pearl_place(it)));
    let mut pearls = state.arrangement.pearls().map(pearl);
    let pearls = [pearls.next(), pearls.next()];
    State { up, centre, world: World { open: state.arrangement.open, pearls } }
}

/// A move of the crate's that is made under `from`, in the naive rules' frames.
pub fn naive_action(rules: &Naive, from: Up, action: Move) -> Action {
    match action {
        Move::Step(way) => Action::Step(rules.geometry.whole(from.frame(), from.basis.along(way))),
        Move::Flip(up) => Action::Flip(rules.geometry.up_along(up.vector())),
    }
}

/// Every step and flip, including those along up, which are never allowed.
pub fn every_move(terrain: &Terrain) -> impl Iterator<Item = Move> {
    Direction::ALL.map(Move::Step).into_iter().chain(terrain.ups().iter().copied().map(Move::Flip))
}

/// Gives a command, and waits five seconds for all that follows.
pub fn command(run: &mut Run, command: Command) -> Vec<Event> {
    [run.tick(command.into()), hold(run, Intent::default(), 5 * TICK_HZ)].concat()
}

/// Presses anything, at any time. It also asks for ups that the cave lacks.
pub struct Monkey {
    rng: Pcg32,
    walk: Vec3,
    look: Look,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self { rng: rng(seed), walk: Vec3::Y, look: Look::default() }
    }

    pub fn tick(&mut self, run: &mut Run) -> Vec<Event> {
        let rng = &mut self.rng;
        if rng.random_ratio(1, 25) {
            self.walk = [(); 3].map(|()| rng.random_range(-1.5..1.5)).into();
            let [turn, pitch, twist] = [(); 3].map(|()| rng.random_range(-0.04..0.04));
            self.look = Look { turn, pitch, twist };
        }
        let command = match rng.random_range(0..400) {
            0..4 => Flip::ALL.choose(rng).copied().map(Command::Flip),
            4..8 => run.cave().lattice().ups().choose(rng).map(Command::FlipTo),
            8 => UpName::all().choose(rng).map(Command::FlipTo),
            9 => Some(Command::Undo),
            10 => Some(Command::SquareUp),
            11 => Some(Command::FaceCrystal),
            _ => None,
        };
        run.look(self.look, DEFAULT_TILT);
        run.tick(Intent { walk: self.walk, command })
    }
}
