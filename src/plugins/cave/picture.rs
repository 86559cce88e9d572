//! The cave's material and scenery, and the view that is handed to them each frame.

use bevy::prelude::*;
use rules::{
    cave::{Event, Flip},
    level::World,
};
use scenery::{
    Texels,
    cave::{Overlay, Scenery, Uniforms},
};

use super::{
    aids,
    guide::GuideHints,
    layout::VisibleButtons,
    world::{CaveEvent, CaveWorld, felt_up},
};
use crate::{
    plugins::{
        levels::Session,
        screen::{Bake, Picture, Viewing, define_tracer},
    },
    resources::Settings,
};

use crate::plugins::screen::ShaderVariant;

/// On landing the eye sinks this many voxels for each voxel a second of speed.
const DIP_PER_SPEED: f32 = 0.03;
/// Voxels. The body's own box is air, so the eye cannot sink into rock.
const DEEPEST_DIP: f32 = 0.6;
/// Seconds from landing to the bottom of the dip.
const DIP_TIME: f32 = 0.07;
/// With reduced motion the picture fades out in this share of a flip, before the turn begins.
const FADE_OUT_SHARE: f32 = 0.2;
/// Seconds that the picture then takes to come back.
const FADE_IN_TIME: f32 = 0.15;

define_tracer!(CaveMaterial, World::Cave, Uniforms, "cave/main.wgsl", R32Uint, "u_int");

/// The baked scenery, which a restart keeps.
#[derive(Resource, Deref)]
pub struct CaveScenery(pub Scenery);

impl Bake for CaveScenery {
    const WORLD: World = World::Cave;

    fn refine(&mut self) -> bool {
        self.0.refine()
    }

    fn is_drawable(&self) -> bool {
        self.0.is_drawable()
    }

    fn take_texels(&mut self) -> Vec<(usize, Texels)> {
        self.0.take_texels()
    }
}

/// Recent events whose animation may still be running. Times are on the view's clock.
#[derive(Resource, Default)]
pub struct EyeHistory {
    /// The last landing's time and speed.
    landing: Option<(f32, f32)>,
    flipping_at: Option<f32>,
    won_at: Option<f32>,
}

pub fn note_eye_history(
    mut events: MessageReader<CaveEvent>,
    world: Res<CaveWorld>,
    viewing: Res<Viewing>,
    mut history: ResMut<EyeHistory>,
) {
    let now = viewing.viewpoint.time;
    for CaveEvent(event) in events.read() {
        match *event {
            Event::Landed { speed } => history.landing = Some((now, speed)),
            Event::Won => history.won_at = Some(now),
            _ => {}
        }
    }
    if world.run().flip_progress().is_some() {
        history.flipping_at = Some(now);
    }
}

pub fn show_cave(
    world: Res<CaveWorld>,
    scenery: Res<CaveScenery>,
    history: Res<EyeHistory>,
    hints: Res<GuideHints>,
    settings: Res<Settings>,
    session: Res<Session>,
    offered: Res<VisibleButtons>,
    mut viewing: ResMut<Viewing>,
    mut picture: ResMut<Picture>,
) {
    let (run, now) = (world.run(), viewing.viewpoint.time);
    let mut slice = run.slice(viewing.between_ticks, viewing.viewpoint.swing);
    let up = felt_up(run, viewing.between_ticks);
    if settings.reduced_motion {
        picture.opacity *= match run.flip_progress() {
            Some(progress) => (1.0 - progress / FADE_OUT_SHARE).max(0.0),
            None => history.flipping_at.map_or(1.0, |then| ((now - then) / FADE_IN_TIME).min(1.0)),
        };
    } else if let Some((then, speed)) = history.landing.filter(|_| run.on_ground()) {
        let phase = (now - then) / DIP_TIME;
        slice.eye -= up * (speed * DIP_PER_SPEED).min(DEEPEST_DIP) * phase * (1.0 - phase).exp();
    }
    viewing.viewpoint.slice = slice;
    if !viewing.needs_tracing() || !scenery.is_drawable() {
        return;
    }

    let playing = session.is_player_driven() && !run.won();
    let flips =
        playing && settings.aids.has(aids::FLIP_MARKS) && offered.flips && session.par != Some(0);
    let landing = (flips && run.on_ground()).then(|| run.landing(Flip::Ahead)).flatten();
    let landing = landing.map(|landing| landing.stance);
    let overlay = Overlay {
        up,
        tint_walls: playing && settings.aids.has(aids::WALL_TINTS),
        show_flip_room: flips,
        wisp: hints.wisp,
        landing: landing.map(|stance| (stance.corner().as_vec4(), stance.far_corner().as_vec4())),
        seconds_since_win: history.won_at.map_or(0.0, |then| now - then),
        reduced_motion: settings.reduced_motion,
    };
    picture.draw(World::Cave, &scenery.uniforms(&viewing.viewpoint, &overlay));
}
