//! The title, over a live view.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Area, Color32, LayerId, Mesh, pos2, vec2};
use rules::level::World;

use super::{page::Pages, wording::Wording};
use crate::{
    host,
    plugins::levels::{Driver, LevelId, Progress, Request},
    resources::{ByWorld, Menu},
    ui::{theme, widgets},
};

pub fn show(
    mut pages: Pages,
    progress: Res<Progress>,
    wordings: Res<ByWorld<Wording>>,
    mut lead: Local<Option<(String, Request)>>,
) -> Result {
    if progress.is_changed() {
        *lead = None;
    }
    let (lead, request) = lead.get_or_insert_with(|| match progress.up_next() {
        _ if let Some(sent) = progress.unfinished_sent() => {
            (format!("Continue: {}", sent.name), Request::Follow(sent.query.clone()))
        }
        Some((level, boat)) => (
            format!("Continue: {}", level.title()),
            Request::Open { level, boat, driver: Driver::Player },
        ),
        None => ("Play".into(), Request::play(LevelId::first(World::default()))),
    });
    let mut buttons = Vec::from(World::ALL.map(|world| wordings.list_button(world)));
    buttons.extend([
        ("Daily & endless", Request::Show(Menu::Endless)),
        ("Make a level", Request::Show(Menu::MyLevels)),
        ("How to see w", Request::Show(Menu::Flatland)),
        ("Settings", Request::Show(Menu::Settings)),
    ]);
    buttons.extend(host::CAN_QUIT.then_some(("Quit", Request::Quit)));

    pages.bare(|context, requests| {
        let screen = context.content_rect();
        let upright = screen.height() > screen.width();
        let width =
            (screen.width() - 40.0).min(if screen.height() < 480.0 { 340.0 } else { 400.0 });
        shade(context, screen, upright, width);
        let (anchor, offset) = match upright {
            true => (Align2::CENTER_BOTTOM, vec2(0.0, -32.0)),
            false => (Align2::LEFT_CENTER, vec2(screen.width() * 0.06, 0.0)),
        };
        Area::new("title".into()).anchor(anchor, offset).fade_in(false).show(context, |ui| {
            ui.set_width(width);
            let tall = (screen.height() * 0.11).clamp(36.0, 64.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            for (text, font, height, colour) in [
                ("Katabasis", theme::display(tall * 1.1), tall, theme::GOLD),
                ("& Wake", theme::display(tall * 0.62), tall * 0.7, theme::GOLD),
                (
                    "A cave and a lake in four dimensions",
                    theme::body(17.0),
                    tall * 0.8,
                    theme::TEXT,
                ),
            ] {
                let (_, line) = ui.allocate_space(vec2(width, height));
                widgets::fitted_in(ui.painter(), line, Align2::CENTER_CENTER, text, font, colour);
            }
            ui.spacing_mut().item_spacing.y = theme::GAP;
            requests.lead(ui, lead, request.clone());
            requests.buttons(ui, 140.0, &buttons);
        });
    })
}

/// Darkens the picture behind the words, fading out toward the open side.
fn shade(context: &egui::Context, screen: egui::Rect, upright: bool, width: f32) {
    let (right, bottom) = (screen.right(), screen.bottom());
    let stops =
        if upright { [bottom, bottom - 330.0, bottom - 560.0] } else { [0.0, width, width * 2.0] };
    let mut mesh = Mesh::default();
    for (stop, strength) in stops.into_iter().zip([0.85, 0.62, 0.0]) {
        let ends = if upright {
            [pos2(0.0, stop), pos2(right, stop)]
        } else {
            [pos2(stop, 0.0), pos2(stop, bottom)]
        };
        for end in ends {
            mesh.colored_vertex(end, Color32::gamma_multiply(theme::INK, strength));
        }
    }
    for first in 0..4 {
        mesh.add_triangle(first, first + 1, first + 2);
    }
    context.layer_painter(LayerId::background()).add(mesh);
}
