//! "How to see w": the offer, and the page itself.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use rules::flatland::{Flatland, Input};

use super::views::{self, KeyNames};
use crate::{
    plugins::{
        input::Controls,
        levels::Request,
        menus::{Page, Pages},
    },
    resources::{Action, Device, Menu, Settings},
    ui::widgets,
};

use crate::plugins::cave::actions;

#[derive(Resource, Default)]
pub struct FlatlandState(pub Flatland);

pub fn offer(mut pages: Pages) -> Result {
    pages.show(Page::dialog("New to four dimensions?"), |ui, requests| {
        widgets::centred(ui, RichText::new("Spend one minute as a flat creature, and the fourth dimension, w, will make sense."));
        requests.lead(ui, "How to see w", Request::Show(Menu::Flatland));
        requests.buttons(ui, f32::MAX, &[("Skip", Request::Back)]);
    })
}

pub fn show(
    mut pages: Pages,
    time: Res<Time>,
    controls: Controls,
    settings: Res<Settings>,
    device: Res<Device>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    mut flat: ResMut<FlatlandState>,
) -> Result {
    let (walk, turn) =
        ([actions::WALK_LEFT, actions::WALK_RIGHT], [actions::TWIST_LEFT, actions::TWIST_RIGHT]);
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
    let keys = KeyNames { walk: name(walk), turn: name(turn) };
    let page = Page {
        back: Some(if flat.0.is_done() { "Done" } else { "Skip" }),
        ..Page::large("How to see w", 1100.0)
    };
    pages.show(page, |ui, _| {
        let touched = views::show(ui, &flat.0, &keys);
        let both = |touched: f32, [less, more]: [Action; 2]| {
            (touched + controls.axis(less, more)).clamp(-1.0, 1.0)
        };
        flat.0.step(
            Input { walk: both(touched.walk + arrows, walk), turn: both(touched.turn, turn) },
            time.delta_secs(),
        );
    })
}
