//! Where each part of the HUD lies. Fingers are tested against it, and the HUD is painted on it.

use bevy::prelude::*;
use rules::level::World;

use super::Action;

/// Points. A button's side, which is never under 44 pixels, since touch never zooms out.
const BUTTON: f32 = 46.0;
const GAP: f32 = 4.0;
const MARGIN: f32 = 12.0;
const CAPTION: f32 = 20.0;
const STICK: f32 = 112.0;
const STATUS: Vec2 = Vec2::new(214.0, 58.0);
const COMPASS: Vec2 = Vec2::new(214.0, 84.0);
const SMALL_COMPASS: Vec2 = Vec2::new(182.0, 54.0);
const LEVER: Vec2 = Vec2::new(52.0, 170.0);

/// The most room that phrases have use for. A longer line is hard to read at a glance.
pub const PHRASE_ROOM: Vec2 = Vec2::new(560.0, 120.0);
/// Points. A screen lower than this has no room for phrases both above and below its middle.
const SHORT: f32 = 480.0;

/// Where the keys shown in this frame's phrases lie. Each works as a button.
#[derive(Resource, Default)]
pub struct ChipTargets(pub Vec<(Action, Rect)>);

/// Controls that stay off the screen until they are of use.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Offered {
    /// Twisting, squaring up, facing the crystal and the level view.
    pub twists: bool,
    pub flips: bool,
    /// Sidesteps in w.
    pub sidesteps: bool,
    pub undo: bool,
}

/// In points, from the top left. A point is `zoom` logical pixels.
#[derive(Resource, Clone, Debug, Default)]
pub struct HudLayout {
    pub zoom: f32,
    pub screen: Rect,
    pub status: Rect,
    pub compass: Option<Rect>,
    /// Over the six flips' buttons.
    pub flip_caption: Option<Rect>,
    pub gauge: Option<Rect>,
    pub lever: Option<Rect>,
    pub stick: Option<Rect>,
    pub buttons: Vec<(Action, Rect)>,
    /// Where a prompt may lie, and where a remark may. If the two are the same, they share it.
    pub prompts: Rect,
    pub remarks: Rect,
}

impl HudLayout {
    /// `window` is in logical pixels. With no `world` in the player's hands, only pausing is left.
    pub fn new(
        window: Vec2,
        scale: f32,
        touch: bool,
        world: Option<World>,
        offered: Offered,
    ) -> Self {
        let window = window.max(Vec2::ONE);
        let natural = (window / Vec2::new(1100.0, 720.0)).min_element().max(1.0);
        let most = (window.min_element() / 340.0).min(window.max_element() / 600.0);
        let zoom = (natural * scale).min(most).max(if touch { 1.0 } else { 0.5 });
        let screen = Rect::from_corners(Vec2::ZERO, window / zoom);
        let inside = screen.inflate(-MARGIN);
        let mut layout = Self { zoom, screen, status: sized(inside.min, STATUS), ..default() };
        let mut corner = vec![Action::Pause];
        match world {
            Some(World::Cave) => layout.place_cave(inside, touch, offered, &mut corner),
            Some(World::Lake) => layout.place_lake(inside, touch, &mut corner),
            None => {}
        }
        if touch {
            let way = if layout.is_upright() { Vec2::Y } else { Vec2::NEG_X };
            layout.line(Vec2::new(inside.max.x - BUTTON, inside.min.y), way, &corner);
        }
        layout.place_phrases(inside, world);
        layout
    }

    /// Everything that has a place of its own.
    pub fn parts(&self) -> impl Iterator<Item = Rect> {
        let fixed = [
            Some(self.status),
            self.compass,
            self.flip_caption,
            self.gauge,
            self.lever,
            self.stick,
        ];
        fixed.into_iter().flatten().chain(self.buttons.iter().map(|&(_, rect)| rect))
    }

    /// The stretch of the lever along which its knob runs.
    pub fn lever_track(&self) -> Option<Rect> {
        self.lever
            .map(|lever| Rect::from_corners(lever.min + Vec2::Y * 34.0, lever.max - Vec2::Y * 18.0))
    }

    pub fn is_small(&self) -> bool {
        self.is_upright() || self.is_short()
    }

    fn is_short(&self) -> bool {
        self.screen.height() < SHORT
    }

    fn is_upright(&self) -> bool {
        self.screen.width() < 680.0 && self.screen.height() > SHORT
    }

    fn place_cave(
        &mut self,
        inside: Rect,
        touch: bool,
        offered: Offered,
        corner: &mut Vec<Action>,
    ) {
        use Action::*;
        let pitch = BUTTON + GAP;
        let mut row = inside.max - Vec2::new(3.0 * pitch - GAP, BUTTON);
        if touch && offered.twists {
            self.line(row, Vec2::X, &[TwistLeft, SquareUp, TwistRight]);
            row.y -= pitch + GAP;
        }
        if offered.flips {
            self.line(row, Vec2::X, &[FlipLeft, FlipBehind, FlipRight]);
            self.line(row - Vec2::Y * pitch, Vec2::X, &[FlipKata, FlipAhead, FlipAna]);
            self.flip_caption = Some(sized(
                row - Vec2::Y * (pitch + CAPTION + GAP),
                Vec2::new(3.0 * pitch - GAP, CAPTION),
            ));
        }
        let size = if self.is_small() { SMALL_COMPASS } else { COMPASS };
        let compass = match touch || self.is_upright() {
            true => inside.min + Vec2::Y * (STATUS.y + GAP),
            false => Vec2::new(inside.min.x, inside.max.y - size.y),
        };
        self.compass = Some(sized(compass, size));
        if touch {
            let above = [
                (LevelView, offered.twists),
                (StepKata, offered.sidesteps),
                (StepAna, offered.sidesteps),
            ];
            self.place_stick(inside, &only_offered(&above));
            corner.extend(only_offered(&[
                (Guide, true),
                (FaceCrystal, offered.twists),
                (Undo, offered.undo),
            ]));
        }
    }

    fn place_lake(&mut self, inside: Rect, touch: bool, corner: &mut Vec<Action>) {
        let between_controls = inside.width() - STICK - LEVER.x - 4.0 * GAP;
        let side = (inside.height() * 0.3).clamp(116.0, 170.0).min(between_controls.max(100.0));
        // On a short screen, a gauge in the middle would cover the boat.
        let left = match self.is_short() {
            true => inside.max.x - LEVER.x - 4.0 * GAP - side,
            false => inside.center().x - side / 2.0,
        };
        let left = left.max(inside.min.x + STICK + 2.0 * GAP);
        self.gauge = Some(sized(Vec2::new(left, inside.max.y - side), Vec2::splat(side)));
        self.lever = Some(sized(inside.max - LEVER, LEVER));
        if touch {
            self.place_stick(inside, &[Action::LevelView, Action::LookAstern]);
            corner.extend([Action::Guide, Action::NextBoat]);
        }
    }

    fn place_stick(&mut self, inside: Rect, above: &[Action]) {
        let stick = sized(Vec2::new(inside.min.x, inside.max.y - STICK), Vec2::splat(STICK));
        self.line(stick.min - Vec2::Y * (BUTTON + 2.0 * GAP), Vec2::X, above);
        self.stick = Some(stick);
    }

    /// Phrases keep off the middle of the picture, where the boat and its buoy are, or the crystal.
    fn place_phrases(&mut self, inside: Rect, world: Option<World>) {
        // From shares of the screen's width and height.
        let zone = |left: f32, top: f32, right: f32, bottom: f32| {
            let (size, shares) = (self.screen.size(), Rect::new(left, top, right, bottom));
            Rect::from_corners(shares.min * size, shares.max * size).intersect(inside)
        };
        let (upright, short) = (self.is_upright(), self.is_short());
        // Where remarks have no zone of their own, they share the prompts'.
        let (prompts, remarks) = match world {
            None => (zone(0.0, 0.7, 1.0, 1.0), None),
            Some(World::Cave) if upright => (zone(0.0, 0.4, 1.0, 1.0), None),
            Some(World::Cave) if short => {
                (zone(0.2, 0.66, 0.8, 1.0), Some(zone(0.62, 0.0, 1.0, 0.6)))
            }
            Some(World::Cave) => (zone(0.15, 0.7, 0.85, 1.0), Some(zone(0.15, 0.0, 0.85, 0.25))),
            _ if upright => (zone(0.0, 0.0, 1.0, 0.335), None),
            _ if short => (zone(0.2, 0.0, 0.8, 0.27), Some(zone(0.0, 0.0, 0.38, 0.6))),
            _ => (zone(0.15, 0.0, 0.85, 0.28), None),
        };
        let mut taken: Vec<_> = self.parts().map(|part| part.inflate(GAP)).collect();
        self.prompts = clear_of(&taken, prompts);
        taken.push(self.prompts.inflate(GAP));
        self.remarks = remarks.map_or(self.prompts, |remarks| clear_of(&taken, remarks));
    }

    fn line(&mut self, first: Vec2, way: Vec2, actions: &[Action]) {
        let place = |index| sized(first + way * (BUTTON + GAP) * index as f32, Vec2::splat(BUTTON));
        self.buttons
            .extend(actions.iter().enumerate().map(|(index, &action)| (action, place(index))));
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

fn sized(min: Vec2, size: Vec2) -> Rect {
    Rect::from_corners(min, min + size)
}

fn only_offered(actions: &[(Action, bool)]) -> Vec<Action> {
    actions.iter().filter(|(_, offered)| *offered).map(|&(action, _)| action).collect()
}
