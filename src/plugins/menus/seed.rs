//! The field in which a seed is typed.

use bevy_egui::egui::{Align, EventFilter, Key, TextEdit, Ui, vec2};
use rand::{RngExt, SeedableRng};

use crate::{
    resources::Device,
    ui::{
        theme::{self, TARGET},
        widgets,
    },
};

const MOST_LETTERS: usize = 24;

pub struct SeedField {
    text: String,
    /// A canvas cannot count on a tablet's keyboard, and a gamepad has none, so digits are drawn.
    keypad: bool,
}

impl Default for SeedField {
    /// A seed that is short enough to tell a friend.
    fn default() -> Self {
        let now = chrono::Utc::now().timestamp_micros().cast_unsigned();
        let seed = rand_pcg::Pcg32::seed_from_u64(now).random_range(1..100_000u32);
        Self { text: seed.to_string(), keypad: false }
    }
}

impl SeedField {
    pub fn seed(&self) -> Option<u64> {
        self.text.trim().parse().ok()
    }

    /// Says whether Enter was pressed in the field.
    pub fn show(&mut self, ui: &mut Ui, device: Device) -> bool {
        let width = widgets::share(ui, 2);
        let row = ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.text)
                .char_limit(MOST_LETTERS)
                .hint_text("Seed")
                .font(theme::body(18.0))
                .horizontal_align(Align::Center)
                .vertical_align(Align::Center);
            let field = ui.add_sized(vec2(width, TARGET), field);
            // A one-line field has no use for up and down, and a gamepad needs them to get out.
            let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(field.id, filter));
            // Taken, so that the control which next has the focus is not pressed by it too.
            let entered = field.lost_focus()
                && ui.input_mut(|input| input.consume_key(Default::default(), Key::Enter));
            if widgets::sized_button(ui, width, "Another seed", false).clicked() {
                self.text = Self::default().text;
            }
            (field, entered)
        });
        let (field, entered) = row.inner;
        let opens = !self.keypad && device != Device::Keyboard && (field.clicked() || entered);
        self.keypad = opens || (self.keypad && device != Device::Keyboard);
        if self.keypad {
            self.show_keypad(ui);
        }
        if opens {
            ui.scroll_to_rect(field.rect, Some(Align::TOP));
        }
        entered && !opens
    }

    fn show_keypad(&mut self, ui: &mut Ui) {
        let keys = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Delete", "Clear"];
        let columns = if widgets::share(ui, 6) >= 64.0 { 6 } else { 4 };
        widgets::grid(ui, widgets::share(ui, columns) - 1.0, &keys, |ui, width, &key| match key {
            _ if !widgets::sized_button(ui, width, key, false).clicked() => {}
            "Delete" => _ = self.text.pop(),
            "Clear" => self.text.clear(),
            digit if self.text.len() < MOST_LETTERS => self.text.push_str(digit),
            _ => {}
        });
    }
}
