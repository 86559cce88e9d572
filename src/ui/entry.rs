//! Fields that are typed into. A canvas cannot count on a tablet's keyboard, so a finger gets the
//! host's own prompt.

use bevy_egui::egui::{
    Align, Context, EventFilter, Id, Key, Response, TextEdit, Ui, Vec2,
    text::{CCursor, CCursorRange},
};

use super::theme;
use crate::host;

pub fn set_touch(context: &Context, is_touch: bool) {
    context.data_mut(|data| data.insert_temp(Id::new("touch"), is_touch));
}

pub fn is_touch(context: &Context) -> bool {
    context.data(|data| data.get_temp(Id::new("touch"))).unwrap_or(false)
}

/// The next [`line`] to be shown acts as if it had been clicked.
pub fn focus_next_line(context: &Context) {
    context.data_mut(|data| data.insert_temp(Id::new("focus"), true));
}

/// What a finger that has tapped `field` has put in the place of `text`. A right click asks too, since
/// a desktop's input methods do not reach a canvas either.
pub fn asked(field: &Response, name: &str, text: &str) -> Option<String> {
    let asks = field.clicked() && is_touch(&field.ctx) || field.secondary_clicked();
    let answer = asks.then(|| host::ask_for_text(name, text))??;
    field.surrender_focus();
    Some(answer)
}

/// A field of one line, of at most `most` characters. Says whether Enter was pressed in it.
pub fn line(
    ui: &mut Ui,
    size: impl Into<Vec2>,
    name: &str,
    text: &mut String,
    most: usize,
) -> bool {
    let field = TextEdit::singleline(text).char_limit(most).hint_text(name);
    let field = ui.add_sized(size, field.font(theme::body(16.0)).vertical_align(Align::Center));
    let is_called = ui.data_mut(|data| data.remove_temp(Id::new("focus"))).unwrap_or(false);
    if is_called {
        field.request_focus();
    }
    let (is_focused, is_clicked) = (field.has_focus(), field.clicked() || is_called);
    let was_typing = ui.data_mut(|data| {
        let was_typing = data.get_temp_mut_or_default(field.id);
        let is_typing = is_focused && (*was_typing || is_clicked);
        std::mem::replace::<bool>(was_typing, is_typing)
    });
    // A first click is ready to replace all of it.
    if let Some(mut state) =
        TextEdit::load_state(ui.ctx(), field.id).filter(|_| is_clicked && !was_typing)
    {
        state.cursor.set_char_range(Some(CCursorRange::two(
            CCursor::new(0),
            CCursor::new(text.chars().count()),
        )));
        state.store(ui.ctx(), field.id);
    }
    // It has no use for up and down, nor when empty for any arrow, and a gamepad needs them to get out.
    let filter = EventFilter { horizontal_arrows: !text.is_empty(), ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(field.id, filter));
    if let Some(answer) = asked(&field, name, text) {
        *text = answer.chars().take(most).collect();
        return true;
    }
    // The key is taken, so that the control which next has the focus is not pressed by it too.
    field.lost_focus() && ui.input_mut(|input| input.consume_key(Default::default(), Key::Enter))
}

/// A field that wraps its one sentence, of at most `most` characters.
pub fn sentence(ui: &mut Ui, name: &str, text: &mut String, most: usize) {
    let field = TextEdit::multiline(text).char_limit(most).hint_text(name).return_key(None);
    let field = ui.add(field.font(theme::body(15.0)).desired_rows(2).desired_width(f32::INFINITY));
    if let Some(answer) = asked(&field, name, text) {
        *text = answer.chars().take(most).collect();
    }
    if field.has_focus() && ui.input_mut(|input| input.consume_key(Default::default(), Key::Enter))
    {
        field.surrender_focus();
    }
}
