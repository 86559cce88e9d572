use std::f32::consts::{FRAC_PI_4, PI, SQRT_2};

use glam::{Vec2, Vec3, vec2};
use katabasis_rules::flatland::{
    Flatland, Plane, Solid,
    room::{self, THINGS, Thing},
};

fn plane(through: Vec2, angle: f32) -> Plane {
    Plane { through, along: Vec2::from_angle(angle) }
}

fn area(outline: &[Vec2]) -> f32 {
    outline.iter().zip(outline.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b) / 2.0).sum()
}

fn seen(plane: Plane) -> Vec<Thing> {
    let cut = THINGS.iter().filter(|(_, solid)| !solid.section(plane).is_empty());
    cut.map(|&(thing, _)| thing).collect()
}

#[test]
fn a_block_is_wider_cut_aslant_and_gone_when_missed() {
    let block = Solid::block(-Vec2::ONE, Vec2::ONE, 3.0);
    assert!((area(&block.section(plane(Vec2::ZERO, 0.0))) - 6.0).abs() < 1e-4);
    assert!((area(&block.section(plane(Vec2::ZERO, FRAC_PI_4))) - 6.0 * SQRT_2).abs() < 1e-4);
    assert_eq!(block.section(plane(vec2(0.0, 1.5), 0.0)), []);
}

#[test]
fn every_section_lies_on_its_solid_and_the_halves_on_their_sides() {
    for (thing, solid) in THINGS.iter() {
        let centre = solid.centre();
        for plane in (0..20u8).map(|i| plane(vec2(centre.x + 0.05, centre.z), f32::from(i))) {
            let section = solid.section(plane);
            assert!(area(&section) > 0.0, "{thing:?}");
            for point in section.into_iter().map(|point| plane.lift(point)) {
                let heights = solid.faces().into_iter().map(|(out, face)| out.dot(point - face[0]));
                assert!(heights.fold(f32::MIN, f32::max).abs() < 1e-4, "{thing:?}");
            }
            for side in [-1.0, 1.0] {
                let half = solid.faces_beside(plane, side);
                let mut corners = half.iter().flat_map(|(_, corners)| corners);
                assert!(!half.is_empty() && corners.all(|&at| plane.offset(at) * side > -1e-4));
            }
        }
    }
}

#[test]
fn the_first_slice_shows_the_crystal_behind_a_wall_of_full_height() {
    let plane = Flatland::default().plane();
    assert_eq!(seen(plane), [Thing::Wall, Thing::Crystal]);
    let heights: Vec<f32> = THINGS[0].1.section(plane).iter().map(|corner| corner.y).collect();
    assert!(heights.contains(&0.0) && heights.contains(&room::HEIGHT));
}

#[test]
fn turning_either_way_at_the_wall_brings_new_things_into_view() {
    let sweep = |way: f32| -> Vec<Thing> {
        let at_wall = vec2(-0.75, room::START.y);
        (0..20u8).flat_map(|i| seen(plane(at_wall, way * f32::from(i) * 0.05))).collect()
    };
    assert!(sweep(1.0).contains(&Thing::Ball) && sweep(1.0).contains(&Thing::Cone));
    assert!(sweep(-1.0).contains(&Thing::Cap));
}

#[test]
fn the_wall_is_tinted_for_the_side_on_which_it_ends() {
    assert!(room::wall_tint(plane(room::START, 0.0), Vec3::ZERO) > 0.5);
    assert!(room::wall_tint(plane(room::START, PI), Vec3::ZERO) < -0.5);
}
