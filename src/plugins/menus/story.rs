//! A chapter's opening, and the game's ending.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use rules::level::shipped;

use super::{
    map::Standings,
    page::{Page, Pages},
    wording::Wording,
};
use crate::{
    plugins::levels::{LevelId, Progress, Request},
    resources::{ByWorld, Menu},
    ui::{theme, widgets},
};

pub fn passage(ui: &mut Ui, text: &str) {
    ui.add_space(theme::GAP / 2.0);
    widgets::centred(ui, RichText::new(text).size(18.0));
    ui.add_space(theme::GAP);
}

pub fn chapter(mut pages: Pages, menu: Res<State<Menu>>) -> Result {
    let Menu::Chapter(world, index) = **menu else { return Ok(()) };
    let chapters = shipped::chapters(world);
    pages.show(Page { width: 520.0, ..Page::dialog(&chapters[index].title) }, |ui, requests| {
        let number = format!("Chapter {} of {}", index + 1, chapters.len());
        widgets::centred(ui, RichText::new(number).size(15.0).color(theme::MUTED));
        passage(ui, &chapters[index].opening);
        requests.lead(ui, "Begin", Request::Back);
    })
}

pub fn finale(
    mut pages: Pages,
    menu: Res<State<Menu>>,
    progress: Res<Progress>,
    wordings: Res<ByWorld<Wording>>,
) -> Result {
    let Menu::Finale(world) = **menu else { return Ok(()) };
    let text = shipped::chapters(world).iter().find_map(|chapter| chapter.finale.as_deref());
    let tally =
        Standings { progress: &progress, wording: &wordings[world] }.tally(shipped::all(world));
    let onward = shipped::all(world).last().and_then(|last| LevelId::Shipped(last).next());
    pages.show(Page { width: 560.0, ..Page::dialog("The end") }, |ui, requests| {
        passage(ui, text.unwrap_or_default());
        let rest = match (tally.all - tally.won, tally.all - tally.gold) {
            (0, 0) => "Every one is at par, and it is proved that nobody can do better.",
            (0, _) => "All that is left is to make par in the rest.",
            _ => "The rest are on the map.",
        };
        widgets::centred(ui, RichText::new(format!("{tally}. {rest}")).color(theme::GOLD));
        if let Some(next) = onward {
            requests.lead(
                ui,
                &format!("On to the {}", wordings[next.world()].world.to_lowercase()),
                Request::play(next),
            );
        }
        let endless = ("Daily & endless", Request::Show(Menu::Endless));
        requests.buttons(
            ui,
            140.0,
            &[wordings.list_button(world), endless, ("Title screen", Request::Leave)],
        );
    })
}
