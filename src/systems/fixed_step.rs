//! The fixed-step system: the body's movement in one world, and the boat's physics in the other.

use bevy::prelude::*;

use crate::resources::Play;

pub fn step_rules<W: Play>(mut world: ResMut<W>, mut events: MessageWriter<W::Event>) {
    events.write_batch(world.tick());
}
