use glam::IVec4;
use katabasis_scenery::cave::{Furnishing, Growth, Scenery};
use rules::{
    cave::{Grid, Palette, Voxel},
    level::{World, shipped},
};

use crate::baked::{Baked, ROCK, everywhere, grids, is_rock, shipped_cave, shipped_grid};

fn furnishing(grid: &Grid, seed: u64) -> Furnishing {
    Scenery::new(grid, seed, Palette::Fae).furnishing().clone()
}

#[test]
fn lights_hang_apart_in_open_air_and_the_crystal_is_the_brightest() {
    for cave in shipped::all(World::Cave) {
        let built = shipped_cave(&cave.name);
        let Furnishing { lights, .. } = Scenery::of(&built).furnishing().clone();
        let kind_at = |at: glam::Vec4| built.cells().kind_at(at.as_dvec4());
        // Where pieces line the walls nothing grows, and the file must light the cave.
        let is_lit = lights.len() > 12 || built.file().lights.len() >= 5;
        assert!(is_lit, "{} has {} lights", cave.name, lights.len());
        assert_eq!(kind_at(lights[0].at), Voxel::Crystal, "{}", cave.name);
        // The file's own lights come next, and are where its maker put them.
        for (index, light) in lights.iter().enumerate().skip(1 + built.file().lights.len()) {
            assert_eq!(kind_at(light.at), Voxel::Air);
            assert!(light.power < lights[0].power);
            assert!(lights[..index].iter().all(|other| other.at.distance(light.at) >= 5.0));
        }
    }
}

#[test]
fn growth_lies_on_rock_and_leaves_the_cave_as_it_was() {
    for grid in grids() {
        let baked = Baked::new(&grid);
        let patches = Vec::from_iter(baked.scenery.furnishing().patches());
        assert!(patches.iter().any(|patch| patch.growth == Growth::Moss));
        assert!(patches.iter().any(|patch| patch.growth != Growth::Moss));
        for patch in patches {
            let near = [patch.centre - 0.01, patch.centre + 0.01];
            assert!(near.iter().any(|point| is_rock(&grid, point.floor().as_ivec4())));
        }
        assert!(everywhere(&grid).all(|at| (baked.word(at) >= ROCK) == is_rock(&grid, at)));
        assert!(everywhere(&grid).any(|at| is_rock(&grid, at) && baked.word(at) & 0xffff != 0));
    }
}

#[test]
fn every_start_has_lights_in_its_slice_and_ahead() {
    for shipped in shipped::all(World::Cave) {
        let cave = shipped_cave(&shipped.name);
        let start = cave.start().stance.centre.as_vec4();
        let scenery = Scenery::of(&cave);
        let lights = scenery.furnishing().lights.iter();
        let ahead =
            lights.filter(|light| (light.at.w - start.w).abs() < 0.5 && light.at.z > start.z);
        assert!(ahead.count() >= 2, "in {}", shipped.name);
    }
}

#[test]
fn the_seed_decides_the_furnishing() {
    let grid = shipped_grid("down");
    assert_eq!(furnishing(&grid, 1), furnishing(&grid, 1));
    assert_ne!(furnishing(&grid, 1).lights, furnishing(&grid, 2).lights);
}

#[test]
fn solid_rock_has_no_lights() {
    let baked = Baked::new(&Grid::solid(IVec4::new(1, 2, 3, 4)));
    assert_eq!(baked.scenery.furnishing().lights, []);
    assert_eq!(baked.word(IVec4::ZERO), ROCK);
}
