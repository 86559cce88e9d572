//! The cave's material and scenery, and the view that is handed to them each frame.

use std::convert::identity;

use bevy::prelude::*;
use rules::{cave::Event, level::World};
use scenery::{
    Texels,
    cave::{LitWall, Overlay, Scenery, Uniforms},
};

use super::{
    aids,
    flipping::{FlipAim, Previewed},
    guide::GuideHints,
    layout::VisibleButtons,
    map::CaveMap,
    raft::Raft,
    world::{CaveEvent, CaveWorld, feet_of, felt_up},
};
use crate::{
    plugins::{
        levels::Session,
        screen::{
            Bake, LevelDefs, Picture, ShaderBuild, ShaderVariant, Tracer, Viewing, define_tracer,
        },
    },
    resources::Settings,
};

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
/// How far a preview dissolves a gate that its flip would open.
const PREVIEWED_OPENING: f32 = 0.5;
/// How strongly a slanted lattice lights the wall in view, before its flip is held.
const AIMED_WALL: f32 = 0.3;

define_tracer!(CaveMaterial, World::Cave, Uniforms, "cave/main.wesl", identity, R32Uint, "u_int");
define_tracer!(MapMaterial, World::Cave, Uniforms, "cave/map.wesl", one_look, R32Uint, "u_int");

/// The map is the same at every quality, so it is compiled only once.
fn one_look(_: ShaderVariant) -> ShaderVariant {
    ShaderVariant::Decorated
}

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

    fn defs(&self) -> LevelDefs {
        self.0.shader_defs()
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
    visible: Res<VisibleButtons>,
    (aim, map, raft): (Res<FlipAim>, Res<CaveMap>, Res<Raft>),
    mut viewing: ResMut<Viewing>,
    mut picture: ResMut<Picture>,
) {
    let (run, now) = (world.run(), viewing.viewpoint.time);
    let mut slice = run.slice(viewing.between_ticks, viewing.viewpoint.swing);
    let up = felt_up(run, viewing.between_ticks);
    if map.lift().is_some() {
        // The camera does not turn with the body, or land with it.
    } else if settings.reduced_motion {
        picture.opacity *= match run.flip_progress() {
            Some(progress) => (1.0 - progress / FADE_OUT_SHARE).max(0.0),
            None => history.flipping_at.map_or(1.0, |then| ((now - then) / FADE_IN_TIME).min(1.0)),
        };
    } else if let Some((then, speed)) = history.landing.filter(|_| run.on_ground()) {
        let phase = (now - then) / DIP_TIME;
        slice.eye -= up * (speed * DIP_PER_SPEED).min(DEEPEST_DIP) * phase * (1.0 - phase).exp();
    }
    if let Some(lift) = map.lift() {
        let (bounds, lens) = (scenery.air_bounds(map.shown.frame), viewing.viewpoint.lens);
        slice = map.camera.slice(map.shown, bounds, lens, slice.eye, lift);
        viewing.viewpoint.swing = 0.0;
    }
    viewing.viewpoint.slice = slice;
    if !viewing.needs_tracing() || !scenery.is_drawable() {
        return;
    }

    let playing = session.is_player_driven() && !run.won();
    let flips = playing && visible.flips && session.par != Some(0);
    let (previewed, mut pieces) = (aim.previewed(run), run.shown_pieces(viewing.between_ticks));
    if let Some(previewed) = previewed {
        (pieces.ups[1], pieces.share) = (previewed.up, previewed.strength);
        for sign in previewed.flip.iter().flat_map(|flip| flip.landing.arrangement.open.iter()) {
            let opened = &mut pieces.opened[sign.index()];
            *opened = opened.max(PREVIEWED_OPENING * previewed.strength);
        }
    }
    // With so many walls at a slant, the one that a press would pick is always shown.
    let is_aiming = flips && !run.cave().lattice().is_cubic() && run.on_ground();
    let aimed = aim.in_view.filter(|_| is_aiming && settings.aids.has(aids::FLIP_MARKS));
    let aimed = aimed.map(|up| Previewed { up, flip: run.preview(up), strength: AIMED_WALL });
    let lit_wall = previewed.or(aimed).map(|Previewed { up, flip, strength }| LitWall {
        up: up.name,
        feet: flip.ok().map(|flip| feet_of(run.cave(), flip.landing)),
        strength: strength.max(aimed.map_or(0.0, |aimed| aimed.strength)),
    });
    let overlay = Overlay {
        up,
        tint_walls: playing && settings.aids.has(aids::WALL_TINTS),
        show_flip_room: flips && settings.aids.has(aids::FLIP_MARKS),
        label_walls: (flips || run.flips() > 0)
            && !run.won()
            && settings.aids.has(aids::WALL_GLYPHS),
        lit_wall,
        pieces: Some(pieces),
        raft: raft.shown(),
        slice_alone: map.is_alone,
        wisp: hints.wisp,
        seconds_since_win: history.won_at.map_or(0.0, |then| now - then),
        reduced_motion: settings.reduced_motion,
    };
    let view = &viewing.viewpoint;
    picture.frame = Some(match map.lift() {
        Some(_) => {
            let overlay =
                Overlay { up: map.shown.along(map.shown.axes.up), label_walls: true, ..overlay };
            MapMaterial::frame(&scenery.map_uniforms(view, &overlay, map.shown), scenery.defs())
        }
        None => CaveMaterial::frame(&scenery.uniforms(view, &overlay), scenery.defs()),
    });
}
