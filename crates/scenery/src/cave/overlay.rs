//! What the game draws into the cave to help the player.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec4};
use rules::space::{Axis, Direction};

use crate::{
    Viewpoint,
    colour::{DIRECTION_COLOURS, srgb_to_linear},
};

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
    /// Mark each wall with the glyph of its direction, and the first floor with golden seams.
    pub sign_walls: bool,
    pub lit_wall: Option<LitWall>,
    /// The map shows nothing of its other slices.
    pub slice_alone: bool,
    /// 0 until the win.
    pub seconds_since_win: f32,
    /// Nothing moves or flashes by itself.
    pub reduced_motion: bool,
}

/// The wall that a previewed flip would make the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LitWall {
    pub toward: Direction,
    /// Where the body's feet would land, if there is room to flip.
    pub feet: Option<Vec4>,
    /// From 0 to 1, as it fades in.
    pub strength: f32,
}

impl Default for Overlay {
    fn default() -> Self {
        Self {
            up: Vec4::Y,
            tint_walls: false,
            show_flip_room: false,
            wisp: None,
            sign_walls: false,
            lit_wall: None,
            slice_alone: false,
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
    /// Each of these takes a face's axis to a direction in that face: across its signs, and up them.
    sign_across: Mat4,
    sign_up: Mat4,
    /// Each of these takes an axis to the colour of the wall toward its positive or negative end.
    positive_colours: Mat4,
    negative_colours: Mat4,
    /// The lit wall's normal, whose length is how strongly it is lit.
    lit_normal: Vec4,
    /// Far outside the cave if there is no landing.
    landing_feet: Vec4,
    flip_room_opacity: f32,
    sign_opacity: f32,
    padding: [f32; 2],
}

impl AidsUniform {
    pub fn new(overlay: &Overlay, view: &Viewpoint) -> Self {
        let ana = view.slice.ana;
        let tint = f32::from(overlay.tint_walls) * (1.0 - view.swing);
        let mut along_walls = Vec4::ONE;
        along_walls[ana.abs().max_position()] = 0.0;
        along_walls[overlay.up.abs().max_position()] = 0.0;

        let sign_axes = Axis::ALL.map(|axis| sign_axes(axis, ana, overlay.up));
        let colours = |positive| {
            let colour = |axis| DIRECTION_COLOURS[Direction { axis, positive }.index()];
            columns(Axis::ALL.map(|axis| srgb_to_linear(colour(axis)).extend(0.0)))
        };
        let lit = overlay.lit_wall;
        Self {
            wall_tint_by_axis: (ana.abs() * 4.0 - 1.8).clamp(Vec4::ZERO, Vec4::ONE) * tint,
            along_walls,
            sign_across: columns(sign_axes.map(|[across, _]| across)),
            sign_up: columns(sign_axes.map(|[_, up]| up)),
            positive_colours: colours(true),
            negative_colours: colours(false),
            lit_normal: lit.map_or(Vec4::ZERO, |lit| -lit.toward.vector() * lit.strength),
            landing_feet: lit.and_then(|lit| lit.feet).unwrap_or(Vec4::splat(-1e3)),
            flip_room_opacity: f32::from(overlay.show_flip_room),
            sign_opacity: f32::from(overlay.sign_walls) * (1.0 - view.swing),
            padding: [0.0; 2],
        }
    }
}

fn columns([x, y, z, w]: [Vec4; 4]) -> Mat4 {
    Mat4::from_cols(x, y, z, w)
}

/// A face has three axes, and the slice shows the two that lie least along `ana`. On a wall, the
/// second of them points `up`.
fn sign_axes(face: Axis, ana: Vec4, up: Vec4) -> [Vec4; 2] {
    let mut axes = Vec::from_iter(Axis::ALL.into_iter().filter(|&axis| axis != face));
    axes.sort_by(|a, b| ana[a.index()].abs().total_cmp(&ana[b.index()].abs()));
    let up = Direction::nearest(up);
    let [first, second] = [0, 1].map(|rank| Direction::along(axes[rank]));
    // With no up among them they keep a fixed order, so that a turn does not spin the signs.
    let (across, upward) = match (first.axis == up.axis, second.axis == up.axis) {
        (true, _) => (second, up),
        (_, true) => (first, up),
        _ if first.index() < second.index() => (first, second),
        _ => (second, first),
    };
    [across.vector(), upward.vector()]
}
