//! What is legal in a cave's file, but is seldom what its maker meant.

use glam::IVec4;

use super::{CaveFile, limits::written};
use crate::{
    cave::{Cave, UpSet, Voxel},
    job::{finish, pause},
    space::{Axis, BitGrid, Direction},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    #[error(
        "a {} makes a hole through {} at {}; if you mean it, paint Air there first",
        piece.name(), if *through == Voxel::Rock { "rock" } else { "a Gate" }, written(*at)
    )]
    Hole { piece: Voxel, through: Voxel, at: IVec4 },
    #[error("a Veil lists no ups, so it is never solid")]
    VeilWithNoUps,
    /// Pearls are numbered from 1.
    #[error("pearl {0} starts in a socket, or falls into one before the first move")]
    PearlInSocket(usize),
    /// Lights are numbered from 1.
    #[error("light {0} is in rock, so it does not shine")]
    LightInRock(usize),
}

/// It gives at most one hole for each kind of piece.
pub fn warnings(cave: &Cave) -> Vec<Warning> {
    finish(finding_warnings(cave))
}

/// [`warnings`], a little at a time.
pub async fn finding_warnings(cave: &Cave) -> Vec<Warning> {
    let mut warnings = holes(cave).await;
    let pearls = (1..).zip(cave.start().arrangement.pearls());
    let caught = pearls.filter(|&(_, pearl)| !cave.terrain().sockets_at(pearl).is_empty());
    let has_empty_veil = cave.grid().kinds().contains(&Voxel::Veil(UpSet::default()));
    warnings.extend(has_empty_veil.then_some(Warning::VeilWithNoUps));
    warnings.extend(caught.map(|(number, _)| Warning::PearlInSocket(number)));
    let lights = (1..).zip(&cave.file().lights);
    let buried = lights.filter(|(_, light)| cave.cells().kind_at(light.at) == Voxel::Rock);
    warnings.extend(buried.map(|(number, _)| Warning::LightInRock(number)));
    warnings
}

fn can_be_passed(voxel: Voxel) -> bool {
    matches!(voxel, Voxel::Veil(_) | Voxel::Key(_) | Voxel::Socket(_))
}

async fn holes(cave: &Cave) -> Vec<Warning> {
    let pieces =
        Vec::from_iter(cave.grid().kinds().iter().copied().filter(|&it| can_be_passed(it)));
    if pieces.is_empty() {
        return Vec::new();
    }
    let mut bare = CaveFile { weather: None, ..cave.file().clone() };
    bare.shapes.retain(|shape| !can_be_passed(shape.kind()));
    let Ok(bare) = bare.cells().await else { return Vec::new() };
    let without_pieces = bare.grid();
    let open = without_pieces.select(|voxel| !matches!(voxel, Voxel::Rock | Voxel::Gate(_)));
    let hole = |piece| {
        let at = first_passage(&cave.grid().select(|voxel| voxel == piece).without(&open), &open)?;
        Some(Warning::Hole { piece, through: without_pieces.get(at), at })
    };
    let mut holes = Vec::new();
    for piece in pieces {
        pause().await;
        holes.extend(hole(piece));
    }
    holes
}

/// A voxel of a straight run of `dug` that has `open` at both ends. A recess has no such run.
fn first_passage(dug: &BitGrid, open: &BitGrid) -> Option<IVec4> {
    Axis::ALL.into_iter().map(Direction::along).find_map(|way| {
        let lasts = dug.map_neighbours(way, |_, here, ahead| here & !ahead);
        open.shifted(way).and(dug).swept(way, &lasts).and(&open.shifted(-way)).points().next()
    })
}
