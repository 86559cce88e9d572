use glam::{DVec2, DVec3};
use katabasis_rules::lake::{Boat, BoatFrame, BoatKind, Course, Island, ground};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::{campaign, file, ticks, under_way};

/// Checks the keel under each hull's axis, and the hull's rim at the waterline.
#[track_caller]
fn assert_afloat(boat: &Boat, islands: &[Island]) {
    let BoatFrame { heading, right, ana } = boat.frame;
    let is_ground = |place, level| {
        let rise: f64 = islands.iter().map(|island| island.rise(place)).sum();
        (rise > 0.0 || ground::remoteness(place) > ground::SHELF_REMOTENESS)
            && ground::height(islands, place) > level
    };
    for hull in &boat.design.hulls {
        for along in [-0.5, 0.0, 0.5] {
            let axis = boat.place + boat.frame.across(hull.offset) + heading * along * hull.length;
            assert!(!is_ground(axis, -hull.radius), "a keel is in the ground at {axis}");
            for way in [heading, -heading, right, -right, ana, -ana] {
                assert!(!is_ground(axis + way * hull.radius, 0.0), "a hull is in land at {axis}");
            }
        }
    }
}

fn any_way(rng: &mut Pcg32) -> DVec3 {
    DVec3::from([(); 3].map(|()| rng.random_range(-1.0..1.0))).normalize()
}

#[test]
fn steering_away_under_power_frees_a_grounded_boat_within_five_seconds() {
    let mut rng = Pcg32::seed_from_u64(2);
    let courses = campaign();
    for trial in 0..400 {
        let course = &courses[trial % courses.len()];
        let islands = course.islands();
        let from = course.buoys()[trial % course.buoys().len()];
        // Half are aimed at an island, and the rest find the shore.
        let aim = islands[trial % islands.len()].centre + any_way(&mut rng) * 4.0 - from;
        let frame = BoatFrame::START.facing(if rng.random() { aim } else { any_way(&mut rng) });
        let kind = if rng.random() { BoatKind::Triad } else { BoatKind::Catamaran };
        let mut boat = Boat::launch(kind, from, frame, 0.0, islands);
        assert!((0..ticks(60.0)).any(|_| boat.tick(DVec2::ZERO, 1.0, islands)));
        assert_eq!(boat.speed, 0.0);

        // Some hold the bow against the bank for a while first.
        for _ in 0..rng.random_range(0..3) * ticks(2.0) {
            boat.tick(DVec2::ZERO, 1.0, islands);
            assert_afloat(&boat, islands);
        }
        let stuck = boat.place;
        let fall = |axis| course.height(stuck - axis) - course.height(stuck + axis);
        let away = DVec3::from(DVec3::AXES.map(fall)).normalize();
        let freed = (0..ticks(5.0)).any(|_| {
            boat.tick(boat.frame.bearing(away, 0.8), 1.0, islands);
            assert_afloat(&boat, islands);
            boat.speed > 1.5
                && boat.frame.heading.dot(away) > 0.0
                && (boat.place - stuck).dot(away) > 1.0
        });
        assert!(freed && !boat.is_capsized(), "trial {trial}: {kind} on {}", course.name());
    }
}

#[test]
fn no_hull_is_ever_inside_land() {
    let mut rng = Pcg32::seed_from_u64(3);
    let mut groundings = 0;
    for trial in 0..150 {
        let island = |_| Island {
            centre: any_way(&mut rng) * 17.0,
            radius: rng.random_range(1.0..14.0),
            height: rng.random_range(0.0..12.0),
        };
        let islands: Vec<_> = (0..8).map(island).collect();
        let mut boat =
            Boat::launch(BoatKind::ALL[trial % 3], DVec3::ZERO, BoatFrame::START, 4.0, &islands);
        for target in &islands[..4] {
            let throttle = rng.random_range(-0.3..2.0_f64).min(1.0);
            for _ in 0..ticks(6.0) {
                let rudder = boat.frame.bearing(target.centre - boat.place, 0.8);
                groundings += u32::from(boat.tick(rudder, throttle, &islands));
                (boat.heel, boat.heel_rate) = Default::default();
                assert_afloat(&boat, &islands);
            }
        }
    }
    assert!(groundings > 100, "only {groundings}");
}

#[test]
fn a_boat_launched_beside_a_cliff_is_afloat() {
    let fields = "buoys: [(-30, 0, 0)], islands: [(at: (-60, 4, 0), radius: 4.5, height: 20)]";
    let race = under_way(Course::build(&file(fields)).unwrap());
    assert_ne!(race.boat().place, race.course().start());
    assert_afloat(race.boat(), race.course().islands());
}

#[test]
fn the_lake_is_deep_in_the_middle_and_walled_all_round() {
    let mut rng = Pcg32::seed_from_u64(4);
    for _ in 0..500 {
        let height = |out: f64, rng: &mut Pcg32| {
            ground::valley_height(any_way(rng) * ground::SEMI_AXES * out)
        };
        assert!((-3.95..=-3.05).contains(&height(rng.random_range(0.0..0.84), &mut rng)));
        assert!(height(0.95, &mut rng) > 0.0);
        assert!(height(1.05, &mut rng) > 22.0);
    }
}
