//! The campaign's caves, and the claims that prove their ideas.

mod chapters;
mod handicaps;
mod ideas;

use katabasis_rules::{
    cave::{Cave, CaveFile},
    level::{self, World, shipped},
};

fn file(name: &str) -> CaveFile {
    level::parse(shipped::find(World::Cave, name).unwrap().text).unwrap()
}

fn cave(name: &str) -> Cave {
    Cave::build(&file(name)).unwrap()
}
