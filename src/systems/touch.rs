//! Fingers, and the mouse when it is not grabbed, work the stick, the lever, the buttons and
//! the view. Each is followed by its own id, as egui would follow only one.

use bevy::{platform::collections::HashMap, prelude::*};
use rules::level::World;

use crate::{
    input::{Action, ChipTargets, Controls, Device, HudLayout, Offered, Pointer},
    save::Settings,
    session::Session,
    states::Menu,
};

/// Points from where a finger came down to the stick's full lean.
const STICK_TRAVEL: f32 = 44.0;
const STICK_DEAD_ZONE: f32 = 0.1;
/// Share of the stick's radius beyond which a finger that comes down leans it at once, as its
/// chevrons suggest. Anywhere else, the stick centres itself under the finger.
const STICK_RIM: f32 = 0.55;
/// Mouse pixels that a finger's pixel is worth: a thumb has less room to travel.
const FINGER_GAIN: f32 = 2.0;
/// No finger has this id.
const MOUSE: u64 = u64::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Stick { origin: Vec2 },
    Lever,
    Button(Action),
    View { last: Vec2 },
}

#[derive(Default)]
pub struct Grips {
    by_id: HashMap<u64, Grip>,
    /// The level view stays on until its button is tapped again, since both thumbs are busy.
    level_view: bool,
}

pub fn lay_out(
    window: Single<&Window>,
    settings: Res<Settings>,
    device: Res<Device>,
    offered: Res<Offered>,
    session: Option<Res<Session>>,
    mut layout: ResMut<HudLayout>,
) {
    let world = session.filter(|session| session.is_played()).map(|session| session.level.world());
    let touch = *device == Device::Touch;
    let offered = Offered { flips: offered.flips && (touch || settings.aids.flip_pad), ..*offered };
    *layout = HudLayout::new(window.size(), settings.interface_scale, touch, world, offered);
}

pub fn read_grips(
    touches: Res<Touches>,
    mouse: Res<ButtonInput<MouseButton>>,
    window: Single<&Window>,
    pointer: Res<Pointer>,
    menu: Res<State<Menu>>,
    layout: Res<HudLayout>,
    chips: Res<ChipTargets>,
    session: Option<Res<Session>>,
    mut grips: Local<Grips>,
    mut controls: ResMut<Controls>,
) {
    let Some(session) = session.filter(|_| **menu == Menu::Closed) else {
        *grips = Grips::default();
        return;
    };
    let cursor = window.cursor_position().filter(|_| !pointer.grabbed);
    let began = touches.iter_just_pressed().map(|touch| (touch.id(), touch.position()));
    let clicked = cursor.filter(|_| mouse.just_pressed(MouseButton::Left)).map(|at| (MOUSE, at));
    for (id, at) in began.chain(clicked) {
        let stick_taken = grips.by_id.values().any(|grip| matches!(grip, Grip::Stick { .. }));
        let grip = grip_at(&layout, &chips, at / layout.zoom, stick_taken);
        match grip {
            Grip::Button(Action::LevelView) if id != MOUSE => grips.level_view ^= true,
            Grip::Button(action) => controls.press(action),
            _ => {}
        }
        grips.by_id.insert(id, grip);
    }

    let stick = if session.level.world() == World::Cave { Action::WALK } else { Action::STEER };
    grips.by_id.retain(|&id, grip| {
        let (at, down) = match id {
            MOUSE => (cursor, mouse.pressed(MouseButton::Left)),
            id => {
                let down = touches.get_pressed(id);
                (down.or(touches.get_released(id)).map(|touch| touch.position()), down.is_some())
            }
        };
        if let Some(at) = at {
            let gain = if id == MOUSE { 1.0 } else { FINGER_GAIN };
            work(grip, at / layout.zoom, gain, stick, &layout, &mut controls);
        }
        down
    });
    grips.level_view &= layout.stick.is_some();
    if grips.level_view {
        controls.hold(Action::LevelView, 1.0);
    }
}

fn grip_at(layout: &HudLayout, chips: &ChipTargets, at: Vec2, stick_taken: bool) -> Grip {
    let near =
        |rect: Option<Rect>, slack| rect.is_some_and(|rect| rect.inflate(slack).contains(at));
    let mut buttons = layout.buttons.iter().chain(&chips.0);
    if let Some(&(action, _)) = buttons.find(|(_, rect)| near(Some(*rect), 2.0)) {
        Grip::Button(action)
    } else if near(layout.lever, 12.0) {
        Grip::Lever
    } else if let Some(stick) = layout.stick.filter(|_| near(layout.stick, 48.0) && !stick_taken) {
        let on_rim =
            (STICK_RIM..=1.0).contains(&(at.distance(stick.center()) / stick.half_size().x));
        Grip::Stick { origin: if on_rim { stick.center() } else { at } }
    } else {
        Grip::View { last: at }
    }
}

fn work(
    grip: &mut Grip,
    at: Vec2,
    gain: f32,
    stick: [Action; 4],
    layout: &HudLayout,
    controls: &mut Controls,
) {
    let upward = Vec2::new(1.0, -1.0);
    match grip {
        Grip::Stick { origin } => {
            let lean = ((at - *origin) * upward / STICK_TRAVEL).clamp_length_max(1.0);
            for (action, travel) in stick.into_iter().zip([-lean.x, lean.x, -lean.y, lean.y]) {
                controls.hold(action, (travel - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE));
            }
            controls.stick_origin = Some(*origin);
        }
        Grip::Lever => {
            controls.lever = layout
                .lever_track()
                .map(|track| ((track.max.y - at.y) / track.height()).clamp(0.0, 1.0));
        }
        Grip::Button(Action::LevelView) if layout.stick.is_some() => {}
        Grip::Button(action) => controls.hold(*action, 1.0),
        Grip::View { last } => {
            controls.drag += (at - std::mem::replace(last, at)) * upward * layout.zoom * gain
        }
    }
}
