//! The pause menu.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use rules::level::World;

use super::{
    challenge, links,
    page::{Page, Pages},
    results,
    wording::Wording,
};
use crate::{
    host,
    plugins::levels::{Driver, Progress, Request, Session, ToEdit},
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
    buttons.extend(challenge::watch_button(&session));
    buttons.extend([("Settings", Request::Show(Menu::Settings)), ("Title screen", Request::Leave)]);

    pages.show(Page::dialog(&session.name), |ui, requests| {
        if let Some(line) = session.built.line() {
            widgets::centred(ui, RichText::new(line).color(theme::MUTED));
        }
        requests.lead(ui, "Resume", Request::Back);
        if session.trial.is_some() {
            requests.buttons(ui, f32::MAX, &[results::BACK_TO_EDITOR]);
        }
        requests.buttons(ui, 140.0, &buttons);
        if session.trial.is_none() {
            let width = widgets::share(ui, 2);
            ui.horizontal(|ui| {
                links::copy_button(ui, width, "Share", || host::share(&session.link().query()));
                if widgets::sized_button(ui, width, "Edit a copy", false).clicked() {
                    requests.push(Request::Edit(ToEdit::copy_of(session.built.to_level())));
                }
            });
        }
    })
}
