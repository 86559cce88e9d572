//! The level editor, with no engine: what pointing and commands do to a level, its live proof, and the
//! marks that are drawn over its picture.
//!
//! Points of either world are (x, y, z, w) with +y up. On the lake that is (right, up, ahead, ana).
//! Places on the screen are in points from its top left corner.

mod camera;
mod cave;
mod course;
mod editable;
mod editor;
mod extent;
mod fields;
mod findings;
mod handles;
mod history;
mod marks;
mod part;
mod pointing;
mod projection;
mod prover;
mod space;
mod tool;

pub use camera::Camera;
pub use editable::blank;
pub use editor::{Command, Editor};
pub use extent::Extent;
pub use fields::{Fields, Numbers};
pub use findings::{Findings, Sketched, Verdict};
pub use handles::{Grip, Handle};
pub use marks::{Mark, Paint, ROOM_COLOUR, ROUTE_COLOUR, STANDING_COLOUR, TRAP_COLOUR};
pub use part::{Listed, Part};
pub use pointing::Surface;
pub use projection::Projection;
pub use space::{Space, axis_colour};
pub use tool::Tool;
