//! Rebinding.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, RichText, Sense, Ui, vec2};
use rules::level::World;

use super::{
    page::{Page, Pages},
    wording::Wording,
};
use crate::{
    plugins::input::Rebinding,
    resources::{Action, AllActions, ByWorld, Settings, Slot},
    ui::{
        theme::{self, GAP, TARGET},
        widgets,
    },
};

pub fn show(
    mut pages: Pages,
    mut tab: Local<Option<World>>,
    mut settings: ResMut<Settings>,
    actions: Res<AllActions>,
    wordings: Res<ByWorld<Wording>>,
    mut awaited: ResMut<Rebinding>,
) -> Result {
    let mut rebinding = *awaited;
    pages.show(Page::large("Keys and buttons", 680.0), |ui, _| {
        let shown = *tab;
        let worlds = World::ALL.map(|world| (Some(world), wordings[world].world));
        widgets::tabs(ui, &mut *tab, &[&[(None, "Both")], &worlds[..]].concat());
        if *tab != shown {
            rebinding.0 = None;
        }
        widgets::note(
            ui,
            "Choose a slot, then press its new key or button. Delete clears it. Esc always pauses.",
        );
        for &action in actions.iter().filter(|action| action.world == *tab) {
            row(ui, action, &actions, &settings, &mut rebinding);
        }
        if widgets::button(ui, "Reset every binding") {
            settings.bindings.reset(&actions);
            rebinding.0 = None;
        }
    })?;
    awaited.set_if_neq(rebinding);
    Ok(())
}

fn row(
    ui: &mut Ui,
    action: Action,
    all: &[Action],
    settings: &Settings,
    rebinding: &mut Rebinding,
) {
    let name_width = ui.available_width() * 0.3;
    let slot_width = ((ui.available_width() - name_width) / 3.0 - GAP).floor();
    ui.horizontal(|ui| {
        let (_, name) = ui.allocate_space(vec2(name_width, TARGET));
        widgets::fitted(ui, name, Align2::LEFT_CENTER, action.name, 16.0, theme::TEXT);
        for slot in Slot::ALL {
            let waiting = rebinding.0 == Some((action, slot));
            let label = settings
                .bindings
                .get(action, slot)
                .map(|binding| binding.label(&settings.key_labels));
            let (text, colour) = match label {
                _ if waiting => ("Press…".into(), theme::GOLD),
                Some(label) if settings.bindings.conflict(all, action, slot).is_some() => {
                    (format!("! {label}"), theme::DANGER)
                }
                Some(label) => (label, theme::TEXT),
                None => (
                    if slot == Slot::Gamepad { "no button" } else { "no key" }.into(),
                    theme::MUTED.gamma_multiply(0.7),
                ),
            };
            let fill = if waiting { theme::LIT } else { theme::RAISED };
            let response =
                widgets::control(ui, vec2(slot_width, TARGET), Sense::click(), &text, fill);
            widgets::fitted(
                ui,
                response.rect.shrink(4.0),
                Align2::CENTER_CENTER,
                &text,
                15.0,
                colour,
            );
            if response.clicked() {
                rebinding.0 = (!waiting).then_some((action, slot));
            }
        }
    });
    for slot in Slot::ALL {
        if let (Some(binding), Some(other)) =
            (settings.bindings.get(action, slot), settings.bindings.conflict(all, action, slot))
        {
            let text = format!(
                "{} is also bound to “{}”.",
                binding.label(&settings.key_labels),
                other.name
            );
            ui.label(RichText::new(text).size(14.0).color(theme::DANGER));
        }
    }
}
