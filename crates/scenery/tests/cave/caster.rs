use glam::{IVec4, Vec4};
use katabasis_scenery::cave::{Hit, cast};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{cave::Grid, space::Direction};

use crate::baked::{everywhere, grid_of, grids, is_rock, point_in, shipped_cave};

#[test]
fn rays_along_an_axis_meet_the_edge_of_the_grid_whatever_the_sign_of_their_zeros() {
    let grid = grid_of(IVec4::splat(5), |_| false);
    for to in Direction::ALL {
        for zero in [0.0, -0.0] {
            let direction = to.vector().map(|part| if part == 0.0 { zero } else { part });
            let expected = Hit { voxel: 2 + to.step() * 3, face: -to, distance: 2.5 };
            assert_eq!(cast(&grid, Vec4::splat(2.5), direction), expected);
        }
    }
}

#[test]
fn a_ray_with_no_direction_hits_nothing_near() {
    let grid = grid_of(IVec4::splat(5), |_| false);
    for direction in [Vec4::ZERO, -Vec4::ZERO, Vec4::NAN] {
        assert!(cast(&grid, Vec4::splat(2.5), direction).distance > 1e30);
    }
}

#[test]
fn a_start_on_an_edge_belongs_to_the_voxel_above_it() {
    let grid = grid_of(IVec4::splat(5), |at| at.w < 2 || at.y < 2);
    for noise in [0.0, 1e-7, -1e-7] {
        let hit = cast(&grid, Vec4::splat(2.0), Vec4::new(0.0, noise, 1.0, noise));
        assert_eq!((hit.voxel, hit.face), (IVec4::new(2, 2, 5, 2), -Direction::Z));
    }
}

#[test]
fn no_ray_slips_between_voxels_that_share_an_edge() {
    let grid = grid_of(IVec4::splat(5), |at| at.x + at.y == 1);
    let hit = cast(&grid, Vec4::splat(0.5), Vec4::new(1.0, 1.0, 0.0, 0.0));
    assert_eq!((hit.voxel, hit.face), (IVec4::X, -Direction::X));
}

#[test]
fn random_rays_cross_only_air_and_end_on_the_face_that_they_name() {
    let mut rng = Pcg32::seed_from_u64(3);
    for grid in grids() {
        for at in everywhere(&grid).filter(|&at| !is_rock(&grid, at)).step_by(97) {
            let origin = point_in(at, &mut rng);
            let direction = (Vec4::from_array(rng.random()) - 0.5).normalize();
            let hit = cast(&grid, origin, direction);
            assert!(is_rock(&grid, hit.voxel) && direction.dot(hit.face.vector()) < 0.0);
            let middle = hit.voxel.as_vec4() + 0.5 + hit.face.vector() * 0.5;
            let off = origin + direction * hit.distance - middle;
            assert!(off.dot(hit.face.vector()).abs() < 1e-4 && off.abs().max_element() < 0.5001);
            for step in 0..100 {
                let point = origin + direction * hit.distance * step as f32 / 100.0;
                assert!(!is_rock(&grid, point.floor().as_ivec4()), "{point} is rock");
            }
        }
    }
}

#[test]
fn neighbouring_hits_have_pixels_that_can_be_told_apart() {
    let hit = Hit { voxel: IVec4::new(3, 0, 63, 7), face: Direction::X, distance: 1.0 };
    let moved = Direction::ALL.map(|to| Hit { voxel: hit.voxel + to.step(), ..hit });
    let turned = Direction::ALL.map(|face| Hit { face, ..hit });
    for other in moved.iter().chain(&turned[1..]) {
        assert!(hit.pixel().iter().zip(other.pixel()).any(|(a, b)| a.abs_diff(b) >= 7));
    }
}

#[test]
fn the_glimmer_is_out_of_the_slice_but_lights_its_far_wall() {
    let cave = shipped_cave("glimmer");
    let (w, size) = (cave.start().stance.centre.w, cave.grid().size());
    assert!(cave.crystal().to.w + 4 <= w);
    let light = cave.crystal_centre();
    let before_wall = Grid::positions(IVec4::new(0, 0, size.z - 2, w), size.with_w(w + 1));
    let lit = before_wall.filter(|&at| {
        let ray = at.as_vec4() + Vec4::splat(0.5) - light;
        cast(cave.grid(), light, ray).distance > 1.0
    });
    assert!(lit.count() >= 40);
}
