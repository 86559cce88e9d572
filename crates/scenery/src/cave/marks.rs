//! What the game draws into the cave to help the player.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};

use super::colours::side_colour;
use crate::Viewpoint;

/// What the game wants shown in a frame, in addition to the cave itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marks {
    /// Gravity's up. It turns smoothly through a flip.
    pub up: Vec4,
    /// Tint the walls that end a little ana or kata of the slice.
    pub tint_walls: bool,
    /// Mark the floor that has room to flip.
    pub show_room: bool,
    pub wisp: Option<Vec4>,
    /// The least and greatest corners of the box where a flip would land the body.
    pub landing: Option<(Vec4, Vec4)>,
    /// Seconds since the win, or 0.
    pub won: f32,
    /// Reduced motion: nothing moves or flashes by itself.
    pub calm: bool,
}

impl Default for Marks {
    fn default() -> Self {
        Self {
            up: Vec4::Y,
            tint_walls: false,
            show_room: false,
            wisp: None,
            landing: None,
            won: 0.0,
            calm: false,
        }
    }
}

/// `Aids` in `bindings.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct AidsUniform {
    /// For each axis, how strongly a wall's end along it is tinted.
    leaning: Vec4,
    /// 1 on the two axes along which walls run in the slice.
    along_walls: Vec4,
    /// From the eye to the landing box's middle, as if that lay in the slice.
    landing: Vec4,
    landing_half: Vec4,
    /// Black if there is no box.
    landing_colour: Vec3,
    room: f32,
}

impl AidsUniform {
    pub fn new(marks: &Marks, view: &Viewpoint) -> Self {
        let ana = view.slice.ana;
        let tint = f32::from(marks.tint_walls) * (1.0 - view.swing);
        let mut along_walls = Vec4::ONE;
        along_walls[ana.abs().max_position()] = 0.0;
        along_walls[marks.up.abs().max_position()] = 0.0;

        let (least, most) = marks.landing.unwrap_or_default();
        let to = least.midpoint(most) - view.slice.eye;
        let off = to.dot(ana);
        let colour = Vec3::ONE.lerp(side_colour(off), (off.abs() - 1.0).clamp(0.0, 1.0));
        Self {
            leaning: (ana.abs() * 4.0 - 1.8).clamp(Vec4::ZERO, Vec4::ONE) * tint,
            along_walls,
            landing: to - ana * off,
            landing_half: (most - least) / 2.0,
            landing_colour: colour * f32::from(marks.landing.is_some()),
            room: f32::from(marks.show_room),
        }
    }
}
