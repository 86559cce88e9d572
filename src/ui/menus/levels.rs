//! Level select: chapters, a picture of each level, and the player's best.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, ColorImage, Sense, TextureHandle, Ui, pos2, vec2};
use include_dir::{Dir, include_dir};
use rules::level::{Level, World};

use super::page::{Page, Pages};
use crate::{
    levels::{Entry, LevelId, campaign},
    requests::Request,
    save::{Progress, Score},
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
    mut pictures: Local<Pictures>,
) -> Result {
    let (world, title) =
        if **menu == Menu::Caves { (World::Cave, "Caves") } else { (World::Course, "Courses") };
    let entries: Vec<_> = campaign(world).iter().enumerate().collect();
    pages.show(Page::sheet(title, 1020.0), |ui, asks| {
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
                    let best = level.link().and_then(|link| progress.score(&link));
                    if tile(ui, width, world, entry, best, &mut pictures) {
                        asks.push(Request::play(level));
                    }
                },
            );
        }
    })
}

fn tile(
    ui: &mut Ui,
    width: f32,
    world: World,
    entry: &Entry,
    best: Option<Score>,
    pictures: &mut Pictures,
) -> bool {
    let picture_size = vec2(1.0, 9.0 / 16.0) * (width - 12.0);
    let response = widgets::control(
        ui,
        vec2(width, picture_size.y + 54.0),
        Sense::click(),
        entry.name,
        theme::RAISED,
    );
    if !ui.is_rect_visible(response.rect) {
        return response.clicked();
    }
    let frame = egui::Rect::from_min_size(response.rect.min + vec2(6.0, 6.0), picture_size);
    if let Some(picture) = pictures.of(ui.ctx(), world, entry.name) {
        let whole = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(picture.id(), frame, whole, Color32::WHITE);
    }
    // The tests hold every shipped level to its claims.
    let (flips, summary) = match &entry.level {
        Level::Cave(cave) => {
            (cave.par, cave.par.map(|par| format!("Par {}", scores::count_flips(par))))
        }
        Level::Course(course) => {
            (None, course.par.map(|par| format!("{}, par {par:.0} s", course.boat)))
        }
    };
    if let Some(best) = best {
        scores::badge(ui.painter(), frame.right_top() + vec2(-15.0, 15.0), 12.0, best, flips);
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
    let (text, colour) = best.map_or((summary.unwrap_or_default(), theme::MUTED), |best| {
        (scores::describe(best), theme::GOLD)
    });
    widgets::fitted(ui, detail, Align2::LEFT_CENTER, &text, 14.0, colour);
    response.clicked()
}
