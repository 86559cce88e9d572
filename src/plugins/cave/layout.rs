//! Where the cave's panels and buttons lie. A button stays off the screen until it is of use.

use bevy::prelude::*;

use super::{
    aids,
    drift::Drift,
    lessons,
    map::CaveMap,
    map_hud,
    world::{CaveWorld, Help},
};
use crate::{
    plugins::{
        hud::{BUTTON, HudLayout, HudPlan, PART_GAP, Panel, STICK, sized},
        levels::{Progress, Session},
    },
    resources::{Action, Settings, common},
};

use super::actions::*;

pub const COMPASS: Panel = Panel("compass");
/// Over the six flips' buttons.
pub const FLIP_CAPTION: Panel = Panel("flip caption");

/// In points.
const COMPASS_SIZE: Vec2 = Vec2::new(214.0, 84.0);
const SMALL_COMPASS_SIZE: Vec2 = Vec2::new(182.0, 54.0);
const CAPTION_HEIGHT: f32 = 20.0;
const SLIDER: Vec2 = Vec2::new(52.0, 260.0);
/// From one button to the next.
const SPACING: f32 = BUTTON + PART_GAP;

/// Which groups of buttons are on the screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct VisibleButtons {
    /// Twisting, squaring up, facing the crystal and the level view.
    pub twists: bool,
    pub flips: bool,
    /// The flips are shown to keys and gamepads too.
    pub flips_without_touch: bool,
    /// Sidesteps in w.
    pub sidesteps: bool,
    pub undo: bool,
    pub glance: bool,
    /// The way back to the slice that the player has drifted out of.
    pub back: bool,
    /// The map is open, and its controls replace those for walking and turning.
    pub in_map: bool,
}

pub fn choose_buttons(
    session: Res<Session>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    world: Res<CaveWorld>,
    drift: Res<Drift>,
    map: Res<CaveMap>,
    mut offered: ResMut<VisibleButtons>,
) {
    let reached = |lesson| session.teaches(lesson) || progress.lessons.contains(lesson);
    *offered = VisibleButtons {
        twists: reached(lessons::TWIST) || progress.lessons.contains(lessons::LOOK),
        flips: reached(lessons::FLIP),
        flips_without_touch: settings.aids.has(aids::FLIP_PAD),
        // The guide may call for a sidestep in a cave that does not teach it.
        sidesteps: reached(lessons::SIDESTEP) || world.help() >= Help::Wisp,
        undo: world.can_undo(),
        glance: reached(lessons::GLANCE),
        back: drift.voxels > 0,
        in_map: map.is_open,
    };
}

impl VisibleButtons {
    fn place_compass(layout: &mut HudLayout, touch: bool) {
        let inside = layout.inside();
        let size = if layout.is_small() { SMALL_COMPASS_SIZE } else { COMPASS_SIZE };
        let compass = match touch || layout.is_upright() {
            true => inside.min + Vec2::Y * (layout.status.height() + PART_GAP),
            false => Vec2::new(inside.min.x, inside.max.y - size.y),
        };
        layout.panels.push((COMPASS, sized(compass, size)));
    }

    /// In the bottom right corner.
    fn place_flips(&self, layout: &mut HudLayout, touch: bool) {
        let width = 3.0 * SPACING - PART_GAP;
        let mut row = layout.inside().max - Vec2::new(width, BUTTON);
        if touch && self.twists && !self.in_map {
            layout.place_buttons(row, Vec2::X, &[TWIST_LEFT, SQUARE_UP, TWIST_RIGHT]);
            row.y -= SPACING + PART_GAP;
        }
        if !self.flips || !(touch || self.flips_without_touch) {
            return;
        }
        layout.place_buttons(row, Vec2::X, &[FLIP_LEFT, FLIP_BEHIND, FLIP_RIGHT]);
        row.y -= SPACING;
        layout.place_buttons(row, Vec2::X, &[FLIP_KATA, FLIP_AHEAD, FLIP_ANA]);
        layout.painted_by_world.extend(FLIPS.into_iter().chain([FLIP_LOOKED]));
        let above = |height| sized(row - Vec2::Y * (height + PART_GAP), Vec2::new(width, height));
        match touch && !self.in_map {
            // A fourth row would leave the cat's remarks no room.
            true if layout.is_short() && self.twists => {
                let size = Vec2::new(1.5 * BUTTON, BUTTON);
                let corner = row - Vec2::X * (size.x + PART_GAP);
                layout.buttons.push((FLIP_LOOKED, sized(corner, size)));
            }
            true => layout.buttons.push((FLIP_LOOKED, above(BUTTON))),
            false => layout.panels.push((FLIP_CAPTION, above(CAPTION_HEIGHT))),
        }
    }

    /// In the bottom left corner.
    fn place_thumb(&self, layout: &mut HudLayout) {
        let above = [
            (common::LEVEL_VIEW, self.twists),
            (STEP_KATA, self.sidesteps),
            (STEP_ANA, self.sidesteps),
        ];
        layout.place_stick(WALK, false, &only_visible(&above));
        let beside =
            Vec2::new(layout.inside().min.x + STICK + PART_GAP, layout.inside().max.y - BUTTON);
        layout.place_buttons(
            beside,
            Vec2::NEG_Y,
            &only_visible(&[(GLANCE, self.glance), (BACK_TO_SLICE, self.back)]),
        );
    }

    /// The buttons are in the bottom left corner, and the slider is above them.
    fn place_map(layout: &mut HudLayout) {
        let inside = layout.inside();
        let mut row = Vec2::new(inside.min.x, inside.max.y - BUTTON - SPACING);
        let top = (row.y - PART_GAP - SLIDER.y).max(layout.status.max.y + PART_GAP);
        layout.lever = Some(Rect::new(row.x, top, row.x + SLIDER.x, row.y - PART_GAP));
        let beside = row + Vec2::new(SLIDER.x + PART_GAP, -SPACING);
        let view_actions = map_hud::VIEW_BUTTONS.map(|(action, _)| action);
        layout.place_buttons(beside, Vec2::X, &view_actions);
        layout.painted_by_world.extend(view_actions);
        for actions in map_hud::BUTTONS.map(|row| row.map(|(action, _)| action)) {
            layout.place_buttons(row, Vec2::X, &actions);
            layout.painted_by_world.extend(actions);
            row.y += SPACING;
        }
    }
}

impl HudPlan for VisibleButtons {
    fn place(&self, layout: &mut HudLayout, touch: bool) -> Vec<Action> {
        match self.in_map {
            true => Self::place_map(layout),
            false => Self::place_compass(layout, touch),
        }
        self.place_flips(layout, touch);
        // Fingers have it beside the pause button.
        if !touch && (self.in_map || (self.flips && self.flips_without_touch)) {
            let corner = layout.inside().max - Vec2::new(BUTTON, 3.0 * SPACING + CAPTION_HEIGHT);
            layout.place_buttons(corner, Vec2::X, &[MAP]);
        }
        layout.painted_by_world.push(MAP);
        if touch && !self.in_map {
            self.place_thumb(layout);
        }
        only_visible(&[
            (MAP, self.flips || self.in_map),
            (common::GUIDE, true),
            (FACE_CRYSTAL, self.twists && !self.in_map),
            (UNDO, self.undo),
        ])
    }

    /// Phrases keep off the middle of the picture, where the crystal is.
    fn phrase_zones(&self, layout: &HudLayout) -> (Rect, Option<Rect>) {
        if layout.is_upright() {
            (Rect::new(0.0, 0.4, 1.0, 1.0), None)
        } else if layout.is_short() {
            (Rect::new(0.2, 0.66, 0.8, 1.0), Some(Rect::new(0.62, 0.0, 1.0, 0.6)))
        } else {
            (Rect::new(0.15, 0.7, 0.85, 1.0), Some(Rect::new(0.15, 0.0, 0.85, 0.25)))
        }
    }
}

fn only_visible(actions: &[(Action, bool)]) -> Vec<Action> {
    actions.iter().filter(|(_, offered)| *offered).map(|&(action, _)| action).collect()
}
