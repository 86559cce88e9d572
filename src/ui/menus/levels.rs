//! Level select: chapters, a picture of each level, and the player's best.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, ColorImage, Sense, TextureHandle, Ui, pos2, vec2};
use include_dir::{Dir, include_dir};
use rules::{
    Ticks,
    level::{Level, World},
};

use super::page::{Page, Pages};
use crate::{
    levels::{Entry, LevelId, campaign},
    requests::Request,
    save::{Best, Progress, Score},
    session::Session,
    states::Menu,
    ui::{scores, theme, widgets},
};

/// Made by `scripts/pictures`.
static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");

/// Each is decoded when it first scrolls into view.
#[derive(Default)]
pub struct Pictures(HashMap<(World, &'static str), Option<TextureHandle>>);

impl Pictures {
    fn of(
        &mut self,
        context: &egui::Context,
        world: World,
        name: &'static str,
    ) -> Option<&TextureHandle> {
        let load = || {
            let file = PICTURES.get_file(format!("{world}-{name}.jpg"))?;
            let image =
                image::load_from_memory_with_format(file.contents(), image::ImageFormat::Jpeg)
                    .ok()?
                    .into_rgb8();
            let size = [image.width() as usize, image.height() as usize];
            Some(context.load_texture(name, ColorImage::from_rgb(size, &image), default()))
        };
        self.0.entry((world, name)).or_insert_with(load).as_ref()
    }
}

pub fn show(
    mut pages: Pages,
    menu: Res<State<Menu>>,
    progress: Res<Progress>,
    session: Option<Res<Session>>,
    mut pictures: Local<Pictures>,
) -> Result {
    let (world, title) =
        if **menu == Menu::Caves { (World::Cave, "Caves") } else { (World::Lake, "Courses") };
    let entries: Vec<_> = campaign(world).iter().enumerate().collect();
    pages.show(Page::sheet(title, 1020.0), |ui, asks| {
        let just_opened = widgets::focus(ui.ctx()).is_none();
        let first =
            just_opened.then(|| first_shown(world, session.as_deref(), &progress)).flatten();
        for chapter in entries.chunk_by(|(_, a), (_, b)| a.chapter == b.chapter) {
            widgets::subheading(ui, chapter[0].1.chapter);
            // Columns that leave no ragged row.
            let fits = |columns: &usize| widgets::share(ui, *columns) >= 140.0;
            let columns = (2..=6)
                .rev()
                .filter(fits)
                .find(|columns| chapter.len().is_multiple_of(*columns))
                .unwrap_or(2);
            widgets::grid(
                ui,
                widgets::share(ui, columns) - 1.0,
                chapter,
                |ui, width, &(index, entry)| {
                    let level = LevelId::Shipped { world, index };
                    let tile = tile(ui, width, &level, entry, &progress, &mut pictures);
                    if first.as_ref() == Some(&level) {
                        widgets::start_on(&tile);
                    }
                    if tile.clicked() {
                        asks.push(Request::play(level));
                    }
                },
            );
        }
    })
}

/// The level that the list opens on: the one that is up, or the next to win.
fn first_shown(world: World, session: Option<&Session>, progress: &Progress) -> Option<LevelId> {
    let listed = |level: &LevelId| level.world() == world && level.index().is_some();
    let up = session.filter(|session| !session.is_backdrop()).map(|session| session.level.clone());
    up.filter(listed).or_else(|| progress.up_next().map(|(level, _)| level).filter(listed)).or_else(
        || LevelId::all_shipped().filter(listed).find(|level| progress.standing(level).is_none()),
    )
}

/// The line under a level's name. The tests hold every shipped level to its claims.
fn summary(level: &Level, best: Option<&Best>) -> Option<String> {
    Some(match (level, best.map(|best| best.score)) {
        (Level::Cave(cave), Some(score @ Score::Cave { flips, .. })) if flips == cave.par? => {
            scores::describe(score)
        }
        (Level::Cave(cave), Some(Score::Cave { flips, guided, .. })) => {
            let guided = if guided { ", guided" } else { "" };
            format!("{}{guided} · par {}", scores::count_flips(flips), cave.par?)
        }
        (Level::Cave(cave), _) => format!("Par {}", scores::count_flips(cave.par?)),
        (Level::Course(course), Some(Score::Course { ticks, .. })) => {
            format!("{} s · par {:.1}", Ticks(ticks), course.par?)
        }
        (Level::Course(course), _) => format!("{}, par {:.0} s", course.boat, course.par?),
    })
}

fn tile(
    ui: &mut Ui,
    width: f32,
    level: &LevelId,
    entry: &Entry,
    progress: &Progress,
    pictures: &mut Pictures,
) -> egui::Response {
    let picture_size = vec2(1.0, 9.0 / 16.0) * (width - 12.0);
    let response = widgets::control(
        ui,
        vec2(width, picture_size.y + 54.0),
        Sense::click(),
        entry.name,
        theme::RAISED,
    );
    if !ui.is_rect_visible(response.rect) {
        return response;
    }
    let frame = egui::Rect::from_min_size(response.rect.min + vec2(6.0, 6.0), picture_size);
    if let Some(picture) = pictures.of(ui.ctx(), level.world(), entry.name) {
        let whole = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(picture.id(), frame, whole, Color32::WHITE);
    }
    let best = progress.standing(level);
    if let Some(best) = best {
        let par = if let Level::Cave(cave) = &entry.level { cave.par } else { None };
        let corner = frame.right_top() + vec2(-15.0, 15.0);
        scores::badge(ui.painter(), corner, 12.0, best.score, best.medal(), par);
    }
    let words = response.rect.with_min_y(frame.bottom()).shrink2(vec2(9.0, 4.0));
    let (name, detail) = words.split_top_bottom_at_fraction(0.54);
    widgets::fitted_in(
        ui.painter(),
        name,
        Align2::LEFT_CENTER,
        entry.name,
        theme::display(16.0),
        theme::TEXT,
    );
    let text = summary(&entry.level, best).unwrap_or_default();
    let colour = if best.is_some() { theme::GOLD } else { theme::MUTED };
    widgets::fitted(ui, detail, Align2::LEFT_CENTER, &text, 14.0, colour);
    response
}
