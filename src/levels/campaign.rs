//! The shipped levels, in order, as the menus list them.

use std::sync::LazyLock;

use rules::level::{Level, World, shipped};

pub struct Entry {
    pub chapter: &'static str,
    pub name: &'static str,
    pub level: Level,
}

pub fn campaign(world: World) -> &'static [Entry] {
    static CAVES: LazyLock<Vec<Entry>> = LazyLock::new(|| read(World::Cave));
    static COURSES: LazyLock<Vec<Entry>> = LazyLock::new(|| read(World::Course));
    match world {
        World::Cave => &CAVES,
        World::Course => &COURSES,
    }
}

fn read(world: World) -> Vec<Entry> {
    let chapters = shipped::chapters(world).iter();
    let entries = chapters.flat_map(|chapter| {
        chapter.levels.iter().map(|shipped| Entry {
            chapter: chapter.title,
            name: shipped.name,
            level: shipped.level(),
        })
    });
    entries.collect()
}
