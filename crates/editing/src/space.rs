//! How a world's axes are shown.

use rules::{level::World, space::Axis};
use scenery::colour::DIRECTION_COLOURS;

use crate::Tool;

#[derive(Debug, PartialEq)]
pub struct Space {
    /// Those along which things move, in the order of the world's files, with their names.
    pub axes: &'static [(Axis, &'static str)],
    pub tools: &'static [Tool],
    /// A slice lies this far past a whole coordinate.
    pub(crate) slice_inset: f32,
    /// What lies off the slice is drawn that far above or below it. The lake has the room for that.
    pub(crate) lifts_hidden: bool,
}

impl Space {
    pub fn of(world: World) -> &'static Self {
        use Tool::*;
        match world {
            World::Cave => &Self {
                axes: &[(Axis::X, "x"), (Axis::Y, "y"), (Axis::Z, "z"), (Axis::W, "w")],
                tools: &[
                    Pick, Rock, Air, Crystal, Start, Gate, Key, Socket, Pearl, Veil, Glass, Light,
                ],
                slice_inset: 0.5,
                lifts_hidden: false,
            },
            World::Lake => &Self {
                axes: &[(Axis::Z, "ahead"), (Axis::X, "right"), (Axis::W, "w")],
                tools: &[Pick, Buoy, Island, Start],
                slice_inset: 0.0,
                lifts_hidden: true,
            },
        }
    }

    pub fn name_of(&self, axis: Axis) -> &'static str {
        self.axes.iter().find(|it| it.0 == axis).map_or("", |it| it.1)
    }
}

/// sRGB. It is that of the axis's walls in play.
pub fn axis_colour(axis: Axis) -> u32 {
    DIRECTION_COLOURS[2 * axis.index()]
}
