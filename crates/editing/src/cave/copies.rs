//! The values that repeat a form, or mirror it.

use glam::IVec4;
use rules::{
    cave::{CaveFile, Form, MAX_NESTING, MAX_SIDE},
    space::Axis,
};

use super::{
    fields::{FURTHEST, voxels},
    forms,
};
use crate::{Fields, Numbers, fields::choose};

/// Voxels between the copies of a new repeat.
const GAP: i32 = 3;

/// Offers the repeats and mirrors that `form` has, from the inside out, and then one more.
pub fn of_form(form: Form, file: &CaveFile, fields: &mut dyn Fields) -> Form {
    let form = edited(form, fields);
    if form.nested().count() > MAX_NESTING {
        return form;
    }
    fields.heading("Copies");
    match [fields.button("Repeat it"), fields.button("Mirror it")] {
        [true, _] => {
            let (extent, size) = (forms::extent(&form, file.lattice), file.size.as_dvec4());
            // It goes the level way that has most room for copies, and no further than the wall.
            let pitch = extent.size().ceil() + f64::from(GAP);
            let room = (size - extent.most).max(extent.least) / pitch;
            let axis = if room.x > room.z { Axis::X } else { Axis::Z }.index();
            let sign = if extent.centre()[axis] > size[axis] / 2.0 { -1 } else { 1 };
            let step = IVec4::AXES[axis] * sign * pitch[axis] as i32;
            Form::Repeat { times: (room[axis] as u32 + 1).clamp(2, 4), step, of: form.into() }
        }
        [_, true] => {
            Form::Mirror { across: Axis::X, at: f64::from(file.size.x) / 2.0, of: form.into() }
        }
        _ => form,
    }
}

fn edited(form: Form, fields: &mut dyn Fields) -> Form {
    match form {
        Form::Repeat { times, mut step, of } => {
            let (of, mut times) = (edited(*of, fields), times.into());
            fields.heading("Repeat");
            fields.number("Times", &mut times, &Numbers::whole(1.0..=MAX_SIDE.into()));
            voxels(fields, "Step", &mut step, -FURTHEST, FURTHEST);
            match fields.button("Stop repeating") {
                true => of,
                false => Form::Repeat { times: times as u32, step, of: of.into() },
            }
        }
        Form::Mirror { mut across, mut at, of } => {
            let of = edited(*of, fields);
            fields.heading("Mirror");
            choose(fields, "Across", &mut across, &Axis::ALL, |axis| axis.letter().into());
            fields.number("At", &mut at, &Numbers::by(0.5, -FURTHEST..=FURTHEST));
            match fields.button("Stop mirroring") {
                true => of,
                false => Form::Mirror { across, at: (at * 2.0).round() / 2.0, of: of.into() },
            }
        }
        original => original,
    }
}
