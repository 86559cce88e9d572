//! What the game draws into the cave to help the player.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};

use super::colours::side_colour;
use crate::Viewpoint;

/// What the game wants drawn in one frame, in addition to the cave itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlay {
    /// Gravity's up. It turns smoothly through a flip.
    pub up: Vec4,
    /// Tint the walls that end a little ana or kata of the slice.
    pub tint_walls: bool,
    /// Mark the floor that has room to flip.
    pub show_flip_room: bool,
    pub wisp: Option<Vec4>,
    /// The least and greatest corners of the box where a flip would land the body.
    pub landing: Option<(Vec4, Vec4)>,
    /// 0 until the win.
    pub seconds_since_win: f32,
    /// Nothing moves or flashes by itself.
    pub reduced_motion: bool,
}

impl Default for Overlay {
    fn default() -> Self {
        Self {
            up: Vec4::Y,
            tint_walls: false,
            show_flip_room: false,
            wisp: None,
            landing: None,
            seconds_since_win: 0.0,
            reduced_motion: false,
        }
    }
}

/// `Aids` in `bindings.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct AidsUniform {
    /// For each axis, how strongly a wall's end along it is tinted.
    wall_tint_by_axis: Vec4,
    /// 1 on the two axes along which walls run in the slice.
    along_walls: Vec4,
    /// From the eye to the landing box's middle, as if that lay in the slice.
    landing: Vec4,
    landing_half_size: Vec4,
    /// The colour is black if there is no box.
    landing_colour: Vec3,
    flip_room_opacity: f32,
}

impl AidsUniform {
    pub fn new(overlay: &Overlay, view: &Viewpoint) -> Self {
        let ana = view.slice.ana;
        let tint = f32::from(overlay.tint_walls) * (1.0 - view.swing);
        let mut along_walls = Vec4::ONE;
        along_walls[ana.abs().max_position()] = 0.0;
        along_walls[overlay.up.abs().max_position()] = 0.0;

        let (least, most) = overlay.landing.unwrap_or_default();
        let to_landing = least.midpoint(most) - view.slice.eye;
        let ana_offset = to_landing.dot(ana);
        let colour =
            Vec3::ONE.lerp(side_colour(ana_offset), (ana_offset.abs() - 1.0).clamp(0.0, 1.0));
        Self {
            wall_tint_by_axis: (ana.abs() * 4.0 - 1.8).clamp(Vec4::ZERO, Vec4::ONE) * tint,
            along_walls,
            landing: to_landing - ana * ana_offset,
            landing_half_size: (most - least) / 2.0,
            landing_colour: colour * f32::from(overlay.landing.is_some()),
            flip_room_opacity: f32::from(overlay.show_flip_room),
        }
    }
}
