//! What the player can ask for. Each world defines its own actions.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use bevy::prelude::*;
use leafwing_input_manager::{Actionlike, InputControlKind};
use rules::level::World;

use super::binding::{Binding, StickDirection};
use crate::ui::Icon;

#[derive(Clone, Copy, Deref, Reflect)]
#[reflect(opaque, Clone)]
pub struct Action(pub &'static ActionSpec);

pub struct ActionSpec {
    /// Saves hold it, so it never changes.
    pub id: &'static str,
    /// What the controls menu calls it.
    pub name: &'static str,
    /// The one world where it works, or none if it works in all.
    pub world: Option<World>,
    /// Its default keys or mouse buttons, two at most, and its default input on a gamepad.
    pub keys: &'static [Binding],
    pub gamepad: Option<Binding>,
    pub touch: OnTouch,
}

/// How a finger performs an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnTouch {
    Never,
    /// A button with this icon over this word, where the world's layout puts it.
    Button(Icon, &'static str),
    /// A button that a tap turns on or off, since both thumbs are busy.
    Toggle(Icon, &'static str),
    Stick,
    Lever,
    Drag,
}

pub const fn button(button: GamepadButton) -> Option<Binding> {
    Some(Binding::Button(button))
}

pub const fn chord(held: GamepadButton, button: GamepadButton) -> Option<Binding> {
    Some(Binding::Chord(held, button))
}

pub const fn lean(axis: GamepadAxis, sign: i8) -> Option<Binding> {
    Some(Binding::Lean(StickDirection { axis, positive: sign > 0 }))
}

/// Defines a constant for each action, and `ALL`, which lists them. An action is written as
/// `CONSTANT = "id", "name", [keys; mouse button], gamepad input, touch;`.
macro_rules! define_actions {
    ($world:expr; $(
        $action:ident = $id:literal, $name:literal, [$($key:ident),* $(; $mouse:ident)?], $pad:expr, $touch:expr;
    )*) => {
        $(pub const $action: Action = Action(&$crate::resources::ActionSpec {
            id: $id,
            name: $name,
            world: $world,
            keys: &[
                $($crate::resources::Binding::Key(bevy::prelude::KeyCode::$key),)*
                $($crate::resources::Binding::Mouse(bevy::prelude::MouseButton::$mouse))?
            ],
            gamepad: {
                #[allow(unused_imports, reason = "an action needs only some of these")]
                use {
                    $crate::resources::{button, chord, lean},
                    bevy::prelude::{GamepadAxis::*, GamepadButton::*},
                };
                $pad
            },
            touch: $touch,
        });)*

        pub const ALL: &[Action] = &[$($action),*];
    };
}
pub(crate) use define_actions;

impl Action {
    pub fn works_in(self, world: World) -> bool {
        self.world.is_none_or(|own| own == world)
    }
}

/// Every world's actions, and then those that they share.
#[derive(Resource, Deref)]
pub struct AllActions(pub Vec<Action>);

/// Each action is an axis from 0 to 1, since a stick or a trigger may be bound to any of them.
/// Leafwing would also compare every pair of button actions twice a frame.
impl Actionlike for Action {
    fn input_control_kind(&self) -> InputControlKind {
        InputControlKind::Axis
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Action {}

impl Hash for Action {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}
