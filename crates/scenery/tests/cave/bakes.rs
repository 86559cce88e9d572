use std::collections::BTreeSet;

use glam::IVec4;
use katabasis_scenery::cave::{Scenery, cast};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{
    cave::{Grid, Palette},
    space::Direction,
};

use crate::baked::{Baked, ROCK, everywhere, grid_of, grids, is_rock, point_in, shipped_grid};

fn skin(grid: &Grid) -> impl Iterator<Item = IVec4> {
    let touches = |at: IVec4| Direction::ALL.iter().any(|to| is_rock(grid, at + to.step()));
    everywhere(grid).filter(move |&at| !is_rock(grid, at) && touches(at))
}

#[test]
fn leap_boxes_are_empty_and_large() {
    for grid in grids() {
        let baked = Baked::new(&grid);
        let mut boxes = BTreeSet::new();
        let (mut air, mut volume) = (0, 0);
        for at in everywhere(&grid).filter(|&at| !is_rock(&grid, at)) {
            let reach = |side: i32| {
                IVec4::from(
                    [0, 8, 16, 24].map(|shift| (baked.word(at) >> (shift + side) & 15) as i32),
                )
            };
            let (from, to) = (at - reach(4), at + reach(0) + 1);
            boxes.insert((from.to_array(), to.to_array()));
            (air, volume) = (air + 1, volume + i64::from((to - from).element_product()));
        }
        assert!(volume / air > 50, "boxes hold {} voxels on average", volume / air);
        for (from, to) in boxes {
            let rock = Grid::positions(from.into(), to.into()).find(|&at| is_rock(&grid, at));
            assert_eq!(rock, None, "in the box from {from:?} to {to:?}");
        }
    }
}

#[test]
fn masks_never_contradict_shadow_rays_and_decide_most_lights() {
    let mut rng = Pcg32::seed_from_u64(2);
    for (grid, least_decided) in grids().iter().zip([0.6, 0.6, 0.1]) {
        let baked = Baked::new(grid);
        let (mut asked, mut decided) = (0.0, 0.0);
        for at in skin(grid) {
            let [dark, lit, far, _] = baked.lighting(at);
            assert_eq!(dark & lit, 0);
            for (bit, light) in baked.scenery.furnishing().lights.iter().enumerate() {
                // Rays start on faces, so push most coordinates to one.
                let mut from = point_in(at, &mut rng);
                for axis in 0..4 {
                    let choices = [at[axis] as f32 + 0.001, at[axis] as f32 + 0.999, from[axis]];
                    from[axis] = choices[rng.random_range(0..3)];
                }
                let has = |mask: u32| mask >> bit & 1 == 1;
                assert!(!has(far) || from.distance(light.at) >= light.pool_radius);
                asked += 1.0;
                if has(dark | lit) {
                    decided += 1.0;
                    let clear = cast(grid, from, light.at - from).distance >= 1.0;
                    assert_eq!(clear, has(lit), "from {from} to {}", light.at);
                }
            }
        }
        assert!(decided / asked > least_decided, "{decided} of {asked} decided");
    }
}

#[test]
fn rock_and_neighbours_are_right_as_soon_as_the_cave_is_drawable() {
    for grid in grids() {
        let mut scenery = Scenery::new(&grid, 7, Palette::Fae);
        while !scenery.is_drawable() {
            assert!(scenery.refine());
        }
        let baked = Baked::from_scenery(&grid, scenery);
        for at in everywhere(&grid) {
            assert_eq!(baked.word(at) >= ROCK, is_rock(&grid, at), "at {at}");
        }
        for at in skin(&grid) {
            let has = |bit: usize| baked.lighting(at)[3] >> bit & 1 == 1;
            for to in Direction::ALL {
                assert_eq!(has(to.index()), is_rock(&grid, at + to.step()));
            }
            assert_eq!(has(8 + 1), is_rock(&grid, at + IVec4::new(-1, 1, 0, 0)));
            assert_eq!(has(28 + 2), is_rock(&grid, at + IVec4::new(0, 1, 0, -1)));
        }
    }
}

#[test]
fn a_wall_shows_where_it_ends_but_not_where_it_is_pitted() {
    let pit = |at: IVec4| at.x == 1 && at.w == 1 && at.z < 8;
    let grid =
        grid_of(IVec4::new(4, 3, 17, 12), |at| (6..10).contains(&at.z) && at.w < 8 && !pit(at));
    let baked = Baked::new(&grid);
    let ends_ana = 1 << (8 * 2 + Direction::W.index());
    for w in [0, 2, 3, 4, 5, 6, 7] {
        let expected = if w >= 5 { ends_ana } else { 0 };
        assert_eq!(
            baked.wall_ends(IVec4::new(1, 1, 6, w)) >> 16 << 24 >> 8,
            expected,
            "at w = {w}"
        );
    }
}

#[test]
fn room_is_marked_on_rock_alone_and_changes_one_texture() {
    let grid = grid_of(IVec4::splat(4), |at| at.y == 0);
    let mut scenery = Scenery::new(&grid, 7, Palette::Fae);
    let (floor, air) = (IVec4::new(1, 0, 2, 3), IVec4::ONE);
    scenery.mark_flip_room(Direction::Y, [floor, air, IVec4::NEG_ONE].into_iter());
    while scenery.refine() {}
    let mut baked = Baked::from_scenery(&grid, scenery);
    assert_eq!(baked.word(floor) >> 19 & 0xff, 1 << Direction::Y.index());
    assert_eq!(baked.word(air), Baked::new(&grid).word(air));

    assert!(baked.scenery.take_texels().is_empty());
    baked.scenery.mark_flip_room(Direction::X, [floor].into_iter());
    assert_eq!(Vec::from_iter(baked.scenery.take_texels().iter().map(|(slot, _)| *slot)), [0]);
}

#[test]
fn a_bake_for_the_decorated_picture_masks_the_pools_alone() {
    let grid = shipped_grid("shaft");
    let mut scenery = Scenery::new(&grid, 7, Palette::Fae).for_decorated_only();
    while scenery.refine() {}
    let (decorated, whole) = (Baked::from_scenery(&grid, scenery), Baked::new(&grid));
    for at in skin(&grid) {
        let [dark, lit, far, neighbours] = whole.lighting(at);
        assert_eq!(decorated.lighting(at), [dark & !far, lit & !far, far, neighbours]);
    }
}
