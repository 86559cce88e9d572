//! Where hulls meet the shallows.

use glam::DVec3;

use super::{Design, Frame, Island, ground};

/// Metres of water that a hull needs under it. It also covers the rise of a beach across the
/// hull's own width.
const CLEARANCE: f64 = 0.35;

/// The place where a boat has least water, when that is too little.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    pub place: DVec3,
    /// Metres of water lacking.
    pub overlap: f64,
}

impl Touch {
    pub fn downhill(&self, islands: &[Island]) -> DVec3 {
        ground::downhill(islands, self.place)
    }
}

#[inline]
pub(super) fn touch(
    design: &Design,
    place: DVec3,
    frame: &Frame,
    islands: &[Island],
) -> Option<Touch> {
    if ground::is_open(islands, place, design.reach) {
        return None;
    }
    sound(design, place, frame, islands)
}

/// Sounds at each hull's ends, and where it comes nearest to each island's peak.
fn sound(design: &Design, place: DVec3, frame: &Frame, islands: &[Island]) -> Option<Touch> {
    let near = |island: &&Island| island.centre.distance(place) < island.radius + design.reach;
    let touches = design.hulls.iter().flat_map(|hull| {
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
            .filter(move |&place| ground::ceiling(islands, place) + needed > 0.0)
            .map(move |place| Touch { place, overlap: ground::height(islands, place) + needed })
    });
    touches.filter(|touch| touch.overlap > 0.0).max_by(|a, b| a.overlap.total_cmp(&b.overlap))
}

/// `place`, moved down the slope by at most a few metres until no hull touches.
pub(super) fn nearest_afloat(
    design: &Design,
    mut place: DVec3,
    frame: &Frame,
    islands: &[Island],
) -> DVec3 {
    for _ in 0..40 {
        let Some(touch) = touch(design, place, frame, islands) else { break };
        place += touch.downhill(islands) * 0.1;
    }
    place
}
