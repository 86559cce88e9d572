//! The levels that come with the game.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{Level, World};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/levels");

#[derive(Debug, Deserialize)]
pub struct Chapter<L = Shipped> {
    pub title: String,
    pub levels: Vec<L>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shipped {
    pub name: &'static str,
    /// Its level file.
    pub text: &'static str,
}

/// `campaign.ron`, which gives each level by its name.
#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct Campaign {
    caves: Vec<Chapter<&'static str>>,
    courses: Vec<Chapter<&'static str>>,
}

pub fn chapters(world: World) -> &'static [Chapter] {
    static CHAPTERS: LazyLock<[Vec<Chapter>; 2]> = LazyLock::new(|| {
        let Campaign { caves, courses } = ron::from_str(embedded("campaign.ron"))
            .unwrap_or_else(|error| panic!("campaign.ron: {error}"));
        [with_files(World::Cave, caves), with_files(World::Lake, courses)]
    });
    &CHAPTERS[world as usize]
}

fn with_files(world: World, chapters: Vec<Chapter<&'static str>>) -> Vec<Chapter> {
    let shipped = |name| Shipped { name, text: embedded(&format!("{world}s/{name}.{world}.ron")) };
    let chapter = |Chapter { title, levels }| Chapter {
        title,
        levels: levels.into_iter().map(shipped).collect(),
    };
    chapters.into_iter().map(chapter).collect()
}

fn embedded(path: &str) -> &'static str {
    let text = FILES.get_file(path).and_then(|file| file.contents_utf8());
    text.unwrap_or_else(|| panic!("assets/levels/{path} is missing, or is not UTF-8"))
}

/// In the order of play.
pub fn all(world: World) -> impl Iterator<Item = &'static Shipped> {
    chapters(world).iter().flat_map(|chapter| &chapter.levels)
}

/// By name, in any letter case.
pub fn find(world: World, name: &str) -> Option<&'static Shipped> {
    all(world).find(|level| level.name.eq_ignore_ascii_case(name))
}

impl Shipped {
    pub fn level(&self) -> Level {
        Level::read(self.text.as_bytes()).expect("the tests read every shipped level")
    }
}
