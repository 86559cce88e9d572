//! The levels' pictures.

use std::task::Poll;

use bevy::{platform::collections::HashMap, prelude::default};
use bevy_egui::egui::{self, Color32, ColorImage, Rect, TextureHandle, Ui, pos2};
use rules::level::{World, shipped::Shipped};

use crate::host;

/// Each is fetched and decoded when it first scrolls into view. A level may have none.
#[derive(Default)]
pub struct Thumbnails(HashMap<(World, &'static str), Option<TextureHandle>>);

impl Thumbnails {
    pub fn paint(&mut self, ui: &Ui, level: &'static Shipped, frame: Rect) {
        if let Some(picture) = self.of(ui.ctx(), level) {
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            ui.painter().image(picture.id(), frame, whole, Color32::WHITE);
        }
    }

    fn of(&mut self, context: &egui::Context, level: &'static Shipped) -> Option<&TextureHandle> {
        let key = (level.world, &level.name[..]);
        if !self.0.contains_key(&key) {
            let file = format!("{}-{}.jpg", level.world, level.name);
            let Poll::Ready(bytes) = host::level_picture(&file) else {
                // Otherwise a paused game would sleep while the picture arrives.
                context.request_repaint();
                return None;
            };
            let load = |bytes: Vec<u8>| {
                let image = image::load_from_memory_with_format(&bytes, image::ImageFormat::Jpeg);
                let image = image.ok()?.into_rgb8();
                let size = [image.width() as usize, image.height() as usize];
                Some(context.load_texture(file, ColorImage::from_rgb(size, &image), default()))
            };
            self.0.insert(key, bytes.and_then(load));
        }
        self.0[&key].as_ref()
    }
}
