//! Controls that hand a link to the player, and take one from them.

use bevy_egui::egui::Ui;

use crate::{
    host,
    ui::{entry, theme, widgets},
};

/// Seconds for which a button says that it has copied.
const COPIED_TIME: f64 = 3.0;

/// A button that copies whatever `text` gives.
pub fn copy_button(ui: &mut Ui, width: f32, name: &str, text: impl FnOnce() -> String) {
    let (id, now) = (ui.id().with(name), ui.input(|input| input.time));
    let is_fresh =
        ui.data(|data| data.get_temp(id)).is_some_and(|then: f64| now < then + COPIED_TIME);
    if widgets::sized_button(ui, width, if is_fresh { "Copied" } else { name }, false).clicked() {
        host::copy(ui.ctx(), text());
        ui.data_mut(|data| data.insert_temp(id, now));
    }
}

/// A field to paste a link into, and a button. Gives the text when either is used.
pub fn paste_field(ui: &mut Ui, text: &mut String, button: &str) -> Option<String> {
    const BUTTON_WIDTH: f32 = 96.0;
    let row = ui.horizontal(|ui| {
        let width = ui.available_width() - BUTTON_WIDTH - theme::GAP;
        let entered =
            entry::line(ui, [width, theme::TARGET], "Paste a link here", text, usize::MAX);
        widgets::sized_button(ui, BUTTON_WIDTH, button, false).clicked() || entered
    });
    row.inner.then(|| std::mem::take(text)).filter(|text| !text.trim().is_empty())
}
