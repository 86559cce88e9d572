//! Plain rooms to put pieces in.

use std::sync::Arc;

use glam::IVec4;
use katabasis_rules::{cave::*, space::Direction};

use crate::fixtures::block;

const SIZE: [i32; 4] = [12, 12, 16, 10];

/// An open box with the crystal at its far end, and then `shapes`. The body takes x 5..7, y 0..4,
/// z 2..4 and w 4..6, so it flips about (6, 3, 3, 5).
pub fn room_file(pearls: &[[i32; 4]], shapes: &[Shape]) -> CaveFile {
    let bare = [Shape::Air(block([0; 4], SIZE)), Shape::Crystal(voxel([5, 0, 15, 4]))];
    CaveFile {
        size: SIZE.into(),
        start: IVec4::new(5, 0, 2, 4),
        pearls: pearls.iter().map(|&corner| corner.into()).collect(),
        shapes: [&bare, shapes].concat(),
        ..CaveFile::default()
    }
}

pub fn room(pearls: &[[i32; 4]], shapes: &[Shape]) -> Arc<Cave> {
    Arc::new(Cave::build(&room_file(pearls, shapes)).unwrap())
}

/// The same, with the body starting at this height.
pub fn room_from(y: i32, pearls: &[[i32; 4]], shapes: &[Shape]) -> Arc<Cave> {
    let file = room_file(pearls, shapes);
    Arc::new(Cave::build(&CaveFile { start: file.start.with_y(y), ..file }).unwrap())
}

pub fn voxel(at: [i32; 4]) -> Form {
    block(at, at.map(|it| it + 1))
}

/// All of the room at this z.
pub fn wall(z: i32) -> Form {
    Form::Box { from: IVec4::Z * z, to: IVec4::from(SIZE).with_z(z + 1) }
}

/// All of the room at this y.
pub fn shelf(y: i32) -> Form {
    Form::Box { from: IVec4::Y * y, to: IVec4::from(SIZE).with_y(y + 1) }
}

pub fn veil(ups: &[Direction], form: Form) -> Shape {
    Shape::Veil(ups.iter().copied().collect(), form)
}

/// The pearls' least corners.
pub fn pearls(state: CaveState) -> Vec<[i32; 4]> {
    state.arrangement.pearls().map(|pearl| (pearl.centre - 1).to_array()).collect()
}

pub fn open(state: CaveState) -> Vec<Sign> {
    state.arrangement.open.iter().collect()
}
