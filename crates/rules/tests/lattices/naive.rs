//! The rules of both lattices, voxel by voxel, for the fast solver to be checked against.
//!
//! It has its own cells and frames. Those all share the cave's origin and have no bounds, and two
//! of the 24-cell lattice's are mirrored, which the rules must not notice.

use std::{cell::RefCell, collections::HashMap, hash::Hash, sync::LazyLock};

use foldhash::fast::FixedState;
use glam::{DMat4, DVec4, IVec4, dvec4};
use katabasis_rules::cave::{Cave, CaveFile, Lattice, Signs, Voxel};

use crate::shapes::{self, MARGIN};

/// Every whole point from `from` up to but not including `to`.
pub fn points(from: IVec4, to: IVec4) -> impl Iterator<Item = IVec4> {
    let sides = (to - from).max(IVec4::ZERO);
    let mut at = from;
    (0..sides.element_product()).map(move |_| {
        let point = at;
        for axis in 0..4 {
            at[axis] += 1;
            if at[axis] < to[axis] {
                break;
            }
            at[axis] = from[axis];
        }
        point
    })
}

pub fn kelvin_ups() -> [DVec4; 5] {
    let q = 5f64.sqrt() / 4.0;
    [
        dvec4(0.0, 1.0, 0.0, 0.0),
        dvec4(q, -0.25, q, q),
        dvec4(q, -0.25, -q, -q),
        dvec4(-q, -0.25, q, -q),
        dvec4(-q, -0.25, -q, q),
    ]
}

/// The rotation that takes each of Kelvin's ups to the next.
pub fn rho() -> DMat4 {
    let [a, b, c, d, e] = kelvin_ups();
    DMat4::from_cols(b, c, d, e) * DMat4::from_cols(a, b, c, d).inverse()
}

pub struct Geometry {
    lattice: Lattice,
    /// Each one's columns are a frame's axes.
    frames: Vec<DMat4>,
    /// Each up's frame, and one voxel upward in that. The first is +y.
    pub ups: Vec<(usize, IVec4)>,
    pub up_vectors: Vec<DVec4>,
    /// The cells' centres are the whole sums of its columns. The second is its inverse.
    generators: [DMat4; 2],
}

impl Geometry {
    pub fn of(lattice: Lattice) -> Self {
        let halves = |axes: [[i8; 4]; 4]| {
            DMat4::from_cols_array_2d(&axes.map(|axis| axis.map(|it| f64::from(it) / 2.0)))
        };
        let (frames, steps, generators) = match lattice {
            Lattice::TwentyFour => (
                vec![
                    DMat4::IDENTITY,
                    halves([[1, 1, 1, 1], [1, 1, -1, -1], [1, -1, 1, -1], [1, -1, -1, 1]]),
                    halves([[-1, 1, 1, 1], [1, -1, 1, 1], [1, 1, -1, 1], [1, 1, 1, -1]]),
                ],
                [IVec4::Y, IVec4::X, IVec4::Z, IVec4::W].iter().flat_map(|&it| [it, -it]).collect(),
                DMat4::from_cols(DVec4::X * 2.0, DVec4::Y * 2.0, DVec4::Z * 2.0, DVec4::ONE),
            ),
            Lattice::Kelvin => {
                let [a, b, c, d, _] = kelvin_ups();
                let power = |times| (0..times).fold(DMat4::IDENTITY, |so_far, _| rho() * so_far);
                let generators = DMat4::from_cols(a, b, c, d) * (4.0 / 3.0);
                ((0..5).map(power).collect(), vec![IVec4::Y], generators)
            }
            Lattice::Cubic => unreachable!("tests/cave has the cubic rules"),
        };
        let ups = (0..frames.len()).flat_map(|frame| steps.iter().map(move |&step| (frame, step)));
        let ups = Vec::from_iter(ups);
        let up_vectors = ups.iter().map(|&(frame, up)| frames[frame] * up.as_dvec4()).collect();
        Self { lattice, frames, ups, up_vectors, generators: [generators, generators.inverse()] }
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub fn to_cave(&self, frame: usize, point: IVec4) -> DVec4 {
        self.frames[frame] * point.as_dvec4()
    }

    pub fn to_frame(&self, frame: usize, point: DVec4) -> DVec4 {
        self.frames[frame].transpose() * point
    }

    /// A point of the cave that must be whole in this frame.
    pub fn whole(&self, frame: usize, point: DVec4) -> IVec4 {
        let turned = self.to_frame(frame, point);
        assert!(turned.abs_diff_eq(turned.round(), 1e-9), "{turned} in frame {frame}");
        turned.round().as_ivec4()
    }

    pub fn up_along(&self, vector: DVec4) -> usize {
        self.up_vectors.iter().position(|up| up.abs_diff_eq(vector, 1e-9)).expect("it is an up")
    }

    /// The angle between two ups.
    pub fn degrees(&self, from: usize, to: usize) -> f64 {
        self.up_vectors[from].dot(self.up_vectors[to]).clamp(-1.0, 1.0).acos().to_degrees()
    }

    pub fn is_centre(&self, point: DVec4) -> bool {
        let counts = self.generators[1] * point;
        counts.abs_diff_eq(counts.round(), 1e-9)
    }

    /// The centres of the cells within `reach` of a point, and of some others.
    pub fn centres_near(&self, point: DVec4, reach: f64) -> impl Iterator<Item = DVec4> + use<> {
        let [generators, inverse] = self.generators;
        let spread = DVec4::from([0, 1, 2, 3].map(|row| inverse.row(row).length() * reach));
        let [least, most] = [-spread, spread].map(|by| inverse * point + by);
        points(least.ceil().as_ivec4(), most.floor().as_ivec4() + 1)
            .map(move |counts| generators * counts.as_dvec4())
    }

    /// The centres of the cells that a voxel of a frame touches.
    fn touched_by(&self, frame: usize, voxel: IVec4) -> Vec<DVec4> {
        if self.lattice == Lattice::TwentyFour {
            let (even, odd) = (voxel + (voxel & 1), voxel | 1);
            return vec![self.to_cave(frame, even), self.to_cave(frame, odd)];
        }
        let (least, circumradius) = (voxel.as_dvec4(), (8f64 / 9.0).sqrt());
        let middle = self.frames[frame] * (least + 0.5);
        let is_touched = |&centre: &DVec4| {
            let at = self.to_frame(frame, centre);
            at.clamp(least, least + 1.0).distance(at) < circumradius
        };
        let reach = 1.0 + circumradius;
        let near = self.centres_near(middle, reach);
        near.filter(|it| it.distance_squared(middle) < reach * reach).filter(is_touched).collect()
    }
}

/// A pearl's frame, and its centre in that.
pub type Pearl = (usize, IVec4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct World {
    pub open: Signs,
    pub pearls: [Option<Pearl>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub up: usize,
    /// In the up's frame.
    pub centre: IVec4,
    pub world: World,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(IVec4),
    Flip(usize),
}

/// Some voxels round a whole point.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Extent {
    Voxel,
    Pearl,
    /// With the axis of its up.
    Body(u8),
    Ball,
}

static BALL: LazyLock<Vec<IVec4>> = LazyLock::new(|| {
    let is_near = |&at: &IVec4| IVec4::ZERO.clamp(at, at + 1).length_squared() < 7;
    points(IVec4::splat(-3), IVec4::splat(3)).filter(is_near).collect()
});

/// The answers that a function has given.
struct Memo<K, V>(RefCell<HashMap<K, V, FixedState>>);

impl<K: Hash + Eq, V: Copy> Memo<K, V> {
    fn new() -> Self {
        Self(RefCell::default())
    }

    fn get(&self, key: K, work_out: impl FnOnce() -> V) -> V {
        if let Some(&known) = self.0.borrow().get(&key) {
            return known;
        }
        let value = work_out();
        self.0.borrow_mut().insert(key, value);
        value
    }
}

/// A bit for each of a cave's kinds.
type Kinds = u32;

pub struct Naive<'a> {
    pub geometry: Geometry,
    file: &'a CaveFile,
    /// Weather has no naive rule, so a weathered cave's cells are taken from this.
    weathered: Option<&'a Cave>,
    kinds: Vec<Voxel>,
    /// For each up, the veils that list it.
    veils: Vec<Kinds>,
    contents: Memo<(u8, Extent, [i16; 4]), Kinds>,
    rolls: Memo<(Pearl, usize, Kinds), Pearl>,
    settlings: Memo<(usize, World), World>,
}

impl<'a> Naive<'a> {
    pub fn new(cave: &'a Cave) -> Self {
        Self { weathered: cave.file().weather.map(|_| cave), ..Self::of_file(cave.file()) }
    }

    pub fn of_file(file: &'a CaveFile) -> Self {
        let geometry = Geometry::of(file.lattice);
        let mut kinds = vec![Voxel::Rock, Voxel::Air];
        kinds.extend(file.shapes.iter().map(|shape| shape.kind()));
        let veils_listing = |up| {
            let lists = |kind: Voxel| match kind {
                Voxel::Veil(ups) => ups.iter().any(|it| geometry.up_along(it.vector()) == up),
                _ => false,
            };
            kinds.iter().enumerate().map(|(bit, &kind)| Kinds::from(lists(kind)) << bit).sum()
        };
        let veils = (0..geometry.ups.len()).map(veils_listing).collect();
        let (contents, rolls, settlings) = (Memo::new(), Memo::new(), Memo::new());
        Self { geometry, file, weathered: None, kinds, veils, contents, rolls, settlings }
    }

    pub fn cell(&self, centre: DVec4) -> Voxel {
        match self.weathered {
            Some(cave) => cave.cells().kind_at(centre),
            None => shapes::kind_at(self.file, &self.geometry.up_vectors, centre),
        }
    }

    /// The kinds of all the cells that some voxels touch.
    fn contents(&self, frame: usize, extent: Extent, at: IVec4) -> Kinds {
        self.contents.get((frame as u8, extent, at.as_i16vec4().into()), || {
            let add = |kinds, offset| kinds | self.contents(frame, Extent::Voxel, at + offset);
            match extent {
                Extent::Voxel => {
                    let cells = self.geometry.touched_by(frame, at).into_iter();
                    let bit = |kind| 1 << self.kinds.iter().position(|&it| it == kind).unwrap();
                    cells.fold(0, |kinds, centre| kinds | bit(self.cell(centre)))
                }
                Extent::Pearl => points(-IVec4::ONE, IVec4::ONE).fold(0, add),
                Extent::Body(axis) => {
                    let half = IVec4::ONE + IVec4::AXES[usize::from(axis)];
                    points(-half, half).fold(0, add)
                }
                Extent::Ball => BALL.iter().copied().fold(0, add),
            }
        })
    }

    fn each(&self, kinds: Kinds) -> impl Iterator<Item = Voxel> {
        let bits =
            (0..Kinds::BITS - kinds.leading_zeros()).filter(move |bit| kinds >> bit & 1 == 1);
        bits.map(|bit| self.kinds[bit as usize])
    }

    fn solid(&self, up: usize, open: Signs) -> Kinds {
        let is_solid = |kind| match kind {
            Voxel::Gate(sign) => !open.contains(sign),
            kind => kind == Voxel::Rock,
        };
        let kinds = self.kinds.iter().enumerate();
        kinds.fold(self.veils[up], |solid, (bit, &kind)| solid | Kinds::from(is_solid(kind)) << bit)
    }

    pub fn is_solid(&self, up: usize, open: Signs, voxel: IVec4) -> bool {
        self.contents(self.geometry.ups[up].0, Extent::Voxel, voxel) & self.solid(up, open) != 0
    }

    pub fn is_crystal(&self, frame: usize, voxel: IVec4) -> bool {
        self.each(self.contents(frame, Extent::Voxel, voxel)).any(|kind| kind == Voxel::Crystal)
    }

    fn in_body(&self, state: State) -> Kinds {
        let (frame, up) = self.geometry.ups[state.up];
        self.contents(frame, Extent::Body(up.abs().max_position() as u8), state.centre)
    }

    fn fits(&self, state: State) -> bool {
        self.in_body(state) & self.solid(state.up, state.world.open) == 0
    }

    pub fn wins(&self, state: State) -> bool {
        self.each(self.in_body(state)).any(|kind| kind == Voxel::Crystal)
    }

    pub fn sockets(&self, (frame, centre): Pearl) -> Signs {
        let socket = |kind| if let Voxel::Socket(sign) = kind { Some(sign) } else { None };
        self.each(self.contents(frame, Extent::Pearl, centre)).filter_map(socket).collect()
    }

    pub fn is_clear(&self, (frame, centre): Pearl, up: usize, open: Signs) -> bool {
        self.contents(frame, Extent::Pearl, centre) & self.solid(up, open) == 0
    }

    fn settle(&self, up: usize, world: World) -> World {
        self.settlings.get((up, world), || {
            let (frame, step) = self.geometry.ups[up];
            let drop = |mut pearl: Pearl| {
                while pearl.0 == frame
                    && self.sockets(pearl).is_empty()
                    && self.is_clear(pearl, up, world.open)
                    && self.is_clear((frame, pearl.1 - step), up, world.open)
                {
                    pearl.1 -= step;
                }
                pearl
            };
            let pearls = world.pearls.map(|pearl| pearl.map(drop));
            let sockets = pearls.into_iter().flatten().map(|pearl| self.sockets(pearl));
            let next = World { open: sockets.fold(world.open, |open, it| open | it), pearls };
            if next.open == world.open { next } else { self.settle(up, next) }
        })
    }

    /// Where a flip into `frame` leaves a pearl. `solid` is what is solid under both ups.
    fn roll(&self, pearl: Pearl, frame: usize, solid: Kinds) -> Pearl {
        if pearl.0 == frame || !self.sockets(pearl).is_empty() {
            return pearl;
        }
        self.rolls.get((pearl, frame, solid), || {
            let from = self.geometry.to_cave(pearl.0, pearl.1);
            let near = self.geometry.to_frame(frame, from).round().as_ivec4();
            let rank = |centre| {
                let place = self.geometry.to_cave(frame, centre);
                [place.distance(from), place.x, place.y, place.z, place.w]
            };
            let first_difference = |&a: &IVec4, &b: &IVec4| {
                let mut gaps = rank(a).into_iter().zip(rank(b)).map(|(a, b)| a - b);
                gaps.find(|gap| gap.abs() > 1e-9).unwrap_or(0.0).total_cmp(&0.0)
            };
            points(near - 3, near + 4)
                .filter(|&centre| rank(centre)[0] <= 2.5 + 1e-9)
                .filter(|&centre| self.contents(frame, Extent::Pearl, centre) & solid == 0)
                .min_by(first_difference)
                .map_or(pearl, |centre| (frame, centre))
        })
    }

    pub fn fall(&self, mut state: State) -> State {
        state.world = self.settle(state.up, state.world);
        while !self.wins(state) {
            let key = |kind| if let Voxel::Key(sign) = kind { Some(sign) } else { None };
            let open = state.world.open | self.each(self.in_body(state)).filter_map(key).collect();
            if open != state.world.open {
                state.world = self.settle(state.up, World { open, ..state.world });
            }
            let lower = State { centre: state.centre - self.geometry.ups[state.up].1, ..state };
            if !self.fits(lower) {
                break;
            }
            state = lower;
        }
        state
    }

    pub fn start(&self) -> State {
        assert!(self.file.pearls.len() <= 2);
        let pearls = [0, 1].map(|index| self.file.pearls.get(index).map(|corner| (0, corner + 1)));
        let centre = self.file.start + IVec4::new(1, 2, 1, 1);
        let state = State { up: 0, centre, world: World { open: Signs::NONE, pearls } };
        assert!(self.fits(state));
        self.fall(state)
    }

    fn pivot(&self, from: State) -> IVec4 {
        let up = self.geometry.ups[from.up].1;
        let is_odd = (from.centre + up).element_sum() % 2 != 0;
        from.centre + up * if is_odd && self.file.lattice == Lattice::TwentyFour { 2 } else { 1 }
    }

    /// Whether the flip's ball holds nothing that is solid under this up.
    pub fn ball_is_clear(&self, from: State, up: usize) -> bool {
        let ball = self.contents(self.geometry.ups[from.up].0, Extent::Ball, self.pivot(from));
        ball & self.solid(up, from.world.open) == 0
    }

    /// Where a move leaves the body and the pearls, before anything falls.
    pub fn launch(&self, from: State, action: Action) -> Option<State> {
        let Geometry { ups, up_vectors, .. } = &self.geometry;
        let (old_frame, upward) = ups[from.up];
        let moved = |by| State { centre: from.centre + by, ..from };
        match action {
            _ if self.wins(from) => None,
            Action::Step(way) if way.dot(upward) != 0 => None,
            Action::Step(way) if self.fits(moved(way)) => Some(moved(way)),
            Action::Step(way) => {
                Some(moved(way + upward)).filter(|&to| self.fits(moved(upward)) && self.fits(to))
            }
            Action::Flip(up) if up_vectors[up].dot(up_vectors[from.up]).abs() > 0.99 => None,
            Action::Flip(up) => {
                if !self.ball_is_clear(from, from.up) || !self.ball_is_clear(from, up) {
                    return None;
                }
                let (frame, open) = (ups[up].0, from.world.open);
                let pivot = self.geometry.to_cave(old_frame, self.pivot(from));
                let centre = match self.file.lattice {
                    Lattice::TwentyFour => self.geometry.whole(frame, pivot),
                    _ => (self.geometry.to_frame(frame, pivot) + 0.5 + MARGIN).floor().as_ivec4(),
                };
                let solid = self.solid(from.up, open) & self.solid(up, open);
                let pearls = from.world.pearls.map(|it| it.map(|it| self.roll(it, frame, solid)));
                Some(State { up, centre, world: World { open, pearls } })
                    .filter(|&to| self.fits(to))
            }
        }
    }

    pub fn after(&self, from: State, action: Action) -> Option<State> {
        self.launch(from, action).map(|top| self.fall(top))
    }

    /// Every step and flip, including those along up, which are never allowed.
    pub fn every_action(&self) -> impl Iterator<Item = Action> {
        let steps = IVec4::AXES.into_iter().flat_map(|axis| [axis, -axis]).map(Action::Step);
        steps.chain((0..self.geometry.ups.len()).map(Action::Flip))
    }

    /// The body's centre, in the cave's coordinates.
    pub fn place(&self, state: State) -> DVec4 {
        self.geometry.to_cave(self.geometry.ups[state.up].0, state.centre)
    }
}
