//! A course as it is written. Places are metres from the lake's middle, as (ahead, right, ana).

use serde::{Deserialize, Serialize};

use super::BoatKind;
use crate::level_text;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Course", deny_unknown_fields)]
pub struct CourseFile {
    pub name: String,
    /// One sentence for the player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<String>,
    pub boat: BoatKind,
    pub start: [f64; 3],
    /// Metres a second, at the start and after a capsize.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start_speed: Option<f64>,
    pub buoys: Vec<[f64; 3]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub islands: Vec<IslandFile>,
    /// Time of day, from 0 to 24.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hour: Option<f64>,
    /// A claim, in seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<f64>,
    /// A claim, out of 10.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IslandFile {
    pub at: [f64; 3],
    pub radius: f64,
    pub height: f64,
}

impl CourseFile {
    /// The text of a level file, with one buoy a line.
    pub fn to_ron(&self) -> String {
        level_text::write("Course", self)
    }
}
