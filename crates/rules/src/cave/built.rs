//! A cave, built from its file and ready to prove, draw or play.

use std::sync::OnceLock;

use glam::{IVec4, Vec4};

use super::{CaveError, CaveFile, Chart, Cost, Grid, Move, Stance, Terrain, Voxel, bits::RowIndex};
use crate::space::Direction;

#[derive(Clone, Debug)]
pub struct Cave {
    file: CaveFile,
    grid: Grid,
    terrain: Terrain,
    start: Stance,
    crystal_box: (IVec4, IVec4),
    crystal_centre: Vec4,
    chart: OnceLock<Chart>,
}

impl Cave {
    /// A cave that cannot be won, or whose claims are false, still builds: see [`super::prove`].
    pub fn build(file: &CaveFile) -> Result<Self, CaveError> {
        let grid = file.voxels()?;
        let start = Stance::from_corner(file.start, Direction::Y);
        let mut body = Grid::positions(start.corner(), start.far_corner());
        if let Some(rock) = body.find(|&at| grid.is_rock(at)) {
            return Err(CaveError::StartInRock(rock));
        }
        let (crystal_box, crystal_centre) = find_crystal(&grid).ok_or(CaveError::NoCrystal)?;
        let terrain = Terrain::new(&grid);
        let (start, chart) = (terrain.fall(start), OnceLock::new());
        Ok(Self { file: file.clone(), grid, terrain, start, crystal_box, crystal_centre, chart })
    }

    pub fn file(&self) -> &CaveFile {
        &self.file
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Where the file's start falls to.
    pub fn start(&self) -> Stance {
        self.start
    }

    /// The least and greatest corners of the box round all the crystal.
    pub fn crystal_box(&self) -> (IVec4, IVec4) {
        self.crystal_box
    }

    /// The middle of that box. Where that is not in crystal, the middle of the nearest voxel that is.
    pub fn crystal_centre(&self) -> Vec4 {
        self.crystal_centre
    }

    /// Built when first asked for.
    pub fn chart(&self) -> &Chart {
        self.chart.get_or_init(|| Chart::new(&self.terrain))
    }

    /// The fewest flips that win.
    pub fn par(&self) -> Option<u32> {
        self.cost(self.start).map(|cost| cost.flips)
    }

    /// What winning from `stance` takes; none in a trap.
    pub fn cost(&self, stance: Stance) -> Option<Cost> {
        self.chart().cost(&self.terrain, stance)
    }

    /// A route with the fewest flips, and then the fewest steps. It is empty in a trap.
    pub fn route(&self, from: Stance) -> impl Iterator<Item = (Move, Stance)> {
        self.chart().route(&self.terrain, from, self.crystal_centre.as_ivec4())
    }

    /// The rock voxels underfoot wherever there is room to flip from this up.
    pub fn floor_with_room(&self, up: Direction) -> Vec<IVec4> {
        self.terrain.floor_with_room(&self.grid, up)
    }

    /// A checksum of all that play depends on: the voxels and the start.
    pub fn fingerprint(&self) -> u32 {
        let numbers = [self.grid.size(), self.start.centre].map(|vector| vector.to_array());
        let mut bytes: Vec<u8> = numbers.as_flattened().iter().map(|&n| n as u8).collect();
        bytes.extend(self.grid.voxels().iter().map(|&voxel| voxel as u8));
        crc32fast::hash(&bytes)
    }
}

/// The [box](Cave::crystal_box) and the [centre](Cave::crystal_centre) of all the crystal in a grid.
pub fn find_crystal(grid: &Grid) -> Option<((IVec4, IVec4), Vec4)> {
    let layout = RowIndex::new(grid.size());
    let crystal = layout.voxels(grid, |voxel| voxel == Voxel::Crystal);
    let voxels = || layout.points(&crystal);
    let (from, to) = (voxels().reduce(IVec4::min)?, voxels().reduce(IVec4::max)? + 1);
    let centre = if grid.get((from + to) / 2) == Voxel::Crystal {
        (from + to).as_vec4() / 2.0
    } else {
        voxels().min_by_key(|&at| (at * 2 + 1).distance_squared(from + to))?.as_vec4() + 0.5
    };
    Some(((from, to), centre))
}
