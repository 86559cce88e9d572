//! The three boats, each with its hulls and its GM.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, vec2};
use rules::lake::BoatKind;

use super::page::{Page, Pages};
use crate::{
    requests::Request,
    states::Menu,
    ui::{hulls, icons::Icon, theme, widgets},
    worlds::LakeWorld,
};

pub fn show(mut pages: Pages, world: Res<LakeWorld>) -> Result {
    pages.show(Page { tall: false, ..Page::sheet("Boats", 520.0) }, |ui, asks| {
        for boat in BoatKind::ALL {
            let sailing = boat == world.race().kind();
            let response = widgets::control(ui, vec2(ui.available_width(), 76.0), Sense::click(), &boat.to_string(), theme::RAISED);
            let inside = response.rect.shrink(8.0);
            let (drawing, words) = inside.split_left_right_at_x(inside.left() + 88.0);
            hulls::paint(ui.painter(), drawing.center() - vec2(4.0, 0.0), 22.0, 39.0, boat);

            let gm = boat.hydrostatics().heights();
            let nature = match (boat.design().is_stable(), boat.is_tender()) {
                (false, _) => "Falls over in w",
                (true, true) => "Tender in w",
                (true, false) => "Steady every way",
            };
            let own = if boat == world.race().course().boat() { "; this course's own" } else { "; no medal" };
            let (name, rest) = words.split_top_bottom_at_fraction(0.38);
            let (figures, note) = rest.split_top_bottom_at_fraction(0.5);
            widgets::fitted_in(ui.painter(), name, Align2::LEFT_CENTER, &boat.to_string(), theme::display(19.0), theme::GOLD);
            let heights = format!("GM {:.2} m across, {:.2} m in w", gm.x, gm.y);
            widgets::fitted(ui, figures, Align2::LEFT_CENTER, &heights, 15.0, theme::TEXT);
            widgets::fitted(ui, note, Align2::LEFT_CENTER, &format!("{nature}{own}"), 14.0, theme::MUTED);
            if sailing {
                widgets::start_on(&response);
                let tick = name.right_center() - vec2(12.0, 0.0);
                Icon::Tick.paint(ui.painter(), tick, 9.0, theme::GOLD);
                widgets::fitted(ui, name.with_max_x(tick.x - 16.0), Align2::RIGHT_CENTER, "sailing", 15.0, theme::GOLD);
            }
            if response.clicked() {
                asks.push(if sailing { Request::Show(Menu::Closed) } else { Request::UseBoat(boat) });
            }
        }
        widgets::note(ui, "Another boat starts the race again. Hulls are seen from astern, with ana upward. The greater GM is, the harder a boat rights itself.");
    })
}
