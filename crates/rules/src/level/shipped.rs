//! The levels that come with the game, as `assets/levels/campaign.ron` lists them.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, OnceLock},
};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{Built, Level, World};
use crate::level_text::dialect;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/levels");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    /// What the player is told on reaching it, and on winning the last level of its main path.
    pub opening: String,
    pub ending: String,
    /// The game's own ending, which follows this chapter's.
    pub finale: Option<String>,
    pub levels: Vec<Shipped>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shipped {
    pub name: String,
    /// It is stated, so that a player's bests can be shown without building every level.
    pub fingerprint: u32,
    /// It is off the main path, and branches from the last level that is on it.
    #[serde(default)]
    pub side: bool,
    /// The lessons that the level may teach. `None` allows any that the player has not learnt.
    pub lessons: Option<Vec<String>>,
    #[serde(skip)]
    pub world: World,
    /// The text of the level's file.
    #[serde(skip)]
    pub text: &'static str,
    #[serde(skip)]
    level: OnceLock<Level>,
    /// Its chapter's place among the world's.
    #[serde(skip)]
    pub chapter_index: usize,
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
            for (index, chapter) in chapters.iter_mut().enumerate() {
                for level in &mut chapter.levels {
                    (level.world, level.chapter_index) = (world, index);
                    level.text = embedded_text(&format!("{world}s/{}.{world}.ron", level.name));
                }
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

    pub fn chapter(&self) -> &'static Chapter {
        &chapters(self.world)[self.chapter_index]
    }

    /// The side levels that branch from it, or from the same place as it does and come later.
    pub fn branches(&self) -> impl Iterator<Item = &'static Shipped> {
        let later = self.chapter().levels.iter().skip_while(move |&it| it != self).skip(1);
        later.take_while(|it| it.side)
    }

    /// Whether it is the last of its chapter's main path.
    pub fn ends_chapter(&self) -> bool {
        self.chapter().levels.iter().rfind(|it| !it.side) == Some(self)
    }
}
