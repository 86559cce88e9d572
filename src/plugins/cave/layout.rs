//! Where the cave's panels and buttons lie. A button stays off the screen until it is of use.

use bevy::prelude::*;

use super::{
    aids, lessons,
    world::{CaveWorld, Help},
};
use crate::{
    plugins::{
        hud::{BUTTON, HudLayout, HudPlan, PART_GAP, Panel, sized},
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
}

pub fn choose_buttons(
    session: Res<Session>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    world: Res<CaveWorld>,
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
    };
}

impl HudPlan for VisibleButtons {
    fn place(&self, layout: &mut HudLayout, touch: bool) -> Vec<Action> {
        let inside = layout.inside();
        let size = if layout.is_small() { SMALL_COMPASS_SIZE } else { COMPASS_SIZE };
        let compass = match touch || layout.is_upright() {
            true => inside.min + Vec2::Y * (layout.status.height() + PART_GAP),
            false => Vec2::new(inside.min.x, inside.max.y - size.y),
        };
        layout.panels.push((COMPASS, sized(compass, size)));

        let spacing = BUTTON + PART_GAP;
        let width = 3.0 * spacing - PART_GAP;
        let mut row = inside.max - Vec2::new(width, BUTTON);
        if touch && self.twists {
            layout.place_buttons(row, Vec2::X, &[TWIST_LEFT, SQUARE_UP, TWIST_RIGHT]);
            row.y -= spacing + PART_GAP;
        }
        if self.flips && (touch || self.flips_without_touch) {
            layout.place_buttons(row, Vec2::X, &[FLIP_LEFT, FLIP_BEHIND, FLIP_RIGHT]);
            layout.place_buttons(
                row - Vec2::Y * spacing,
                Vec2::X,
                &[FLIP_KATA, FLIP_AHEAD, FLIP_ANA],
            );
            layout.painted_by_world = &FLIPS;
            let caption = row - Vec2::Y * (spacing + CAPTION_HEIGHT + PART_GAP);
            layout.panels.push((FLIP_CAPTION, sized(caption, Vec2::new(width, CAPTION_HEIGHT))));
        }
        if touch {
            let above = [
                (common::LEVEL_VIEW, self.twists),
                (STEP_KATA, self.sidesteps),
                (STEP_ANA, self.sidesteps),
            ];
            layout.place_stick(WALK, false, &only_visible(&above));
        }
        only_visible(&[(common::GUIDE, true), (FACE_CRYSTAL, self.twists), (UNDO, self.undo)])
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
