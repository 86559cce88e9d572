//! The fields of a `.cave.ron` file. Places are in voxels, as (x, y, z, w).

use std::fmt;

use glam::{DVec4, IVec4};
use serde::{Deserialize, Serialize};

use super::{Form, Handicap};
use crate::{
    cave::{Cave, Lattice, Sign, UpSet, Voxel},
    level_text,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Cave", deny_unknown_fields)]
pub struct CaveFile {
    pub name: String,
    /// One sentence for the player.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub line: String,
    /// What the guide says when asked, from a nudge to the idea.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<String>,
    #[serde(default, skip_serializing_if = "Lattice::is_cubic")]
    pub lattice: Lattice,
    #[serde(default)]
    pub palette: Palette,
    /// See [`Cave::scenery_seed`]. Play does not depend on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scenery_seed: Option<u64>,
    pub size: IVec4,
    /// The least corner of the body. Up is +y, forward +z and right +x.
    pub start: IVec4,
    /// The least corner of each pearl's 2×2×2×2 box.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pearls: Vec<IVec4>,
    /// Every cell starts as rock, and later shapes overwrite earlier ones.
    pub shapes: Vec<Shape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weather: Option<Weather>,
    /// They hang among the lights that the scenery's seed places. Play does not depend on them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lights: Vec<LightFile>,
    /// This field and those after it are claims, which a [`Proof`](crate::cave::Proof) checks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par_without_w: Option<Par>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub walkable_in_slice: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub traps: Option<u32>,
    /// What par would be under each of these handicaps, taken one at a time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub par_if: Vec<(Handicap, Par)>,
}

impl CaveFile {
    /// The text of a level file, with one shape a line.
    pub fn to_ron(&self) -> String {
        level_text::write("Cave", self)
    }

    /// Copies the scenery seed from `before`, unless this file states its own.
    pub fn with_scenery_seed_of(self, before: &Cave) -> Self {
        Self { scenery_seed: self.scenery_seed.or_else(|| Some(before.scenery_seed())), ..self }
    }
}

/// The colours of a cave's rock and lights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Palette {
    #[default]
    Fae,
    Ember,
    Frost,
    Verdant,
}

impl Palette {
    pub const ALL: [Self; 4] = [Self::Fae, Self::Ember, Self::Frost, Self::Verdant];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Air(Form),
    Rock(Form),
    Crystal(Form),
    Veil(UpSet, Form),
    Gate(Sign, Form),
    Key(Sign, Form),
    Socket(Sign, Form),
}

impl Shape {
    pub fn new(kind: Voxel, form: Form) -> Self {
        match kind {
            Voxel::Air => Self::Air(form),
            Voxel::Rock => Self::Rock(form),
            Voxel::Crystal => Self::Crystal(form),
            Voxel::Veil(ups) => Self::Veil(ups, form),
            Voxel::Gate(sign) => Self::Gate(sign, form),
            Voxel::Key(sign) => Self::Key(sign, form),
            Voxel::Socket(sign) => Self::Socket(sign, form),
        }
    }

    pub fn kind(&self) -> Voxel {
        match *self {
            Self::Air(_) => Voxel::Air,
            Self::Rock(_) => Voxel::Rock,
            Self::Crystal(_) => Voxel::Crystal,
            Self::Veil(ups, _) => Voxel::Veil(ups),
            Self::Gate(sign, _) => Voxel::Gate(sign),
            Self::Key(sign, _) => Voxel::Key(sign),
            Self::Socket(sign, _) => Voxel::Socket(sign),
        }
    }

    pub fn form(&self) -> &Form {
        let (Self::Air(form)
        | Self::Rock(form)
        | Self::Crystal(form)
        | Self::Veil(_, form)
        | Self::Gate(_, form)
        | Self::Key(_, form)
        | Self::Socket(_, form)) = self;
        form
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LightFile {
    pub at: DVec4,
    /// Which of the palette's colours it has, counted from 1.
    pub hue: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub seed: u64,
    pub passes: u32,
}

/// A claimed par, written as a number or as `Impossible`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "expected a number of flips, or Impossible")]
pub enum Par {
    Impossible,
    #[serde(untagged)]
    Flips(u32),
}

impl From<Option<u32>> for Par {
    fn from(flips: Option<u32>) -> Self {
        flips.map_or(Self::Impossible, Self::Flips)
    }
}

impl From<Par> for Option<u32> {
    fn from(par: Par) -> Self {
        if let Par::Flips(flips) = par { Some(flips) } else { None }
    }
}

impl fmt::Display for Par {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Impossible => f.write_str("Impossible"),
            Self::Flips(flips) => flips.fmt(f),
        }
    }
}
