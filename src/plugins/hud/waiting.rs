//! Says that a level is on its way, when that takes long enough to look like a fault.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::{Hud, rect};
use crate::{
    plugins::levels::{Opening, Session},
    ui::theme,
};

/// Seconds. Most levels open sooner, and the word would only flicker.
const PATIENCE: f32 = 0.4;

pub fn show(
    mut hud: Hud,
    real: Res<Time<Real>>,
    opening: Option<Res<Opening>>,
    session: Res<Session>,
    mut waited: Local<f32>,
) -> Result {
    *waited = if opening.is_some() || !session.begun { *waited + real.delta_secs() } else { 0.0 };
    if *waited > PATIENCE {
        let middle = rect(hud.layout.screen).center();
        hud.painter()?.text(
            middle,
            Align2::CENTER_CENTER,
            "Opening",
            theme::display(22.0),
            theme::GOLD,
        );
    }
    Ok(())
}
