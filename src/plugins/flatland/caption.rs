//! The sentence for each stage, and the keys that it needs.

use bevy_egui::egui::{
    Align, Color32, Painter, Rect, TextFormat,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use rules::flatland::Stage;

use super::views::KeyNames;
use crate::ui::theme::{self, ANA, GOLD, KATA, MUTED, TEXT};

fn sentence(stage: Stage) -> &'static [(&'static str, Color32)] {
    match stage {
        Stage::Walk => &[
            ("Pip is flat, and sees one slice of the room. ", TEXT),
            ("Walk to the crystal.", GOLD),
        ],
        Stage::Turn => {
            &[("The wall fills this slice. ", TEXT), ("Turn, and watch things come and go.", GOLD)]
        }
        Stage::GoRound => {
            &[("The tint shows where the wall ends. ", TEXT), ("Follow the dots round it.", GOLD)]
        }
        Stage::Reach => {
            &[("You are past! ", TEXT), ("Turn until Pip sees the crystal, and walk to it.", GOLD)]
        }
        Stage::Done => &[
            ("You are Pip, one dimension up.\nThe two sides you can't see are ", TEXT),
            ("ana", ANA),
            (" and ", TEXT),
            ("kata", KATA),
            (".", TEXT),
        ],
    }
}

fn controls(stage: Stage, KeyNames { walk, turn }: &KeyNames) -> Option<String> {
    match stage {
        _ if walk.is_empty() => None,
        Stage::Walk => Some(format!("\n{walk} to walk")),
        Stage::Turn => Some(format!("\n{turn} to turn")),
        Stage::GoRound | Stage::Reach => Some(format!("\n{walk} to walk  ·  {turn} to turn")),
        Stage::Done => None,
    }
}

/// Paints the caption in the largest type that fits.
pub fn paint(painter: &Painter, rect: Rect, stage: Stage, keys: &KeyNames) {
    let lay_out = |size: f32| {
        let wrap = TextWrapping::wrap_at_width(rect.width() - theme::GAP);
        let mut job = LayoutJob { wrap, halign: Align::Center, ..Default::default() };
        for &(words, colour) in sentence(stage) {
            job.append(words, 0.0, TextFormat::simple(theme::body(size), colour));
        }
        if let Some(controls) = controls(stage, keys) {
            job.append(&controls, 0.0, TextFormat::simple(theme::body(size - 3.0), MUTED));
        }
        painter.layout_job(job)
    };
    let fitting = [19.0, 17.0].into_iter().map(lay_out).find(|text| text.size().y <= rect.height());
    let text = fitting.unwrap_or_else(|| lay_out(15.0));
    painter.galley(rect.center() - vec2(0.0, text.size().y / 2.0), text, TEXT);
}
