//! The three boats.

use std::sync::LazyLock;

use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Design, Hull, Hydrostatics};
use crate::UnknownName;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum BoatKind {
    #[default]
    Triad,
    Catamaran,
    Skiff,
}

static DESIGNS: LazyLock<[Design; 3]> = LazyLock::new(|| BoatKind::ALL.map(BoatKind::build_design));

impl BoatKind {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn design(self) -> &'static Design {
        &DESIGNS[self as usize]
    }

    pub fn hulls(self) -> &'static [Hull] {
        &self.design().hulls
    }

    pub fn hydrostatics(self) -> &'static Hydrostatics {
        &self.design().hydrostatics
    }

    fn build_design(self) -> Design {
        let hulls = |length, radius, offsets: &[DVec2]| {
            offsets.iter().map(|&offset| Hull { offset, length, radius }).collect()
        };
        let across = |metres| DVec2::new(metres, 0.0);
        match self {
            Self::Triad => {
                let ana = 0.75_f64.sqrt();
                let corners = [DVec2::X, DVec2::new(-0.5, ana), DVec2::new(-0.5, -ana)];
                Design::new(hulls(2.2, 0.3, &corners.map(|corner| corner * 1.15)), 0.32, 6.0)
            }
            Self::Catamaran => Design::new(hulls(2.6, 0.28, &[-1.3, 1.3].map(across)), -0.03, 7.0),
            Self::Skiff => {
                Design::new(hulls(2.4, 0.15, &[-0.6, -0.3, 0.0, 0.3, 0.6].map(across)), 0.3, 6.0)
            }
        }
    }
}
