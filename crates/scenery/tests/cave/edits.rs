//! What becomes of a cave's scenery when its file is edited.

use glam::{IVec4, Vec4};
use katabasis_scenery::cave::{Light, Scenery};
use rules::cave::{Cave, CaveFile, Form, LightFile, Shape};

use crate::baked::{is_rock, shipped_cave};

fn with_shape(cave: &Cave, shape: Shape) -> Cave {
    let mut file = cave.file().clone();
    file.shapes.push(shape);
    Cave::build(&file).unwrap()
}

fn box_round(at: Vec4, reach: i32) -> Form {
    Form::Box { from: at.as_ivec4() - reach, to: at.as_ivec4() + reach + 1 }
}

#[test]
fn a_stated_seed_decides_the_furnishing_in_place_of_the_fingerprint() {
    let cave = shipped_cave("down");
    let seeded =
        |scenery_seed| Cave::build(&CaveFile { scenery_seed, ..cave.file().clone() }).unwrap();
    let (unseeded, other) = (seeded(None), seeded(Some(1)));
    let scenery = Scenery::of(&unseeded);
    assert!(
        scenery.furnishing() == Scenery::of(&seeded(Some(cave.fingerprint().into()))).furnishing()
    );
    assert_ne!(scenery.furnishing().lights, Scenery::of(&other).furnishing().lights);
    assert!(scenery.after_edit(&other).furnishing() == Scenery::of(&other).furnishing());
}

#[test]
fn an_edit_that_changes_no_voxel_changes_no_furnishing() {
    let cave = shipped_cave("wall");
    let scenery = Scenery::of(&cave);
    assert!(scenery.after_edit(&cave).furnishing() == scenery.furnishing());
}

#[test]
fn burying_a_light_moves_only_what_was_near_it() {
    for name in ["down", "wall", "cascade"] {
        let cave = shipped_cave(name);
        let scenery = Scenery::of(&cave);
        let before = scenery.furnishing();
        let buried = before.lights.last().unwrap().at;
        let edited = with_shape(&cave, Shape::Rock(box_round(buried, 1)));
        let scenery_after = scenery.after_edit(&edited);
        let after = scenery_after.furnishing();

        let is_far = |at: &Vec4| (at - buried).abs().max_element() > 5.0;
        for Light { at, hue, .. } in before.lights.iter().filter(|light| is_far(&light.at)) {
            assert!(
                after.lights.iter().any(|new| (new.at, new.hue) == (*at, *hue)),
                "{name}: {at}"
            );
        }
        assert_eq!(after.lights.len(), before.lights.len(), "{name}");
        assert!(after.lights.iter().all(|light| !is_rock(edited.grid(), light.at.as_ivec4())));

        let anchors: Vec<_> = after.cluster_anchors().collect();
        assert!(
            before.cluster_anchors().filter(is_far).all(|anchor| anchors.contains(&anchor)),
            "{name}"
        );
    }
}

#[test]
fn a_new_chamber_is_furnished_and_nothing_is_left_hanging_where_rock_was() {
    let hall = |depth| {
        let air = Form::Box { from: IVec4::ONE, to: IVec4::new(29, 19, depth, 13) };
        let crystal = box_round(Vec4::new(4.0, 4.0, 12.0, 4.0), 0);
        let file = CaveFile {
            size: IVec4::new(30, 20, 60, 14),
            start: IVec4::new(14, 1, 2, 6),
            shapes: vec![Shape::Air(air), Shape::Crystal(crystal)],
            scenery_seed: Some(3),
            ..CaveFile::default()
        };
        Cave::build(&file).unwrap()
    };
    let (short, long) = (Scenery::of(&hall(30)), hall(59));
    let on_the_end_wall = |anchor: &Vec4| anchor.z == 30.0;
    assert!(short.furnishing().cluster_anchors().any(|anchor| on_the_end_wall(&anchor)));

    let scenery = short.after_edit(&long);
    let after = scenery.furnishing();
    assert!(after.lights.iter().filter(|light| light.at.z > 30.0).count() >= 8);
    assert!(after.lights.len() <= 31);
    for anchor in after.cluster_anchors().chain(after.patches().map(|patch| patch.centre)) {
        let sides =
            [anchor - 0.01, anchor + 0.01].map(|at| is_rock(long.grid(), at.floor().as_ivec4()));
        assert!(sides.contains(&true), "{anchor}");
    }
}

#[test]
fn a_placed_light_shines_in_its_hue_unless_it_is_in_rock() {
    let cave = shipped_cave("down");
    let in_air = cave.place(cave.start()).floor() + 0.5;
    let lights =
        [in_air, Vec4::splat(0.5)].map(|at| LightFile { at: at.as_dvec4(), hue: 3 }).into();
    let lit = Cave::build(&CaveFile { lights, ..cave.file().clone() }).unwrap();
    assert_eq!(lit.fingerprint(), cave.fingerprint());
    for scenery in [Scenery::of(&lit), Scenery::of(&cave).after_edit(&lit)] {
        let hue_at = |at| Some(scenery.furnishing().lights.iter().find(|it| it.at == at)?.hue);
        assert_eq!([in_air, Vec4::splat(0.5)].map(hue_at), [Some(Some(2)), None]);
    }
}
