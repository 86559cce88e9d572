//! Where a made cave's crystal can go, found by searching the cave before it has one.

use glam::IVec4;

use super::chamber::Chamber;
use crate::{
    cave::{
        CaveFile, Terrain,
        solver::{AllowedMoves, Flood},
        state::Layer,
    },
    job::pause,
    space::{Axis, BitGrid, Direction},
};

/// Centres for a 2×2×2×2 crystal on an open floor of `chamber`, which `par` flips reach and no
/// fewer do. `prefer_wall_in_w` keeps only the sites that need a wall in w, if any do. The list is
/// never empty.
pub(super) async fn crystal_sites(
    file: &CaveFile,
    chamber: &Chamber,
    par: u32,
    prefer_wall_in_w: bool,
) -> Option<Vec<IVec4>> {
    let terrain = Terrain::new(file.cells().await.ok()?);
    let start = Some(file.start_state()).filter(|&at| terrain.fits(at))?;
    let layers = Vec::from_iter(terrain.ups().iter().map(|&up| Layer { up, ..start.layer() }));
    let flood = |allowed, flips| {
        let mut flood = Flood::new(&terrain, start, allowed);
        for _ in 0..flips {
            flood.allow_one_more_flip();
        }
        flood
    };
    let mut reached = flood(AllowedMoves::All, par - 1);
    let too_easy = touched_sites(&mut reached, &layers)?;
    pause().await;
    reached.allow_one_more_flip();
    pause().await;
    let mut sites = Vec::new();
    for &layer in &layers {
        // The crystal takes the lower half of the box of a body that stands there.
        let roomy = terrain.footing(layer).standing_with_room();
        let floors = roomy.and(&reached.seen(layer)).shifted(-layer.up.direction);
        sites.extend(floors.without(&too_easy).points().filter(|&site| chamber.contains(site)));
    }
    if prefer_wall_in_w && !sites.is_empty() {
        let without_w = touched_sites(&mut flood(AllowedMoves::NoWallInW, par), &layers)?;
        let needs_w = |&site: &IVec4| !without_w.contains(site);
        if sites.iter().any(needs_w) {
            sites.retain(needs_w);
        }
    }
    (!sites.is_empty()).then_some(sites)
}

/// The centres at which a 2×2×2×2 crystal would overlap the body somewhere in the flood.
fn touched_sites(flood: &mut Flood, layers: &[Layer]) -> Option<BitGrid> {
    let widened = |set: &BitGrid, axis| {
        set.map_neighbours(Direction::along(axis), |behind, here, ahead| behind | here | ahead)
    };
    let along_up = layers.iter().map(|&layer| widened(&flood.seen(layer), layer.up.direction.axis));
    let along_up = along_up.reduce(|all, set| all.or(&set))?;
    Some(Axis::ALL.into_iter().fold(along_up, |set, axis| widened(&set, axis)))
}
