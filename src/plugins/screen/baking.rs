//! Bakes scenery a little each frame, and begins a level once it has a picture.

use std::time::Duration;

use bevy::{ecs::component::Mutable, platform::time::Instant, prelude::*};
use rules::level::World;
use scenery::Texels;

use super::picture::{LevelDefs, Picture, ShadersCompiling};
use crate::{
    plugins::levels::{MAX_FRAME_WORK, Session},
    systems::Step,
};

/// Work in one frame while the player plays.
const WORK_IN_PLAY: Duration = Duration::from_millis(3);
/// How often an unfinished bake is uploaded.
const UPLOAD_EVERY: Duration = Duration::from_millis(400);

/// A world's scenery, as a resource.
pub trait Bake: Resource<Mutability = Mutable> {
    const WORLD: World;

    /// Does a little of the work. Says whether there is more.
    fn refine(&mut self) -> bool;
    /// Whether enough is baked for a first picture.
    fn is_drawable(&self) -> bool;
    /// The textures that have changed, each with its slot.
    fn take_texels(&mut self) -> Vec<(usize, Texels)>;

    fn defs(&self) -> LevelDefs {
        &[]
    }
}

#[derive(Resource, Default)]
pub struct Baking {
    /// Whether any scenery is still being baked.
    pub unfinished: bool,
    /// When this frame's baking began.
    began: Option<Instant>,
    uploaded: Option<Instant>,
    /// The defs of the last level shown, and the frames drawn with them.
    defs: LevelDefs,
    frames_drawn: u8,
}

/// The scenery of the world that is up comes first. Another world's is baked in the time left over.
pub fn add_scenery<S: Bake>(app: &mut App) {
    let is_up =
        |session: Option<Res<Session>>| session.is_some_and(|it| it.level.world() == S::WORLD);
    let baking = (
        bake_shown::<S>.in_set(BakeShown).run_if(is_up),
        bake_ahead::<S>.after(BakeShown).run_if(not(is_up)),
    );
    app.add_systems(Update, baking.in_set(Step::Bake).run_if(resource_exists::<S>));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct BakeShown;

fn bake_shown<S: Bake>(
    mut scenery: ResMut<S>,
    compiling: Res<ShadersCompiling>,
    mut session: ResMut<Session>,
    mut picture: ResMut<Picture>,
    mut baking: ResMut<Baking>,
) {
    let began = *baking.began.insert(Instant::now());
    let mut more = true;
    while more
        && began.elapsed() < if scenery.is_drawable() { WORK_IN_PLAY } else { MAX_FRAME_WORK }
    {
        more = scenery.refine();
    }
    baking.unfinished = more;
    if !scenery.is_drawable() {
        return;
    }
    if !session.begun || !more || baking.uploaded.is_none_or(|at| at.elapsed() > UPLOAD_EVERY) {
        baking.uploaded = Some(began);
        picture.upload(S::WORLD, scenery.take_texels());
    }
    if std::mem::replace(&mut baking.defs, scenery.defs()) != scenery.defs() {
        baking.frames_drawn = 0;
    }
    // The render world runs behind, so `compiling` is not yet true in the first few frames.
    baking.frames_drawn = baking.frames_drawn.saturating_add(1);
    if !session.begun && baking.frames_drawn > 3 && !compiling.get() {
        session.begun = true;
    }
}

fn bake_ahead<S: Bake>(mut scenery: ResMut<S>, mut baking: ResMut<Baking>) {
    let mut more = true;
    while more && baking.began.is_some_and(|began| began.elapsed() < WORK_IN_PLAY) {
        more = scenery.refine();
    }
    baking.unfinished |= more;
}
