//! Where each part of the HUD lies. Fingers are tested against it, and the HUD is painted on it.

use bevy::prelude::*;

use crate::{
    resources::{Action, common},
    ui::theme,
};

/// Points. A button's side, which is never under 44 pixels, since touch never zooms out.
pub const BUTTON: f32 = 46.0;
/// Points between parts.
pub const PART_GAP: f32 = 4.0;
/// Points across the stick.
pub const STICK: f32 = 112.0;
const STATUS: Vec2 = Vec2::new(214.0, 58.0);

/// The most room that phrases have use for. A longer line is hard to read at a glance.
pub const PHRASE_ROOM: Vec2 = Vec2::new(560.0, 120.0);
/// Points. A screen lower than this has no room for phrases both above and below its middle.
const SHORT_SCREEN: f32 = 480.0;

/// Where the keys shown in this frame's phrases lie. Each works as a button.
#[derive(Resource, Default)]
pub struct ChipTargets(pub Vec<(Action, Rect)>);

/// Where a world puts its own parts of the HUD.
pub trait HudPlan {
    /// Adds panels, and controls for fingers if there is `touch`. Gives the buttons that follow the
    /// pause button, from the top right corner.
    fn place(&self, layout: &mut HudLayout, touch: bool) -> Vec<Action>;
    /// Where prompts may lie, and remarks if they have a zone of their own, in shares of the screen.
    /// The zones should keep off whatever the player must see.
    fn phrase_zones(&self, layout: &HudLayout) -> (Rect, Option<Rect>);
}

/// The plan while the player only watches: all that they can do is pause.
#[derive(Resource)]
pub struct SpectatorPlan;

impl HudPlan for SpectatorPlan {
    fn place(&self, _: &mut HudLayout, _: bool) -> Vec<Action> {
        Vec::new()
    }

    fn phrase_zones(&self, _: &HudLayout) -> (Rect, Option<Rect>) {
        (Rect::new(0.0, 0.7, 1.0, 1.0), None)
    }
}

/// The name of a part that a world paints for itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel(pub &'static str);

#[derive(Clone, Copy, Debug, Deref)]
pub struct Stick {
    #[deref]
    pub at: Rect,
    /// Left, right, down and up.
    pub actions: [Action; 4],
    /// Whether up and down are marked as ana and kata.
    pub steers_in_w: bool,
}

/// In points, from the top left. A point is `zoom` logical pixels.
#[derive(Resource, Clone, Debug, Default)]
pub struct HudLayout {
    pub zoom: f32,
    pub screen: Rect,
    pub status: Rect,
    pub panels: Vec<(Panel, Rect)>,
    pub lever: Option<Rect>,
    pub stick: Option<Stick>,
    pub buttons: Vec<(Action, Rect)>,
    /// The buttons that their world paints for itself.
    pub painted_by_world: Vec<Action>,
    /// Where a prompt may lie, and where a remark may. If the two are the same, they share it.
    pub prompts: Rect,
    pub remarks: Rect,
}

impl HudLayout {
    /// `window` is in logical pixels.
    pub fn new(window: Vec2, scale: f32, touch: bool, plan: &dyn HudPlan) -> Self {
        let window = window.max(Vec2::ONE);
        let natural = (window / Vec2::new(1100.0, 720.0)).min_element().max(1.0);
        let most = (window.min_element() / 340.0).min(window.max_element() / 600.0);
        let zoom = (natural * scale).min(most).max(if touch { 1.0 } else { 0.5 });
        let screen = Rect::from_corners(Vec2::ZERO, window / zoom);
        let mut layout = Self { zoom, screen, ..default() };
        let inside = layout.inside();
        layout.status = sized(inside.min, STATUS);
        let corner = [vec![common::PAUSE], plan.place(&mut layout, touch)].concat();
        if touch {
            let way = if layout.is_upright() { Vec2::Y } else { Vec2::NEG_X };
            layout.place_buttons(Vec2::new(inside.max.x - BUTTON, inside.min.y), way, &corner);
        }
        layout.place_phrases(plan.phrase_zones(&layout));
        layout
    }

    /// The screen, less its margin.
    pub fn inside(&self) -> Rect {
        self.screen.inflate(-theme::MARGIN)
    }

    pub fn panel(&self, panel: Panel) -> Option<Rect> {
        self.panels.iter().find(|(placed, _)| *placed == panel).map(|&(_, at)| at)
    }

    /// Everything that has a place of its own.
    pub fn parts(&self) -> impl Iterator<Item = Rect> {
        let panels = self.panels.iter().map(|&(_, at)| at);
        let controls = self.lever.into_iter().chain(self.stick.map(|stick| stick.at));
        let buttons = self.buttons.iter().map(|&(_, at)| at);
        [self.status].into_iter().chain(panels).chain(controls).chain(buttons)
    }

    /// The stretch of the lever along which its knob runs.
    pub fn lever_track(&self) -> Option<Rect> {
        self.lever
            .map(|lever| Rect::from_corners(lever.min + Vec2::Y * 34.0, lever.max - Vec2::Y * 18.0))
    }

    pub fn is_small(&self) -> bool {
        self.is_upright() || self.is_short()
    }

    pub fn is_short(&self) -> bool {
        self.screen.height() < SHORT_SCREEN
    }

    pub fn is_upright(&self) -> bool {
        self.screen.width() < 680.0 && self.screen.height() > SHORT_SCREEN
    }

    /// In the bottom left corner, with a row of buttons `above` it.
    pub fn place_stick(&mut self, actions: [Action; 4], steers_in_w: bool, above: &[Action]) {
        let inside = self.inside();
        let at = sized(Vec2::new(inside.min.x, inside.max.y - STICK), Vec2::splat(STICK));
        self.place_buttons(at.min - Vec2::Y * (BUTTON + 2.0 * PART_GAP), Vec2::X, above);
        self.stick = Some(Stick { at, actions, steers_in_w });
    }

    /// In a line along `way`. `first` is the first button's top left corner.
    pub fn place_buttons(&mut self, first: Vec2, way: Vec2, actions: &[Action]) {
        let place =
            |index| sized(first + way * (BUTTON + PART_GAP) * index as f32, Vec2::splat(BUTTON));
        self.buttons
            .extend(actions.iter().enumerate().map(|(index, &action)| (action, place(index))));
    }

    fn place_phrases(&mut self, (prompts, remarks): (Rect, Option<Rect>)) {
        let (size, inside) = (self.screen.size(), self.inside());
        let zone = |shares: Rect| {
            Rect::from_corners(shares.min * size, shares.max * size).intersect(inside)
        };
        let mut taken: Vec<_> = self.parts().map(|part| part.inflate(PART_GAP)).collect();
        self.prompts = clear_of(&taken, zone(prompts));
        taken.push(self.prompts.inflate(PART_GAP));
        self.remarks = remarks.map_or(self.prompts, |remarks| clear_of(&taken, zone(remarks)));
    }
}

/// The most useful piece of `zone` that none of `parts` reaches into.
fn clear_of(parts: &[Rect], zone: Rect) -> Rect {
    let Some(part) = parts.iter().find(|part| !zone.intersect(**part).is_empty()) else {
        return zone;
    };
    let Rect { min, max } = zone;
    let sides = [
        Rect { min: min.with_x(part.max.x), max },
        Rect { min: min.with_y(part.max.y), max },
        Rect { min, max: max.with_x(part.min.x) },
        Rect { min, max: max.with_y(part.min.y) },
    ];
    // Width counts twice, since narrow lines waste their ends.
    let worth = |piece: &Rect| {
        piece.width().min(PHRASE_ROOM.x) * piece.size().min(PHRASE_ROOM).element_product()
    };
    let pieces =
        sides.into_iter().filter(|side| !side.is_empty()).map(|side| clear_of(parts, side));
    pieces.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(Rect { min, max: min })
}

pub fn sized(min: Vec2, size: Vec2) -> Rect {
    Rect::from_corners(min, min + size)
}
