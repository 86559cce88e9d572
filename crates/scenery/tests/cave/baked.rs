//! Caves to test on, and their textures read as the shader reads them.

use glam::{IVec4, Vec4};
use katabasis_scenery::{Texels, cave::Scenery};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{
    cave::{Cave, Grid, Palette, Voxel},
    level::{self, World, shipped},
};

pub const ROCK: u32 = 0xf000_0000;

pub fn is_rock(grid: &Grid, at: IVec4) -> bool {
    grid.get(at) == Voxel::Rock
}

pub fn shipped_grid(name: &str) -> Grid {
    shipped_cave(name).grid().clone()
}

pub fn shipped_cave(name: &str) -> Cave {
    let file = level::parse(shipped::find(World::Cave, name).unwrap().text).unwrap();
    Cave::build(&file).unwrap()
}

/// Air up to the grid's edges, but for the rock that `is_rock` asks for.
pub fn grid_of(size: IVec4, mut is_rock: impl FnMut(IVec4) -> bool) -> Grid {
    let mut grid = Grid::solid(size);
    for at in everywhere(&grid).filter(|&at| !is_rock(at)) {
        grid.set(at, Voxel::Air);
    }
    grid
}

/// Two shipped caves, and rubble in rows of the greatest length.
pub fn grids() -> [Grid; 3] {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut rubble = grid_of(IVec4::new(64, 9, 10, 8), |_| rng.random_bool(0.03));
    rubble.set(IVec4::new(63, 4, 4, 4), Voxel::Crystal);
    [shipped_grid("round"), shipped_grid("shaft"), rubble]
}

pub fn everywhere(grid: &Grid) -> impl Iterator<Item = IVec4> + use<> {
    Grid::positions(IVec4::ZERO, grid.size())
}

pub fn point_in(voxel: IVec4, rng: &mut Pcg32) -> Vec4 {
    voxel.as_vec4() + 0.001 + Vec4::from_array(rng.random()) * 0.998
}

pub struct Baked {
    pub scenery: Scenery,
    size: IVec4,
    textures: Vec<Texels>,
}

impl Baked {
    pub fn new(grid: &Grid) -> Self {
        let mut scenery = Scenery::new(grid, 7, Palette::Fae);
        while scenery.refine() {}
        Self::from_scenery(grid, scenery)
    }

    pub fn from_scenery(grid: &Grid, mut scenery: Scenery) -> Self {
        let textures = scenery.take_texels().into_iter().map(|(_, texels)| texels).collect();
        Self { scenery, size: grid.size(), textures }
    }

    pub fn word(&self, at: IVec4) -> u32 {
        self.texel::<1>(0, at)[0]
    }

    /// The dark, lit and far masks, and the neighbours.
    pub fn lighting(&self, at: IVec4) -> [u32; 4] {
        self.texel(1, at)
    }

    pub fn wall_ends(&self, at: IVec4) -> u32 {
        self.texel::<1>(2, at)[0]
    }

    fn texel<const WORDS: usize>(&self, slot: usize, at: IVec4) -> [u32; WORDS] {
        let texture = &self.textures[slot];
        let (across, down) = (at.x + self.size.x * at.z, at.y + self.size.y * at.w);
        let index = (across + down * texture.size.x as i32) as usize;
        bytemuck::pod_read_unaligned(&texture.bytes[index * WORDS * 4..][..WORDS * 4])
    }
}
