//! The body's movement, and what it sees.

use bevy::prelude::*;
use rules::{
    cave::{Command, Event, Flip, Look},
    level::World,
};
use scenery::cave::Marks;

use crate::{
    input::{Action, Controls, Offered},
    render::Picture,
    save::Settings,
    session::{Driver, Session, TiltOverride},
    states::Menu,
    viewing::Viewing,
    worlds::{CaveEvent, CaveScenery, CaveWorld, Signs, Walker, felt_up},
};

/// Radians a second.
const TWIST_RATE: f32 = 1.1;
/// Behind the title the view sways, so that the slice keeps changing: radians each way, and
/// radians of phase a second.
const SWAY: (f32, f32) = (0.42, 0.16);
/// Voxels that the eye sinks for each voxel a second of landing speed, and at most. The body's own
/// box is air, so the eye cannot sink into rock.
const DIP: (f32, f32) = (0.03, 0.6);
/// Seconds from landing to the bottom of the dip.
const DIP_TIME: f32 = 0.07;
/// With reduced motion: the share of a flip by which the picture has faded, which is before the
/// hop ends and the turn begins; and the seconds that it takes to come back.
const FADE: (f32, f32) = (0.2, 0.15);

/// What the eye has lately been through. Times are on the view's clock.
#[derive(Resource, Default)]
pub struct EyeHistory {
    /// When, and how fast.
    landing: Option<(f32, f32)>,
    flipping_at: Option<f32>,
    won_at: Option<f32>,
}

pub fn take_intent(controls: Res<Controls>, mut world: ResMut<CaveWorld>) {
    world.walk =
        controls.stick(Action::WALK).extend(controls.axis(Action::StepKata, Action::StepAna));
    for &press in &controls.presses {
        let command = match press {
            Action::Undo => Some(Command::Undo),
            Action::SquareUp => Some(Command::SquareUp),
            Action::FaceCrystal => Some(Command::FaceCrystal),
            _ => press.flip().map(Command::Flip),
        };
        world.commands.extend(command);
    }
}

pub fn move_body(mut world: ResMut<CaveWorld>, mut events: MessageWriter<CaveEvent>) {
    events.write_batch(world.tick().into_iter().map(CaveEvent));
}

pub fn turn_view(
    time: Res<Time>,
    controls: Res<Controls>,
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
            let turn = SWAY.0 * SWAY.1 * (SWAY.1 * viewing.viewpoint.time).cos() * seconds;
            run.look(Look { turn, ..default() }, tilt);
        }
        (Walker::Player(run), Driver::Player) if **menu == Menu::Closed => {
            let Vec2 { x: turn, y: pitch } = controls.look(settings.look_gain(), seconds);
            let twist = controls.axis(Action::TwistLeft, Action::TwistRight) * TWIST_RATE * seconds;
            run.look(Look { turn, pitch, twist }, tilt);
        }
        (Walker::Pilot(run, pilot), _) => {
            let (look, tilt) = pilot.look(run, seconds);
            run.look(look, tilt);
        }
        _ => {}
    }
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
    signs: Res<Signs>,
    settings: Res<Settings>,
    session: Res<Session>,
    offered: Res<Offered>,
    mut viewing: ResMut<Viewing>,
    mut picture: ResMut<Picture>,
) {
    let (run, now) = (world.run(), viewing.viewpoint.time);
    let mut slice = run.slice(viewing.between_ticks, viewing.viewpoint.swing);
    let up = felt_up(run, viewing.between_ticks);
    if settings.reduced_motion {
        picture.showing *= match run.flip_progress() {
            Some(progress) => (1.0 - progress / FADE.0).max(0.0),
            None => history.flipping_at.map_or(1.0, |then| ((now - then) / FADE.1).min(1.0)),
        };
    } else if let Some((then, speed)) = history.landing.filter(|_| run.on_ground()) {
        let phase = (now - then) / DIP_TIME;
        slice.eye -= up * (speed * DIP.0).min(DIP.1) * phase * (1.0 - phase).exp();
    }
    viewing.viewpoint.slice = slice;
    if !viewing.needs_tracing() || !scenery.is_drawable() {
        return;
    }

    let playing = session.is_played() && !run.won();
    let flips = playing && settings.aids.flip_marks && offered.flips && session.par != Some(0);
    let landing = (flips && run.on_ground()).then(|| run.landing(Flip::Ahead)).flatten();
    let marks = Marks {
        up,
        tint_walls: playing && settings.aids.wall_tints,
        show_room: flips,
        wisp: signs.wisp,
        landing: landing.map(|stance| (stance.corner().as_vec4(), stance.far_corner().as_vec4())),
        won: history.won_at.map_or(0.0, |then| now - then),
        calm: settings.reduced_motion,
    };
    picture.draw(World::Cave, &scenery.uniforms(&viewing.viewpoint, &marks));
}
