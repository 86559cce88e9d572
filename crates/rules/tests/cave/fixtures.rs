//! Caves and players that the tests share.

use std::sync::{Arc, LazyLock};

use glam::{DVec4, IVec4, Vec3};
use katabasis_rules::{
    TICK_HZ,
    cave::*,
    level::{self, World},
    space::Direction,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

pub use crate::driving::{fly, hold};

pub static SHIPPED: LazyLock<Vec<Arc<Cave>>> = LazyLock::new(|| {
    let build = |text| Arc::new(Cave::build(&level::parse(text).unwrap()).unwrap());
    level::shipped::all(World::Cave).map(|shipped| build(shipped.text)).collect()
});

/// The shipped caves that the naive solver here, and tests of single voxels, are for.
pub fn shipped_cubic() -> impl Iterator<Item = &'static Arc<Cave>> {
    SHIPPED.iter().filter(|cave| cave.lattice().is_cubic())
}

pub fn shipped(name: &str) -> Arc<Cave> {
    SHIPPED.iter().find(|cave| cave.file().name == name).unwrap().clone()
}

pub fn is_rock(grid: &Grid, at: IVec4) -> bool {
    grid.get(at) == Voxel::Rock
}

pub fn state_at(centre: IVec4, up: Direction) -> CaveState {
    let stance = Stance { centre, up: Up::from(up) };
    CaveState { stance, arrangement: Arrangement::default() }
}

/// A run that begins at a sampled state, with a sampled facing.
pub fn sampled_run(cave: &Arc<Cave>, sampler: &mut Sampler) -> Option<Run> {
    let state = sampler.state()?;
    Run::placed(cave.clone(), cave.place(state).round().as_ivec4(), sampler.facing(state.stance.up))
}

pub fn rng(seed: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed)
}

pub fn block(from: [i32; 4], to: [i32; 4]) -> Form {
    Form::Box { from: from.into(), to: to.into() }
}

/// An open box, with a crystal in the far top corner, and then `shapes`.
pub fn hall_file(start: [i32; 4], shapes: &[Shape]) -> CaveFile {
    let size = [24, 16, 24, 16];
    let bare = [Shape::Air(block([0; 4], size)), Shape::Crystal(block([23, 15, 23, 15], size))];
    let shapes = [&bare, shapes].concat();
    CaveFile { size: size.into(), start: start.into(), shapes, ..CaveFile::default() }
}

pub fn hall(start: [i32; 4], shapes: &[Shape]) -> Run {
    Run::new(Arc::new(Cave::build(&hall_file(start, shapes)).unwrap()))
}

pub fn random_form(rng: &mut Pcg32, size: IVec4, most: i32) -> Form {
    let mut point = || IVec4::from(size.to_array().map(|side| rng.random_range(-1..side)));
    let (from, to) = (point(), point());
    let radius = f64::from(rng.random_range(2..=most * 2)) / 2.0;
    match rng.random_range(0..4) {
        0 => Form::Ball { centre: from.as_dvec4() + DVec4::splat(radius.fract()), radius },
        1 => Form::Tube { from: from.as_dvec4(), to: to.as_dvec4() + radius.fract(), radius },
        _ => {
            let sides = [(); 4].map(|()| rng.random_range(1..=most * 3));
            Form::Box { from, to: from + IVec4::from(sides) }
        }
    }
}

/// Small and cluttered, with ledges, holes and often traps.
pub fn random_cave(seed: u64) -> Arc<Cave> {
    let mut rng = rng(seed);
    loop {
        let size = IVec4::from([(); 4].map(|()| rng.random_range(8..=12)));
        let mut shapes = vec![Shape::Air(Form::Box { from: IVec4::ZERO, to: size })];
        for _ in 0..rng.random_range(0..7) {
            shapes.push(Shape::Rock(random_form(&mut rng, size, 2)));
        }
        let [start, crystal] = [size - 3, size]
            .map(|end| IVec4::from(end.to_array().map(|end| rng.random_range(0..end))));
        // The middles of the ceiling and of a wall in w are the hardest places to reach.
        let places = [crystal, (size / 2).with_y(size.y - 1), (size / 2).with_w(0)];
        let crystal = *places.choose(&mut rng).unwrap();
        shapes.push(Shape::Crystal(Form::Box { from: crystal, to: crystal + 1 }));
        let weather = Some(Weather { seed, passes: rng.random_range(0..2) });
        if let Ok(cave) =
            Cave::build(&CaveFile { size, start, shapes, weather, ..Default::default() })
        {
            return Arc::new(cave);
        }
    }
}

/// The flip that makes this wall of a cubic cave the floor.
pub fn flip_onto(wall: Direction) -> Command {
    Command::FlipTo((-wall).into())
}

pub fn walk(right: f32, forward: f32, ana: f32) -> Intent {
    Intent { walk: Vec3::new(right, forward, ana), command: None }
}

/// Gives a command, and waits two seconds for all that follows.
pub fn command(run: &mut Run, command: Command) -> Vec<Event> {
    [run.tick(command.into()), hold(run, Intent::default(), 2 * TICK_HZ)].concat()
}

/// Presses anything, at any time.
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
            0..5 => Flip::ALL.choose(rng).copied().map(Command::Flip),
            5 => Some(Command::Undo),
            6 => Some(Command::SquareUp),
            7 => Some(Command::FaceCrystal),
            _ => None,
        };
        run.look(self.look, DEFAULT_TILT);
        run.tick(Intent { walk: self.walk, command })
    }
}
