//! The editor's bars: commands along the top, tools down the side, and the slice along the bottom.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, Ui, lerp, pos2, remap_clamp, vec2};
use editing::{Command, Editor, Tool};

use super::{
    controls::{self, GAP, Look},
    draft::OpenDraft,
    errands::Errand,
    keys::TOOL_KEYS,
    panels::Layout,
};
use crate::{
    plugins::levels::{Request, Trial},
    resources::Menu,
    ui::{entry, theme, widgets},
};

/// Points, on a screen that has the room.
const BUTTON_WIDTH: f32 = 96.0;

pub fn show_top(ui: &mut Ui, layout: &Layout, open: &mut OpenDraft) -> Vec<Request> {
    let (mut requests, mut ui) = (Vec::new(), controls::panel(ui, layout.top, "top"));
    let (width, editor) = (controls::share(&ui, 8).min(BUTTON_WIDTH), &mut open.editor);
    ui.horizontal(|ui| {
        let press = |ui: &mut Ui, text, tip: &str, look| {
            controls::button(ui, width, text, look).on_hover_text(tip).clicked()
        };
        if press(ui, "My levels", "This draft is saved as you go", Look::Plain) {
            requests.extend([Request::Leave, Request::Show(Menu::MyLevels)]);
        }
        for (text, tip, command) in
            [("Undo", "Ctrl+Z", Command::Undo), ("Redo", "Ctrl+Y", Command::Redo)]
        {
            if press(ui, text, tip, Look::enabled_if(editor.can(command))) {
                editor.obey(command);
            }
        }
        let spare = ui.available_width() - 5.0 * (width + GAP);
        if spare > 0.0 {
            let (room, name) =
                ui.allocate_exact_size(vec2(spare, controls::height(ui)), Sense::CLICK);
            widgets::fitted_in(
                ui.painter(),
                room,
                Align2::CENTER_CENTER,
                editor.level().name(),
                theme::display(18.0),
                theme::GOLD,
            );
            if name.clicked() {
                editor.obey(Command::Pick(None));
                entry::focus_next_line(ui.ctx());
                (open.panels.tab, open.panels.shows_inspector) = (Default::default(), Some(true));
            }
        }
        if press(ui, "Play", "Enter plays, and Enter comes back", Look::Plain) {
            open.errand = Some(Errand::play(editor, Trial::FromStart));
        }
        if press(
            ui,
            "Play from…",
            "H plays from under the pointer",
            Look::chosen_if(editor.tool() == Tool::PlayFrom),
        ) {
            editor.obey(Command::Use(if editor.tool() == Tool::PlayFrom {
                Tool::Pick
            } else {
                Tool::PlayFrom
            }));
        }
        if press(ui, "Share", "Copies a link that holds the whole level", Look::Plain) {
            open.errand = Some(Errand::share(editor));
        }
        if press(ui, "Export", "Saves a level file", Look::Plain) {
            open.errand = Some(Errand::Export);
        }
        if press(
            ui,
            "Details",
            "Shows or hides the panel below",
            Look::chosen_if(layout.inspector.is_some()),
        ) {
            open.panels.shows_inspector = Some(layout.inspector.is_none());
        }
    });
    requests
}

pub fn show_tools(ui: &mut Ui, layout: &Layout, editor: &mut Editor) {
    let mut ui = controls::panel(ui, layout.tools, "tools");
    let width = controls::share(&ui, layout.tool_columns);
    let tools = Vec::from_iter(editor.space().tools.iter().zip(TOOL_KEYS));
    for row in tools.chunks(layout.tool_columns) {
        ui.horizontal(|ui| {
            for &(&tool, key) in row {
                let key = if entry::is_touch(ui.ctx()) { "" } else { key.symbol_or_name() };
                if controls::entry(
                    ui,
                    width,
                    tool.colour(),
                    [&tool.name(), key],
                    Look::chosen_if(editor.tool() == tool),
                )
                .clicked()
                {
                    editor.obey(Command::Use(tool));
                }
            }
        });
    }
}

pub fn show_bottom(ui: &mut Ui, layout: &Layout, open: &mut OpenDraft) {
    let (mut ui, editor) = (controls::panel(ui, layout.bottom, "bottom"), &mut open.editor);
    let width = controls::share(&ui, 13).min(56.0);
    ui.horizontal(|ui| {
        controls::caption(ui, width * 1.1, "Leave out", theme::MUTED);
        for &(axis, name) in editor.space().axes {
            let button = controls::button(
                ui,
                if name.len() > 1 { width } else { width * 0.8 },
                name,
                Look::chosen_if(editor.camera.hidden() == axis),
            );
            if button.on_hover_text("The picture shows the other axes. X takes the next").clicked()
            {
                editor.obey(Command::LeaveOut(axis));
            }
        }
        slice_slider(ui, ui.available_width() - 3.0 * (width + GAP), editor);
        let is_flying = editor.camera.is_flying();
        let press = |ui: &mut Ui, text, tip: &str, is_on| {
            controls::button(ui, width, text, Look::chosen_if(is_on)).on_hover_text(tip).clicked()
        };
        if press(ui, "Fly", "F: look from inside", is_flying) {
            editor.obey(Command::Fly(!is_flying));
        }
        if press(ui, "Fit", "Home: show the whole level", false) {
            editor.obey(Command::Frame);
        }
        open.panels.hides_proof ^=
            press(ui, "Proof", "Shows or hides the route and its marks", !open.panels.hides_proof);
    });
}

/// The hidden axis from end to end. It shows where the picked part lies on it, and the parts that have labels.
fn slice_slider(ui: &mut Ui, width: f32, editor: &mut Editor) {
    let (rect, response) = ui.allocate_exact_size(
        vec2(width.max(40.0), controls::height(ui)),
        Sense::CLICK | Sense::DRAG,
    );
    let (first, last) = editor.layers().into_inner();
    let inset = editor.camera.depth() - editor.camera.layer() as f32;
    let ends = if rect.width() > 240.0 { 60.0 } else { 24.0 };
    let (track, span) =
        (rect.shrink2(vec2(ends, 0.0)), first as f32..=last as f32 + 2.0 * inset + 1e-3);
    if let Some(at) = response.interact_pointer_pos() {
        editor.obey(Command::ShowLayer(
            (remap_clamp(at.x, track.x_range(), span.clone()) - inset).round() as i32,
        ));
    }
    let at = |depth: f64| {
        pos2(
            lerp(track.x_range(), remap_clamp(depth as f32, span.clone(), 0.0..=1.0)),
            track.center().y,
        )
    };
    let (painter, hidden, knob) =
        (ui.painter(), editor.camera.hidden(), at(editor.camera.depth().into()));
    for (end, word, colour, align) in [
        (track.left_center(), "kata", theme::KATA, Align2::LEFT_CENTER),
        (track.right_center(), "ana", theme::ANA, Align2::RIGHT_CENTER),
    ] {
        painter.line_segment([end, knob], Stroke::new(3.0, colour.gamma_multiply(0.7)));
        if ends > 24.0 {
            painter.text(
                align.pos_in_rect(&rect.shrink(6.0)),
                align,
                word,
                theme::body(14.0),
                colour,
            );
        }
    }
    if let Some(picked) = editor.picked() {
        let band = Rect::from_two_pos(
            at(picked.extent.least[hidden.index()]),
            at(picked.extent.most[hidden.index()]),
        );
        painter.add(theme::facet(
            band.expand2(vec2(0.0, 13.0)),
            theme::TEXT.gamma_multiply(0.2),
            Stroke::new(1.0, theme::TEXT),
        ));
    }
    for listed in editor.parts().iter().filter(|it| it.is_labelled) {
        painter.circle(
            at(listed.extent.centre()[hidden.index()]),
            4.0,
            theme::opaque(listed.colour),
            Stroke::new(1.0, theme::INK),
        );
    }
    let knob = Rect::from_center_size(knob, vec2(50.0, 20.0));
    painter.add(theme::facet(knob, theme::GOLD, Stroke::new(1.5, theme::INK)));
    let text = format!("{} = {}", editor.space().name_of(hidden), editor.camera.layer());
    widgets::fitted_in(
        painter,
        knob.shrink(2.0),
        Align2::CENTER_CENTER,
        &text,
        theme::body(14.0),
        theme::INK,
    );
    response.on_hover_text("Which slice is shown. Q and E step it");
}
