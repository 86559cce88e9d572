//! What the editor needs of a world's level file.

use std::ops::RangeInclusive;

use glam::DVec4;
use rules::{
    level::{Level, World},
    space::Direction,
};

use crate::{
    Extent, Fields, Listed, Part, Sketched, Tool, cave, course, part::PartList, pointing::Stroke,
};

/// Each function is given only parts that the level has.
pub(crate) trait Editable {
    /// The box round all that is worth showing.
    fn bounds(&self) -> Extent;
    fn parts(&self) -> Vec<Listed>;
    /// The list that holds a part, and how long that may be. The start is in none.
    fn list_of(&mut self, part: Part) -> Option<(&mut dyn PartList, RangeInclusive<usize>)>;
    fn shift(&mut self, part: Part, by: DVec4);
    /// Moves one side of a part outward.
    fn stretch(&mut self, part: Part, side: Direction, by: f64);
    /// Makes what `tool` makes, or says why it cannot.
    fn place(&mut self, tool: Tool, stroke: &Stroke, sketched: &Sketched) -> Result<Part, String>;
    fn part_fields(&mut self, part: Part, sketched: Option<&Sketched>, fields: &mut dyn Fields);
    fn level_fields(&mut self, fields: &mut dyn Fields);
    /// Brings it back within its limits after a change to `picked`, whose extent was `before`. If it
    /// `may_shift`, that may move everything, and it says by how much.
    fn tidy(&mut self, picked: Option<Part>, before: Option<Extent>, may_shift: bool) -> DVec4;
    /// Removes the claims that an edit would make false.
    fn forget_claims(&mut self);
    /// Removes the name, the line and the hints, which no proof or picture depends on.
    fn forget_words(&mut self);
}

pub(crate) fn editable(level: &Level) -> &dyn Editable {
    match level {
        Level::Cave(file) => file,
        Level::Course(file) => file,
    }
}

pub(crate) fn editable_mut(level: &mut Level) -> &mut dyn Editable {
    match level {
        Level::Cave(file) => file,
        Level::Course(file) => file,
    }
}

/// An empty room, or open water with one buoy.
pub fn blank(world: World) -> Level {
    match world {
        World::Cave => Level::Cave(cave::empty_room()),
        World::Lake => Level::Course(course::open_water()),
    }
}

/// Says so if a list of `what` has no room for another.
pub(crate) fn check_room(what: &str, count: usize, limit: usize) -> Result<(), String> {
    (count < limit).then_some(()).ok_or(format!("A level can have at most {limit} {what}."))
}
