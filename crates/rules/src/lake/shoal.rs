//! Where hulls meet the shallows.

use glam::DVec3;

use super::{BoatFrame, Design, Island, ground};

/// Metres of water that a hull needs under it. It also covers the rise of a beach across the
/// hull's own width.
const CLEARANCE: f64 = 0.35;

/// The place where a boat has least water, when that is too little.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub place: DVec3,
    /// Metres of water lacking.
    pub shortfall: f64,
}

impl Contact {
    pub fn downhill(&self, islands: &[Island]) -> DVec3 {
        ground::downhill(islands, self.place)
    }
}

#[inline]
pub(super) fn contact(
    design: &Design,
    place: DVec3,
    frame: &BoatFrame,
    islands: &[Island],
) -> Option<Contact> {
    if ground::is_open(islands, place, design.reach) {
        return None;
    }
    probe(design, place, frame, islands)
}

/// Measures the depth at each hull's ends, and at its nearest point to each island's peak.
fn probe(design: &Design, place: DVec3, frame: &BoatFrame, islands: &[Island]) -> Option<Contact> {
    let near = |island: &&Island| island.centre.distance(place) < island.radius + design.reach;
    let probes = design.hulls.iter().flat_map(|hull| {
        let middle = place + frame.across(hull.offset);
        let half = hull.length / 2.0;
        let ends = [-1.0, 1.0].map(|end| middle + frame.heading * (end * (half + hull.radius)));
        let nearest = islands.iter().filter(near).map(move |island| {
            let along = (island.centre - middle).dot(frame.heading).clamp(-half, half);
            (middle + frame.heading * along).move_towards(island.centre, hull.radius)
        });
        let needed = hull.radius + CLEARANCE;
        ends.into_iter()
            .chain(nearest)
            .filter(move |&place| ground::height_bound(islands, place) + needed > 0.0)
            .map(move |place| Contact { place, shortfall: ground::height(islands, place) + needed })
    });
    probes.filter(|it| it.shortfall > 0.0).max_by(|a, b| a.shortfall.total_cmp(&b.shortfall))
}

/// `place`, moved down the slope by at most a few metres until no hull touches.
pub(super) fn nearest_afloat(
    design: &Design,
    mut place: DVec3,
    frame: &BoatFrame,
    islands: &[Island],
) -> DVec3 {
    for _ in 0..40 {
        let Some(contact) = contact(design, place, frame, islands) else { break };
        place += contact.downhill(islands) * 0.1;
    }
    place
}
