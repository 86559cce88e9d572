//! The textures, read as the shader reads them.

use glam::{DVec3, IVec3};
use katabasis_scenery::{Texels, lake::Scenery};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::lake::ground;

use crate::{VALLEY, course, courses};

fn heights(scenery: &mut Scenery) -> Option<Texels> {
    scenery.take_texels().into_iter().find_map(|(slot, texels)| (slot == 0).then_some(texels))
}

/// The texel at whole metres (x, z, w): the height there, and a metre ana of there.
fn texel(texels: &Texels, place: IVec3) -> [f64; 2] {
    let IVec3 { x, y: z, z: w } = place + IVec3::new(80, 100, 48);
    let at = ((w / 10 * 201 + z) * texels.size.x as i32 + w % 10 * 161 + x) as usize * 4;
    [at, at + 2].map(|at| {
        let bits = u16::from_le_bytes([texels.bytes[at], texels.bytes[at + 1]]);
        let size =
            (1.0 + f64::from(bits & 1023) / 1024.0) * 2_f64.powi(i32::from(bits >> 10 & 31) - 15);
        if bits >> 15 == 1 { -size } else { size }
    })
}

#[test]
fn the_bed_and_beaches_are_where_the_physics_has_them() {
    let mut random = Pcg32::seed_from_u64(1);
    let mut scenery = VALLEY.clone();
    let mut texels = heights(&mut scenery).unwrap();
    let (mut shallow, mut dry) = (0, 0);
    for course in courses().take(8) {
        scenery.set_course(&course);
        texels = heights(&mut scenery).unwrap_or(texels);
        for _ in 0..20_000 {
            let place = IVec3::from([80, 100, 47].map(|most| random.random_range(-most..=most)));
            for (baked, step) in texel(&texels, place).into_iter().zip([DVec3::ZERO, DVec3::Z]) {
                let place = place.as_dvec3() + step;
                let exact = course.height(place);
                if ground::valley_height(place) < 0.9 {
                    assert!((baked - exact).abs() < 0.12, "{baked} for {exact} at {place}");
                    shallow += u32::from(exact > -1.0);
                } else {
                    assert!((0.8..18.0).contains(&baked), "a hill of {baked} at {place}");
                    dry += 1;
                }
            }
        }
    }
    assert!(shallow > 5_000 && dry > 5_000, "{shallow} shallow and {dry} dry places");
}

#[test]
fn a_course_leaves_nothing_behind_for_the_next() {
    let [first, second] = ["archipelago", "round-the-island"].map(course);
    let mut fresh = VALLEY.clone();
    fresh.set_course(&second);
    let mut used = VALLEY.clone();
    used.set_course(&first);
    let before = heights(&mut used).unwrap();
    used.set_course(&second);
    let after = heights(&mut used).unwrap();
    assert!(after != before);
    assert!(Some(after) == heights(&mut fresh));
}

#[test]
fn a_course_can_be_set_before_the_bake() {
    let course = course("archipelago");
    let mut early = Scenery::new();
    early.set_course(&course);
    while early.refine() {
        assert!(!early.is_drawable() && early.take_texels().is_empty());
    }
    let mut late = VALLEY.clone();
    late.set_course(&course);
    assert!(early.take_texels() == late.take_texels());
}

#[test]
fn only_changed_textures_are_handed_over() {
    let course = course("archipelago");
    let mut scenery = VALLEY.clone();
    let slots = |scenery: &mut Scenery| Vec::from_iter(scenery.take_texels().iter().map(|it| it.0));
    assert_eq!(slots(&mut scenery), [0, 1]);
    scenery.set_course(&course);
    assert_eq!(slots(&mut scenery), [0]);
    scenery.set_course(&course);
    assert!(slots(&mut scenery).is_empty());
}

#[test]
fn textures_fit_webgl() {
    for (_, texels) in VALLEY.clone().take_texels() {
        assert!(texels.size.max_element() <= 2048);
        assert_eq!(texels.bytes.len(), 4 * texels.size.element_product() as usize);
    }
}
