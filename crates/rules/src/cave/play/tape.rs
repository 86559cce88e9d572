//! The record of a run.

use glam::{DQuat, DVec3, DVec4, I8Vec3};
use serde::{Deserialize, Serialize};

use super::{Facing, MAX_PITCH};
use crate::cave::{Terrain, UpName};

/// Full speed, in a tape's units. Rounding a walk to them bends it by well under a degree.
const WALK_PARTS: f64 = 64.0;
/// Ticks from one recorded view to the next.
const VIEW_TICKS: usize = 12;

/// All that the body is given in one tick. It does not depend on the facing, and is in whole
/// numbers, so that it replays exactly on every platform.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TickInput {
    /// Along the axes of [`Orientation::with_up`](crate::cave::Orientation::with_up).
    pub walk: I8Vec3,
    pub command: Option<TapeCommand>,
}

impl TickInput {
    pub fn new(walk: DVec3, command: Option<TapeCommand>) -> Self {
        let walk = if walk.is_finite() { walk.clamp_length_max(1.0) } else { DVec3::ZERO };
        Self { walk: (walk * WALK_PARTS).round().as_i8vec3(), command }
    }

    /// As a share of full speed.
    pub fn walk(self) -> DVec3 {
        self.walk.as_dvec3() / WALK_PARTS
    }
}

/// The commands that move the body, and so must be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum TapeCommand {
    Flip { up: UpName },
    Undo,
}

/// A facing, to about a degree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RecordedFacing {
    up: UpName,
    rotation: [i8; 4],
    pitch: i8,
}

impl From<Facing> for RecordedFacing {
    fn from(Facing { up, rotation, pitch }: Facing) -> Self {
        let byte = |share: f64| (share * 127.0).round() as i8;
        Self {
            up: up.name,
            rotation: rotation.to_array().map(byte),
            pitch: byte(pitch / MAX_PITCH),
        }
    }
}

impl RecordedFacing {
    /// None if the cave has no such up.
    fn in_cave(self, terrain: &Terrain) -> Option<Facing> {
        let Self { up, rotation, pitch } = self;
        let rotation =
            DQuat::from_vec4(DVec4::from(rotation.map(f64::from)).normalize_or(DVec4::W));
        let pitch = (f64::from(pitch) / 127.0).max(-1.0) * MAX_PITCH;
        Some(Facing { up: terrain.up_named(up)?, rotation, pitch })
    }
}

/// Every tick's input, laid out to compress well. The facing is also recorded a few times a second,
/// but only for watching. Stored replays depend on the order and types of these fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tape {
    /// For each axis, how the walk changed at each tick.
    walk_changes: [Vec<i8>; 3],
    /// With their ticks, in order.
    commands: Vec<(u32, TapeCommand)>,
    views: Vec<RecordedFacing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TapeError {
    #[error("the recording's tracks are of different lengths")]
    Uneven,
    #[error("the recording's flips are out of order")]
    Disordered,
}

impl Tape {
    pub fn ticks(&self) -> u32 {
        self.walk_changes[0].len() as u32
    }

    pub(super) fn check(&self) -> Result<(), TapeError> {
        let ticks = self.ticks() as usize;
        if self.walk_changes.iter().any(|track| track.len() != ticks)
            || self.views.len() != ticks.div_ceil(VIEW_TICKS)
        {
            return Err(TapeError::Uneven);
        }
        let times = self.commands.iter().map(|&(tick, _)| tick).chain([self.ticks()]);
        times.is_sorted_by(|a, b| a < b).then_some(()).ok_or(TapeError::Disordered)
    }

    /// Adds a tick. `last` is the input of the tick before.
    pub(super) fn record(&mut self, last: TickInput, input: TickInput, facing: Facing) {
        let tick = self.ticks();
        if (tick as usize).is_multiple_of(VIEW_TICKS) {
            self.views.push(facing.into());
        }
        self.commands.extend(input.command.map(|command| (tick, command)));
        let change = input.walk.wrapping_sub(last.walk).to_array();
        for (track, change) in self.walk_changes.iter_mut().zip(change) {
            track.push(change);
        }
    }

    /// The input of `tick`, given that of the tick before, on a tape that has passed its check.
    pub(super) fn input(&self, last: TickInput, tick: u32) -> TickInput {
        let change = self.walk_changes.each_ref().map(|track| track[tick as usize]);
        let found = self.commands.binary_search_by_key(&tick, |&(tick, _)| tick);
        let command = found.ok().map(|index| self.commands[index].1);
        TickInput { walk: last.walk.wrapping_add(change.into()), command }
    }

    /// The first view after `tick`, and how many ticks away it is.
    pub(super) fn view_after(&self, terrain: &Terrain, tick: u32) -> Option<(Facing, u32)> {
        let (index, since) = (tick as usize / VIEW_TICKS, tick as usize % VIEW_TICKS);
        Some((self.views.get(index + 1)?.in_cave(terrain)?, (VIEW_TICKS - since) as u32))
    }
}
