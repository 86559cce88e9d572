//! A cave's cells, which can be drawn even if the cave cannot yet be played.

use std::sync::OnceLock;

use super::{CaveError, CaveFile, CaveState, Cells, CrystalBounds, Grid, Piece, Terrain, Voxel};
use crate::job::pause;

pub struct Sketch {
    pub(super) file: CaveFile,
    pub(super) terrain: Terrain,
    crystal: Option<CrystalBounds>,
    pieces: OnceLock<Vec<Piece>>,
}

impl Sketch {
    /// Fails only for a file that is past the limits.
    pub async fn of(file: CaveFile) -> Result<Self, CaveError> {
        let cells = file.cells().await?;
        pause().await;
        let crystal = CrystalBounds::of(&cells.crystal_voxels()[0]);
        Ok(Self { file, terrain: Terrain::building(cells).await, crystal, pieces: OnceLock::new() })
    }

    pub fn file(&self) -> &CaveFile {
        &self.file
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn cells(&self) -> &Cells {
        self.terrain.cells()
    }

    pub fn crystal(&self) -> Option<CrystalBounds> {
        self.crystal
    }

    /// The state after the fall from the file's start. A body that does not fit stays where it is.
    pub fn start(&self) -> CaveState {
        let start = self.file.start_state();
        if self.terrain.fits(start) { self.terrain.fall(start) } else { start }
    }

    /// Whether it has any veil, gate, key, socket or pearl.
    pub fn has_pieces(&self) -> bool {
        !self.file.pearls.is_empty() || self.cells().kinds().iter().any(|kind| kind.is_piece())
    }

    /// All its pieces other than the pearls, which are in each state's arrangement.
    pub fn pieces(&self) -> &[Piece] {
        self.pieces.get_or_init(|| Piece::find_all(self.cells().grid()))
    }

    /// Fails if the body or a pearl is buried.
    pub(super) fn check_start(&self) -> Result<(), CaveError> {
        let (start, cells) = (self.file.start_state(), self.cells());
        let mut body = Grid::positions(start.stance.corner(), start.stance.far_corner());
        if let Some(at) = body.find(|&at| self.terrain.is_solid(start, at)) {
            // The voxel may also touch cells that are not solid.
            let is_to_blame = |&kind: &Voxel| {
                kind.is_solid(start.stance.up, start.arrangement.open)
                    && !cells.voxels_within(|other| other != kind)[0].contains(at)
            };
            return Err(match cells.kinds().iter().copied().find(is_to_blame) {
                Some(Voxel::Rock) | None => CaveError::StartInRock(at),
                Some(piece) => CaveError::StartInPiece(piece, at),
            });
        }
        for (number, &corner) in (1..).zip(&self.file.pearls) {
            let mut pearl = Grid::positions(corner, corner + 2);
            if let Some(at) = pearl.find(|&at| cells.grid().get(at) == Voxel::Rock) {
                return Err(CaveError::PearlInRock { number, at });
            }
        }
        Ok(())
    }
}
