//! An alert, shown in front of any menu until it is dismissed.

use bevy::prelude::*;

use super::page::{Page, Pages};
use crate::{
    plugins::levels::Request,
    resources::Notices,
    ui::{marked, theme, widgets},
};

/// A cause may quote a link or a file of any length.
const MOST_LETTERS: usize = 600;

pub fn show(mut pages: Pages, notices: Res<Notices>) -> Result {
    let Some(alert) = notices.alerts.front() else { return Ok(()) };
    let text: String = alert.text.chars().take(MOST_LETTERS).collect();
    pages.show(Page::dialog(alert.title), |ui, requests| {
        widgets::centred(ui, marked::job(&text, theme::body(16.0), theme::TEXT));
        requests.lead(ui, "Carry on", Request::Back);
    })
}
