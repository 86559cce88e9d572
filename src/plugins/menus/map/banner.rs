//! A chapter's banner: its picture and title, and its path in small, with a bead for each level.

use bevy_egui::egui::{Align2, Rect, Response, Sense, Stroke, Ui, Vec2, pos2, vec2};

use super::{
    path::{Path, Stop},
    tally::Standings,
    thumbnails::Thumbnails,
};
use crate::ui::{Icon, theme, widgets};

/// In points.
const HEIGHT: f32 = 64.0;
const PADDING: f32 = 6.0;
/// A narrower banner has no picture.
const WIDE: f32 = 520.0;

pub fn show(
    ui: &mut Ui,
    path: &Path,
    is_unfolded: bool,
    standings: Standings,
    thumbnails: &mut Thumbnails,
) -> Response {
    let (first, width) = (path.stops[0].level, ui.available_width());
    let (chapter, fill) = (first.chapter(), if is_unfolded { theme::LIT } else { theme::RAISED });
    let response = widgets::control(ui, vec2(width, HEIGHT), Sense::click(), &chapter.title, fill);
    if !ui.is_rect_visible(response.rect) {
        return response;
    }
    let mut room = response.rect.shrink(PADDING);
    if width >= WIDE {
        let frame = room.with_max_x(room.left() + room.height() * 16.0 / 9.0);
        thumbnails.paint(ui, path.stops[path.stops.len() / 2].level, frame);
        room.min.x = frame.right();
    }
    let chevron = Icon::Chevron(if is_unfolded { Vec2::UP } else { Vec2::DOWN });
    chevron.paint(ui.painter(), room.right_center() - vec2(11.0, 0.0), 8.0, theme::MUTED);
    room = room.with_min_x(room.left() + theme::GAP).with_max_x(room.right() - 28.0);

    let pitch = (width / 30.0).min(32.0);
    let (words, beads) = room.split_left_right_at_x(room.right() - pitch * path.length as f32);
    paint_beads(ui, path, beads, pitch, standings);
    let (title, detail) = words.split_top_bottom_at_fraction(0.56);
    let title_text = format!("{}. {}", first.chapter_index + 1, chapter.title);
    let font = theme::display(19.0);
    widgets::fitted_in(ui.painter(), title, Align2::LEFT_CENTER, &title_text, font, theme::GOLD);
    let tally = standings.tally(&chapter.levels).to_string();
    widgets::fitted(ui, detail, Align2::LEFT_CENTER, &tally, 14.0, theme::MUTED);
    response
}

/// A bead is hollow until its level is won, and larger for gold.
fn paint_beads(ui: &Ui, path: &Path, room: Rect, pitch: f32, standings: Standings) {
    let centre = |Stop { along, lane, .. }| {
        pos2(room.left() + pitch * (along as f32 + 0.5), room.center().y + 17.0 * lane as f32)
    };
    path.paint_ways(ui.painter(), 2.0, centre, |level| standings.best(level).is_some());
    let radius = (pitch * 0.3).min(5.0);
    for &stop in &path.stops {
        let (scale, fill, edge) = match standings.badge(stop.level) {
            Some(badge) => (if badge.is_gold() { 1.35 } else { 1.0 }, badge.colour(), theme::INK),
            None => (1.0, theme::INK, theme::MUTED),
        };
        ui.painter().circle(centre(stop), radius * scale, fill, Stroke::new(1.2, edge));
    }
}
