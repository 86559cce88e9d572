//! What the menus say of courses.

use rules::{
    Ticks,
    lake::Medal,
    level::{Level, Score},
};

use super::boats;
use crate::{
    plugins::menus::{Badge, Wording},
    ui::theme,
};

pub const WORDING: Wording = Wording {
    world: "Lake",
    level: "Course",
    levels: "Courses",
    finished: "Course sailed",
    take_on: "Race their ghost",
    page: ("Boats", boats::MENU),
    summary,
    // A course's badge is its medal, which needs no par.
    claimed_par: |_| None,
    against_par,
    badge,
};

fn summary(level: &Level, best: Option<Score>) -> Option<String> {
    let Level::Course(file) = level else { return None };
    Some(match best {
        Some(Score::Course { ticks, .. }) => format!("{} s · par {:.1}", Ticks(ticks), file.par?),
        _ => format!("{}, par {:.0} s", file.boat, file.par?),
    })
}

fn against_par(score: Score, par: u32) -> Option<String> {
    let Some(medal) = score.medal() else {
        return Some("No medal is given on another boat.".into());
    };
    let better = Medal::ALL.into_iter().find(|&other| other > medal);
    let limit = better.and_then(|better| {
        let barred = score.capsized() && better > Medal::MOST_AFTER_CAPSIZE;
        let clean = if barred { " with no capsize" } else { "" };
        Some(format!(", and {better} takes {} s{clean}", better.limit(Ticks(par))?))
    });
    Some(format!("Par is {} s{}.", Ticks(par), limit.unwrap_or_default()))
}

fn badge(score: Score, _: Option<u32>) -> Option<Badge> {
    Some(match score.medal()? {
        Medal::Gold => Badge::Numeral(theme::GOLD, "1"),
        Medal::Silver => Badge::Numeral(theme::SILVER, "2"),
        Medal::Bronze => Badge::Numeral(theme::BRONZE, "3"),
    })
}
