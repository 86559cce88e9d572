//! What the map shows of other slices, and where its camera stands.

use glam::{IVec4, Vec2, Vec4};
use katabasis_scenery::cave::{MapCamera, MapSlice, Scenery};
use rules::{
    cave::{Frame, Grid, Orientation, Palette},
    space::{Axis, Lens},
};

use crate::baked::{grid_of, shipped_cave};

const FIRST: Frame = Frame::first(IVec4::ZERO);

/// Each voxel of the slice at `w`: whether it is rock, and how far ana and kata it differs.
fn cells(scenery: &Scenery, w: i32) -> Vec<(IVec4, bool, [u32; 2])> {
    let (_, texels) =
        scenery.map_texels(MapSlice { frame: FIRST, axes: Orientation::UPRIGHT, layer: w });
    let bounds = scenery.air_bounds(FIRST);
    let voxels = Grid::positions((bounds.least - 1).with_w(w), (bounds.most + 1).with_w(w + 1));
    let cells = texels.bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
    voxels
        .zip(cells)
        .map(|(at, cell)| (at, cell & 1 == 1, [cell >> 1 & 15, cell >> 5 & 15]))
        .collect()
}

#[test]
fn the_gap_in_spans_bridge_shows_the_part_that_lies_ana() {
    let cells = cells(&Scenery::of(&shipped_cave("span")), 6);
    let deck = |at: &IVec4| (12..18).contains(&at.x) && at.y == 8;
    for &(at, is_rock, offsets) in cells.iter().filter(|(at, ..)| deck(at)) {
        if (16..24).contains(&at.z) {
            assert_eq!((is_rock, offsets), (false, [3, 0]), "{at}");
        }
    }
    assert!(cells.iter().any(|(at, is_rock, _)| deck(at) && at.z == 12 && *is_rock));
}

#[test]
fn a_round_rooms_own_wall_shows_in_no_other_slice() {
    let ball = grid_of(IVec4::splat(24), |at| (at.as_vec4() - 11.5).length() > 11.4);
    let scenery = Scenery::new(&ball, 0, Palette::Fae);
    let cells = cells(&scenery, 11);
    assert!(cells.iter().filter(|(_, is_rock, _)| !is_rock).count() > 4000);
    assert!(cells.iter().all(|&(.., offsets)| offsets == [0, 0]));
}

#[test]
fn another_axis_is_left_out_by_a_rotation_and_through_the_same_point() {
    let point = Vec4::new(3.5, 4.5, 5.5, 6.5);
    for &axes in Orientation::all() {
        for axis in Axis::ALL {
            let swapped = MapSlice::through(FIRST, axes, point).leaving_out(axis, point);
            assert_eq!((swapped.axes.ana.axis, swapped.layer), (axis, 3 + axis.index() as i32));
            assert!(swapped.axes.ana.positive || axis == axes.ana.axis);
            let handedness = |Orientation { right, up, forward, ana }| {
                glam::Mat4::from_cols(right.vector(), up.vector(), forward.vector(), ana.vector())
                    .determinant()
            };
            assert_eq!(handedness(swapped.axes), handedness(axes));
        }
    }
}

#[test]
fn the_camera_starts_in_the_body_and_zooms_in_on_it() {
    let cave = shipped_cave("geode");
    let (bounds, body) =
        (Scenery::of(&cave).air_bounds(FIRST), cave.start().stance.centre.as_vec4() + 0.5);
    let (shown, lens) =
        (MapSlice::through(FIRST, Orientation::UPRIGHT, body), Lens::new(40.0, Vec2::ONE));
    let seen = |zoom, lift| {
        MapCamera { zoom, ..Default::default() }.slice(shown, bounds, lens, body, lift)
    };
    assert_eq!(seen(0.0, 0.0).eye, body);
    let (far, near) = (seen(0.0, 1.0).locate(body), seen(1.0, 1.0).locate(body));
    assert!(lens.project(far).unwrap().abs().max_element() < 1.0, "{far}");
    assert!(lens.project(near).unwrap().length() < 1e-3 && near.z < far.z / 2.0, "{near} {far}");
}
