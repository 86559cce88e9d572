//! Where a made cave's crystal can go, found by searching the cave before it has one.

use glam::IVec4;

use super::chamber::Chamber;
use crate::{
    cave::{
        CaveFile, Stance, Terrain,
        bits::{Bits, RowIndex},
        solver::{Allowed, Flood},
    },
    space::{Axis, Direction},
};

/// Centres for a 2×2×2×2 crystal on an open floor of `chamber`, which `par` flips reach and no fewer
/// do. With `favour_w`, those that need a wall in w, if any do. None if there are none at all.
pub(super) fn sites(
    file: &CaveFile,
    chamber: &Chamber,
    par: u32,
    favour_w: bool,
) -> Option<Vec<IVec4>> {
    let terrain = Terrain::new(&file.voxels().ok()?);
    let layout = &terrain.layout;
    let start =
        Some(Stance::from_corner(file.start, Direction::Y)).filter(|&at| terrain.fits(at))?;
    let flood = |allowed, flips| {
        let mut flood = Flood::new(&terrain, start, allowed);
        for _ in 0..flips {
            flood.flip();
        }
        flood
    };
    let mut reach = flood(Allowed::Everything, par - 1);
    let too_easy = touched(layout, &reach);
    reach.flip();
    let mut sites = Vec::new();
    for up in Direction::ALL {
        // The crystal takes the lower half of the box of a body that stands there.
        let floors =
            layout.shifted(&terrain.with_room(up).and(reach.seen(up)), -up).without(&too_easy);
        sites.extend(layout.points(&floors).filter(|&site| chamber.holds(site)));
    }
    if favour_w && !sites.is_empty() {
        let without_w = touched(layout, &flood(Allowed::NoWallInW, par));
        let needs_w = |&site: &IVec4| !without_w.meets(layout.patch(site));
        if sites.iter().any(needs_w) {
            sites.retain(needs_w);
        }
    }
    (!sites.is_empty()).then_some(sites)
}

/// The centres of the crystals that some box of the flood would overlap.
fn touched(layout: &RowIndex, flood: &Flood) -> Bits {
    let widened = |set: &Bits, axis| {
        layout.blend(set, Direction::along(axis), |behind, here, ahead| behind | here | ahead)
    };
    let spines = Direction::ALL
        .into_iter()
        .fold(layout.empty(), |set, up| set.or(&widened(flood.seen(up), up.axis)));
    Axis::ALL.into_iter().fold(spines, |set, axis| widened(&set, axis))
}
