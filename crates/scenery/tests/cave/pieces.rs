//! One bake must be right for every up and every set of open signs.

use std::collections::HashSet;

use glam::IVec4;
use katabasis_scenery::cave::{Scenery, cast_to};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use rules::{
    cave::{Cave, Grid, Sign, Voxel},
    space::Direction,
};

use crate::baked::{Baked, ROCK, everywhere, is_rock, point_in, shipped_cave};

const PIECE: u32 = 0xe000_0000;

fn baked(name: &str) -> (Cave, Baked) {
    let cave = shipped_cave(name);
    let mut scenery = Scenery::of(&cave).for_decorated_only();
    while scenery.refine() {}
    let baked = Baked::from_scenery(cave.grid(), scenery);
    (cave, baked)
}

#[test]
fn no_leap_skips_the_face_of_a_piece() {
    for name in ["reliquary", "toll", "eddy"] {
        let (cave, baked) = baked(name);
        let grid = cave.grid();
        let piece_at = |at| Some(grid.get(at)).filter(|&it| it.is_piece() || it == Voxel::Rock);
        let (mut boxes, mut leaping_pieces) = (HashSet::new(), 0);
        for at in everywhere(grid).filter(|&at| !is_rock(grid, at)) {
            let code = baked.word(at);
            assert!(code < ROCK);
            let kind = (code >= PIECE).then(|| grid.kinds()[(code >> 16 & 63) as usize]);
            assert_eq!(kind, piece_at(at), "{name} at {at}");
            let bits = if kind.is_some() { 2 } else { 4 };
            let reach = |side: u32| {
                IVec4::from(
                    [0, 2, 4, 6]
                        .map(|way| (code >> (bits * (way + side)) & ((1 << bits) - 1)) as i32),
                )
            };
            leaping_pieces += u32::from(kind.is_some() && reach(0) != IVec4::ZERO);
            boxes.insert((kind, at - reach(1), at + reach(0) + 1));
        }
        assert!(leaping_pieces > 100, "{name}");
        for (kind, from, to) in boxes {
            let other = Grid::positions(from, to).find(|&at| piece_at(at) != kind);
            assert_eq!(other, None, "{name}: in the box of {kind:?} from {from} to {to}");
        }
    }
}

#[test]
fn light_masks_hold_whichever_gates_are_open() {
    let ((cave, baked), mut rng) = (baked("toll"), Pcg32::seed_from_u64(3));
    let (grid, lights) = (cave.grid(), &baked.scenery.furnishing().lights);
    let touches_rock = |at: IVec4| Direction::ALL.iter().any(|to| is_rock(grid, at + to.step()));
    let (mut decided, mut hanging_on_gates) = (0, 0);
    for at in everywhere(grid).filter(|&at| !is_rock(grid, at) && touches_rock(at)) {
        let [dark, lit, far, _] = baked.lighting(at);
        for (bit, light) in lights.iter().enumerate().filter(|(bit, _)| far >> bit & 1 == 0) {
            let from = point_in(at, &mut rng);
            let clear = [&[][..], &[Sign::Sun], &[Sign::Moon], &Sign::ALL].map(|shut| {
                let stops = |voxel| match voxel {
                    Voxel::Gate(sign) => shut.contains(&sign),
                    _ => voxel == Voxel::Rock,
                };
                cast_to(grid, from, light.at - from, stops).distance >= 1.0
            });
            if (dark | lit) >> bit & 1 == 1 {
                decided += 1;
                assert_eq!(clear, [lit >> bit & 1 == 1; 4], "from {from} to {}", light.at);
            }
            hanging_on_gates += u32::from(clear[0] != clear[3]);
        }
    }
    assert!(decided > 10_000 && hanging_on_gates > 500, "{decided}, {hanging_on_gates}");
}

#[test]
fn each_pearl_is_left_a_light_and_no_shard_grows_on_a_piece() {
    let (cave, baked) = baked("oyster");
    let furnishing = baked.scenery.furnishing();
    assert!((28..=31).contains(&(furnishing.lights.len() + cave.file().pearls.len())));
    for anchor in furnishing.cluster_anchors() {
        let sides = [anchor - 0.01, anchor + 0.01].map(|at| cave.grid().get(at.as_ivec4()));
        assert!(!sides.iter().any(|voxel| voxel.is_piece()), "at {anchor}");
    }
}
