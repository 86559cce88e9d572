//! The stick and the buttons that a finger works.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Stroke, vec2};

use super::painting::{Hud, on_screen, rect};
use crate::{
    plugins::input::Controls,
    resources::{Action, OnTouch},
    ui::{Icon, theme, widgets},
};

/// Paints an action's button. `strength` dims it, from 1 down.
pub fn paint(painter: &Painter, at: egui::Rect, action: Action, held: bool, strength: f32) {
    if let OnTouch::Button(icon, word) | OnTouch::Toggle(icon, word) = action.touch {
        paint_face(painter, at, (icon, word), held, strength);
    }
}

/// Paints a button with this icon over this word.
pub fn paint_face(
    painter: &Painter,
    at: egui::Rect,
    (icon, word): (Icon, &str),
    held: bool,
    strength: f32,
) {
    let (fill, edge) = if held { (theme::LIT, theme::GOLD) } else { (theme::PLATE, theme::EDGE) };
    painter.add(theme::facet(at, fill, Stroke::new(1.0, edge)));
    icon.paint(painter, at.center() - vec2(0.0, 6.0), 10.0, icon.colour().gamma_multiply(strength));
    let foot = at.with_min_y(at.bottom() - 17.0).shrink2(vec2(3.0, 1.0));
    widgets::fitted_in(
        painter,
        foot,
        Align2::CENTER_CENTER,
        word,
        theme::body(11.0),
        theme::TEXT.gamma_multiply(strength.max(0.6)),
    );
}

pub fn show(mut hud: Hud, controls: Controls) -> Result {
    let painter = hud.painter()?;
    for &(action, at) in &hud.layout.buttons {
        if !hud.layout.painted_by_world.contains(&action) {
            paint(&painter, rect(at), action, controls.is_held(action), 1.0);
        }
    }
    if let Some(stick) = hud.layout.stick {
        let centre = controls.gestures.stick_origin.unwrap_or(stick.center()).to_array().into();
        let lean = controls.stick(stick.actions);
        let radius = stick.width() / 2.0;
        painter.circle(
            centre,
            radius,
            theme::PLATE.gamma_multiply(0.55),
            Stroke::new(1.5, theme::EDGE),
        );
        if stick.steers_in_w {
            for (icon, way) in [(Icon::Ana, egui::Vec2::UP), (Icon::Kata, egui::Vec2::DOWN)] {
                icon.paint(&painter, centre + way * radius * 0.72, 8.0, icon.colour());
            }
        }
        let knob = centre + on_screen(lean) * radius * 0.6;
        painter.circle(knob, radius * 0.4, theme::LIT, Stroke::new(1.5, theme::MUTED));
    }
    Ok(())
}
