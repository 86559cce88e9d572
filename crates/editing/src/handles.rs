//! The handles of the picked part. The hidden axis has the same ones as the other three.

use std::f32::consts::PI;

use glam::{Vec2, Vec4, Vec4Swizzles};
use rules::space::{Axis, Direction};

use crate::{Listed, Projection};

/// Points from a side to its handle, which keeps those of a small part clear of it and of each other.
const STANDOFF: f32 = 22.0;
/// Points between two handles on one axis.
const SPACING: f32 = 30.0;
/// An axis that is drawn at less than this share of its length points at the eye, and cannot be dragged.
const LEAST_LENGTH: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Move(Axis),
    Stretch(Direction),
}

impl Grip {
    pub fn axis(self) -> Axis {
        match self {
            Self::Move(axis) | Self::Stretch(Direction { axis, .. }) => axis,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub grip: Grip,
    pub at: Vec2,
    /// The part's middle, on the screen.
    pub root: Vec2,
    /// The line of the slice along which it is dragged. `way` is where its axis grows.
    pub(crate) origin: Vec4,
    pub(crate) way: Vec4,
}

/// `reach` is 1 for a mouse, and more for a finger.
pub(crate) fn handles(picked: &Listed, view: &Projection, reach: f32) -> Vec<Handle> {
    let origin = view.shown(picked.extent.centre().as_vec4());
    let (Some(root), scale) = (view.place(origin), view.scale(origin)) else { return Vec::new() };
    let mut handles = Vec::new();
    for &(axis, _) in view.space.axes {
        let along = Direction::along(axis);
        let way = if along.vector() == view.slice.ana { hidden_way(view) } else { along.vector() };
        let Some(step) = view.place(origin + way * 0.1).map(|at| (at - root) * 10.0) else {
            continue;
        };
        if step.length() < LEAST_LENGTH * scale {
            continue;
        }
        let half = picked.extent.size()[axis.index()] as f32 / 2.0;
        let to_face = |side: Direction| {
            let face = view.place(origin + way * half * side.sign() as f32)?;
            Some(face.distance(root) + STANDOFF * reach)
        };
        let mut add = |grip, distance: f32| {
            handles.push(Handle {
                grip,
                at: root + step.normalize() * distance,
                root,
                origin,
                way,
            });
        };
        // An island has one radius, which needs no handle off the water.
        let stretches = picked.part.can_stretch() && !(view.space.lifts_hidden && way == Vec4::Y);
        for side in [along, -along].into_iter().filter(|_| stretches) {
            if let Some(distance) = to_face(side) {
                add(Grip::Stretch(side), distance * side.sign() as f32);
            }
        }
        // On a large part, the arrow lies inside the face.
        let inner = 2.0 * SPACING * reach;
        let face = to_face(along).filter(|&it| stretches && it < inner + SPACING * reach);
        add(Grip::Move(axis), face.map_or(inner, |face| face + SPACING * reach));
    }
    handles
}

/// The direction of the slice that stands for the hidden axis: the one that is drawn furthest from
/// the others. It is the same for every part.
fn hidden_way(view: &Projection) -> Vec4 {
    if view.space.lifts_hidden {
        return Vec4::Y;
    }
    let drawn = Direction::ALL
        .map(|way| view.slice.locate(view.slice.eye + way.vector()).xy().normalize_or_zero());
    let crowding = |way: &Vec2| drawn.iter().map(|other| other.dot(*way)).fold(0.0, f32::max);
    let ways = (0..36).map(|step| Vec2::from_angle(step as f32 * PI / 36.0));
    let way = ways.min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or(Vec2::X);
    view.slice.right * way.x + view.slice.up * way.y
}
