//! Messages that quote a line of a file, with a mark under the place of a mistake.

use bevy_egui::egui::{Color32, FontId, TextFormat, text::LayoutJob};

use super::theme;

/// A `^` on a line of its own lines up only in a terminal, so here the place is lit instead.
pub fn job(text: &str, font: FontId, colour: Color32) -> LayoutJob {
    let plain = TextFormat::simple(font, colour);
    let mut job = LayoutJob::default();
    if let Some((message, mark)) = text.rsplit_once('\n')
        && mark.trim_start() == "^"
        && let Some((cause, quote)) = message.rsplit_once('\n')
    {
        let mut letters = quote.chars();
        let before: String = letters.by_ref().take(mark.len() - 1).collect();
        let lit = TextFormat { color: theme::INK, background: theme::GOLD, ..plain.clone() };
        job.append(&format!("{cause}\n{}", before.trim_start()), 0.0, plain.clone());
        job.append(&letters.next().unwrap_or(' ').to_string(), 0.0, lit);
        job.append(letters.as_str(), 0.0, plain);
    } else {
        job.append(text, 0.0, plain);
    }
    job
}
