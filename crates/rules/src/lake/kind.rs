//! The three boats.

use std::{fmt, sync::LazyLock};

use glam::DVec2;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Design, Hull, Hydrostatics};
use crate::level::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub enum BoatKind {
    Triad,
    Catamaran,
    Skiff,
}

named!(BoatKind { Triad => "triad", Catamaran => "catamaran", Skiff => "skiff" });

static DESIGNS: LazyLock<[Design; 3]> = LazyLock::new(|| BoatKind::ALL.map(BoatKind::draw));

impl BoatKind {
    pub fn design(self) -> &'static Design {
        &DESIGNS[self as usize]
    }

    pub fn hulls(self) -> &'static [Hull] {
        &self.design().hulls
    }

    pub fn hydrostatics(self) -> &'static Hydrostatics {
        &self.design().hydrostatics
    }

    fn draw(self) -> Design {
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

/// As derived, but in any letter case.
impl<'de> Deserialize<'de> for BoatKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("BoatKind", VARIANTS, AnyCase)
    }
}

const VARIANTS: &[&str] = &["Triad", "Catamaran", "Skiff"];

struct AnyCase;

impl<'de> de::DeserializeSeed<'de> for AnyCase {
    type Value = BoatKind;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<BoatKind, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de> de::Visitor<'de> for AnyCase {
    type Value = BoatKind;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a boat")
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, access: A) -> Result<BoatKind, A::Error> {
        let (kind, variant) = access.variant_seed(self)?;
        de::VariantAccess::unit_variant(variant).map(|()| kind)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<BoatKind, E> {
        name.parse().map_err(|_| E::unknown_variant(name, VARIANTS))
    }

    fn visit_u64<E: de::Error>(self, index: u64) -> Result<BoatKind, E> {
        let found = BoatKind::ALL.into_iter().find(|&kind| kind as u64 == index);
        found.ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(index), &self))
    }
}
