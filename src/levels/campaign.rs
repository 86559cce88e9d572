//! The shipped levels, in order, as the menus list them.

use std::sync::{LazyLock, OnceLock};

use rules::level::{Level, World, shipped};

use super::builder::build;

pub struct Entry {
    pub chapter: &'static str,
    pub name: &'static str,
    pub level: Level,
    fingerprint: OnceLock<u32>,
}

impl Entry {
    /// The level is built the first time that this is asked for.
    pub fn fingerprint(&self) -> u32 {
        *self.fingerprint.get_or_init(|| build(&self.level).fingerprint())
    }
}

pub fn campaign(world: World) -> &'static [Entry] {
    static CAVES: LazyLock<Vec<Entry>> = LazyLock::new(|| read(World::Cave));
    static COURSES: LazyLock<Vec<Entry>> = LazyLock::new(|| read(World::Lake));
    match world {
        World::Cave => &CAVES,
        World::Lake => &COURSES,
    }
}

fn read(world: World) -> Vec<Entry> {
    let chapters = shipped::chapters(world).iter();
    let entries = chapters.flat_map(|chapter| {
        chapter.levels.iter().map(|shipped| Entry {
            chapter: &chapter.title,
            name: shipped.name,
            level: shipped.level(),
            fingerprint: OnceLock::new(),
        })
    });
    entries.collect()
}
