//! One key, button or lean of a stick, and what to call it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Whichever the player last used.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Binding {
    /// A place on the keyboard, whatever is printed there.
    Key(KeyCode),
    Mouse(MouseButton),
    Button(GamepadButton),
    /// The second button, pressed while the first is held. It then does nothing of its own.
    Chord(GamepadButton, GamepadButton),
    Lean(StickDirection),
}

/// A stick pushed one way along one of its axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StickDirection {
    pub axis: GamepadAxis,
    pub positive: bool,
}

impl StickDirection {
    /// Share of a stick's travel that does nothing, so that a worn stick does not creep.
    pub const DEAD_ZONE: f32 = 0.15;
    /// Share of a stick's travel past which it counts as pressed.
    pub const FIRM: f32 = 0.6;

    /// How far the stick leans this way: −1 to 1.
    pub fn on(self, gamepad: &Gamepad) -> f32 {
        gamepad.get(self.axis).unwrap_or(0.0) * self.sign()
    }

    pub fn sign(self) -> f32 {
        if self.positive { 1.0 } else { -1.0 }
    }
}

/// What is printed on the keys that differ from QWERTY, learned as they are pressed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyLabels(BTreeMap<String, String>);

impl KeyLabels {
    pub fn of(&self, key: KeyCode) -> String {
        let name = format!("{key:?}");
        self.0.get(&name).cloned().unwrap_or_else(|| qwerty_label(&name).into())
    }

    /// `typed` is what the key types with no modifier held.
    pub fn learn(&mut self, key: KeyCode, typed: &str) {
        // The fonts have Latin letters only; other scripts' keyboards carry QWERTY's as well.
        let drawable = typed.chars().all(|c| c < 'ɐ' && !c.is_whitespace() && !c.is_control());
        let label = typed.to_uppercase();
        if drawable && !label.is_empty() && label != self.of(key) {
            self.0.insert(format!("{key:?}"), label);
        }
    }
}

fn qwerty_label(name: &str) -> &str {
    match name {
        "Escape" => "Esc",
        "ShiftLeft" => "Left Shift",
        "ShiftRight" => "Right Shift",
        "ControlLeft" => "Left Ctrl",
        "ControlRight" => "Right Ctrl",
        "PageUp" => "Page Up",
        "PageDown" => "Page Down",
        _ => ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|lead| name.strip_prefix(lead))
            .unwrap_or(name),
    }
}

impl Binding {
    /// What chooses a menu's focused control.
    pub const CONFIRMS: [Self; 4] = [
        Self::Key(KeyCode::Enter),
        Self::Key(KeyCode::NumpadEnter),
        Self::Key(KeyCode::Space),
        Self::Button(GamepadButton::South),
    ];

    /// With one of these held, another key is a shortcut of the browser or the desktop.
    pub const SHORTCUT_MODIFIERS: [KeyCode; 6] = {
        use KeyCode::*;
        [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight]
    };

    pub fn is_gamepad(self) -> bool {
        matches!(self, Self::Button(_) | Self::Chord(..) | Self::Lean(_))
    }

    pub fn is_down_on(self, gamepad: &Gamepad) -> bool {
        match self {
            Self::Button(button) => gamepad.pressed(button),
            Self::Lean(lean) => lean.on(gamepad) > StickDirection::FIRM,
            Self::Chord(held, button) => gamepad.all_pressed([held, button]),
            Self::Key(_) | Self::Mouse(_) => false,
        }
    }

    pub fn label(self, keys: &KeyLabels) -> String {
        match self {
            Self::Key(key) => keys.of(key),
            Self::Mouse(button) => format!("{button:?} mouse"),
            Self::Button(button) => button_label(button),
            Self::Chord(held, button) => format!("{}+{}", button_label(held), button_label(button)),
            Self::Lean(StickDirection { axis, positive }) => {
                let (stick, ways) = match axis {
                    GamepadAxis::LeftStickX => ("L stick", ["left", "right"]),
                    GamepadAxis::LeftStickY => ("L stick", ["down", "up"]),
                    GamepadAxis::RightStickX => ("R stick", ["left", "right"]),
                    GamepadAxis::RightStickY => ("R stick", ["down", "up"]),
                    _ => ("Axis", ["-", "+"]),
                };
                format!("{stick} {}", ways[usize::from(positive)])
            }
        }
    }
}

fn button_label(button: GamepadButton) -> String {
    match button {
        GamepadButton::South => "A",
        GamepadButton::East => "B",
        GamepadButton::West => "X",
        GamepadButton::North => "Y",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "L3",
        GamepadButton::RightThumb => "R3",
        GamepadButton::DPadUp => "Pad up",
        GamepadButton::DPadDown => "Pad down",
        GamepadButton::DPadLeft => "Pad left",
        GamepadButton::DPadRight => "Pad right",
        other => return format!("{other:?}"),
    }
    .into()
}
