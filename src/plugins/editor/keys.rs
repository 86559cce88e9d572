//! The editor's shortcuts.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, Modifiers, Ui};
use editing::{Command, Editor, Tool};
use rules::space::Direction;

use super::{draft::OpenDraft, errands::Errand};
use crate::{
    plugins::{
        input::{Controls, Taps},
        levels::{Request, Session, ToEdit, Trial},
    },
    resources::Binding,
};

/// In the order of a world's tools.
pub const TOOL_KEYS: [Key; 12] = {
    use Key::*;
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0, G, L]
};

pub fn obey(
    ui: &Ui,
    held: &ButtonInput<KeyCode>,
    seconds: f32,
    hover: Option<Vec2>,
    open: &mut OpenDraft,
) {
    for event in ui.input(|input| input.events.clone()) {
        let Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else {
            continue;
        };
        // A shortcut with Ctrl goes by its letter, and any other by its place, as in play.
        let (key, editor) =
            (physical_key.filter(|_| !modifiers.command).unwrap_or(key), &mut open.editor);
        match key {
            Key::Escape if editor.is_dragging() => editor.cancel_drag(),
            Key::Enter => open.errand = Some(Errand::play(editor, Trial::FromStart)),
            Key::H if !modifiers.any() => {
                let trial = match hover.and_then(|at| editor.surface_at(at)) {
                    _ if editor.camera.is_flying() => {
                        Trial::From { at: editor.projection().slice.eye, normal: Vec4::Y }
                    }
                    Some(surface) => surface.into(),
                    None => {
                        editor.obey(Command::Use(Tool::PlayFrom));
                        continue;
                    }
                };
                open.errand = Some(Errand::play(editor, trial));
            }
            _ => command_for(key, modifiers, editor).into_iter().for_each(|it| editor.obey(it)),
        }
    }
    if !held.any_pressed(Binding::SHORTCUT_MODIFIERS) {
        use KeyCode::*;
        let axis = |less, more| f32::from(held.pressed(more)) - f32::from(held.pressed(less));
        let way = Vec3::new(axis(KeyA, KeyD), axis(KeyV, KeyR), axis(KeyS, KeyW));
        open.editor.camera.travel(way * seconds);
    }
}

impl From<editing::Surface> for Trial {
    fn from(surface: editing::Surface) -> Self {
        Self::From { at: surface.point, normal: surface.normal }
    }
}

fn command_for(key: Key, modifiers: Modifiers, editor: &Editor) -> Option<Command> {
    let (camera, slice) = (&editor.camera, editor.projection().slice);
    let (right, up, ana) = (Direction::nearest(slice.right), camera.axes().up, camera.axes().ana);
    let level =
        (slice.forward + slice.up * 0.01).reject_from(up.vector()).reject_from(right.vector());
    let ahead = Direction::nearest(level);
    Some(match key {
        Key::Z if modifiers.command && modifiers.shift => Command::Redo,
        Key::Z if modifiers.command => Command::Undo,
        Key::Y if modifiers.command => Command::Redo,
        _ if modifiers.command || modifiers.alt => return None,
        Key::Escape if editor.tool() != Tool::Pick => Command::Use(Tool::Pick),
        Key::Escape => Command::Pick(None),
        Key::Delete | Key::Backspace => Command::Delete,
        Key::C => Command::Duplicate,
        Key::ArrowLeft => Command::Nudge(-right),
        Key::ArrowRight => Command::Nudge(right),
        Key::ArrowUp => Command::Nudge(if modifiers.shift { up } else { ahead }),
        Key::ArrowDown => Command::Nudge(if modifiers.shift { -up } else { -ahead }),
        Key::Q if modifiers.shift => Command::Nudge(-ana),
        Key::E if modifiers.shift => Command::Nudge(ana),
        Key::Q => Command::ShowLayer(camera.layer() - 1),
        Key::E => Command::ShowLayer(camera.layer() + 1),
        Key::X => {
            let axes = editor.space().axes.iter().map(|&(axis, _)| axis);
            Command::LeaveOut(axes.cycle().skip_while(|&it| it != camera.hidden()).nth(1)?)
        }
        Key::F => Command::Fly(!camera.is_flying()),
        Key::Home => Command::Frame,
        _ => Command::Use(*editor.space().tools.get(TOOL_KEYS.iter().position(|&it| it == key)?)?),
    })
}

/// Enter goes back to the editor, unless the player has given it another use.
pub fn leave_trial(
    session: Option<Res<Session>>,
    taps: Res<Taps>,
    controls: Controls,
    mut requests: MessageWriter<Request>,
) {
    let entered = [KeyCode::Enter, KeyCode::NumpadEnter]
        .iter()
        .any(|&key| taps.0.contains(&Binding::Key(key)));
    if entered && controls.presses().is_empty() && session.is_some_and(|it| it.trial.is_some()) {
        requests.write(Request::Edit(ToEdit::Tried));
    }
}
