//! The rules as they are stated, voxel by voxel, for the fast solver to be checked against.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::LazyLock,
};

use foldhash::fast::FixedState;
use glam::IVec4;
use katabasis_rules::{
    cave::{
        Arrangement, Cave, CaveState, Cost, Grid, Handicap, Move, Pearl, Proof, Sign, Signs,
        Stance, Up, Voxel,
    },
    space::{Axis, Direction},
};

pub type ByState<T> = HashMap<CaveState, T, FixedState>;

/// The voxels of each box and of the flip's ball, as offsets from its centre.
static BODIES: LazyLock<[Vec<IVec4>; 4]> =
    LazyLock::new(|| IVec4::AXES.map(|up| Grid::positions(-1 - up, 1 + up).collect()));
static PEARL: LazyLock<Vec<IVec4>> =
    LazyLock::new(|| Grid::positions(-IVec4::ONE, IVec4::ONE).collect());
static BALL: LazyLock<Vec<IVec4>> = LazyLock::new(|| {
    let near = |&at: &IVec4| IVec4::ZERO.clamp(at, at + 1).length_squared() < 7;
    Grid::positions(IVec4::splat(-3), IVec4::splat(3)).filter(near).collect()
});

#[derive(Clone, Copy)]
pub struct Naive<'a> {
    cave: &'a Cave,
    handicap: Option<Handicap>,
}

impl<'a> Naive<'a> {
    pub fn new(cave: &'a Cave) -> Self {
        Self { cave, handicap: None }
    }

    pub fn under(self, handicap: Handicap) -> Self {
        Self { handicap: Some(handicap), ..self }
    }

    fn voxels(self, centre: IVec4, offsets: &[IVec4]) -> impl Iterator<Item = Voxel> {
        offsets.iter().map(move |&offset| self.cave.grid().get(centre + offset))
    }

    fn in_body(self, CaveState { stance, .. }: CaveState) -> impl Iterator<Item = Voxel> {
        self.voxels(stance.centre, &BODIES[stance.up.direction.axis.index()])
    }

    pub fn in_pearl(self, centre: IVec4) -> impl Iterator<Item = Voxel> {
        self.voxels(centre, &PEARL)
    }

    pub fn is_solid(self, state: CaveState, voxel: Voxel) -> bool {
        match (voxel, self.handicap) {
            (Voxel::Rock, _) | (Voxel::Veil(_), Some(Handicap::VeilsAlwaysSolid)) => true,
            (Voxel::Veil(_), Some(Handicap::VeilsNeverSolid)) => false,
            (Voxel::Veil(ups), _) => ups.contains(state.stance.up.name),
            (Voxel::Gate(sign), _) => !state.arrangement.open.contains(sign),
            (Voxel::Air | Voxel::Crystal | Voxel::Key(_) | Voxel::Socket(_), _) => false,
        }
    }

    fn is_clear(self, state: CaveState, mut voxels: impl Iterator<Item = Voxel>) -> bool {
        !voxels.any(|voxel| self.is_solid(state, voxel))
    }

    pub fn fits(self, state: CaveState) -> bool {
        self.is_clear(state, self.in_body(state))
    }

    pub fn wins(self, state: CaveState) -> bool {
        self.in_body(state).any(|voxel| voxel == Voxel::Crystal)
    }

    /// The signs of the keys that the body overlaps, whether open or not.
    pub fn keys(self, state: CaveState) -> Signs {
        let key = |voxel| if let Voxel::Key(sign) = voxel { Some(sign) } else { None };
        self.in_body(state).filter_map(key).collect()
    }

    pub fn sockets(self, pearl: IVec4) -> Signs {
        let socket = |voxel| if let Voxel::Socket(sign) = voxel { Some(sign) } else { None };
        self.in_pearl(pearl).filter_map(socket).collect()
    }

    pub fn has_room(self, state: CaveState) -> bool {
        self.is_clear(state, self.voxels(state.stance.centre + state.stance.up.step(), &BALL))
    }

    fn opening(self, mut state: CaveState, signs: Signs) -> CaveState {
        let can_open = |&sign: &Sign| self.handicap != Some(Handicap::NeverOpens(sign));
        state.arrangement.open = state.arrangement.open | signs.iter().filter(can_open).collect();
        state
    }

    /// Lets each pearl fall as far as it can, and then opens the signs of their sockets.
    pub fn settle_once(self, mut state: CaveState) -> CaveState {
        let (before, down) = (state, -state.stance.up.step());
        let is_clear = |pearl| self.is_clear(before, self.in_pearl(pearl));
        let drop = |mut pearl| {
            while is_clear(pearl + down) && is_clear(pearl) && self.sockets(pearl).is_empty() {
                pearl += down;
            }
            pearl
        };
        let pearls = state.arrangement.pearls().map(|pearl| Pearl::from(drop(pearl.centre)));
        state.arrangement = Arrangement::new(state.arrangement.open, pearls);
        self.opening(
            state,
            state.arrangement.pearls().map(|pearl| self.sockets(pearl.centre)).collect(),
        )
    }

    fn settle(self, state: CaveState) -> CaveState {
        let next = self.settle_once(state);
        if next.arrangement.open == state.arrangement.open { next } else { self.settle(next) }
    }

    pub fn fall(self, state: CaveState) -> CaveState {
        let mut state = self.settle(state);
        while !self.wins(state) {
            let keyed = self.opening(state, self.keys(state));
            if keyed != state {
                state = self.settle(keyed);
            }
            let lower = state.moved(-state.stance.up.step());
            if !self.fits(lower) {
                break;
            }
            state = lower;
        }
        state
    }

    /// None if the body does not fit there.
    pub fn start(self) -> Option<CaveState> {
        let (file, up) = (self.cave.file(), Up::from(Direction::Y));
        let state = CaveState {
            stance: Stance { centre: file.start + IVec4::new(1, 2, 1, 1), up },
            arrangement: Arrangement::new(
                Signs::NONE,
                file.pearls.iter().map(|at| Pearl::from(at + 1)),
            ),
        };
        self.fits(state).then(|| self.fall(state))
    }

    /// Where a move leaves the body, before anything falls.
    pub fn launch(self, from: CaveState, action: Move) -> Option<CaveState> {
        let (Move::Step(way) | Move::Flip(Up { direction: way, .. })) = action;
        let raised = from.moved(from.stance.up.step());
        match action {
            _ if way.axis == from.stance.up.direction.axis || self.wins(from) => None,
            Move::Flip(up) => {
                let to = CaveState { stance: Stance { up, ..raised.stance }, ..from };
                let ball = || self.voxels(to.stance.centre, &BALL);
                (self.is_clear(from, ball()) && self.is_clear(to, ball())).then_some(to)
            }
            Move::Step(_) if self.fits(from.moved(way.step())) => Some(from.moved(way.step())),
            Move::Step(_) => {
                Some(raised.moved(way.step())).filter(|&to| self.fits(raised) && self.fits(to))
            }
        }
    }

    pub fn after(self, from: CaveState, action: Move) -> Option<CaveState> {
        let launch = self.launch(from, action)?;
        let to = self.fall(launch);
        let (top, bottom) = (launch.stance.centre, to.stance.centre);
        let allowed = match (self.handicap, action) {
            (Some(Handicap::NoFlipTo(banned)), Move::Flip(up)) => up.name != banned,
            (Some(Handicap::NoFallOver(most)), _) => top.manhattan_distance(bottom) <= most.into(),
            (Some(Handicap::NoFlipIn { from: least, to }), Move::Flip(_)) => {
                !is_within(from.stance.centre, least, to)
            }
            (Some(Handicap::KeepOutOf { from, to }), _) => {
                !Grid::positions(top.min(bottom), top.max(bottom) + 1)
                    .any(|centre| is_within(centre, from, to))
            }
            _ => true,
        };
        allowed.then_some(to)
    }

    pub fn moves(self, from: CaveState) -> Vec<(Move, CaveState)> {
        every_move().filter_map(|action| Some((action, self.after(from, action)?))).collect()
    }

    pub fn par(self) -> Option<u32> {
        fewest_flips(self.start()?, |at| self.wins(at), |at| self.moves(at))
    }
}

fn is_within(at: IVec4, from: IVec4, to: IVec4) -> bool {
    at.cmpge(from).all() && at.cmplt(to).all()
}

fn fewest_flips<M: IntoIterator<Item = (Move, CaveState)>>(
    start: CaveState,
    wins: impl Fn(CaveState) -> bool,
    moves: impl Fn(CaveState) -> M,
) -> Option<u32> {
    let (mut seen, mut open) = (ByState::default(), VecDeque::from([(start, 0)]));
    while let Some((at, flips)) = open.pop_front() {
        if seen.insert(at, ()).is_some() {
            continue;
        }
        if wins(at) {
            return Some(flips);
        }
        for (action, to) in moves(at) {
            match action {
                Move::Step(_) => open.push_front((to, flips)),
                Move::Flip(_) => open.push_back((to, flips + 1)),
            }
        }
    }
    None
}

/// Every reachable state, with its moves.
pub struct Graph {
    pub start: CaveState,
    pub moves: ByState<Vec<(Move, CaveState)>>,
    pub won: HashSet<CaveState, FixedState>,
}

impl Graph {
    pub fn new(cave: &Cave) -> Self {
        let rules = Naive::new(cave);
        let start = rules.start().unwrap();
        let (mut moves, mut open) = (ByState::default(), vec![start]);
        while let Some(from) = open.pop() {
            moves.entry(from).or_insert_with(|| {
                let allowed = rules.moves(from);
                open.extend(allowed.iter().map(|&(_, to)| to));
                allowed
            });
        }
        let won = moves.keys().copied().filter(|&at| rules.wins(at)).collect();
        Self { start, moves, won }
    }

    pub fn standing(&self) -> impl Iterator<Item = CaveState> {
        self.moves.keys().copied().filter(|at| !self.won.contains(at))
    }

    /// The cost of every state that can win, relaxed backward until nothing improves. `price` gives
    /// the flips and steps that a move counts for.
    pub fn costs(&self, price: impl Fn(Move) -> (u32, u32)) -> ByState<Cost> {
        let mut sources = ByState::<Vec<_>>::default();
        for (&from, moves) in &self.moves {
            for &(action, to) in moves {
                sources.entry(to).or_default().push((from, price(action)));
            }
        }
        let mut costs: ByState<_> = self.won.iter().map(|&at| (at, Cost::default())).collect();
        let mut open: VecDeque<_> = self.won.iter().copied().collect();
        while let Some(to) = open.pop_front() {
            let rest = costs[&to];
            for &(from, (flips, steps)) in sources.get(&to).into_iter().flatten() {
                let cost = Cost { flips: rest.flips + flips, steps: rest.steps + steps };
                if costs.get(&from).is_none_or(|&old| cost < old) {
                    costs.insert(from, cost);
                    open.push_back(from);
                }
            }
        }
        costs
    }

    /// `costs` are those at the usual [`price`].
    pub fn proof(&self, costs: &ByState<Cost>) -> Proof {
        let par = |allow: fn(Move) -> bool| {
            let moves = |at| self.moves[&at].iter().copied().filter(move |&(it, _)| allow(it));
            fewest_flips(self.start, |at| self.won.contains(&at), moves)
        };
        let arrangements: HashSet<_, FixedState> =
            self.standing().chain([self.start]).map(|at| at.arrangement).collect();
        Proof {
            false_par_if: Vec::new(),
            par: par(|_| true),
            par_without_w: par(
                |action| !matches!(action, Move::Flip(up) if up.direction.axis == Axis::W),
            ),
            walkable_in_slice: par(
                |action| matches!(action, Move::Step(way) if way.axis != Axis::W),
            )
            .is_some(),
            states: self.standing().count() as u32,
            arrangements: arrangements.len() as u32,
            traps: (self.moves.len() - costs.len()) as u32,
        }
    }
}

/// Every step and flip, including those along up, which are never allowed.
pub fn every_move() -> impl Iterator<Item = Move> {
    Direction::ALL.into_iter().flat_map(|way| [Move::Step(way), Move::Flip(Up::from(way))])
}

pub fn price(action: Move) -> (u32, u32) {
    if matches!(action, Move::Flip(_)) { (1, 0) } else { (0, 1) }
}
