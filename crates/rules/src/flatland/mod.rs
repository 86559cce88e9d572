//! "How to see w": the game, one dimension down. A flat creature lives in an upright plane, which
//! it turns through a 3D room to get round a wall.
//!
//! Points in the room are (right, up, toward the viewer), and places on its floor are the first
//! and last of those. Nothing is scored or replayed here, so it is all `f32`.

mod lesson;
mod plane;
pub mod room;
mod solid;

pub use self::{
    lesson::{Flatland, Input, Stage},
    plane::Plane,
    solid::Solid,
};
