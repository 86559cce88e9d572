use glam::{Vec2, Vec4};
use katabasis_rules::lake::{Course, Race, SWELL, WAKE_LIFE, WAKE_SPHERES};

use crate::support::{FULL_AHEAD, assert_near, file, sail, under_way};

fn at_top_speed() -> Race {
    let mut race = under_way(Course::build(&file("start_speed: 6, buoys: [(60, 0, 0)]")).unwrap());
    sail(&mut race, 12.1, |_| FULL_AHEAD);
    race
}

#[test]
fn every_sphere_subtends_kelvins_angle_from_the_boat() {
    let race = at_top_speed();
    for between in [0.0, 0.4, 1.0] {
        assert_eq!(race.wake(between).count(), WAKE_SPHERES);
        for sphere in race.wake(between) {
            let sine = sphere.radius / sphere.centre.distance(race.pose(between).position);
            assert_near(sine.into(), 1.0 / 3.0, 1e-4);
        }
    }
    assert_near(WAKE_LIFE.into(), 9.6, 1e-5);
    assert_near(race.wake(1.0).last().unwrap().age.into(), 9.45, 0.15);
}

#[test]
fn the_envelope_is_a_cone_of_the_same_reach_every_way_across() {
    let race = at_top_speed();
    for way in (0..12_u8).map(|step| Vec2::from_angle(f32::from(step) * 0.55)) {
        let across = Vec4::new(way.x, 0.0, 0.0, way.y);
        let reach = |astern: f32| {
            let on_track = race.pose(1.0).position - Vec4::Z * astern;
            let is_wake = |off: &f32| {
                race.wake(1.0).any(|it| it.centre.distance(on_track + across * *off) < it.radius)
            };
            (0..2000_u16).map(|cm| f32::from(cm) / 100.0).take_while(is_wake).last().unwrap()
        };
        for astern in [15.0, 25.0, 35.0] {
            assert_near((reach(astern) / astern).into(), 19.47_f64.to_radians().tan(), 0.004);
        }
    }
}

#[test]
fn the_swell_is_level_and_obeys_deep_water_dispersion() {
    for wave in SWELL {
        assert!(wave.direction.is_normalized() && wave.direction.y == 0.0);
        let period = std::f64::consts::TAU / f64::from(wave.frequency());
        assert_near(wave.length.into(), 1.5613 * period * period, 0.002);
    }
}
