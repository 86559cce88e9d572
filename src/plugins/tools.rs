//! What a world gives to the command line.

use std::{any::Any, fmt::Display};

use bevy::prelude::*;
use clap::{ArgMatches, Command};
use rules::{
    level::Built,
    replay::Outcome,
    space::{Lens, Slice},
};
use scenery::{Texels, Viewpoint};
use serde::Serialize;

use crate::{
    plugins::{levels::Link, save::SaveStore, screen::TracedFrame},
    resources::Action,
};

/// Each function is given levels and outcomes of its own world only.
pub struct Tools {
    /// With `true`, it also gives a solution.
    pub check: fn(&Built, bool) -> Finding,
    /// The fields of `replay --json`, other than the level's name.
    pub outcome_json: fn(Outcome) -> serde_json::Value,
    pub bake: fn(&Built) -> Box<dyn Baked>,
    /// Adds its own options to `shot`.
    pub shot_options: fn(Command) -> Command,
    pub autopilot: fn() -> Autopilot,
    /// Times what only this world makes a player wait for, given its levels and a seed.
    pub own_waits: fn(&[Built], u64, &mut SaveStore) -> Vec<WaitTimes>,
}

/// What `check` has found out about a level.
pub struct Finding {
    pub text: String,
    pub json: String,
    /// Why it cannot be won, and each of its claims that is false.
    pub faults: Vec<String>,
}

impl Finding {
    pub fn new(found: &(impl Serialize + Display), faults: &[impl Display]) -> Self {
        let json = serde_json::to_string(found).expect("a finding is plain data");
        Self {
            text: found.to_string(),
            json,
            faults: faults.iter().map(ToString::to_string).collect(),
        }
    }
}

/// A level with its scenery wholly baked.
pub trait Baked: Any {
    fn take_texels(&mut self) -> Vec<(usize, Texels)>;
    /// From seeded random places and facings, with the aids that players have by default. `swing`
    /// is 1 for the level view.
    fn random_frames(&self, size: UVec2, seed: u64, count: u64, swing: f32) -> Vec<TracedFrame>;
    /// The same for its map, if it has one.
    fn map_frames(&mut self, _size: UVec2, _count: u64) -> Vec<TracedFrame> {
        Vec::new()
    }
    /// The same level with air for its pieces, if it has any. It gives the same views.
    fn without_pieces(&self) -> Option<Box<dyn Baked>> {
        None
    }
    /// The same shape in the cubic lattice, with no pieces, if it has another. It gives the same views.
    fn in_cubes(&self) -> Option<Box<dyn Baked>> {
        None
    }
    /// `options` holds those of [`Tools::shot_options`].
    fn shot(&mut self, view: &ShotView, options: &ArgMatches) -> Result<TracedFrame, String>;
}

/// The options of `shot` that every world heeds. Angles are in radians.
pub struct ShotView {
    pub size: UVec2,
    pub seconds: f32,
    pub turn: f32,
    pub pitch: f32,
    /// 1 for the level view, and otherwise 0.
    pub swing: f32,
    pub link: Link,
}

/// With the default lens.
pub fn viewpoint(slice: Slice, size: UVec2, time: f32, swing: f32) -> Viewpoint {
    Viewpoint {
        slice,
        lens: Lens::new(Lens::DEFAULT_FOV_DEGREES, size.as_vec2()),
        size,
        time,
        swing,
    }
}

pub fn parse_within(text: &str, least: f32, most: f32) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or(format!("expected a number from {least} to {most}"))
}

pub fn parse_degrees(text: &str) -> Result<f32, String> {
    parse_within(text, -360.0, 360.0)
}

/// Looks at the game, and says how far to hold each action in the next frame so as to make par.
pub type Autopilot = Box<dyn FnMut(&World) -> Vec<(Action, f32)>>;

/// The two of a stick's four actions (left, right, down, up) that lean it to `stick`.
pub fn leaning([left, right, down, up]: [Action; 4], stick: Vec2) -> Vec<(Action, f32)> {
    vec![
        (if stick.x < 0.0 { left } else { right }, stick.x.abs()),
        (if stick.y < 0.0 { down } else { up }, stick.y.abs()),
    ]
}

/// One line of `bench --waits`.
pub struct WaitTimes {
    pub what: &'static str,
    pub of: String,
    pub milliseconds: Vec<f64>,
}
