//! Random caves with pieces, small enough for the naive solver.

use std::sync::{Arc, LazyLock};

use glam::IVec4;
use katabasis_rules::{cave::*, space::Direction};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg32;

use crate::fixtures::rng;

const MOST_STATES: usize = 16_000;

/// Each one's index is its seed.
pub static PIECE_CAVES: LazyLock<Vec<Arc<Cave>>> =
    LazyLock::new(|| (0..36).map(piece_cave).collect());

/// Most drafts are dull, so each seed waits for one of a certain sort.
fn piece_cave(seed: u64) -> Arc<Cave> {
    let (mut rng, pearls) = (rng(seed), seed as usize % 3);
    let suits = |cave: &Cave| {
        let Proof { par, par_without_w, arrangements, .. } = prove(cave);
        match seed / 3 % 4 {
            0 => par >= Some(if pearls == 1 { 3 } else { 2 }),
            1 => par >= Some(1) && arrangements >= [3, 16, 8][pearls],
            2 => par.is_none() && arrangements > 1,
            _ if pearls == 1 => par != par_without_w,
            _ => par.is_some() && arrangements > 1,
        }
    };
    let mut drafts = (0..2000).filter_map(|_| Cave::build(&draft(&mut rng, pearls)).ok());
    let cave = drafts.find(|cave| reachable_states(cave).len() <= MOST_STATES && suits(cave));
    Arc::new(cave.expect("some draft suits each seed"))
}

/// A room with just enough space to flip in, and a barrier that is often before the crystal. Beside
/// it in w is a sealed tray, in which pearls have fewer places to rest.
fn draft(rng: &mut Pcg32, pearls: usize) -> CaveFile {
    let (most_z, most_w) = [(15, 9), (11, 10), (11, 9)][pearls];
    let size =
        IVec4::from([6..=7, 6..=8, 9..=most_z, 9..=most_w].map(|sides| rng.random_range(sides)));
    let room = Region { from: IVec4::ZERO, to: size.with_w(6) };
    let tray = Region { from: IVec4::W * 7, to: size.with_y(rng.random_range(2..=3)) };
    let mut signs = Sign::ALL;
    signs.shuffle(rng);
    let start = IVec4::new(2, rng.random_range(0..3), 2, 2);
    let shapes =
        Vec::from([room, tray].map(|Region { from, to }| Shape::Air(Form::Box { from, to })));
    let mut draft = Draft { rng, file: CaveFile { size, start, shapes, ..CaveFile::default() } };
    draft.add_barrier(room, signs[0]);
    for _ in 0..draft.rng.random_range(1..4) {
        draft.add_clutter(room);
    }
    draft.add_clutter(tray);
    match pearls {
        0 => draft.add_keys(room, signs[0], signs[1]),
        _ if draft.rng.random_ratio(2, 3) => draft.add_keys(room, signs[2], signs[1]),
        _ => {}
    }
    match pearls {
        2 if draft.rng.random() => draft.add_chain(tray, signs[1], signs[0]),
        _ => {
            for &sign in &signs[..pearls] {
                let is_loose = draft.rng.random_ratio(1, if pearls == 1 { 3 } else { 20 });
                draft.add_pearl(if is_loose { room } else { tray }, sign, signs[2]);
            }
        }
    }
    let crystal = draft.place(room, 1).with_z(size.z - draft.rng.random_range(1..=2));
    draft.add(Shape::Crystal(voxel(crystal)));
    draft.file
}

fn voxel(at: IVec4) -> Form {
    Form::Box { from: at, to: at + 1 }
}

#[derive(Clone, Copy)]
struct Region {
    from: IVec4,
    to: IVec4,
}

struct Draft<'a> {
    rng: &'a mut Pcg32,
    file: CaveFile,
}

impl Draft<'_> {
    fn add(&mut self, shape: Shape) {
        self.file.shapes.push(shape);
    }

    /// The least corner of a cube with this side.
    fn place(&mut self, Region { from, to }: Region, side: i32) -> IVec4 {
        [0, 1, 2, 3].map(|i| self.rng.random_range(from[i]..=to[i] - side)).into()
    }

    fn ups(&mut self) -> UpSet {
        Direction::ALL.into_iter().filter(|_| self.rng.random_ratio(2, 5)).collect()
    }

    fn lump(&mut self, region: Region) -> Form {
        let from = self.place(region, 1);
        let sides = IVec4::from([(); 4].map(|()| self.rng.random_range(1..=3)));
        Form::Box { from, to: (from + sides).min(region.to) }
    }

    fn add_barrier(&mut self, room: Region, sign: Sign) {
        let (z, ups) = (self.rng.random_range(6..room.to.z - 1), self.ups());
        let wall = Form::Box { from: IVec4::Z * z, to: room.to.with_z(z + 1) };
        let kinds = [Voxel::Gate(sign), Voxel::Gate(sign), Voxel::Veil(ups)];
        self.file.shapes.push(Shape::new(*kinds.choose(self.rng).unwrap(), wall));
    }

    fn add_clutter(&mut self, region: Region) {
        let (form, ups) = (self.lump(region), self.ups());
        let sign = *Sign::ALL.choose(self.rng).unwrap();
        let kinds = [Voxel::Rock, Voxel::Veil(ups), Voxel::Gate(sign)];
        self.file.shapes.push(Shape::new(*kinds.choose(self.rng).unwrap(), form));
    }

    /// Two keys, often so near that the body overlaps both at once.
    fn add_keys(&mut self, room: Region, first: Sign, second: Sign) {
        let in_the_fall_from_the_start = IVec4::new(3, 3, 5, 3);
        let at = *[self.place(room, 2), self.place(room, 2), in_the_fall_from_the_start]
            .choose(self.rng)
            .unwrap();
        let other = if self.rng.random() { at + IVec4::X } else { self.place(room, 1) };
        self.add(Shape::Key(first, voxel(at)));
        self.add(Shape::Key(second, voxel(other)));
    }

    /// A pearl, a socket somewhere, and perhaps a gate under the pearl or a veil on its corner.
    fn add_pearl(&mut self, region: Region, socket: Sign, gate: Sign) {
        let (mut at, form, ups) = (self.place(region, 2), self.lump(region), self.ups());
        self.add(Shape::Socket(socket, form));
        match self.rng.random_range(0..3) {
            0 => {
                at.y = at.y.max(1);
                self.add(Shape::Air(Form::Box { from: at, to: at + 2 }));
                self.add(Shape::Gate(gate, voxel(at - IVec4::Y)));
            }
            1 => self.add(Shape::Veil(ups, voxel(at))),
            _ => {}
        }
        self.file.pearls.push(at);
    }

    /// Two pearls. Toward -x, the socket of one opens the way to that of the other.
    fn add_chain(&mut self, tray: Region, first: Sign, last: Sign) {
        let mut pearls = [0, tray.to.z - 2].map(|z| tray.from.with_x(4).with_z(z));
        self.add(Shape::Socket(first, voxel(pearls[0].with_x(0))));
        self.add(Shape::Gate(first, voxel(pearls[1].with_x(1))));
        self.add(Shape::Socket(last, voxel(pearls[1].with_x(0))));
        pearls.shuffle(self.rng);
        self.file.pearls.extend(pearls);
    }
}
