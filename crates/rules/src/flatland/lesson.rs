//! The creature, and how far through the lesson it has come.

use glam::{Vec2, vec2};

use super::{Plane, room};

/// Room units a second.
const WALK_SPEED: f32 = 1.7;
/// Radians a second: slow enough to watch shapes change.
const TURN_SPEED: f32 = 0.62;
const LOOK_ABOUT_RADIANS: f32 = 1.3;
/// A longer step could carry the creature into the wall.
const MAX_STEP_SECONDS: f32 = 0.1;
/// How near the crystal must be, along the plane and out of it, to be touched.
const TOUCH_DISTANCE: Vec2 = vec2(1.0, 0.38);

/// Both run from −1 to 1. `walk` goes to the creature's right, and `turn` swings that side toward
/// ana.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub walk: f32,
    pub turn: f32,
}

/// What the player is asked to do. The lesson never goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Walk,
    Turn,
    GoRound,
    Reach,
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flatland {
    plane: Plane,
    stage: Stage,
    /// Turns in both directions add to this.
    radians_turned: f32,
    facing: f32,
    pace: f32,
}

impl Default for Flatland {
    fn default() -> Self {
        let plane = Plane { through: room::START, along: Vec2::X };
        Self { plane, stage: Stage::Walk, radians_turned: 0.0, facing: 1.0, pace: 0.0 }
    }
}

impl Flatland {
    /// `dt` is in seconds.
    pub fn step(&mut self, input: Input, dt: f32) {
        let [walk, turn, dt] =
            [input.walk, input.turn, dt].map(|x| if x.is_nan() { 0.0 } else { x.clamp(-1.0, 1.0) });
        let dt = dt.clamp(0.0, MAX_STEP_SECONDS);
        if self.can_turn() {
            let angle = turn * TURN_SPEED * dt;
            self.plane.along = Vec2::from_angle(angle).rotate(self.plane.along).normalize();
            self.radians_turned += angle.abs();
        }
        let stride = self.plane.along * walk * WALK_SPEED * dt;
        self.plane.through = room::nearest_clear_place(self.plane.through + stride);
        self.pace = walk.abs();
        if walk != 0.0 {
            self.facing = walk.signum();
        }
        self.stage = self.stage.max(self.stage_reached());
    }

    /// The latest stage whose condition holds, so a player who runs ahead skips the earlier stages.
    fn stage_reached(&self) -> Stage {
        let place = self.plane.through;
        if self.offset_to(room::CRYSTAL).abs().cmplt(TOUCH_DISTANCE).all() {
            Stage::Done
        } else if room::is_past_wall(place) {
            Stage::Reach
        } else if self.radians_turned > LOOK_ABOUT_RADIANS {
            Stage::GoRound
        } else if room::is_at_wall(place) {
            Stage::Turn
        } else {
            Stage::Walk
        }
    }

    /// The vector from the creature to a place, as (along, ana).
    fn offset_to(&self, place: Vec2) -> Vec2 {
        let way = place - self.plane.through;
        vec2(way.dot(self.plane.along), way.dot(self.plane.ana()))
    }

    /// The one control to hold next. Obeying it finishes the lesson from anywhere.
    pub fn hint(&self) -> Input {
        match self.stage {
            Stage::Walk => Input { walk: 1.0, turn: 0.0 },
            Stage::Turn => Input { walk: 0.0, turn: 1.0 },
            Stage::GoRound | Stage::Reach => {
                let way = self.offset_to(room::route(self.plane.through)[0]);
                // A distant place needs only rough aim, which leaves time to let go of the turn.
                if way.y.abs() < 0.27 + 0.1 * way.x.abs() {
                    Input { walk: way.x.signum(), turn: 0.0 }
                } else {
                    Input { walk: 0.0, turn: (way.x * way.y).signum() }
                }
            }
            Stage::Done => Input::default(),
        }
    }

    /// The plane passes through the creature.
    pub fn plane(&self) -> Plane {
        self.plane
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Turning is held back until the wall has shown why it is needed.
    pub fn can_turn(&self) -> bool {
        self.stage > Stage::Walk
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    /// 1 if the creature last walked to its right, and −1 if to its left.
    pub fn facing(&self) -> f32 {
        self.facing
    }

    /// How hard it is walking, from 0 to 1.
    pub fn pace(&self) -> f32 {
        self.pace
    }
}
