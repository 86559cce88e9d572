//! The guide: exact advice from the cave's chart, at any position.

use glam::{IVec4, Vec3, Vec4};

use crate::{
    TICK, TICK_HZ,
    cave::{
        Cave, CaveState, Command, Grid, Intent, Move, Run, Up,
        play::{EYE_OFFSET, WALK_SPEED},
    },
    space::Direction,
};

/// The most steps of the route by which the wisp is ahead of the body.
const FAR_LEAD: usize = 6;
/// The fewest steps by which it is ahead, where there is air for it.
const NEAR_LEAD: usize = 3;
/// Voxels above the body's centre: a little below the eye.
const WISP_HEIGHT: f64 = 0.5;
/// Ticks allowed for the turn to face the crystal.
const TICKS_TO_FACE: u32 = TICK_HZ;
/// The least share of full speed at which a walk counts as unhindered.
const BRISK: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub flips_left: u32,
    /// The up to flip to here.
    pub flip: Option<Up>,
    /// Where the guiding light is. Walking straight at it takes only steps of a cheapest route, and
    /// before a flip it lies toward that wall. It jumps at each step, so ease it before drawing it.
    pub wisp: Vec4,
}

impl Run {
    /// None in a trap, and once the crystal is touched. In the air, it is advice for the landing.
    pub fn advice(&self) -> Option<Advice> {
        let (cave, from) = (self.cave(), self.state());
        let flips_left = cave.cost(from)?.flips;
        let route: Vec<_> = cave.route(from).take(FAR_LEAD).collect();
        let (lead, flip) = match early_flip(cave, from, flips_left)
            .or(route.first().map(|it| it.0))?
        {
            Move::Flip(up) => {
                let toward_wall = cave.terrain().place(from.stance) - up.vector() * 2.0;
                (toward_wall, self.on_ground().then_some(up))
            }
            Move::Step(way) => (cave.terrain().place(lead(cave, from, way, &route).stance), None),
        };
        let height = WISP_HEIGHT - cave.lattice().hover();
        let wisp = (lead + EYE_OFFSET + self.up().vector() * height).as_vec4();
        Some(Advice { flips_left, flip, wisp })
    }

    /// Whether facing the crystal and holding forward wins, with no scraping along walls. It is
    /// tried on a copy of the run, since a clear line of sight may pass through a window or over a
    /// chasm.
    pub fn wins_by_walking_straight(&self) -> bool {
        let distance = self.cave().crystal_centre().distance(self.place());
        let walk_ticks = (f64::from(distance) / (BRISK * WALK_SPEED) / TICK) as u32;
        let mut trial = self.clone();
        trial.tick(Command::FaceCrystal.into());
        (0..TICKS_TO_FACE + walk_ticks).any(|tick| {
            let walk = if tick < TICKS_TO_FACE { Vec3::ZERO } else { Vec3::Y };
            trial.tick(Intent { walk, command: None });
            trial.won()
        })
    }
}

/// Outside the cubic lattice an exact place is hard to reach, so the guide takes any flip that keeps to
/// the fewest flips, even if it leaves a longer walk.
fn early_flip(cave: &Cave, from: CaveState, flips_left: u32) -> Option<Move> {
    let terrain = cave.terrain();
    let flips = terrain.flips_from(from.stance.up).filter(|_| !cave.lattice().is_cubic());
    let costed =
        flips.filter_map(|up| Some((cave.cost(terrain.after(from, Move::Flip(up))?)?, up)));
    let (cost, up) = costed.min_by_key(|&(cost, _)| cost)?;
    (cost.flips < flips_left).then_some(Move::Flip(up))
}

/// The furthest place that a straight walk is sure to make progress toward. `way` is the first
/// step.
fn lead(cave: &Cave, from: CaveState, way: Direction, route: &[(Move, CaveState)]) -> CaveState {
    let straight = route.iter().take_while(|&&(action, _)| action == Move::Step(way)).count();
    let mut further = (straight..route.len()).rev().map(|index| (index + 1, route[index].1));
    if let Some((_, to)) = further.find(|&(steps, to)| is_open_floor(cave, from, to, steps)) {
        return to;
    }
    // The wisp is kept away from the eye. Further along the same line, it gives the same first
    // step.
    let mut lead = route[straight - 1].1;
    for _ in straight..NEAR_LEAD {
        let next = lead.moved(way.step());
        if cave.terrain().fits(next) {
            lead = next;
        }
    }
    lead
}

/// Whether the box between two states is all level floor, and a direct walk takes just `steps`.
fn is_open_floor(cave: &Cave, from: CaveState, to: CaveState, steps: usize) -> bool {
    let terrain = cave.terrain();
    let walk = to.stance.centre - from.stance.centre;
    let mut between =
        Grid::positions(walk.min(IVec4::ZERO), walk.max(IVec4::ZERO) + 1).map(|by| from.moved(by));
    cave.cost(to).zip(cave.cost(from)).is_some_and(|(there, here)| there.flips == here.flips)
        && to.height_above(from) == 0
        && walk.abs().element_sum() as usize == steps
        && between.all(|at| terrain.stands(at) || terrain.wins(at))
}
