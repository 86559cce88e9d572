//! A cave's size grows to hold a shape that is pushed past its edge.

use glam::IVec4;
use rules::{
    cave::{CaveFile, Handicap, MAX_SIDE, MAX_TEXTURE_SIDE, Shape},
    space::Axis,
};

use super::forms;
use crate::{Extent, editable::Editable};

/// Makes room for the shape at `index`, whose extent was `before`. Room below the first voxel is made
/// only if it `may_shift` everything, and it says by how much it has.
pub fn make_room(
    file: &mut CaveFile,
    index: usize,
    before: Option<Extent>,
    may_shift: bool,
) -> IVec4 {
    let (shape, mut shift) = (&file.shapes[index], IVec4::ZERO);
    if matches!(shape, Shape::Rock(_)) {
        return shift;
    }
    let now = forms::extent(shape.form(), file.lattice);
    for axis in Axis::ALL.map(Axis::index) {
        // x is paired with z in the texture, and y with w.
        let spare =
            |size: IVec4| MAX_SIDE.min(MAX_TEXTURE_SIDE / size[axis ^ 2].max(1)) - size[axis];
        // A side that already lay outside is one that its maker means the edge to cut flat.
        let side = f64::from(file.size[axis]);
        if now.most[axis] > side && before.is_none_or(|it| it.most[axis] <= side) {
            file.size[axis] +=
                ((now.most[axis] - side).ceil() as i32 + 1).min(spare(file.size)).max(0);
        }
        if may_shift && now.least[axis] < 0.0 && before.is_none_or(|it| it.least[axis] >= 0.0) {
            // An even shift keeps each 24-cell where it was among the shapes.
            shift[axis] = ((2 - now.least[axis].floor() as i32).min(spare(file.size)) & !1).max(0);
            file.size[axis] += shift[axis];
        }
    }
    if shift != IVec4::ZERO {
        file.parts().into_iter().for_each(|listed| file.shift(listed.part, shift.as_dvec4()));
        for (handicap, _) in &mut file.par_if {
            if let Handicap::NoFlipIn { from, to } | Handicap::KeepOutOf { from, to } = handicap {
                (*from, *to) = (*from + shift, *to + shift);
            }
        }
    }
    shift
}
