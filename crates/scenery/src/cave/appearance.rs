//! How each kind of voxel is drawn. The bakes and the CPU caster ask here, and never name a kind.

use rules::cave::Voxel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appearance {
    /// Nothing is drawn, and lights may hang here.
    Empty,
    /// A block of rock, on which shards and moss may grow.
    Stone,
    /// No block is drawn. The goal's crystal floats somewhere in these voxels.
    Goal,
    /// A piece, whose faces are drawn over whatever lies behind them.
    Membrane,
}

impl Appearance {
    pub fn of(voxel: Voxel) -> Self {
        match voxel {
            Voxel::Air => Self::Empty,
            Voxel::Rock => Self::Stone,
            Voxel::Crystal => Self::Goal,
            Voxel::Veil(_) | Voxel::Gate(_) | Voxel::Key(_) | Voxel::Socket(_) => Self::Membrane,
        }
    }

    /// Whether the voxel blocks rays, both from the eye and from lights.
    pub fn is_opaque(self) -> bool {
        match self {
            Self::Stone => true,
            Self::Empty | Self::Goal | Self::Membrane => false,
        }
    }
}

pub fn is_opaque(kind: Voxel) -> bool {
    Appearance::of(kind).is_opaque()
}
