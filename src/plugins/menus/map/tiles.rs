//! A chapter's levels, each a tile with its picture and the player's best, joined by the path.

use bevy_egui::egui::{Align, Align2, Rect, Response, Sense, Ui, UiBuilder, Vec2, vec2};
use rules::level::shipped::Shipped;

use super::{
    path::{Path, Stop},
    tally::Standings,
    thumbnails::Thumbnails,
};
use crate::ui::{theme, widgets};

/// Points between tiles, where the path shows.
const GAP: f32 = 16.0;
/// A tile's width in points. The path runs down the page if it cannot run across with tiles this wide.
const NARROWEST: f32 = 96.0;
const WIDEST: f32 = 172.0;
const BORDER: f32 = 5.0;
const WORDS_HEIGHT: f32 = 42.0;

/// Gives the level that was pressed. `first` takes the focus.
pub fn show(
    ui: &mut Ui,
    path: &Path,
    first: Option<&Shipped>,
    standings: Standings,
    thumbnails: &mut Thumbnails,
) -> Option<&'static Shipped> {
    let width_among = |count: usize| (ui.available_width() + GAP) / count as f32 - GAP;
    let runs_across = width_among(path.length) >= NARROWEST;
    let on_page =
        |along: f32, lane: f32| if runs_across { vec2(along, lane) } else { vec2(lane, along) };
    let counts = on_page(path.length as f32, path.lanes as f32);
    let width = width_among(counts.x as usize).min(WIDEST).floor();
    let size = vec2(width, picture_size(width).y + 2.0 * BORDER + WORDS_HEIGHT);
    let whole = (size + Vec2::splat(GAP)) * counts - Vec2::splat(GAP);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), whole.y));
    let centre = |Stop { along, lane, .. }| {
        let place = on_page(along as f32, (lane - path.first_lane) as f32);
        room.center() + (size - whole) / 2.0 + place * (size + Vec2::splat(GAP))
    };

    path.paint_ways(ui.painter(), 4.0, centre, |level| standings.best(level).is_some());
    let mut pressed = None;
    for &stop in &path.stops {
        let place = Rect::from_center_size(centre(stop), size);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(place).id_salt(&stop.level.name));
        let tile = tile(ui, size, stop.level, standings, thumbnails);
        if first == Some(stop.level) {
            widgets::start_on(&tile);
            tile.scroll_to_me(Some(Align::Center));
        }
        pressed = pressed.or(tile.clicked().then_some(stop.level));
    }
    pressed
}

fn picture_size(tile_width: f32) -> Vec2 {
    vec2(1.0, 9.0 / 16.0) * (tile_width - 2.0 * BORDER)
}

fn tile(
    ui: &mut Ui,
    size: Vec2,
    level: &'static Shipped,
    standings: Standings,
    thumbnails: &mut Thumbnails,
) -> Response {
    let fill = if level.side { theme::INK } else { theme::RAISED };
    let response = widgets::control(ui, size, Sense::click(), &level.name, fill);
    if !ui.is_rect_visible(response.rect) {
        return response;
    }
    let frame = Rect::from_min_size(response.rect.min + Vec2::splat(BORDER), picture_size(size.x));
    thumbnails.paint(ui, level, frame);
    if let Some(badge) = standings.badge(level) {
        badge.paint(ui.painter(), frame.right_top() + vec2(-13.0, 13.0), 11.0);
    }
    let words = response.rect.with_min_y(frame.bottom()).shrink2(vec2(7.0, 4.0));
    let (name, detail) = words.split_top_bottom_at_fraction(0.54);
    let font = theme::display(16.0);
    widgets::fitted_in(ui.painter(), name, Align2::LEFT_CENTER, &level.name, font, theme::TEXT);
    let best = standings.best(level);
    let text = (standings.wording.summary)(level.level(), best).unwrap_or_default();
    let colour = if best.is_some() { theme::GOLD } else { theme::MUTED };
    widgets::fitted(ui, detail, Align2::LEFT_CENTER, &text, 14.0, colour);
    response
}
