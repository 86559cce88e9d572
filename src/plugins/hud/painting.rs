//! What every part of the HUD paints with.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, LayerId, Painter, vec2},
};

use super::layout::HudLayout;
use crate::{
    resources::{Action, Device, Settings},
    ui::{theme, widgets},
};

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pub layout: Res<'w, HudLayout>,
    pub settings: Res<'w, Settings>,
    pub device: Res<'w, Device>,
}

impl Hud<'_, '_> {
    pub fn painter(&mut self) -> Result<Painter> {
        Ok(self.contexts.ctx_mut()?.layer_painter(LayerId::background()))
    }

    /// The action's binding on the device in hand.
    pub fn label(&self, action: Action) -> Option<String> {
        self.settings.label(*self.device, action)
    }

    /// The plate in the corner: the level's name and a figure, over two more figures.
    pub fn status(&self, painter: &Painter, name: &str, [beside, below, below_right]: [&str; 3]) {
        let plate = rect(self.layout.status);
        theme::plate(painter, plate);
        let (top, bottom) = plate.shrink2(vec2(12.0, 6.0)).split_top_bottom_at_fraction(0.5);
        let figure = painter.text(
            top.right_center(),
            Align2::RIGHT_CENTER,
            beside,
            theme::body(17.0),
            theme::TEXT,
        );
        let room = top.with_max_x(figure.left().min(top.right() - 48.0) - 6.0);
        widgets::fitted_in(
            painter,
            room,
            Align2::LEFT_CENTER,
            name,
            theme::display(17.0),
            theme::GOLD,
        );
        painter.text(
            bottom.left_center(),
            Align2::LEFT_CENTER,
            below,
            theme::body(15.0),
            theme::TEXT,
        );
        painter.text(
            bottom.right_center(),
            Align2::RIGHT_CENTER,
            below_right,
            theme::body(15.0),
            theme::MUTED,
        );
    }
}

pub fn has_room(layout: Res<HudLayout>) -> bool {
    layout.screen.size().min_element() >= theme::SMALLEST_SCREEN
}

pub fn rect(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(rect.min.to_array().into(), rect.max.to_array().into())
}

/// From y upward to egui's y downward.
pub fn on_screen(upward: Vec2) -> egui::Vec2 {
    vec2(upward.x, -upward.y)
}
