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
const LEVER: Vec2 = Vec2::new(52.0, 170.0);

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
pub struct Layout {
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
    /// The band in which prompts and remarks may lie.
    pub phrases: Rect,
}

impl Layout {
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
            Some(World::Course) => layout.place_lake(inside, touch, &mut corner),
            None => {}
        }
        if touch {
            let way = if layout.is_upright() { Vec2::Y } else { Vec2::NEG_X };
            layout.line(Vec2::new(inside.max.x - BUTTON, inside.min.y), way, &corner);
        }
        layout.place_phrases(inside);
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

    fn is_upright(&self) -> bool {
        self.screen.width() < 680.0 && self.screen.height() > 480.0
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
        let beside_status = inside.width() > 2.0 * STATUS.x + 4.0 * pitch + 2.0 * GAP;
        let compass = match (touch || self.is_upright(), beside_status) {
            (false, _) => Vec2::new(inside.min.x, inside.max.y - COMPASS.y),
            (true, true) => inside.min + Vec2::X * (STATUS.x + GAP),
            (true, false) => inside.min + Vec2::Y * (STATUS.y + GAP),
        };
        self.compass = Some(sized(compass, COMPASS));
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
        let left = (inside.center().x - side / 2.0).max(inside.min.x + STICK + 2.0 * GAP);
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

    /// The band down the middle that nothing else reaches into.
    fn place_phrases(&mut self, inside: Rect) {
        let side = match inside.width() {
            _ if self.is_upright() => 0.0,
            ..760.0 => 3.0 * (BUTTON + GAP) + GAP,
            _ => STATUS.x + 2.0 * GAP,
        };
        let width = (inside.width() - 2.0 * side).clamp(100.0, 560.0);
        let mut band = Rect::from_center_size(inside.center(), Vec2::new(width, inside.height()));
        for part in
            self.parts().filter(move |part| !part.intersect(band).is_empty()).collect::<Vec<_>>()
        {
            if part.center().y < inside.center().y {
                band.min.y = band.min.y.max(part.max.y + 2.0 * GAP);
            } else {
                band.max.y = band.max.y.min(part.min.y - 2.0 * GAP);
            }
        }
        self.phrases = band;
    }

    fn line(&mut self, first: Vec2, way: Vec2, actions: &[Action]) {
        let place = |index| sized(first + way * (BUTTON + GAP) * index as f32, Vec2::splat(BUTTON));
        self.buttons
            .extend(actions.iter().enumerate().map(|(index, &action)| (action, place(index))));
    }
}

fn sized(min: Vec2, size: Vec2) -> Rect {
    Rect::from_corners(min, min + size)
}

fn only_offered(actions: &[(Action, bool)]) -> Vec<Action> {
    actions.iter().filter(|(_, offered)| *offered).map(|&(action, _)| action).collect()
}
