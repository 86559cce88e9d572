//! The courses that come with the game.

use super::{Course, CourseFile};
use crate::level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub title: &'static str,
    pub courses: &'static [Shipped],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shipped {
    pub name: &'static str,
    /// Its level file.
    pub text: &'static str,
}

macro_rules! courses {
    ($($name:literal),+ $(,)?) => {
        &[$(Shipped {
            name: $name,
            text: include_str!(concat!("../../../../assets/levels/courses/", $name, ".course.ron")),
        }),+]
    };
}

pub const CHAPTERS: &[Chapter] = &[
    Chapter {
        title: "Sea Legs",
        courses: courses![
            "cast-off",
            "round-the-island",
            "into-w",
            "compass-rose",
            "unseen-slalom",
            "two-hulls",
            "archipelago",
            "tender-slalom"
        ],
    },
    Chapter {
        title: "Fine Balance",
        courses: courses![
            "sidestep",
            "flying-start",
            "corkscrew",
            "long-lean",
            "sprint-and-crawl",
            "spiral-stair",
            "tightrope",
            "last-light"
        ],
    },
];

/// In the order of the campaign.
pub fn all() -> impl Iterator<Item = &'static Shipped> {
    CHAPTERS.iter().flat_map(|chapter| chapter.courses)
}

/// By name, in any letter case.
pub fn find(name: &str) -> Option<&'static Shipped> {
    all().find(|course| course.name.eq_ignore_ascii_case(name))
}

impl Shipped {
    pub fn file(&self) -> CourseFile {
        level::parse(self.text).expect("the tests read every shipped course")
    }

    pub fn course(&self) -> Course {
        Course::build(&self.file()).expect("the tests build every shipped course")
    }
}
