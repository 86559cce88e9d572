//! Actions become the body's intent, and turn its view.

use bevy::prelude::*;
use rules::cave::{Command, Look};

use super::{
    actions,
    world::{CaveWorld, Walker},
};
use crate::{
    plugins::{
        input::Controls,
        levels::{Driver, Session, TiltOverride},
        screen::Viewing,
    },
    resources::{Action, Menu, Settings},
};

/// Radians a second.
const TWIST_RATE: f32 = 1.1;
/// Behind the title the view sways this many radians each way, so that the slice keeps changing.
const SWAY_ANGLE: f32 = 0.42;
/// Radians of the sway's phase a second.
const SWAY_RATE: f32 = 0.16;

pub fn take_intent(controls: Controls, mut world: ResMut<CaveWorld>) {
    world.walk =
        controls.stick(actions::WALK).extend(controls.axis(actions::STEP_KATA, actions::STEP_ANA));
    world.commands.extend(controls.presses().iter().filter_map(|&press| command_for(press)));
}

fn command_for(action: Action) -> Option<Command> {
    let commands = [
        (actions::UNDO, Command::Undo),
        (actions::SQUARE_UP, Command::SquareUp),
        (actions::FACE_CRYSTAL, Command::FaceCrystal),
    ];
    let own = commands.into_iter().find_map(|(it, command)| (it == action).then_some(command));
    own.or_else(|| actions::flip_of(action).map(Command::Flip))
}

pub fn turn_view(
    time: Res<Time>,
    controls: Controls,
    settings: Res<Settings>,
    tilt: Res<TiltOverride>,
    session: Res<Session>,
    menu: Res<State<Menu>>,
    viewing: Res<Viewing>,
    mut world: ResMut<CaveWorld>,
) {
    let seconds = time.delta_secs();
    let tilt = tilt.0.unwrap_or(settings.tilt).to_radians();
    match (&mut world.walker, &session.driver) {
        (Walker::Player(run), Driver::Backdrop) if !settings.reduced_motion => {
            let turn =
                SWAY_ANGLE * SWAY_RATE * (SWAY_RATE * viewing.viewpoint.time).cos() * seconds;
            run.look(Look { turn, ..default() }, tilt);
        }
        (Walker::Player(run), Driver::Player) if **menu == Menu::Closed => {
            let Vec2 { x: turn, y: pitch } = controls.look(settings.look_gain(), seconds);
            let twist =
                controls.axis(actions::TWIST_LEFT, actions::TWIST_RIGHT) * TWIST_RATE * seconds;
            run.look(Look { turn, pitch, twist }, tilt);
        }
        (Walker::Pilot(run, pilot), _) => {
            let (look, tilt) = pilot.look(run, seconds);
            run.look(look, tilt);
        }
        _ => {}
    }
}
