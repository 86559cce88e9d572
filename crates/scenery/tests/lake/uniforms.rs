//! A frame's uniforms.

use glam::{UVec2, Vec2};
use katabasis_scenery::lake::{Moment, RaceState, Uniforms};
use rules::lake::{BoatKind, Helm};

use crate::{VALLEY, course, course_from, courses};

const SIZE: UVec2 = UVec2::new(640, 360);
/// The last of the uniforms are packed bytes, and may look like anything.
const PACKED: usize = 96 * 16;

fn is_finite(uniforms: &Uniforms) -> bool {
    let bytes = bytemuck::bytes_of(uniforms);
    bytemuck::cast_slice::<u8, f32>(&bytes[..bytes.len() - PACKED]).iter().all(|it| it.is_finite())
}

#[test]
fn every_moment_of_every_course_is_finite() {
    let mut scenery = VALLEY.clone();
    for course in courses() {
        scenery.set_course(&course);
        for seed in 0..6 {
            let (moment, rival) =
                (Moment::seeded(course.clone(), seed), Moment::seeded(course.clone(), 9));
            let state = RaceState { ghost_race: Some(&rival.race), ..moment.race_state() };
            for swing in [0.0, 0.5, 1.0] {
                let uniforms = scenery.uniforms(&moment.viewpoint(SIZE, swing), &state);
                assert!(is_finite(&uniforms), "{} with seed {seed}", course.name());
            }
        }
    }
}

#[test]
fn capsizes_and_the_largest_course_are_finite() {
    let buoys: String =
        (0..32).map(|n| format!("({}, {}, 0),", n / 4 * 11 - 40, n % 4 * 11 - 20)).collect();
    let islands = "(at: (0, 45, 0), radius: 20, height: 30),".repeat(16);
    let course = course_from(&format!(
        "(name: \"most\", boat: Skiff, start: (-60, 0, 0), buoys: [{buoys}], islands: [{islands}])"
    ));
    let mut scenery = VALLEY.clone();
    scenery.set_course(&course);
    for boat in [BoatKind::Skiff, BoatKind::Catamaran] {
        let mut moment = Moment::sailed(course.clone(), boat, 3.0);
        for tick in 0..400 {
            moment.tick(Helm { stick: Vec2::Y, throttle: 1.0 });
            let view = moment.viewpoint(SIZE, (tick % 3) as f32 / 2.0);
            assert!(
                is_finite(&scenery.uniforms(&view, &moment.race_state())),
                "{boat} at tick {tick}"
            );
        }
        assert!(moment.race.capsizes() > 0, "the {boat} stayed up");
    }
}

#[test]
fn a_calm_picture_changes_only_the_water_with_time() {
    let moment = Moment::sailed(course("cast-off"), BoatKind::Triad, 0.0);
    let changes = |reduced_motion| {
        let [before, after] = [1.0, 2.3].map(|time| {
            let mut view = moment.viewpoint(SIZE, 0.0);
            view.time = time;
            VALLEY.uniforms(&view, &RaceState { reduced_motion, ..moment.race_state() })
        });
        let words =
            |uniforms| bytemuck::cast_slice::<u8, u32>(bytemuck::bytes_of::<Uniforms>(uniforms));
        words(&before).iter().zip(words(&after)).filter(|(before, after)| before != after).count()
    };
    // The time itself, and the phases of the swell's four waves.
    assert_eq!(changes(true), 5);
    assert!(changes(false) > 100);
}

#[test]
fn a_seed_names_one_moment() {
    let view = |seed| Moment::seeded(course("into-w"), seed).viewpoint(SIZE, 0.0);
    assert_eq!(view(3), view(3));
    assert_ne!(view(3), view(4));
}
