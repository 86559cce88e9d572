use glam::{DMat2, DVec2, DVec3};
use katabasis_rules::lake::{BoatKind, Hull, Hydrostatics};

use crate::support::assert_near;

#[test]
fn the_closed_forms_match_numerical_integration() {
    const CELLS: u32 = 120;
    for kind in BoatKind::ALL {
        let (mut volume, mut depth_moment, mut waterplane) = (0.0, 0.0, 0.0);
        let mut inertia = DMat2::ZERO;
        for hull in kind.hulls() {
            let size = DVec3::new(0.0, 0.0, hull.length) + 2.0 * hull.radius;
            let cell = size.element_product() / f64::from(CELLS.pow(3));
            for index in 0..CELLS.pow(3) {
                let steps =
                    [1, CELLS, CELLS * CELLS].map(|stride| f64::from(index / stride % CELLS));
                let at = ((DVec3::from(steps) + 0.5) / f64::from(CELLS) - 0.5) * size;
                let from_axis = at.with_z((at.z.abs() - hull.length / 2.0).max(0.0));
                let draught_squared = hull.radius.powi(2) - from_axis.length_squared();
                if draught_squared > 0.0 {
                    let across = hull.offset + at.truncate();
                    volume += draught_squared.sqrt() * cell;
                    depth_moment += draught_squared / 2.0 * cell;
                    waterplane += cell;
                    inertia += DMat2::from_cols(across * across.x, across * across.y) * cell;
                }
            }
        }
        let exact = kind.hydrostatics();
        assert_near(volume / exact.volume, 1.0, 0.003);
        assert_near(waterplane / exact.waterplane, 1.0, 0.003);
        assert_near(depth_moment / volume / exact.buoyancy_depth, 1.0, 0.003);
        assert!((exact.inertia.inverse() * inertia).abs_diff_eq(DMat2::IDENTITY, 0.006), "{kind}");
    }
}

#[test]
fn each_boat_has_its_volume_and_metacentric_heights() {
    for (kind, volume, gm) in [
        (BoatKind::Triad, 0.4332, [3.047, 3.047]),
        (BoatKind::Catamaran, 0.2694, [9.218, 0.030]),
        (BoatKind::Skiff, 0.0911, [1.516, -0.300]),
    ] {
        let found = kind.hydrostatics();
        assert_near(found.volume, volume, 5e-5);
        assert!(
            found.gm.abs_diff_eq(DMat2::from_diagonal(gm.into()), 5e-4),
            "{kind}: {}",
            found.gm
        );
    }
}

#[test]
fn a_round_hull_has_its_metacentre_on_its_axis() {
    let hull = Hull { offset: DVec2::ZERO, length: 1e6, radius: 0.4 };
    let found = Hydrostatics::of(&[hull], 0.0);
    assert!(found.gm.abs_diff_eq(DMat2::ZERO, 1e-12));
    assert_near(found.buoyancy_depth, 3.0 * 0.4 / 8.0, 1e-6);
}

#[test]
fn only_the_catamaran_is_tender_and_only_the_skiff_unstable() {
    assert_eq!(BoatKind::ALL.map(BoatKind::is_tender), [false, true, false]);
    assert_eq!(BoatKind::ALL.map(|kind| kind.design().is_stable()), [true, true, false]);
}
