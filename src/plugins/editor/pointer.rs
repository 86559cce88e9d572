//! The mouse and fingers on the editor's picture.

use bevy::prelude::*;
use bevy_egui::egui::{Event, PointerButton, Ui};

use super::{
    draft::OpenDraft,
    errands::Errand,
    panels::{Layout, to_game},
};

/// How much nearer a notch of the wheel brings the picture.
const NOTCH_ZOOM: f32 = 1.12;

#[derive(Default)]
pub struct PointerState {
    /// A button that is dragging the view: whether it pans, and where it last was.
    view_drag: Option<(bool, Vec2)>,
    /// The middle of two fingers, and how far apart they are.
    pinch: Option<(Vec2, f32)>,
}

/// Events are taken one by one, so that a whole drag within one slow frame is not lost.
pub fn follow(ui: &Ui, layout: &Layout, touches: &Touches, notches: f32, open: &mut OpenDraft) {
    let (editor, state) = (&mut open.editor, &mut open.panels.pointer);
    let pan =
        |drag: Vec2| (drag * Vec2::new(-1.0, 1.0) / ui.ctx().content_rect().height()).extend(0.0);
    let fingers = Vec::from_iter(touches.iter().map(|it| it.position() / ui.ctx().zoom_factor()));
    let pinch =
        if let [a, b] = fingers[..] { Some((a.midpoint(b), a.distance(b).max(1.0))) } else { None };
    let last = std::mem::replace(&mut state.pinch, pinch);
    if let Some((middle, gap)) = pinch {
        editor.cancel_drag();
        let (last_middle, last_gap) = last.unwrap_or((middle, gap));
        editor.camera.zoom(gap / last_gap);
        return editor.camera.travel(pan(middle - last_middle));
    }

    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, pressed: true, .. } if layout.covers(pos) => {}
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers } => {
                if pressed {
                    editor.press(to_game(pos));
                } else if let Some(surface) = editor.release(modifiers.shift) {
                    open.errand = Some(Errand::play(editor, surface.into()));
                }
            }
            Event::PointerButton { pos, button, pressed, modifiers } => {
                let pans = button == PointerButton::Middle || modifiers.shift;
                state.view_drag = pressed.then_some((pans, to_game(pos)));
            }
            // A touch that is broken off is let go far from the screen.
            Event::PointerMoved(pos) if pos.x < -5e3 => editor.cancel_drag(),
            Event::PointerMoved(pos) => match &mut state.view_drag {
                Some((pans, last)) => {
                    let drag = to_game(pos) - std::mem::replace(last, to_game(pos));
                    if *pans { editor.camera.travel(pan(drag)) } else { editor.camera.turn(drag) }
                }
                None => editor.drag_to(to_game(pos)),
            },
            _ => {}
        }
    }
    if ui.input(|input| input.pointer.hover_pos()).is_some_and(|at| !layout.covers(at)) {
        editor.camera.zoom(NOTCH_ZOOM.powf(notches));
    }
}
