//! A player who does not think: they face the crystal, walk toward it and flip toward it.
//!
//! After each flip they may flip again at once, or first walk until no step gains. Both are tried, as
//! is each flip that points about as well as the best, and the luckiest outcome counts.

use glam::DVec4;

use super::search;
use crate::{
    cave::{Cave, CaveState, Move, Terrain, Up, hashing::HashSet},
    job::{finish, pause},
};

/// The flips after which they give up.
const PATIENCE: u32 = 16;
/// The steps that they take back from a wall, to find room to flip.
const STEPS_TO_ROOM: u32 = 6;
/// In voxels: a flip is as good as the best if the crystal lies this little less far down it.
const TIE: f64 = 1.0;

/// The fewest flips with which the greedy player wins, if they do.
pub fn greedy_flips(cave: &Cave) -> Option<u32> {
    finish(greedy_within(cave, PATIENCE))
}

/// [`greedy_flips`], a little at a time, for a player who gives up after `most` flips.
pub async fn greedy_within(cave: &Cave, most: u32) -> Option<u32> {
    let player = Greedy { terrain: cave.terrain(), crystal: cave.crystal_centre().as_dvec4() };
    let (mut landings, mut seen) = (vec![cave.start()], HashSet::default());
    for flips in 0..=most {
        let stops = Vec::from_iter(landings.drain(..).flat_map(|at| [at, player.walk(at)]));
        if stops.iter().any(|&at| player.terrain.wins(at)) {
            return Some(flips);
        }
        for at in stops.into_iter().filter(|&at| flips < most && seen.insert(at)) {
            landings.extend(player.flip(at));
            pause().await;
        }
    }
    None
}

struct Greedy<'a> {
    terrain: &'a Terrain,
    crystal: DVec4,
}

impl Greedy<'_> {
    fn to_crystal(&self, at: CaveState) -> DVec4 {
        self.crystal - self.terrain.place(at.stance)
    }

    /// Where walking straight at the crystal ends, sliding along any wall in the way.
    fn walk(&self, mut at: CaveState) -> CaveState {
        let up = at.stance.up;
        let gap = |at| self.to_crystal(at).reject_from_normalized(up.vector()).length_squared();
        loop {
            let steps =
                up.direction.across().filter_map(|it| self.terrain.after(at, Move::Step(it)));
            // The margin keeps rounding from calling a step in a turned frame a gain both ways.
            let gains = steps.filter(|&to| gap(to) < gap(at) - 1e-6);
            match gains.min_by(|&a, &b| gap(a).total_cmp(&gap(b))) {
                Some(to) => at = to,
                None => return at,
            }
        }
    }

    /// Where the flips toward the crystal land, from the nearest place with room.
    fn flip(&self, from: CaveState) -> Vec<CaveState> {
        let terrain = self.terrain;
        let drop = |up: Up| -self.to_crystal(from).dot(up.vector());
        let ups = terrain.flips_from(from.stance.up);
        let best = ups.clone().map(drop).fold(f64::MIN, f64::max);
        let landing = |up| {
            let is_step = |_, action, _| matches!(action, Move::Step(_));
            let has_room = |at| terrain.has_room_for(at, up);
            let steps = search(terrain, from, STEPS_TO_ROOM, is_step, has_room)?;
            terrain.after(steps.last().map_or(from, |&(_, at)| at), Move::Flip(up))
        };
        ups.filter(|&up| drop(up) >= best - TIE).filter_map(landing).collect()
    }
}
