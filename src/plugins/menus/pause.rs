//! The pause menu.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use rules::level::World;

use super::{
    page::{Page, Pages},
    results,
    wording::Wording,
};
use crate::{
    plugins::levels::{Driver, Progress, Request, Session},
    resources::{ByWorld, Menu},
    ui::{theme, widgets},
};

pub fn show(
    mut pages: Pages,
    session: Res<Session>,
    progress: Res<Progress>,
    wordings: Res<ByWorld<Wording>>,
) -> Result {
    let mut buttons = vec![(
        if session.is_player_driven() { "Restart" } else { "Play it yourself" },
        Request::Reopen(Driver::Player),
    )];
    let (name, page) = wordings[session.level.world()].page;
    buttons.push((name, Request::Show(page)));
    buttons.extend(World::ALL.map(|world| wordings.list_button(world)));
    buttons.extend(results::replay_buttons(session.best(&progress)));
    buttons.extend([("Settings", Request::Show(Menu::Settings)), ("Title screen", Request::Leave)]);

    pages.show(Page::dialog(&session.name), |ui, requests| {
        if let Some(line) = session.built.line() {
            widgets::centred(ui, RichText::new(line).color(theme::MUTED));
        }
        requests.lead(ui, "Resume", Request::Back);
        requests.buttons(ui, 140.0, &buttons);
    })
}
