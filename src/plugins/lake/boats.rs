//! Changing boats: the key, and the menu that shows each with its hulls and its GM.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Response, Sense, Ui, vec2};
use rules::lake::{BoatKind, Phase, Race};

use super::{actions, hulls, world::LakeWorld};
use crate::{
    plugins::{
        input::Controls,
        levels::{Driver, Request, Session},
        menus::{Page, Pages},
    },
    resources::Menu,
    ui::{Icon, theme, widgets},
};

pub const MENU: Menu = Menu::OfWorld("Boats");

fn race_in(boat: BoatKind, session: &Session) -> Request {
    Request::Open { level: session.level.clone(), boat: Some(boat), driver: Driver::Player }
}

pub fn change_when_pressed(
    controls: Controls,
    world: Res<LakeWorld>,
    session: Res<Session>,
    mut requests: MessageWriter<Request>,
) {
    let (race, presses) = (world.race(), controls.count(actions::NEXT_BOAT));
    requests.write(match race.phase() {
        _ if presses == 0 => return,
        // Changing boats restarts the race, so in mid-race a press only opens the menu.
        Phase::Sailing | Phase::Capsizing { .. } => Request::Show(MENU),
        _ => {
            race_in(BoatKind::ALL[(race.kind() as usize + presses) % BoatKind::ALL.len()], &session)
        }
    });
}

pub fn show(mut pages: Pages, world: Res<LakeWorld>, session: Res<Session>) -> Result {
    pages.show(Page { tall: false, ..Page::large("Boats", 520.0) }, |ui, requests| {
        for boat in BoatKind::ALL {
            if card(ui, boat, world.race()).clicked() {
                let sailing = boat == world.race().kind();
                requests.push(if sailing {
                    Request::Show(Menu::Closed)
                } else {
                    race_in(boat, &session)
                });
            }
        }
        widgets::note(
            ui,
            "Another boat starts the race again. Hulls are seen from astern, with ana upward. The \
             greater GM is, the harder a boat rights itself.",
        );
    })
}

fn card(ui: &mut Ui, boat: BoatKind, race: &Race) -> Response {
    let response = widgets::control(
        ui,
        vec2(ui.available_width(), 76.0),
        Sense::click(),
        &boat.to_string(),
        theme::RAISED,
    );
    let inside = response.rect.shrink(8.0);
    let (drawing, words) = inside.split_left_right_at_x(inside.left() + 88.0);
    hulls::paint(ui.painter(), drawing.center() - vec2(4.0, 0.0), 22.0, 39.0, boat);

    let gm = boat.hydrostatics().metacentric_heights();
    let nature = match (boat.design().is_stable(), boat.is_tender()) {
        (false, _) => "Falls over in w",
        (true, true) => "Tender in w",
        (true, false) => "Steady every way",
    };
    let own = if boat == race.course().boat() { "; this course's own" } else { "; no medal" };
    let (name, rest) = words.split_top_bottom_at_fraction(0.38);
    let (figures, note) = rest.split_top_bottom_at_fraction(0.5);
    widgets::fitted_in(
        ui.painter(),
        name,
        Align2::LEFT_CENTER,
        &boat.to_string(),
        theme::display(19.0),
        theme::GOLD,
    );
    let heights = format!("GM {:.2} m across, {:.2} m in w", gm.x, gm.y);
    widgets::fitted(ui, figures, Align2::LEFT_CENTER, &heights, 15.0, theme::TEXT);
    widgets::fitted(ui, note, Align2::LEFT_CENTER, &format!("{nature}{own}"), 14.0, theme::MUTED);
    if boat == race.kind() {
        widgets::start_on(&response);
        let tick = name.right_center() - vec2(12.0, 0.0);
        Icon::TICK.paint(ui.painter(), tick, 9.0, theme::GOLD);
        widgets::fitted(
            ui,
            name.with_max_x(tick.x - 16.0),
            Align2::RIGHT_CENTER,
            "sailing",
            15.0,
            theme::GOLD,
        );
    }
    response
}
