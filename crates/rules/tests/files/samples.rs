//! A clean cave and a clean course, each with every field and name.

use katabasis_rules::level::{FileError, Level};

pub const CAVE: &str = r#"(
    name: "nook",
    line: "Mind the gap.",
    palette: Frost,
    size: (20, 16, 20, 12),
    start: (4, 3, 4, 4),
    shapes: [
        Air(Box(from: (1, 1, 1, 1), to: (19, 15, 19, 11))),
        Rock(Ball(centre: (10, 2, 10, 6), radius: 3.5)),
        Crystal(Tube(from: (9, 9, 9, 6), to: (9, 9, 12, 6), radius: 1)),
    ],
    scenery_seed: 5,
    weather: (seed: 7, passes: 2),
    par: 1,
    par_without_w: Impossible,
    walkable_in_slice: false,
    traps: 0,
    par_if: [
        (NoFlipTo("-y"), Impossible),
        (NoFallOver(8), 3),
        (NoFlipIn(from: (0, 0, 0, 0), to: (5, 5, 5, 5)), 2),
        (KeepOutOf(from: (6, 6, 6, 6), to: (8, 8, 8, 8)), 2),
    ],
)
"#;

pub const COURSE: &str = r#"(
    name: "bend",
    line: "Mind the gap.",
    boat: Skiff,
    start: (-60, 0, 0),
    start_speed: 6,
    buoys: [(-30, 4.5, 0), (0, 18, 9)],
    islands: [(at: (10, -20, 0), radius: 9, height: 3)],
    hour: 17.5,
    par: 20.25,
    difficulty: 4,
)
"#;

pub fn read(text: &str) -> Result<Level, FileError> {
    Level::read(text.as_bytes())
}

/// Replaces the first `clean` in `sample` with `typed`.
pub fn edit(sample: &str, clean: &str, typed: &str) -> String {
    assert!(sample.contains(clean), "{clean}");
    sample.replacen(clean, typed, 1)
}
