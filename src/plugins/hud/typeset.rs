//! A phrase's words and chips, laid out on a plate.

use std::sync::Arc;

use bevy_egui::egui::{Align, Color32, Galley, Painter, Rect, Stroke, Vec2, pos2, vec2};

use super::chips::Chip;
use crate::{
    resources::Action,
    ui::{marked, theme},
};

/// Sizes of type to try, in points. A small screen starts at the second.
pub const SIZES: [f32; 4] = [17.0, 15.0, 14.0, 13.0];
const CHIP_GAP: f32 = 5.0;
const ICON_WIDTH: f32 = 18.0;

pub struct Typeset {
    text: Arc<Galley>,
    chips: Vec<(Chip, Arc<Galley>, Vec2)>,
    /// The size of all the chips in a row.
    chips_size: Vec2,
    /// Whether the chips go beside the text, or else under it.
    beside: bool,
    padding: Vec2,
    pub size: Vec2,
}

impl Typeset {
    /// Sets the phrase in as few lines as fit the `room`'s width. Text too long for its height is cut short.
    pub fn new(
        painter: &Painter,
        text: &str,
        colour: Color32,
        chips: &[Chip],
        points: f32,
        room: Vec2,
    ) -> Self {
        let padding = vec2(2.0 * points - 20.0, points - 9.0);
        let inside = room - 2.0 * padding;
        let height = points + 9.0;
        let set = |chip: &Chip| {
            let colour = if chip.action.is_some() { theme::INK } else { theme::GOLD };
            let word = painter.layout_no_wrap(chip.word.clone(), theme::body(points - 1.0), colour);
            let width = word.size().x + chip.icon.map_or(0.0, |_| ICON_WIDTH);
            let width = if chip.action.is_some() { (width + 12.0).max(height) } else { width };
            (chip.clone(), word, vec2(width, height))
        };
        let chips: Vec<_> = chips.iter().map(set).collect();
        let chips_size = chips
            .iter()
            .fold(Vec2::ZERO, |all, (.., size)| vec2(all.x + size.x + CHIP_GAP, size.y));

        let wrapped = |width: f32| {
            let mut job = marked::job(text, theme::body(points), colour);
            job.halign = Align::Center;
            job.wrap.max_width = width.max(40.0);
            // One row more than fits, so that the caller can tell to try smaller type.
            job.wrap.max_rows = (inside.y / points).max(0.0) as usize + 1;
            painter.layout_job(job)
        };
        // Rows of about one length, so that no word is left alone on the last.
        let wrapped = |width: f32| {
            let full = wrapped(width);
            let length: f32 = full.rows.iter().map(|row| row.size.x).sum();
            let even = wrapped(width.min(length / full.rows.len() as f32 + 3.0 * points));
            if even.rows.len() == full.rows.len() && !even.elided { even } else { full }
        };
        let (narrow, wide) = (wrapped(inside.x - chips_size.x - CHIP_GAP), wrapped(inside.x));
        let beside =
            narrow.size().y <= wide.size().y + chips_size.y && !narrow.elided && !chips.is_empty();
        let (text, size) = if beside {
            let size = vec2(narrow.size().x + CHIP_GAP + chips_size.x, narrow.size().y.max(height));
            (narrow, size)
        } else {
            let size = vec2(wide.size().x.max(chips_size.x), wide.size().y + chips_size.y);
            (wide, size)
        };
        Self { text, chips, chips_size, beside, padding, size: size + 2.0 * padding }
    }

    /// Gives the chips that can be pressed, and where each lies.
    pub fn paint(self, painter: &Painter, plate: Rect) -> Vec<(Action, Rect)> {
        theme::plate(painter, plate);
        let (inside, text) = (plate.shrink2(self.padding), self.text.size());
        let row = self.chips_size - vec2(CHIP_GAP, 0.0);
        let (text_top, mut next) = if self.beside {
            let chips = inside.right_center() - vec2(row.x, row.y / 2.0);
            (inside.left_center() + vec2(text.x, -text.y) / 2.0, chips)
        } else {
            (inside.center_top(), pos2(inside.center().x - row.x / 2.0, inside.bottom() - row.y))
        };
        painter.galley(text_top, self.text, theme::TEXT);
        let mut keys = Vec::new();
        for (chip, word, size) in self.chips {
            let at = Rect::from_min_size(next, size);
            if let Some(action) = chip.action {
                painter.add(theme::facet(at, theme::GOLD, Stroke::NONE));
                keys.push((action, at));
            }
            let mut middle = at.center();
            if let Some(icon) = chip.icon {
                icon.paint(painter, at.left_center() + vec2(15.0, 0.0), 7.0, theme::INK);
                middle.x += ICON_WIDTH / 2.0 + 1.0;
            }
            painter.galley(middle - word.size() / 2.0, word, theme::INK);
            next.x += size.x + CHIP_GAP;
        }
        keys
    }
}
