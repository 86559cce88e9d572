//! "How to see w": the offer, and the page itself.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use rules::flatland::{Flatland, Input};

use super::page::{Page, Pages};
use crate::{
    input::{Action, Controls, Device},
    requests::Request,
    save::Settings,
    states::Menu,
    ui::{flatland, widgets},
};

#[derive(Resource, Default)]
pub struct Flat(pub Flatland);

pub fn begin(mut flat: ResMut<Flat>) {
    *flat = Flat::default();
}

pub fn offer(mut pages: Pages) -> Result {
    pages.show(Page::dialog("New to four dimensions?"), |ui, asks| {
        widgets::centred(ui, RichText::new("Spend one minute as a flat creature, and the fourth dimension, w, will make sense."));
        asks.lead(ui, "How to see w", Request::Show(Menu::Flatland));
        asks.buttons(ui, f32::MAX, &[("Skip", Request::Back)]);
    })
}

pub fn show(
    mut pages: Pages,
    time: Res<Time>,
    controls: Res<Controls>,
    settings: Res<Settings>,
    device: Res<Device>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    mut flat: ResMut<Flat>,
) -> Result {
    let (walk, turn) =
        ([Action::WalkLeft, Action::WalkRight], [Action::TwistLeft, Action::TwistRight]);
    let name = |pair: [Action; 2]| {
        Vec::from_iter(pair.into_iter().filter_map(|action| settings.label(*device, action)))
            .join(" / ")
    };
    // The page's walking buttons bear arrows, so the arrows walk, whatever they are bound to.
    let arrow = |key, button| {
        let down = keys.pressed(key) || keys.just_pressed(key);
        f32::from(down || gamepads.iter().any(|gamepad| gamepad.pressed(button)))
    };
    let arrows = arrow(KeyCode::ArrowRight, GamepadButton::DPadRight)
        - arrow(KeyCode::ArrowLeft, GamepadButton::DPadLeft);
    let keys = flatland::Keys { walk: name(walk), turn: name(turn) };
    let page = Page {
        back: Some(if flat.0.is_done() { "Done" } else { "Skip" }),
        ..Page::sheet("How to see w", 1100.0)
    };
    pages.show(page, |ui, _| {
        let touched = flatland::show(ui, &flat.0, &keys);
        let both = |touched: f32, [less, more]: [Action; 2]| {
            (touched + controls.axis(less, more)).clamp(-1.0, 1.0)
        };
        flat.0.step(
            Input { walk: both(touched.walk + arrows, walk), turn: both(touched.turn, turn) },
            time.delta_secs(),
        );
    })
}
