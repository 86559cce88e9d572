//! What a claim takes away, to prove that a cave needs it.

use std::fmt;

use glam::IVec4;
use serde::{Deserialize, Serialize};

use crate::{
    cave::{CaveState, Move, Sign, Terrain, UpName, Voxel, lattice::TIE_MARGIN},
    space::Axis,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Handicap {
    /// No flip ends with this up, written like `"-y"`.
    NoFlipTo(UpName),
    /// No flip ends with up along this axis of the file, either way.
    NoFlipAlong(Axis),
    /// No flip turns gravity by this many degrees.
    NoFlipOf(u16),
    /// Every flip turns gravity by this many degrees.
    OnlyFlipsOf(u16),
    /// No fall is longer than this many voxels.
    NoFallOver(u16),
    /// No flip starts with the body's centre in this box. `to` is exclusive.
    NoFlipIn {
        from: IVec4,
        to: IVec4,
    },
    /// No step or fall takes the body's centre into this box. `to` is exclusive.
    KeepOutOf {
        from: IVec4,
        to: IVec4,
    },
    /// The gates of this sign stay shut.
    NeverOpens(Sign),
    VeilsAlwaysSolid,
    VeilsNeverSolid,
}

impl Handicap {
    /// Whether it allows a flip between these ups, wherever that is made.
    pub fn allows_flip(self, from: UpName, to: UpName) -> bool {
        match self {
            Self::NoFlipTo(up) => to != up,
            Self::NoFlipAlong(axis) => to.vector()[axis.index()].abs() < 1.0 - TIE_MARGIN,
            Self::NoFlipOf(degrees) => from.degrees_to(to) != degrees,
            Self::OnlyFlipsOf(degrees) => from.degrees_to(to) == degrees,
            _ => true,
        }
    }

    /// Whether it allows `action`, which leads from `before` to `top`, and then falls to `after`.
    pub fn allows(
        self,
        terrain: &Terrain,
        action: Move,
        [before, top, after]: [CaveState; 3],
    ) -> bool {
        let fall = top.height_above(after);
        let is_flip = matches!(action, Move::Flip(_));
        let inside = |state: CaveState, from: IVec4, to: IVec4| {
            let at = terrain.place(state.stance) + TIE_MARGIN;
            at.cmpge(from.as_dvec4()).all() && at.cmplt(to.as_dvec4()).all()
        };
        match self {
            Self::NoFlipTo(_) | Self::NoFlipAlong(_) | Self::NoFlipOf(_) | Self::OnlyFlipsOf(_) => {
                !is_flip || self.allows_flip(before.stance.up.name, after.stance.up.name)
            }
            Self::NoFallOver(max_fall) => fall <= max_fall.into(),
            Self::NoFlipIn { from, to } => !(is_flip && inside(before, from, to)),
            Self::KeepOutOf { from, to } => {
                let up = after.stance.up.step();
                !(0..=fall).any(|height| inside(after.moved(up * height), from, to))
            }
            Self::NeverOpens(_) | Self::VeilsAlwaysSolid | Self::VeilsNeverSolid => true,
        }
    }

    /// What a voxel becomes under it.
    pub fn changes(self, voxel: Voxel) -> Voxel {
        match (self, voxel) {
            (Self::NeverOpens(shut), Voxel::Gate(sign)) if sign == shut => Voxel::Rock,
            (Self::VeilsAlwaysSolid, Voxel::Veil(_)) => Voxel::Rock,
            (Self::VeilsNeverSolid, Voxel::Veil(_)) => Voxel::Air,
            _ => voxel,
        }
    }
}

/// Displays the handicap as it is written in a file.
impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&ron::to_string(self).map_err(|_| fmt::Error)?)
    }
}
