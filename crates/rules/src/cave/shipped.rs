//! The caves that come with the game.

pub struct Chapter {
    pub title: &'static str,
    pub caves: &'static [ShippedCave],
}

pub struct ShippedCave {
    pub name: &'static str,
    /// Its level file.
    pub text: &'static str,
}

macro_rules! caves {
    ($($name:literal),*) => {
        &[$(ShippedCave {
            name: $name,
            text: include_str!(concat!("../../../../assets/levels/caves/", $name, ".cave.ron")),
        }),*]
    };
}

pub const CHAPTERS: &[Chapter] = &[Chapter {
    title: "The Descent",
    caves: caves!["down", "round", "wall", "kata", "ceiling", "shaft"],
}];

/// Every cave, in the order of play.
pub fn all() -> impl Iterator<Item = &'static ShippedCave> {
    CHAPTERS.iter().flat_map(|chapter| chapter.caves)
}

/// The cave of this name, in any letter case.
pub fn find(name: &str) -> Option<&'static ShippedCave> {
    all().find(|cave| cave.name.eq_ignore_ascii_case(name))
}
