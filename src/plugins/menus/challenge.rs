//! Tells of the run that a link has brought, before it is raced or watched.

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use super::{
    page::{Page, Pages},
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
    let Some(challenge) = &session.challenge else { return Ok(()) };
    pages.show(Page::dialog(&session.name), |ui, requests| {
        widgets::centred(
            ui,
            RichText::new("This link holds a run, which the rules have checked.")
                .color(theme::MUTED),
        );
        widgets::centred(
            ui,
            RichText::new(format!("Their run: {}", challenge.outcome.score())).size(19.0),
        );
        let play = if progress.welcomed { Request::Back } else { Request::Show(Menu::Welcome) };
        requests.lead(ui, wordings[session.level.world()].take_on, play);
        requests.buttons(ui, f32::MAX, &Vec::from_iter(watch_button(&session)));
    })
}

pub fn watch_button(session: &Session) -> Option<(&'static str, Request)> {
    let replay = session.challenge.as_ref()?.replay.clone();
    Some(("Watch their run", Request::Reopen(Driver::Replay(replay))))
}
