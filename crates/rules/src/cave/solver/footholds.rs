//! Where the body can get to, as a level's maker is shown it.

use glam::Vec4;

use crate::{
    cave::{Cave, Stance, UpName},
    job::pause,
};

/// A stance that play can lead to, in one arrangement or more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foothold {
    /// The middle of the soles, in the cave's coordinates.
    pub feet: Vec4,
    pub up: UpName,
    /// There is no win from it, in any arrangement that it is reached in.
    pub is_trap: bool,
    /// There is room to flip, in some arrangement that it is reached in.
    pub has_room: bool,
}

pub async fn footholds(cave: &Cave) -> Vec<Foothold> {
    let (terrain, reach, chart) = (cave.terrain(), cave.reach().await, cave.charted().await);
    let mut footholds = Vec::new();
    for &up in terrain.ups() {
        let rows = terrain.frame(up).rows();
        let [mut reached, mut winning, mut roomy] = [(); 3].map(|()| rows.empty_set());
        for &layer in reach.layers.iter().filter(|layer| layer.up == up) {
            let (footing, is_trap) = (terrain.footing(layer), chart.traps_in(layer));
            for (rank, centre) in reach.ranked(terrain, layer) {
                reached.add(centre);
                if !is_trap(rank) {
                    winning.add(centre);
                }
                if footing.pivots_of(centre).any(|pivots| !pivots.is_empty()) {
                    roomy.add(centre);
                }
            }
            pause().await;
        }
        let drop = up.vector() * (2.0 + cave.lattice().hover());
        footholds.extend(reached.points().map(|centre| Foothold {
            feet: (terrain.place(Stance { centre, up }) - drop).as_vec4(),
            up: up.name,
            is_trap: !winning.contains(centre),
            has_room: roomy.contains(centre),
        }));
    }
    footholds
}
