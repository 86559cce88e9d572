//! Text in scripts that the game's fonts lack, as the names and lines of players' levels may be.
//!
//! `spacer.ttf` gives each such character a blank glyph of about the right width, so that egui can lay
//! the text out. Each row that has one is then drawn by the host, in its own fonts.

use std::{collections::HashMap, sync::Arc};

use bevy_egui::egui::{
    self, Align, Color32, ColorImage, Context, FullOutput, Rect, Shape, TextureHandle,
    epaint::{TextShape, text::Glyph},
    pos2, vec2,
};

use crate::host;

/// A row's picture is this many times the size of its font, which leaves room for tall scripts.
const HEIGHT: f32 = 1.7;
const BASELINE: f32 = 1.2;

/// A row's text, and its size in pixels.
type Key = (String, u32);

#[derive(Default)]
pub struct OtherScripts {
    /// The rows of the last frame. One that the host could not draw has no picture.
    pictures: HashMap<Key, Option<TextureHandle>>,
    shown: HashMap<Key, Option<TextureHandle>>,
}

impl egui::Plugin for OtherScripts {
    fn debug_name(&self) -> &'static str {
        "other scripts"
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            self.redraw(context, &mut clipped.shape);
        }
        self.pictures = std::mem::take(&mut self.shown);
        // The frame's textures have already been handed over.
        output.textures_delta.append(context.tex_manager().write().take_delta());
    }
}

fn is_missing(glyph: &Glyph) -> bool {
    !glyph.chr.is_ascii() && !glyph.chr.is_whitespace() && glyph.uv_rect.is_nothing()
}

impl OtherScripts {
    fn redraw(&mut self, context: &Context, shape: &mut Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter_mut().for_each(|it| self.redraw(context, it)),
            Shape::Text(text) if !text.galley.text().is_ascii() => {
                let pictures = self.take_rows(context, text);
                if !pictures.is_empty() {
                    *shape = Shape::Vec([shape.clone()].into_iter().chain(pictures).collect());
                }
            }
            _ => {}
        }
    }

    /// Blanks the rows that lack a glyph, and gives a picture of each.
    fn take_rows(&mut self, context: &Context, text: &mut TextShape) -> Vec<Shape> {
        let (galley, mut pictures) = (text.galley.clone(), Vec::new());
        let Some(format) = galley.job.sections.first().map(|it| &it.format) else {
            return pictures;
        };
        let (scale, mut letters) = (galley.pixels_per_point, galley.text().chars());
        for (index, row) in galley.rows.iter().enumerate() {
            let mut words: String = letters.by_ref().take(row.glyphs.len()).collect();
            letters.by_ref().take(row.ends_with_newline.into()).for_each(drop);
            let Some(glyph) = row.glyphs.iter().find(|it| is_missing(it)) else { continue };
            if galley.elided && index + 1 == galley.rows.len() {
                words.pop();
                words.push('…');
            }
            let size = (format.font_id.size * scale).round();
            let Some(picture) = self.picture(context, (words, size as u32)) else { continue };

            let room = row.rect().translate(text.pos.to_vec2());
            let natural = picture.size_vec2() / scale;
            let width = natural.x.min(room.width() + 4.0);
            let left = match galley.job.halign {
                Align::Min => room.left(),
                align => align.align_size_within_range(width, room.x_range()).min,
            };
            let top = room.top() + glyph.pos.y - (size * BASELINE).round() / scale;
            let corner = (pos2(left, top) * scale).round() / scale;
            let colour = match text.override_text_color.unwrap_or(format.color) {
                Color32::PLACEHOLDER => text.fallback_color,
                colour => colour,
            };
            pictures.push(Shape::image(
                picture.id(),
                Rect::from_min_size(corner, vec2(width, natural.y)),
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                colour.gamma_multiply(text.opacity_factor),
            ));
            let visuals =
                &mut Arc::make_mut(&mut Arc::make_mut(&mut text.galley).rows[index].row).visuals;
            for vertex in &mut visuals.mesh.vertices[visuals.glyph_vertex_range.clone()] {
                vertex.pos = pos2(0.0, 0.0);
            }
        }
        pictures
    }

    fn picture(&mut self, context: &Context, key: Key) -> Option<TextureHandle> {
        let draw = |(words, size): &Key| {
            let (size, words) = (*size as f32, words.replace(char::is_control, " "));
            let height = (size * HEIGHT).ceil() as usize;
            let cover = host::draw_text(&words, size, height, (size * BASELINE).round());
            let pixels = Vec::from_iter(cover.into_iter().map(Color32::from_white_alpha));
            let width = pixels.len().checked_div(height).filter(|&width| width > 0)?;
            Some(context.load_texture(
                "text",
                ColorImage::new([width, height], pixels),
                Default::default(),
            ))
        };
        let known = self.shown.entry(key);
        known
            .or_insert_with_key(|key| self.pictures.remove(key).unwrap_or_else(|| draw(key)))
            .clone()
    }
}
