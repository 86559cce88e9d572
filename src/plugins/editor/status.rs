//! What the editor says over its picture: the proof's verdict, and how to use the tool in hand.

use bevy_egui::egui::{Align, Align2, Color32, FontId, TextFormat, Ui, text::LayoutJob, vec2};
use editing::{Findings, ROOM_COLOUR, STANDING_COLOUR, TRAP_COLOUR, Tool, Verdict};

use super::{draft::OpenDraft, panels::Layout};
use crate::ui::{entry, theme};

/// The headline, its colour, and the sentences under it.
pub fn words(findings: &Findings) -> (String, Color32, Vec<String>) {
    let notes = findings.notes.clone();
    match &findings.verdict {
        Verdict::Pending => ("Proving…".into(), theme::MUTED, notes),
        Verdict::Unfit(cause) => ("Not ready".into(), theme::TEXT, vec![cause.clone()]),
        Verdict::NoWin => ("No win".into(), theme::DANGER, notes),
        Verdict::Par(par) => (format!("Par {par}"), theme::GOLD, notes),
    }
}

fn append(job: &mut LayoutJob, text: &str, font: FontId, colour: Color32) {
    job.append(text, 0.0, TextFormat::simple(font, colour));
}

fn plate(ui: &Ui, layout: &Layout, align: Align2, mut job: LayoutJob, widest: f32) {
    job.wrap.max_width = (layout.open.width() - 20.0).clamp(60.0, widest);
    let words = ui.painter().layout_job(job);
    let plate = align.align_size_within_rect(words.size() + vec2(20.0, 12.0), layout.open);
    theme::plate(ui.painter(), plate);
    ui.painter().galley(plate.min + vec2(10.0 - words.rect.left(), 6.0), words, theme::TEXT);
}

pub fn show(ui: &Ui, layout: &Layout, open: &OpenDraft) {
    let (findings, mut job) = (open.editor.findings(), LayoutJob::default());
    let (headline, colour, notes) = words(findings);
    append(&mut job, &headline, theme::display(24.0), colour);
    for note in notes {
        append(&mut job, &format!("\n{note}"), theme::body(14.0), theme::TEXT);
    }
    if !findings.footholds.is_empty() && !open.panels.hides_proof {
        for (text, colour) in [
            ("\nGreen: can flip.", ROOM_COLOUR),
            (" White: can stand.", STANDING_COLOUR),
            (" Red: trap.", TRAP_COLOUR),
        ] {
            append(&mut job, text, theme::body(12.0), theme::opaque(colour));
        }
    }
    if open.is_unsaved {
        append(
            &mut job,
            "\nThis draft cannot be saved. Export it or share it, to keep it.",
            theme::body(14.0),
            theme::DANGER,
        );
    }
    plate(ui, layout, Align2::LEFT_TOP, job, 280.0);

    let mut job = LayoutJob { halign: Align::Center, ..Default::default() };
    match &open.panels.message {
        Some((text, _)) => append(&mut job, text, theme::body(15.0), theme::GOLD),
        None => {
            let [tool, view] = help(open, entry::is_touch(ui.ctx()));
            append(&mut job, &tool, theme::body(14.0), theme::TEXT);
            append(&mut job, &format!("\n{view}"), theme::body(13.0), theme::MUTED);
        }
    }
    plate(ui, layout, Align2::CENTER_BOTTOM, job, 720.0);
}

fn help(open: &OpenDraft, is_touch: bool) -> [String; 2] {
    let editor = &open.editor;
    let tool = match editor.picked().filter(|_| editor.tool() == Tool::Pick) {
        Some(picked) if picked.part.can_stretch() => {
            "Drag an arrow to move it, and a square to resize it.".into()
        }
        Some(_) => "Drag it, or one of its arrows.".into(),
        None => editor.tool().help(if is_touch { "Tap" } else { "Click" }),
    };
    let view = match (is_touch, editor.camera.is_flying(), editor.tool()) {
        (true, true, _) => "Drag to look. Spread two fingers to fly ahead.",
        (true, false, _) => "Drag the background to turn. Two fingers zoom and slide.",
        (false, true, _) => {
            "W A S D fly, R rises and V sinks. Right-drag looks. Q and E change slice."
        }
        (false, false, Tool::Pick) => {
            "Drag turns, the wheel zooms, and W A S D slide. Q and E change slice."
        }
        (false, false, _) => {
            "Right-drag turns, the wheel zooms, and W A S D slide. Q and E change slice."
        }
    };
    [tool, view.into()]
}
