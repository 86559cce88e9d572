//! A world's map: a banner for each chapter, of which one is unfolded to show its levels.

mod banner;
mod path;
mod tally;
mod thumbnails;
mod tiles;

use bevy::prelude::*;
use bevy_egui::egui::Align;
use rules::level::{
    World,
    shipped::{self, Shipped},
};

pub use self::tally::Standings;
use self::{path::Path, thumbnails::Thumbnails};
use super::{
    page::{Page, Pages},
    wording::Wording,
};
use crate::{
    plugins::levels::{LevelId, Progress, Request, Session},
    resources::{ByWorld, Menu},
    ui::widgets,
};

#[derive(Default)]
pub struct MapState {
    /// The index of the chapter that is unfolded.
    unfolded: Option<usize>,
    /// That chapter has yet to be scrolled to.
    is_new: bool,
    thumbnails: Thumbnails,
}

pub fn show(
    mut pages: Pages,
    menu: Res<State<Menu>>,
    wordings: Res<ByWorld<Wording>>,
    progress: Res<Progress>,
    session: Option<Res<Session>>,
    mut state: Local<MapState>,
) -> Result {
    let Menu::Levels(world) = **menu else { return Ok(()) };
    let standings = Standings { progress: &progress, wording: &wordings[world] };
    let title = format!("{} · {}", wordings[world].levels, standings.tally(shipped::all(world)));
    let page = Page { heading: Some(&title), ..Page::large(wordings[world].levels, 1100.0) };
    pages.show(page, |ui, requests| {
        let MapState { unfolded, is_new, thumbnails } = &mut *state;
        let just_opened = widgets::focus(ui.ctx()).is_none();
        let first = just_opened.then(|| first_shown(world, session.as_deref(), &progress));
        *unfolded = first.map(|level| level.chapter_index).or(*unfolded);
        let mut pressed = None;
        for (index, chapter) in shipped::chapters(world).iter().enumerate() {
            let (path, is_unfolded) = (Path::of(chapter), *unfolded == Some(index));
            ui.push_id(index, |ui| {
                let banner = banner::show(ui, &path, is_unfolded, standings, thumbnails);
                pressed = pressed.or(banner.clicked().then_some(index));
                if !is_unfolded {
                    return;
                }
                if std::mem::take(is_new) {
                    banner.scroll_to_me(Some(Align::TOP));
                }
                widgets::note(ui, &chapter.opening);
                if let Some(level) = tiles::show(ui, &path, first, standings, thumbnails) {
                    requests.push(Request::play(LevelId::Shipped(level)));
                }
                if chapter.levels.iter().any(|it| it.ends_chapter() && standings.best(it).is_some())
                {
                    widgets::note(ui, &chapter.ending);
                }
            });
        }
        if pressed.is_some() {
            *unfolded = pressed.filter(|_| pressed != *unfolded);
            *is_new = unfolded.is_some();
        }
    })
}

/// The level that the map opens on: the one that is up, or the next to win.
fn first_shown(world: World, session: Option<&Session>, progress: &Progress) -> &'static Shipped {
    let listed = |level: LevelId| level.shipped().filter(|it| it.world == world);
    let up = session.filter(|session| !session.is_backdrop()).map(|session| session.level.clone());
    let is_unwon =
        |&level: &&'static Shipped| progress.standing(&LevelId::Shipped(level)).is_none();
    up.and_then(listed)
        .or_else(|| listed(progress.up_next()?.0))
        .or_else(|| shipped::all(world).find(is_unwon))
        .unwrap_or(&shipped::chapters(world)[0].levels[0])
}
