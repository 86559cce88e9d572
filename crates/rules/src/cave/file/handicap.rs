//! What a claim takes away, to prove that a cave needs it.

use std::fmt;

use glam::IVec4;
use serde::{Deserialize, Serialize};

use crate::{
    cave::{CaveState, Move, Sign, Up, Voxel},
    space::{Direction, DirectionName},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Handicap {
    /// No flip ends with this up, written like `"-y"`.
    NoFlipTo(#[serde(with = "DirectionName")] Direction),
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
    /// Whether it allows `action`, which leads from `before` to `top`, and then falls to `after`.
    pub fn allows(self, action: Move, [before, top, after]: [CaveState; 3]) -> bool {
        let fall = top.height_above(after);
        let is_flip = matches!(action, Move::Flip(_));
        let inside = |at: IVec4, from, to| at.cmpge(from).all() && at.cmplt(to).all();
        match self {
            Self::NoFlipTo(up) => action != Move::Flip(Up::in_first_frame(up)),
            Self::NoFallOver(max_fall) => fall <= max_fall.into(),
            Self::NoFlipIn { from, to } => !(is_flip && inside(before.stance.centre, from, to)),
            Self::KeepOutOf { from, to } => {
                let (centre, up) = (after.stance.centre, after.stance.up.step());
                !(0..=fall).any(|height| inside(centre + up * height, from, to))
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
