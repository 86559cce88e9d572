//! Actions become the body's intent, and turn its view.

use bevy::prelude::*;
use rules::cave::{Command, Look};

use super::{
    actions, guide, lessons,
    map::CaveMap,
    world::{CaveWorld, Help, Walker},
};
use crate::{
    plugins::{
        input::Controls,
        levels::{Driver, Progress, Session, TiltOverride},
        screen::Viewing,
    },
    resources::{Action, Menu, Notices, Settings},
};

/// Radians a second.
const TWIST_RATE: f32 = 1.1;
/// Behind the title the view sways this many radians each way, so that the slice keeps changing.
const SWAY_ANGLE: f32 = 0.42;
/// Radians of the sway's phase a second.
const SWAY_RATE: f32 = 0.16;

/// Flips are taken by [`aim_flips`](super::flipping::aim_flips). In the map, walking and turning
/// work the camera.
pub fn take_intent(
    controls: Controls,
    settings: Res<Settings>,
    map: Res<CaveMap>,
    mut world: ResMut<CaveWorld>,
) {
    let walk =
        controls.stick(actions::WALK).extend(controls.axis(actions::STEP_KATA, actions::STEP_ANA));
    world.walk = if map.is_open { Vec3::ZERO } else { walk };
    if world.walk != Vec3::ZERO {
        world.way_back = None;
    }
    // Slanted ways are hard to follow by eye, so there the guide takes over the action that faces the
    // crystal: it faces the wall of a flip, and while it is held it leads the body.
    let advice = guide::slanted_advice(&world).filter(|_| !map.is_open);
    let is_led =
        advice.is_some_and(|it| it.flip.is_none()) && controls.is_held(actions::FACE_CRYSTAL);
    world.leader = is_led.then(|| world.leader.unwrap_or_default());
    for &press in controls.presses().iter().filter(|_| !map.is_open) {
        match advice.filter(|_| press == actions::FACE_CRYSTAL).map(|advice| advice.flip) {
            Some(Some(up)) if world.help() == Help::Flip => {
                let facing = world.run().facing().squared().facing_floor_of(up);
                world.turn_to(facing, settings.reduced_motion);
            }
            Some(_) => {}
            None => world.commands.extend(command_for(press)),
        }
    }
}

/// The swap is offered once, as soon as the player has learned to glance.
pub fn swap_turns(
    controls: Controls,
    progress: Res<Progress>,
    mut knew_glance: Local<Option<bool>>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let knows_glance = progress.lessons.contains(lessons::GLANCE);
    if knew_glance.replace(knows_glance) == Some(false) && knows_glance && !settings.level_turn {
        let text = "Prefer the glance? It can swap places with the leaning turn";
        notices.remark(text, &[actions::SWAP_TURNS]);
    }
    for _ in 0..controls.count(actions::SWAP_TURNS) {
        settings.level_turn ^= true;
        let text = match settings.level_turn {
            true => "You now turn level. To lean into w, glance",
            false => "Your turn now leans into w. To turn level, glance",
        };
        notices.remark(text, &[actions::GLANCE]);
    }
}

fn command_for(action: Action) -> Option<Command> {
    let commands =
        [(actions::SQUARE_UP, Command::SquareUp), (actions::FACE_CRYSTAL, Command::FaceCrystal)];
    commands.into_iter().find_map(|(it, command)| (it == action).then_some(command))
}

pub fn turn_view(
    time: Res<Time>,
    controls: Controls,
    settings: Res<Settings>,
    tilt: Res<TiltOverride>,
    session: Res<Session>,
    menu: Res<State<Menu>>,
    viewing: Res<Viewing>,
    map: Res<CaveMap>,
    mut world: ResMut<CaveWorld>,
) {
    let seconds = time.delta_secs();
    let tilt = tilt.0.unwrap_or(settings.tilt).to_radians();
    let world = &mut *world;
    if let (Walker::Player(run), Some(leader)) = (&mut world.walker, &mut world.leader) {
        let (look, tilt) = leader.look(run, seconds);
        run.look(look, tilt);
    }
    match (&mut world.walker, &session.driver) {
        (Walker::Player(run), Driver::Backdrop) if !settings.reduced_motion => {
            let turn =
                SWAY_ANGLE * SWAY_RATE * (SWAY_RATE * viewing.viewpoint.time).cos() * seconds;
            run.look(Look { turn, ..default() }, tilt);
        }
        (Walker::Player(run), Driver::Player) if **menu == Menu::Closed && !map.is_open => {
            let is_level = controls.is_held(actions::GLANCE) != settings.level_turn;
            let Vec2 { x: turn, y: pitch } = controls.look(settings.look_gain(), seconds);
            let twist =
                controls.axis(actions::TWIST_LEFT, actions::TWIST_RIGHT) * TWIST_RATE * seconds;
            run.look(Look { turn, pitch, twist }, if is_level { 0.0 } else { tilt });
        }
        (Walker::Pilot(run, pilot), _) => {
            let (look, tilt) = pilot.look(run, seconds);
            run.look(look, tilt);
        }
        _ => {}
    }
}
