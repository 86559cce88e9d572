//! The pause menu.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use rules::level::World;

use super::page::{Page, Pages};
use crate::{
    requests::Request,
    save::Progress,
    session::{Driver, Session},
    states::Menu,
    ui::{theme, widgets},
};

pub fn show(mut pages: Pages, session: Res<Session>, progress: Res<Progress>) -> Result {
    let world = session.level.world();
    let won = session.best(&progress);
    let mut buttons = vec![(
        if session.is_played() { "Restart" } else { "Play it yourself" },
        Request::Reopen(Driver::Player),
    )];
    buttons.push(match world {
        World::Cave => ("How to see w", Request::Show(Menu::Flatland)),
        World::Lake => ("Boats", Request::Show(Menu::Boats)),
    });
    buttons
        .extend([("Caves", Request::Show(Menu::Caves)), ("Courses", Request::Show(Menu::Courses))]);
    if won.is_some_and(|best| best.replay.is_some()) {
        buttons.extend([
            ("Watch your best", Request::WatchBest),
            ("Watch par", Request::Reopen(Driver::Par)),
            ("Export your best", Request::ExportReplay),
        ]);
    }
    buttons.extend([("Settings", Request::Show(Menu::Settings)), ("Title screen", Request::Leave)]);

    pages.show(Page::dialog(&session.name), |ui, asks| {
        if let Some(line) = session.built.line() {
            widgets::centred(ui, RichText::new(line).color(theme::MUTED));
        }
        asks.lead(ui, "Resume", Request::Back);
        asks.buttons(ui, 140.0, &buttons);
    })
}
