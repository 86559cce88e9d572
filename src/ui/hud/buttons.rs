//! The stick and the buttons that a finger works.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Stroke, vec2};

use super::{Hud, on_screen, rect};
use crate::{
    input::{Action, Controls},
    ui::{icons::Icon, theme, widgets},
};

/// What a button shows: an icon, and a word under it.
pub fn face(action: Action) -> Option<(Icon, &'static str)> {
    Some(match action {
        Action::StepAna => (Icon::Ana, "step"),
        Action::StepKata => (Icon::Kata, "step"),
        Action::TwistLeft => (Icon::TwistLeft, "twist"),
        Action::TwistRight => (Icon::TwistRight, "twist"),
        Action::SquareUp => (Icon::Square, "square"),
        Action::FaceCrystal => (Icon::Crystal, "face"),
        Action::FlipAhead => (Icon::Arrow(egui::Vec2::UP), "ahead"),
        Action::FlipBehind => (Icon::Arrow(egui::Vec2::DOWN), "behind"),
        Action::FlipLeft => (Icon::Arrow(egui::Vec2::LEFT), "left"),
        Action::FlipRight => (Icon::Arrow(egui::Vec2::RIGHT), "right"),
        Action::FlipAna => (Icon::Ana, "ana"),
        Action::FlipKata => (Icon::Kata, "kata"),
        Action::Undo => (Icon::Undo, "undo"),
        Action::LookAstern => (Icon::Undo, "astern"),
        Action::NextBoat => (Icon::Boat, "boat"),
        Action::LevelView => (Icon::Layers, "level"),
        Action::Guide => (Icon::Wisp, "guide"),
        Action::Restart => (Icon::TwistRight, "restart"),
        Action::Pause => (Icon::Pause, "pause"),
        _ => return None,
    })
}

/// Paints a button with its icon over `word`. `strength` dims it, from 1 down.
pub fn button(
    painter: &Painter,
    at: egui::Rect,
    icon: Icon,
    word: &str,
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

/// The cave paints its flips itself, with their walls.
pub fn show(mut hud: Hud, controls: Res<Controls>) -> Result {
    let painter = hud.painter()?;
    for &(action, at) in hud.layout.buttons.iter().filter(|(action, _)| action.flip().is_none()) {
        if let Some((icon, word)) = face(action) {
            button(&painter, rect(at), icon, word, controls.is_held(action), 1.0);
        }
    }
    if let Some(stick) = hud.layout.stick {
        let centre = controls.stick_origin.unwrap_or(stick.center()).to_array().into();
        let lean = controls.stick(Action::WALK) + controls.stick(Action::STEER);
        let radius = stick.width() / 2.0;
        painter.circle(
            centre,
            radius,
            theme::PLATE.gamma_multiply(0.55),
            Stroke::new(1.5, theme::EDGE),
        );
        if hud.layout.gauge.is_some() {
            for (icon, way) in [(Icon::Ana, egui::Vec2::UP), (Icon::Kata, egui::Vec2::DOWN)] {
                icon.paint(&painter, centre + way * radius * 0.72, 8.0, icon.colour());
            }
        }
        let knob = centre + on_screen(lean) * radius * 0.6;
        painter.circle(knob, radius * 0.4, theme::LIT, Stroke::new(1.5, theme::MUTED));
    }
    Ok(())
}
