//! How shared code reaches a world without knowing which it is.

use std::ops::Index;

use bevy::{ecs::component::Mutable, prelude::*};
use rules::{
    level::{Score, World},
    replay::Recording,
};

/// A world's state of play. The resource exists only while a level of that world is up.
pub trait Play: Resource<Mutability = Mutable> {
    const WORLD: World;
    /// Something that happened in a step of the rules.
    type Event: Message;

    /// Steps the rules once, with the latest intent.
    fn tick(&mut self) -> Vec<Self::Event>;
    /// The run's score and its recording, if `event` ended it.
    fn finish(&self, event: &Self::Event) -> Option<(Score, Recording)>;
}

/// The world whose level is up.
#[derive(Resource, Default)]
pub struct ActiveWorld(pub World);

/// A value for each world, in the order of [`World::ALL`].
#[derive(Resource)]
pub struct ByWorld<T>(pub [T; World::ALL.len()]);

impl<T> Index<World> for ByWorld<T> {
    type Output = T;

    fn index(&self, world: World) -> &T {
        &self.0[world as usize]
    }
}
