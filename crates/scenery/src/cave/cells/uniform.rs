//! What the shader is told of a honeycomb each frame.

use bytemuck::{Pod, Zeroable};
use glam::{IVec4, Vec4};
use rules::cave::{CellLayout, Lattice};

use crate::cave::{overlay::Overlay, surface::ROCK, texture::VoxelTexture};

/// `Cells` in `bindings.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct CellsUniform {
    strides: IVec4,
    /// The names of the cells that may be open. `to` is exclusive.
    from: Vec4,
    to: Vec4,
    eye_cell: Vec4,
    raft_centre: Vec4,
    raft_strength: f32,
    shift: i32,
    /// The place of the lit wall's up among the lattice's.
    lit_wall: u32,
    padding: u32,
}

impl CellsUniform {
    /// It also gives the code of the eye's cell.
    pub fn new(
        (lattice, layout): (Lattice, &CellLayout),
        eye: Vec4,
        overlay: &Overlay,
        codes: &VoxelTexture<1>,
    ) -> (u32, Self) {
        let cell = layout.shape.cell_at(eye.as_dvec4());
        let [code] = if layout.holds(cell) { codes.all()[layout.number(cell)] } else { [ROCK] };
        let (raft_centre, raft_strength) = overlay.raft.unwrap_or_default();
        let uniform = Self {
            strides: layout.strides,
            from: layout.from.as_vec4(),
            to: layout.to.as_vec4(),
            eye_cell: cell.as_vec4(),
            raft_centre,
            raft_strength,
            shift: layout.shift,
            lit_wall: overlay.lit_wall.map_or(0, |lit| lattice.index_of(lit.up) as u32),
            padding: 0,
        };
        (code, uniform)
    }
}
