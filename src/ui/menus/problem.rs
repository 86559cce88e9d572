//! Something that went wrong, shown in front of any menu until it is dismissed.

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use super::page::{Page, Pages};
use crate::{notices::Notices, requests::Request, ui::widgets};

/// A cause may quote a link or a file of any length.
const MOST_LETTERS: usize = 600;

pub fn show(mut pages: Pages, notices: Res<Notices>) -> Result {
    let Some(problem) = notices.problems.front() else { return Ok(()) };
    pages.show(Page::dialog("Something is amiss"), |ui, asks| {
        widgets::centred(ui, RichText::new(problem.chars().take(MOST_LETTERS).collect::<String>()));
        asks.lead(ui, "Carry on", Request::Back);
    })
}
