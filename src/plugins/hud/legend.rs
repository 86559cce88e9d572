//! In the level view, says what up and down have become.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};

use super::{
    painting::{Hud, rect},
    phrases::PhrasePlates,
};
use crate::{
    plugins::screen::Viewing,
    ui::{Icon, theme},
};

const SIZE: egui::Vec2 = vec2(124.0, 56.0);

pub fn show(mut hud: Hud, viewing: Res<Viewing>, mut plates: ResMut<PhrasePlates>) -> Result {
    if viewing.viewpoint.swing < 0.5 {
        return Ok(());
    }
    let painter = hud.painter()?;
    let screen = rect(hud.layout.screen).shrink(theme::MARGIN);
    let taken: Vec<_> = hud.layout.parts().map(rect).chain(plates.0.iter().copied()).collect();
    let rows = [0.38, 0.45, 0.3, 0.55, 0.22].map(|share| screen.height() * share);
    let mut places = [0.0, screen.width() - SIZE.x, 160.0].into_iter().flat_map(|across| {
        rows.map(|down| {
            egui::Rect::from_min_size(screen.min + vec2(across, down - SIZE.y / 2.0), SIZE)
        })
    });
    let Some(plate) = places.find(|&place| taken.iter().all(|other| !other.intersects(place)))
    else {
        return Ok(());
    };
    theme::plate(&painter, plate);
    for (icon, text, down) in [(Icon::Ana, "up is ana", 16.0), (Icon::Kata, "down is kata", 40.0)] {
        icon.paint(&painter, plate.min + vec2(16.0, down), 7.0, icon.colour());
        painter.text(
            plate.min + vec2(29.0, down),
            Align2::LEFT_CENTER,
            text,
            theme::body(15.0),
            icon.colour(),
        );
    }
    plates.0.push(plate);
    Ok(())
}
