//! What the game draws into the cave to help the player.

use bytemuck::{Pod, Zeroable};
use glam::Vec4;
use rules::{
    cave::{ShownPieces, UpName},
    space::{Axis, Direction},
};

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
    /// Mark each wall with the glyph of its direction, and the first floor with golden seams.
    pub label_walls: bool,
    pub lit_wall: Option<LitWall>,
    /// With none, the pieces are drawn as they are at the start.
    pub pieces: Option<ShownPieces>,
    /// The middle of a raft of foam under the feet, and how strongly it shows, from 0 to 1.
    pub raft: Option<(Vec4, f32)>,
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
    /// The flip's.
    pub up: UpName,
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
            label_walls: false,
            lit_wall: None,
            pieces: None,
            raft: None,
            slice_alone: false,
            seconds_since_win: 0.0,
            reduced_motion: false,
        }
    }
}

/// `Aids` in `bindings.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct AidsUniform {
    /// For each axis, how strongly a wall's end along it is tinted.
    wall_tint_by_axis: Vec4,
    /// 1 on the two axes along which walls run in the slice.
    along_walls: Vec4,
    /// The lit wall's normal, whose length is how strongly it is lit.
    lit_normal: Vec4,
    /// Far outside the cave if there is no landing.
    landing_feet: Vec4,
    flip_room_opacity: f32,
    glyph_opacity: f32,
    /// A byte for each axis that a face may lie across: the index of the direction that runs across
    /// its glyphs, and four bits higher that of the one that runs up them. Lavapipe pays for each
    /// number that it reads from a uniform, so they are packed.
    glyph_directions: [u8; 4],
    wall_tint: f32,
}

impl AidsUniform {
    pub fn new(overlay: &Overlay, view: &Viewpoint) -> Self {
        let ana = view.slice.ana;
        let tint = f32::from(overlay.tint_walls) * (1.0 - view.swing);
        let mut along_walls = Vec4::ONE;
        along_walls[ana.abs().max_position()] = 0.0;
        along_walls[overlay.up.abs().max_position()] = 0.0;

        let lit = overlay.lit_wall;
        Self {
            wall_tint_by_axis: (ana.abs() * 4.0 - 1.8).clamp(Vec4::ZERO, Vec4::ONE) * tint,
            along_walls,
            lit_normal: lit.map_or(Vec4::ZERO, |lit| lit.up.vector().as_vec4() * lit.strength),
            landing_feet: lit.and_then(|lit| lit.feet).unwrap_or(Vec4::splat(-1e3)),
            flip_room_opacity: f32::from(overlay.show_flip_room),
            glyph_opacity: f32::from(overlay.label_walls) * (1.0 - view.swing),
            glyph_directions: Axis::ALL.map(|axis| {
                let [across, up] = glyph_directions(axis, ana, overlay.up);
                (across.index() | up.index() << 4) as u8
            }),
            wall_tint: tint,
        }
    }
}

/// A face has three axes, and the slice shows the two that lie least along `ana`. On a wall, the
/// second of them points `up`.
fn glyph_directions(face: Axis, ana: Vec4, up: Vec4) -> [Direction; 2] {
    let mut axes = Vec::from_iter(Axis::ALL.into_iter().filter(|&axis| axis != face));
    axes.sort_by(|a, b| ana[a.index()].abs().total_cmp(&ana[b.index()].abs()));
    let up = Direction::nearest(up);
    let [first, second] = [0, 1].map(|rank| Direction::along(axes[rank]));
    // With no up among them they keep a fixed order, so that a turn does not spin the glyphs.
    match (first.axis == up.axis, second.axis == up.axis) {
        (true, _) => [second, up],
        (_, true) => [first, up],
        _ if first.index() < second.index() => [first, second],
        _ => [second, first],
    }
}
