//! The levels that come with the game, as `assets/levels/campaign.ron` lists them.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, OnceLock},
};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{Built, Level, World};
use crate::{cave::Cave, level_text::dialect};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/levels");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    pub levels: Vec<Shipped>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shipped {
    pub name: String,
    /// The lessons that the level may teach. `None` allows any that the player has not learnt.
    pub lessons: Option<Vec<String>>,
    #[serde(skip)]
    pub world: World,
    /// The text of the level's file.
    #[serde(skip)]
    pub text: &'static str,
    #[serde(skip)]
    level: OnceLock<Level>,
    #[serde(skip)]
    fingerprint: OnceLock<u32>,
}

impl PartialEq for Shipped {
    fn eq(&self, other: &Self) -> bool {
        (self.world, &self.name) == (other.world, &other.name)
    }
}

pub fn chapters(world: World) -> &'static [Chapter] {
    static CAMPAIGN: LazyLock<BTreeMap<World, Vec<Chapter>>> = LazyLock::new(|| {
        let mut campaign: BTreeMap<World, Vec<Chapter>> = dialect()
            .from_str(embedded_text("campaign.ron"))
            .unwrap_or_else(|error| panic!("campaign.ron: {error}"));
        for (&world, chapters) in &mut campaign {
            for level in chapters.iter_mut().flat_map(|chapter| &mut chapter.levels) {
                level.world = world;
                level.text = embedded_text(&format!("{world}s/{}.{world}.ron", level.name));
            }
        }
        campaign
    });
    &CAMPAIGN[&world]
}

fn embedded_text(path: &str) -> &'static str {
    let text = FILES.get_file(path).and_then(|file| file.contents_utf8());
    text.unwrap_or_else(|| panic!("assets/levels/{path} is missing, or is not UTF-8"))
}

/// The world's levels, in the order of play.
pub fn all(world: World) -> impl Iterator<Item = &'static Shipped> {
    chapters(world).iter().flat_map(|chapter| &chapter.levels)
}

/// The name's letter case is ignored.
pub fn find(world: World, name: &str) -> Option<&'static Shipped> {
    all(world).find(|level| level.name.eq_ignore_ascii_case(name))
}

impl Shipped {
    pub fn level(&self) -> &Level {
        let read = || Level::read(self.text.as_bytes());
        self.level.get_or_init(|| read().expect("the tests read every shipped level"))
    }

    pub fn build(&self) -> Built {
        self.level().build().expect("the tests build every shipped level")
    }

    /// The first call builds the level, but does not search a cave.
    pub fn fingerprint(&self) -> u32 {
        *self.fingerprint.get_or_init(|| match self.level() {
            Level::Cave(file) => Cave::fingerprint_of(file).expect("the tests build it"),
            Level::Course(_) => self.build().fingerprint(),
        })
    }
}
