//! What the menus say of caves.

use rules::level::{Level, Score, format_flips};

use super::actions;
use crate::{
    plugins::menus::{Badge, Wording},
    resources::Menu,
    ui::theme,
};

pub const WORDING: Wording = Wording {
    world: "Cave",
    level: "Cave",
    levels: "Caves",
    finished: "The crystal",
    take_on: "Try to beat it",
    page: ("How to see w", Menu::Flatland),
    summary,
    claimed_par,
    against_par,
    badge,
};

fn claimed_par(level: &Level) -> Option<u32> {
    if let Level::Cave(file) = level { file.par } else { None }
}

fn summary(level: &Level, best: Option<Score>) -> Option<String> {
    let par = claimed_par(level)?;
    Some(match best {
        Some(score @ Score::Cave { flips, .. }) if flips == par => score.to_string(),
        Some(Score::Cave { flips, guided, .. }) => {
            format!("{}{} · par {par}", format_flips(flips), if guided { ", guided" } else { "" })
        }
        _ => format!("Par {}", format_flips(par)),
    })
}

fn against_par(score: Score, par: u32) -> Option<String> {
    Some(match score {
        Score::Cave { flips, .. } if flips == par => {
            "That is par: it is proved that no way has fewer flips.".into()
        }
        _ => format!("It can be done in {}.", format_flips(par)),
    })
}

/// Gold is for par without the guide.
fn badge(score: Score, par: Option<u32>) -> Option<Badge> {
    matches!(score, Score::Cave { flips, guided: false, .. } if Some(flips) == par)
        .then_some(Badge::Icon(theme::GOLD, actions::CRYSTAL))
}
