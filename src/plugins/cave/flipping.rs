//! Asking for a flip. A tap flips at once; a hold previews the flip, and letting go makes it.

use bevy::prelude::*;
use rules::cave::{
    CaveState, Command, Facing, Flip, FlipPreview, MAX_SIDE, Refusal, Run, Stance, Up, Voxel,
};
use scenery::cave::sight;

use super::{
    actions,
    aiming::{flip_in_view, is_ceiling_in_view},
    guide::GuideHints,
    layout::VisibleButtons,
    map::CaveMap,
    piece_marks, piece_words,
    refusals::why_refused,
    world::CaveWorld,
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
/// The same for a pearl, which is worth watching even at the screen's edge.
const PEARL_IN_VIEW: f64 = 0.6;
/// Voxels from the body's centre within which a floor is the one that it stands on.
const UNDERFOOT: f32 = 3.5;
/// Voxels from a fall within which the crystal is worth telling of.
const NEAR_MISS: f32 = 7.0;

#[derive(Resource, Default)]
pub struct FlipAim {
    /// The flip onto the wall under the middle of the view.
    pub in_view: Option<Up>,
    /// No one flip leads there.
    pub looks_at_ceiling: bool,
    held: Option<HeldFlip>,
}

#[derive(Clone, Copy)]
struct HeldFlip {
    action: Action,
    up: Up,
    seconds: f32,
    /// How the player faced before the view turned to show the wall.
    facing_before: Option<Facing>,
}

/// A flip that is being previewed.
#[derive(Clone, Copy)]
pub struct Previewed {
    pub up: Up,
    pub flip: Result<FlipPreview, Refusal>,
    /// From 0 to 1, as it fades in.
    pub strength: f32,
}

impl FlipAim {
    pub fn previewed_up(&self) -> Option<Up> {
        self.held.filter(|held| held.is_previewed()).map(|held| held.up)
    }

    /// The up that a named flip leads to. A preview that turns the view does not rename them.
    pub fn named(&self, run: &Run, flip: Flip) -> Up {
        let before = self.held.and_then(|held| held.facing_before).filter(|it| it.up() == run.up());
        before.unwrap_or(run.facing()).named(flip, run.flips_from_here())
    }

    pub fn previewed(&self, run: &Run) -> Option<Previewed> {
        let HeldFlip { up, seconds, .. } = self.held.filter(|held| held.is_previewed())?;
        let strength = ((seconds - HOLD_TIME) / FADE_TIME).min(1.0);
        Some(Previewed { up, flip: run.preview(up), strength })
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
            _ => Command::FlipTo(self.up.name),
        }
    }

    fn cancel(self, world: &mut CaveWorld, settings: &Settings) {
        if let Some(facing) = self.facing_before {
            world.turn_to(facing, settings.reduced_motion);
        }
    }
}

/// Whether a pearl that can still fall is ahead. A preview then leaves the view on it.
fn watches_a_pearl(run: &Run) -> bool {
    let slice = run.slice(1.0, 0.0);
    let is_ahead = |at: Vec4| f64::from(slice.locate(at).normalize_or_zero().z) > PEARL_IN_VIEW;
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
    let names = Flip::ALL.map(|flip| aim.named(world.run(), flip));
    let FlipAim { in_view, looks_at_ceiling, held } = &mut *aim;
    // A stray click must not flip a newcomer who has not met flips.
    *in_view = (visible.flips && !map.is_open).then(|| flip_in_view(world.run(), *in_view));
    *looks_at_ceiling = in_view.is_some() && is_ceiling_in_view(world.run());
    for &action in controls.presses() {
        let named = actions::flip_of(action).map(|it| names[it as usize]);
        if let Some(up) = named.or(in_view.filter(|_| action == actions::FLIP_LOOKED)) {
            // A second flip takes over a preview that is still held. Any other is made first.
            let taken_over = held.take_if(|it| it.is_previewed() && controls.is_down(it.action));
            world.commands.extend(held.take().map(HeldFlip::command));
            let seconds = taken_over.map_or(0.0, |_| HOLD_TIME.next_down());
            let facing_before = taken_over.and_then(|last| last.facing_before);
            *held = Some(HeldFlip { action, up, seconds, facing_before });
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
        flip.up = in_view.unwrap_or(flip.up);
    }
    let is_a_wall = facing.up().name.can_flip_to(flip.up.name);
    if controls.is_abandoned(flip.action) || (flip.is_previewed() && !is_a_wall) {
        flip.cancel(&mut world, &settings);
    } else if !controls.is_down(flip.action) {
        // A refused flip changes nothing, so the view must not stay turned to its wall.
        if world.run().preview(flip.up).is_err() {
            flip.cancel(&mut world, &settings);
        }
        world.commands.push_back(flip.command());
    } else {
        let was_previewed = flip.is_previewed();
        flip.seconds += time.delta_secs();
        let toward = -flip.up.vector();
        let is_hidden = flip.action != actions::FLIP_LOOKED && facing.locate(toward).y < IN_VIEW;
        let begins = flip.is_previewed() && !was_previewed;
        if begins && is_hidden && is_a_wall && !map.is_open && !watches_a_pearl(world.run()) {
            flip.facing_before.get_or_insert(facing);
            world.turn_to(facing.squared().facing_floor_of(flip.up), settings.reduced_motion);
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

/// Where the crystal lies, if a slanted fall would only just pass it. That is hard to judge by eye.
fn near_miss(run: &Run, top: Stance, landing: CaveState) -> Option<String> {
    let (cave, slice) = (run.cave(), run.slice(1.0, 0.0));
    let (from, crystal) = (cave.terrain().place(top).as_vec4(), cave.crystal_centre());
    let (way, length) = (cave.place(landing) - from).normalize_and_length();
    let along = (crystal - from).dot(way);
    let miss = slice.locate(slice.eye + crystal - from - way * along);
    let is_near = (NEAR_MISS..length).contains(&along) && miss.length() < NEAR_MISS;
    let sides = [
        ["left of", "right of"],
        ["below", "above"],
        ["short of", "beyond"],
        ["kata of", "ana of"],
    ];
    let axis = miss.abs().max_position();
    let side = sides[axis][usize::from(miss[axis] > 0.0)];
    (is_near && !cave.lattice().is_cubic() && !cave.terrain().wins(landing))
        .then(|| format!("The crystal is {:.0} {side} this fall. ", miss.length()))
}

pub fn explain_preview(
    aim: Res<FlipAim>,
    world: Res<CaveWorld>,
    device: Res<Device>,
    mut found_no_room: Local<Option<(CaveState, Up)>>,
    mut hints: ResMut<GuideHints>,
    mut notices: ResMut<Notices>,
) {
    let Some(Previewed { up, flip, .. }) = aim.previewed(world.run()) else { return };
    let FlipPreview { steps_aside, top, landing } = match flip {
        Ok(flip) => flip,
        Err(refusal) => {
            // Finding room is a search, so it is done again only when the last mark has faded.
            if hints.room.is_none() && *found_no_room != Some((world.run().state(), up)) {
                hints.mark_room(world.run(), refusal, Some(up));
                *found_no_room = hints.room.is_none().then(|| (world.run().state(), up));
            }
            return notices.advice = Some(Phrase::new(why_refused(world.run(), refusal), &[]));
        }
    };
    let fall = (top.centre - landing.stance.centre).dot(up.step());
    let motion = if fall == 0 { "flip".into() } else { format!("fall {fall}") };
    let steps = if steps_aside { "step aside and " } else { "" };
    let pieces = piece_words::consequences(world.run(), landing);
    let (cave, wall) = (world.run().cave(), up.name.wall());
    let is_solid = |kind: Voxel| kind.is_solid(up, landing.arrangement.open);
    let (centre, down) = (cave.place(landing), -up.vector().as_vec4());
    let floor = sight(cave.cells(), centre, down, is_solid);
    let beyond = (2..MAX_SIDE).map(|depth| centre + down * (floor.distance + depth as f32));
    let size = cave.file().size.as_vec4();
    let is_inside = |at: &Vec4| at.cmpge(Vec4::ZERO).all() && at.cmplt(size).all();
    let has_air_below = || {
        beyond.take_while(is_inside).any(|at| cave.cells().kind_at(at.as_dvec4()) != Voxel::Rock)
    };
    let end = match floor {
        _ if cave.terrain().wins(landing) => "to the crystal".into(),
        // A honeycomb's floors slope, so there the ground may be further below the centre.
        _ if floor.distance >= UNDERFOOT * if cave.lattice().is_cubic() { 1.0 } else { 2.0 } => {
            format!("toward {wall}, onto an edge")
        }
        _ if floor.kind.is_piece() && floor.distance < UNDERFOOT => {
            format!("toward {wall}, onto the {}", piece_words::name(floor.kind, cave.lattice()))
        }
        _ if has_air_below() => format!("toward {wall}, onto the rock"),
        _ => format!("onto the {wall} wall"),
    };
    let miss = near_miss(world.run(), top, landing).unwrap_or_default();
    let offer = format!("{pieces}{miss}Let go to {steps}{motion} {end}");
    notices.advice = Some(match *device {
        Device::Touch => Phrase::new(format!("{offer}, or slide off to cancel"), &[]),
        _ => Phrase::new(format!("{offer}. Cancel with"), &[actions::UNDO]),
    });
}
