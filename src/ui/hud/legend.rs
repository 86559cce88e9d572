//! In the level view, says what up and down have become.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, pos2, vec2};

use super::{Hud, phrases::PhrasePlates};
use crate::{
    ui::{icons::Icon, theme},
    viewing::Viewing,
};

pub fn show(mut hud: Hud, viewing: Res<Viewing>, mut plates: ResMut<PhrasePlates>) -> Result {
    if viewing.viewpoint.swing < 0.5 {
        return Ok(());
    }
    let painter = hud.painter()?;
    let plate = egui::Rect::from_min_size(
        pos2(theme::MARGIN, hud.layout.screen.height() * 0.38 - 28.0),
        vec2(124.0, 56.0),
    );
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
