//! The levels that come with the game.

use super::{Level, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub title: &'static str,
    pub levels: &'static [Shipped],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shipped {
    pub name: &'static str,
    /// Its level file.
    pub text: &'static str,
}

macro_rules! chapter {
    ($world:literal, $title:literal: $($name:literal),+ $(,)?) => {
        Chapter {
            title: $title,
            levels: &[$(Shipped {
                name: $name,
                text: include_str!(concat!(
                    "../../../../assets/levels/", $world, "s/", $name, ".", $world, ".ron"
                )),
            }),+],
        }
    };
}

const CAVES: &[Chapter] = &[
    chapter!("cave", "The Descent": "down", "round", "wall", "kata", "ceiling", "shaft"),
    chapter!("cave", "The Cinder Halls": "span", "plunge", "keyhole", "pocket", "menhir", "loft"),
    chapter!("cave", "Under the Rime": "rise", "glimmer", "geode", "knot", "lure", "tides"),
    chapter!("cave", "The Hanging Gardens":
        "chalice", "cascade", "fern", "sump", "stitch", "tesseract",
    ),
];

const COURSES: &[Chapter] = &[
    chapter!("course", "Sea Legs":
        "cast-off", "round-the-island", "into-w", "compass-rose",
        "unseen-slalom", "two-hulls", "archipelago", "tender-slalom",
    ),
    chapter!("course", "Fine Balance":
        "sidestep", "flying-start", "corkscrew", "long-lean",
        "sprint-and-crawl", "spiral-stair", "tightrope", "last-light",
    ),
];

pub const fn chapters(world: World) -> &'static [Chapter] {
    match world {
        World::Cave => CAVES,
        World::Course => COURSES,
    }
}

/// In the order of play.
pub fn all(world: World) -> impl Iterator<Item = &'static Shipped> {
    chapters(world).iter().flat_map(|chapter| chapter.levels)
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
