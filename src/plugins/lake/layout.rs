//! Where the lake's gauge, lever and buttons lie.

use bevy::prelude::*;

use super::actions;
use crate::{
    plugins::hud::{HudLayout, HudPlan, PART_GAP, Panel, STICK, sized},
    resources::{Action, common},
};

pub const GAUGE: Panel = Panel("gauge");

/// In points.
const LEVER: Vec2 = Vec2::new(52.0, 170.0);

#[derive(Resource)]
pub struct LakeHudPlan;

impl HudPlan for LakeHudPlan {
    fn place(&self, layout: &mut HudLayout, touch: bool) -> Vec<Action> {
        let inside = layout.inside();
        let between_controls = inside.width() - STICK - LEVER.x - 4.0 * PART_GAP;
        let side = (inside.height() * 0.3).clamp(116.0, 170.0).min(between_controls.max(100.0));
        // On a short screen, a gauge in the middle would cover the boat.
        let left = match layout.is_short() {
            true => inside.max.x - LEVER.x - 4.0 * PART_GAP - side,
            false => inside.center().x - side / 2.0,
        };
        let left = left.max(inside.min.x + STICK + 2.0 * PART_GAP);
        layout.panels.push((GAUGE, sized(Vec2::new(left, inside.max.y - side), Vec2::splat(side))));
        layout.lever = Some(sized(inside.max - LEVER, LEVER));
        if touch {
            layout.place_stick(actions::STEER, true, &[common::LEVEL_VIEW, actions::LOOK_ASTERN]);
        }
        vec![common::GUIDE, actions::NEXT_BOAT]
    }

    /// Phrases keep above the boat and its next buoy.
    fn phrase_zones(&self, layout: &HudLayout) -> (Rect, Option<Rect>) {
        if layout.is_upright() {
            (Rect::new(0.0, 0.0, 1.0, 0.335), None)
        } else if layout.is_short() {
            (Rect::new(0.2, 0.0, 0.8, 0.27), Some(Rect::new(0.0, 0.0, 0.38, 0.6)))
        } else {
            (Rect::new(0.15, 0.0, 0.85, 0.28), None)
        }
    }
}
