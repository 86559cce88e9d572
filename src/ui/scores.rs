//! Scores, in words and badges.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Stroke};
use rules::lake::{Medal, Ticks};

use super::{icons::Icon, theme};
use crate::save::Score;

pub fn count_flips(count: u32) -> String {
    format!("{count} {}", if count == 1 { "flip" } else { "flips" })
}

/// Minutes and seconds, for the caves.
pub fn clock(ticks: u32) -> String {
    let seconds = Ticks(ticks).seconds() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn describe(score: Score) -> String {
    match score {
        Score::Cave { flips: count, ticks, guided } => {
            format!(
                "{}, {}{}",
                count_flips(count),
                clock(ticks),
                if guided { ", guided" } else { "" }
            )
        }
        Score::Course { ticks, medal, .. } => {
            let capsized = if score.capsized() { ", capsized" } else { "" };
            let medal = medal.map_or(String::new(), |medal| format!(", {medal}"));
            format!("{} s{capsized}{medal}", Ticks(ticks))
        }
    }
}

/// A medal bears its place. A cave shows a crystal for par unguided, and otherwise a tick.
pub fn badge(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    score: Score,
    medal: Option<Medal>,
    par: Option<u32>,
) {
    let disc = |fill: Color32| painter.circle(centre, radius, fill, Stroke::new(1.5, theme::INK));
    let icon = |fill, icon: Icon| {
        disc(fill);
        icon.paint(painter, centre, radius * 0.62, theme::INK);
    };
    match (score, medal) {
        (_, Some(medal)) => {
            let (fill, place) = match medal {
                Medal::Gold => (theme::GOLD, "1"),
                Medal::Silver => (theme::SILVER, "2"),
                Medal::Bronze => (theme::BRONZE, "3"),
            };
            disc(fill);
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                place,
                theme::body(radius * 1.35),
                theme::INK,
            );
        }
        (Score::Cave { flips, guided: false, .. }, _) if Some(flips) == par => {
            icon(theme::GOLD, Icon::Crystal)
        }
        _ => icon(theme::SILVER, Icon::Tick),
    }
}
