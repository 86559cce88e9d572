//! A cave, built from its file and ready to prove, draw or play.

use std::sync::OnceLock;

use glam::{IVec4, Vec4};

use super::{CaveError, CaveFile, CaveState, Chart, Cost, CrystalBounds, Grid, Move, Terrain};

#[derive(Clone, Debug)]
pub struct Cave {
    file: CaveFile,
    grid: Grid,
    terrain: Terrain,
    start: CaveState,
    crystal: CrystalBounds,
    chart: OnceLock<Chart>,
}

impl Cave {
    /// A cave that cannot be won, or whose claims are false, still builds: see [`super::prove`].
    pub fn build(file: &CaveFile) -> Result<Self, CaveError> {
        let grid = file.voxels()?;
        let (terrain, start) = (Terrain::new(file.lattice(), &grid), file.start_state());
        let mut body = Grid::positions(start.stance.corner(), start.stance.far_corner());
        if let Some(solid) = body.find(|&at| terrain.is_solid(start, at)) {
            return Err(CaveError::StartInRock(solid));
        }
        let crystal = grid.find_crystal().ok_or(CaveError::NoCrystal)?;
        let (start, chart) = (terrain.fall(start), OnceLock::new());
        Ok(Self { file: file.clone(), grid, terrain, start, crystal, chart })
    }

    pub fn file(&self) -> &CaveFile {
        &self.file
    }

    /// The voxels of the first frame. Ask [`Terrain::is_solid`] which of them stop the body.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The state in which play begins, after the fall from the file's start.
    pub fn start(&self) -> CaveState {
        self.start
    }

    /// The least and greatest corners of the box round all the crystal.
    pub fn crystal_box(&self) -> (IVec4, IVec4) {
        (self.crystal.from, self.crystal.to)
    }

    /// See [`CrystalBounds::centre`].
    pub fn crystal_centre(&self) -> Vec4 {
        self.crystal.centre
    }

    /// The first call builds the chart.
    pub fn chart(&self) -> &Chart {
        self.chart.get_or_init(|| Chart::new(&self.terrain))
    }

    /// The fewest flips that win.
    pub fn par(&self) -> Option<u32> {
        self.cost(self.start).map(|cost| cost.flips)
    }

    /// The flips and steps needed to win from `state`, or `None` in a trap.
    pub fn cost(&self, state: CaveState) -> Option<Cost> {
        self.chart().cost(&self.terrain, state)
    }

    /// A route with the fewest flips, and then the fewest steps. It is empty in a trap.
    pub fn route(&self, from: CaveState) -> impl Iterator<Item = (Move, CaveState)> {
        self.chart().route(&self.terrain, from, self.crystal.centre.as_ivec4())
    }

    /// A checksum of all that play depends on: the voxels and the start.
    pub fn fingerprint(&self) -> u32 {
        let numbers = [self.grid.size(), self.start.stance.centre].map(|vector| vector.to_array());
        let mut bytes: Vec<u8> = numbers.as_flattened().iter().map(|&n| n as u8).collect();
        bytes.extend(self.grid.voxels().iter().map(|&voxel| voxel as u8));
        crc32fast::hash(&bytes)
    }

    /// The seed that places the lights, decorative crystals and moss: the file's, or else the
    /// fingerprint.
    pub fn scenery_seed(&self) -> u64 {
        self.file.scenery_seed.unwrap_or_else(|| self.fingerprint().into())
    }
}
