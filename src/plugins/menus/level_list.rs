//! Level select: chapters, a picture of each level, and the player's best.

use std::task::Poll;

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, ColorImage, Sense, TextureHandle, Ui, pos2, vec2};
use rules::level::{
    World,
    shipped::{self, Shipped},
};

use super::{
    page::{Page, Pages},
    wording::Wording,
};
use crate::{
    host,
    plugins::levels::{LevelId, Progress, Request, Session},
    resources::{ByWorld, Menu},
    ui::{theme, widgets},
};

/// Each is fetched and decoded when it first scrolls into view. A level may have none.
#[derive(Default)]
pub struct Thumbnails(HashMap<(World, &'static str), Option<TextureHandle>>);

impl Thumbnails {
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

pub fn show(
    mut pages: Pages,
    menu: Res<State<Menu>>,
    wordings: Res<ByWorld<Wording>>,
    progress: Res<Progress>,
    session: Option<Res<Session>>,
    mut thumbnails: Local<Thumbnails>,
) -> Result {
    let Menu::Levels(world) = **menu else { return Ok(()) };
    let wording = &wordings[world];
    pages.show(Page::large(wording.levels, 1020.0), |ui, requests| {
        let just_opened = widgets::focus(ui.ctx()).is_none();
        let first =
            just_opened.then(|| first_shown(world, session.as_deref(), &progress)).flatten();
        for chapter in shipped::chapters(world) {
            widgets::subheading(ui, &chapter.title);
            let levels = Vec::from_iter(&chapter.levels);
            // Columns that leave no ragged row.
            let fits = |columns: &usize| widgets::share(ui, *columns) >= 140.0;
            let columns = (2..=6)
                .rev()
                .filter(fits)
                .find(|columns| levels.len().is_multiple_of(*columns))
                .unwrap_or(2);
            widgets::grid(ui, widgets::share(ui, columns) - 1.0, &levels, |ui, width, &shipped| {
                let level = LevelId::Shipped(shipped);
                let tile = tile(ui, width, shipped, wording, &progress, &mut thumbnails);
                if first.as_ref() == Some(&level) {
                    widgets::start_on(&tile);
                }
                if tile.clicked() {
                    requests.push(Request::play(level));
                }
            });
        }
    })
}

/// The level that the list opens on: the one that is up, or the next to win.
fn first_shown(world: World, session: Option<&Session>, progress: &Progress) -> Option<LevelId> {
    let listed = |level: &LevelId| level.world() == world && level.shipped().is_some();
    let up = session.filter(|session| !session.is_backdrop()).map(|session| session.level.clone());
    up.filter(listed).or_else(|| progress.up_next().map(|(level, _)| level).filter(listed)).or_else(
        || LevelId::all_shipped().filter(listed).find(|level| progress.standing(level).is_none()),
    )
}

fn tile(
    ui: &mut Ui,
    width: f32,
    level: &'static Shipped,
    wording: &Wording,
    progress: &Progress,
    thumbnails: &mut Thumbnails,
) -> egui::Response {
    let picture_size = vec2(1.0, 9.0 / 16.0) * (width - 12.0);
    let response = widgets::control(
        ui,
        vec2(width, picture_size.y + 54.0),
        Sense::click(),
        &level.name,
        theme::RAISED,
    );
    if !ui.is_rect_visible(response.rect) {
        return response;
    }
    let frame = egui::Rect::from_min_size(response.rect.min + vec2(6.0, 6.0), picture_size);
    if let Some(picture) = thumbnails.of(ui.ctx(), level) {
        let whole = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(picture.id(), frame, whole, Color32::WHITE);
    }
    let best = progress.standing(&LevelId::Shipped(level));
    let best = best.map(|best| best.score.with_medal(best.medal()));
    if let Some(best) = best {
        let par = (wording.claimed_par)(level.level());
        let corner = frame.right_top() + vec2(-15.0, 15.0);
        wording.badge_for(best, par).paint(ui.painter(), corner, 12.0);
    }
    let words = response.rect.with_min_y(frame.bottom()).shrink2(vec2(9.0, 4.0));
    let (name, detail) = words.split_top_bottom_at_fraction(0.54);
    widgets::fitted_in(
        ui.painter(),
        name,
        Align2::LEFT_CENTER,
        &level.name,
        theme::display(16.0),
        theme::TEXT,
    );
    let text = (wording.summary)(level.level(), best).unwrap_or_default();
    let colour = if best.is_some() { theme::GOLD } else { theme::MUTED };
    widgets::fitted(ui, detail, Align2::LEFT_CENTER, &text, 14.0, colour);
    response
}
