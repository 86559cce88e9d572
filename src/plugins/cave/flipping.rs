//! Asking for a flip. A tap flips at once; a hold previews the flip, and letting go makes it.

use bevy::prelude::*;
use rules::{
    cave::{Command, Facing, FlipPreview, Orientation, Refusal, Run, Voxel},
    space::{Direction, Slice},
};
use scenery::cave::{cast, cast_to};

use super::{
    actions, layout::VisibleButtons, map::CaveMap, piece_marks, piece_words, world::CaveWorld,
};
use crate::{
    plugins::input::Controls,
    resources::{Action, Device, Notices, Phrase, Settings},
};

/// Seconds after which a press is a hold.
const HOLD_TIME: f32 = 0.2;
/// Seconds for a preview to fade in.
const FADE_TIME: f32 = 0.15;
/// A wall whose direction has at least this cosine with forward is in view, and is not turned to.
const IN_VIEW: f64 = 0.75;
/// Radians of pitch above which the player means the ceiling, and not a wall's overhang.
const CEILING_PITCH: f64 = 1.0;
/// The rays that find the wall in view: radians right and up from the line of sight.
const PROBES: [[f32; 2]; 5] = [[0.0, 0.0], [-0.06, 0.0], [0.06, 0.0], [0.0, -0.06], [0.0, 0.06]];

#[derive(Resource, Default)]
pub struct FlipAim {
    /// The direction of the wall under the middle of the view.
    pub wall_in_view: Option<Direction>,
    /// No one flip leads there.
    pub looks_at_ceiling: bool,
    held: Option<HeldFlip>,
}

#[derive(Clone, Copy)]
struct HeldFlip {
    action: Action,
    wall: Direction,
    seconds: f32,
    /// How the player faced before the view turned to show the wall.
    facing_before: Option<Facing>,
}

/// A flip that is being previewed.
#[derive(Clone, Copy)]
pub struct Previewed {
    pub wall: Direction,
    pub flip: Result<FlipPreview, Refusal>,
    /// From 0 to 1, as it fades in.
    pub strength: f32,
}

impl FlipAim {
    pub fn previewed_wall(&self) -> Option<Direction> {
        self.held.filter(|held| held.is_previewed()).map(|held| held.wall)
    }

    /// The facing that names the flips. A preview that turns the view does not rename them.
    pub fn naming(&self, run: &Run) -> Orientation {
        self.held.and_then(|held| held.facing_before).unwrap_or(run.facing()).orientation()
    }

    pub fn previewed(&self, run: &Run) -> Option<Previewed> {
        let HeldFlip { wall, seconds, .. } = self.held.filter(|held| held.is_previewed())?;
        let strength = ((seconds - HOLD_TIME) / FADE_TIME).min(1.0);
        Some(Previewed { wall, flip: run.preview(wall), strength })
    }
}

impl HeldFlip {
    fn is_previewed(self) -> bool {
        self.seconds >= HOLD_TIME
    }

    /// A tap is named by how the player faces when it is obeyed, so that several can be queued.
    fn command(self) -> Command {
        match actions::flip_of(self.action) {
            Some(flip) if !self.is_previewed() => Command::Flip(flip),
            _ => Command::FlipOnto(self.wall),
        }
    }

    fn cancel(self, world: &mut CaveWorld, settings: &Settings) {
        if let Some(facing) = self.facing_before {
            world.turn_to(facing, settings.reduced_motion);
        }
    }
}

/// The wall that most of a few rays meet, or with none the wall most nearly ahead. The `last` choice
/// stays while any ray meets it, so that rough rock does not make it flicker.
fn wall_in_view(run: &Run, last: Option<Direction>) -> Direction {
    let Slice { eye, right, up, forward, .. } = run.slice(1.0, 0.0);
    let is_solid = |voxel: Voxel| voxel.is_solid(run.stance().up, run.state().arrangement.open);
    let meet = |ray| -cast_to(run.cave().grid(), eye, ray, is_solid).face;
    let met = PROBES.map(|[x, y]| meet(forward + right * x + up * y));
    let walls = Vec::from_iter(met.into_iter().filter(|wall| wall.axis != run.up().axis));
    let count = |wall: &Direction| walls.iter().filter(|other| *other == wall).count();
    let commonest = walls.iter().copied().rev().max_by_key(count);
    last.filter(|last| count(last) > 0).or(commonest).unwrap_or(run.facing().orientation().forward)
}

fn is_ceiling_in_view(run: &Run) -> bool {
    let Slice { eye, forward, .. } = run.slice(1.0, 0.0);
    run.facing().pitch() > CEILING_PITCH && cast(run.cave().grid(), eye, forward).face == -run.up()
}

/// Whether a pearl that can still fall is ahead. A preview then leaves the view on it.
fn watches_a_pearl(run: &Run) -> bool {
    let slice = run.slice(1.0, 0.0);
    let is_ahead = |at: Vec4| f64::from(slice.locate(at).normalize_or_zero().z) > IN_VIEW;
    piece_marks::of_pearls(run, 1.0, &slice).iter().any(|pearl| is_ahead(pearl.at))
}

/// Undo cancels a flip that is held, and otherwise undoes.
pub fn aim_flips(
    time: Res<Time>,
    controls: Controls,
    settings: Res<Settings>,
    visible: Res<VisibleButtons>,
    map: Res<CaveMap>,
    mut aim: ResMut<FlipAim>,
    mut world: ResMut<CaveWorld>,
) {
    let naming = aim.naming(world.run());
    let FlipAim { wall_in_view: in_view, looks_at_ceiling, held } = &mut *aim;
    // A stray click must not flip a newcomer who has not met flips.
    *in_view = (visible.flips && !map.is_open).then(|| wall_in_view(world.run(), *in_view));
    *looks_at_ceiling = in_view.is_some() && is_ceiling_in_view(world.run());
    for &action in controls.presses() {
        let named = actions::flip_of(action).map(|it| naming.wall(it));
        if let Some(wall) = named.or(in_view.filter(|_| action == actions::FLIP_LOOKED)) {
            // A second flip takes over a preview that is still held. Any other is made first.
            let taken_over = held.take_if(|it| it.is_previewed() && controls.is_down(it.action));
            world.commands.extend(held.take().map(HeldFlip::command));
            let seconds = taken_over.map_or(0.0, |_| HOLD_TIME.next_down());
            let facing_before = taken_over.and_then(|last| last.facing_before);
            *held = Some(HeldFlip { action, wall, seconds, facing_before });
        } else if action == actions::UNDO {
            match held.take_if(|held| held.is_previewed()) {
                Some(previewed) => previewed.cancel(&mut world, &settings),
                None => {
                    world.commands.extend(held.take().map(HeldFlip::command));
                    world.commands.push_back(Command::Undo);
                }
            }
        }
    }

    let Some(mut flip) = held.take() else { return };
    let facing = world.run().facing();
    if flip.action == actions::FLIP_LOOKED {
        flip.wall = in_view.unwrap_or(flip.wall);
    }
    let is_a_wall = flip.wall.axis != facing.up().axis;
    if controls.is_abandoned(flip.action) || (flip.is_previewed() && !is_a_wall) {
        flip.cancel(&mut world, &settings);
    } else if !controls.is_down(flip.action) {
        world.commands.push_back(flip.command());
    } else {
        let was_previewed = flip.is_previewed();
        flip.seconds += time.delta_secs();
        let toward = flip.wall.step().as_dvec4();
        let is_hidden = flip.action != actions::FLIP_LOOKED && facing.locate(toward).y < IN_VIEW;
        let begins = flip.is_previewed() && !was_previewed;
        if begins && is_hidden && is_a_wall && !map.is_open && !watches_a_pearl(world.run()) {
            flip.facing_before.get_or_insert(facing);
            world.turn_to(facing.squared().facing_wall(flip.wall), settings.reduced_motion);
        }
        *held = Some(flip);
    }
}

/// A key that is let go behind a menu must not flip.
pub fn cancel_for_menu(
    settings: Res<Settings>,
    mut aim: ResMut<FlipAim>,
    mut world: ResMut<CaveWorld>,
) {
    if let Some(flip) = aim.held.take() {
        flip.cancel(&mut world, &settings);
    }
}

pub fn explain_preview(
    aim: Res<FlipAim>,
    world: Res<CaveWorld>,
    device: Res<Device>,
    mut notices: ResMut<Notices>,
) {
    let Some(Previewed { wall, flip, .. }) = aim.previewed(world.run()) else { return };
    let FlipPreview { steps_aside, pivot, landing } = match flip {
        Ok(flip) => flip,
        Err(refusal) => {
            let text = match refusal {
                Refusal::Veil(up) => piece_words::veil_refusal(world.run(), up),
                _ => "There is no room to flip here".into(),
            };
            return notices.advice = Some(Phrase::new(text, &[]));
        }
    };
    let fall = (landing.stance.centre - pivot).dot(wall.step());
    let motion = if fall == 0 { "flip".into() } else { format!("fall {fall}") };
    let steps = if steps_aside { "step aside and " } else { "" };
    let pieces = piece_words::consequences(world.run(), landing);
    let floor = (landing.stance.centre.as_vec4() + wall.vector() * 2.5).floor().as_ivec4();
    let end = match world.run().cave().grid().get(floor) {
        _ if world.run().cave().terrain().wins(landing) => "to the crystal".into(),
        kind @ (Voxel::Veil(_) | Voxel::Gate(_))
            if world.run().cave().terrain().is_solid(landing, floor) =>
        {
            format!("toward {wall}, onto the {}", piece_words::name(kind))
        }
        _ => format!("onto the {wall} wall"),
    };
    let offer = format!("{pieces}Let go to {steps}{motion} {end}");
    notices.advice = Some(match *device {
        Device::Touch => Phrase::new(format!("{offer}, or slide off to cancel"), &[]),
        _ => Phrase::new(format!("{offer}. Cancel with"), &[actions::UNDO]),
    });
}
