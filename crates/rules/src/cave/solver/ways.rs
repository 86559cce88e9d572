//! The different ways to make par. Two are different if their lists of ups are.

use crate::{
    cave::{Cave, CaveState, Move, Signs, Up, hashing::IndexSet},
    job::{finish, pause},
};

/// States that are moved from between pauses.
const STATES_PER_STEP: usize = 256;

/// One flip of a way to make par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WayFlip {
    pub up: Up,
    /// The standing states, of those that the flips before it lead to, from which it keeps to par.
    pub places: usize,
}

/// A list of flips that makes par.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub flips: Vec<WayFlip>,
    /// The signs that are open at every win by it.
    pub opened: Signs,
}

/// At most `most` of them, in the order of their ups. A cave that cannot be won has none.
pub fn ways_to_par(cave: &Cave, most: usize) -> Vec<Way> {
    finish(finding_ways(cave, most))
}

/// [`ways_to_par`], a little at a time.
pub async fn finding_ways(cave: &Cave, most: usize) -> Vec<Way> {
    let mut ways = Vec::new();
    // Each is some first flips, and the states in which they can land.
    let mut begun =
        Vec::from_iter(cave.par().map(|_| (Vec::new(), IndexSet::from_iter([cave.start()]))));
    while ways.len() < most
        && let Some((way, landings)) = begun.pop()
    {
        let from = landings[0];
        let flips_left = cave.cost(from).map_or(0, |cost| cost.flips);
        let mut places = walked(cave, landings, flips_left).await;
        if flips_left == 0 {
            let wins = places.iter().filter(|&&at| cave.terrain().wins(at));
            let opened = wins.map(|at| at.arrangement.open).reduce(|a, b| a.without(a.without(b)));
            ways.push(Way { flips: way, opened: opened.expect("a way ends in a win") });
            continue;
        }
        places.retain(|&at| cave.terrain().has_room(at));
        for up in Vec::from_iter(cave.terrain().flips_from(from.stance.up)).into_iter().rev() {
            pause().await;
            let flipped = |&at: &CaveState| after(cave, at, Move::Flip(up), flips_left - 1);
            let landings = Vec::from_iter(places.iter().filter_map(flipped));
            if !landings.is_empty() {
                let flip = WayFlip { up, places: landings.len() };
                begun.push(([&way[..], &[flip]].concat(), landings.into_iter().collect()));
            }
        }
    }
    ways
}

/// Where a move ends, if that is so many flips from a win.
fn after(cave: &Cave, from: CaveState, action: Move, flips_left: u32) -> Option<CaveState> {
    let to = cave.terrain().after(from, action)?;
    (cave.cost(to)?.flips == flips_left).then_some(to)
}

/// These states, and all that steps lead to from them at no cost in flips.
async fn walked(
    cave: &Cave,
    mut states: IndexSet<CaveState>,
    flips_left: u32,
) -> IndexSet<CaveState> {
    let mut next = 0;
    while let Some(&at) = states.get_index(next) {
        let steps = at.stance.up.direction.across();
        states.extend(steps.filter_map(|way| after(cave, at, Move::Step(way), flips_left)));
        next += 1;
        if next % STATES_PER_STEP == 0 {
            pause().await;
        }
    }
    states
}
