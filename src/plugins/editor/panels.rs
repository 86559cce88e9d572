//! Where the editor's panels lie, and one frame of them.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Area, Rect, pos2},
};
use editing::Part;

use super::{
    bars,
    controls::{self, GAP, PADDING},
    draft::OpenDraft,
    inspector::{self, Tab},
    keys, overlay,
    pointer::{self, PointerState},
    status,
};
use crate::{
    plugins::{input::Gestures, levels::Request},
    resources::{Settings, count_down},
    ui::{entry, theme},
};

/// In points.
const TOOL_WIDTH: f32 = 100.0;
const INSPECTOR_WIDTH: f32 = 292.0;
/// On a narrower screen the inspector starts shut.
const WIDE: f32 = 900.0;
/// Seconds for which a message is shown.
const MESSAGE_TIME: f32 = 5.0;

#[derive(Default)]
pub struct PanelState {
    pub tab: Tab,
    /// None until the player has chosen.
    pub shows_inspector: Option<bool>,
    pub hides_proof: bool,
    pub message: Option<(String, f32)>,
    pub pointer: PointerState,
    last_picked: Option<Part>,
}

impl PanelState {
    pub fn say(&mut self, text: String) {
        self.message = Some((text, MESSAGE_TIME));
    }

    /// The list stays open, since it is a way of picking.
    fn follow_pick(&mut self, picked: Option<Part>) {
        if std::mem::replace(&mut self.last_picked, picked) != picked && self.tab != Tab::List {
            self.tab = if picked.is_some() { Tab::Picked } else { Tab::Level };
        }
    }
}

pub struct Layout {
    pub top: Rect,
    pub tools: Rect,
    pub tool_columns: usize,
    pub inspector: Option<Rect>,
    pub bottom: Rect,
    /// What the panels leave of the screen.
    pub open: Rect,
}

impl Layout {
    fn new(screen: Rect, control: f32, tools: usize, shows_inspector: bool) -> Self {
        let (inside, bar) = (screen.shrink(GAP), control + 2.0 * PADDING);
        let (top, bottom) =
            (inside.with_max_y(inside.top() + bar), inside.with_min_y(inside.bottom() - bar));
        let between = inside.with_min_y(top.bottom() + GAP).with_max_y(bottom.top() - GAP);
        let most_rows =
            (((between.height() - 2.0 * PADDING + GAP) / (control + GAP)) as usize).max(1);
        let tool_columns = tools.div_ceil(most_rows);
        let cells = egui::vec2(
            tool_columns as f32 * (TOOL_WIDTH + GAP),
            tools.div_ceil(tool_columns) as f32 * (control + GAP),
        );
        let tools =
            Rect::from_min_size(between.min, cells + egui::Vec2::splat(2.0 * PADDING - GAP));
        let inspector = shows_inspector
            .then(|| between.with_min_x((between.right() - INSPECTOR_WIDTH).max(between.left())));
        let right =
            inspector.map_or(between.right(), |it| it.left() - GAP).max(tools.right() + 60.0);
        let open = between.with_min_x(tools.right() + GAP).with_max_x(right);
        Self { top, tools, tool_columns, inspector, bottom, open }
    }

    pub fn covers(&self, at: egui::Pos2) -> bool {
        [self.top, self.tools, self.bottom].iter().chain(&self.inspector).any(|it| it.contains(at))
    }
}

pub fn to_game(at: egui::Pos2) -> Vec2 {
    Vec2::new(at.x, at.y)
}

pub fn to_egui(at: Vec2) -> egui::Pos2 {
    pos2(at.x, at.y)
}

#[derive(SystemParam)]
pub struct Hands<'w> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    touches: Res<'w, Touches>,
    gestures: Res<'w, Gestures>,
}

pub fn show(
    mut contexts: EguiContexts,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    hands: Hands,
    mut open: ResMut<OpenDraft>,
    mut requests: MessageWriter<Request>,
) -> Result {
    let (context, open) = (contexts.ctx_mut()?, &mut *open);
    let (screen, was_typing) = (context.content_rect(), context.egui_wants_keyboard_input());
    if screen.size().min_elem() < theme::SMALLEST_SCREEN {
        return Ok(());
    }
    let area = Area::new("editor".into()).fixed_pos(screen.min).constrain(false).fade_in(false);
    area.show(context, |ui| {
        ui.set_min_size(screen.size());
        let shows_inspector = open.panels.shows_inspector.unwrap_or(screen.width() >= WIDE);
        let tools = open.editor.space().tools.len();
        let layout = Layout::new(screen, controls::height(ui), tools, shows_inspector);
        let hover =
            ui.input(|it| it.pointer.hover_pos()).filter(|&at| !layout.covers(at)).map(to_game);

        // Marks are drawn, and input is read, by the view that has been traced. Only then may it change.
        overlay::paint(ui, &mut open.editor, hover, !open.panels.hides_proof);
        status::show(ui, &layout, open);
        // A number that is being typed goes to its own part, before a click picks another.
        open.panels.follow_pick(open.editor.picked().map(|it| it.part));
        if let Some(rect) = layout.inspector {
            inspector::show(
                &mut controls::panel(ui, rect, "inspector"),
                &mut open.editor,
                &mut open.panels.tab,
            );
        }
        pointer::follow(ui, &layout, &hands.touches, hands.gestures.notches, open);
        if !was_typing {
            // A frame that ends a sleep is long, and nothing should leap in it.
            keys::obey(ui, &hands.keys, time.delta_secs().min(0.1), hover, open);
        }
        let corners = [layout.open.min, layout.open.max].map(to_game);
        open.editor.set_screen(to_game(screen.max), corners, settings.field_of_view);
        open.editor.reach = if entry::is_touch(ui.ctx()) { 1.5 } else { 1.0 };

        requests.write_batch(bars::show_top(ui, &layout, open));
        bars::show_tools(ui, &layout, &mut open.editor);
        bars::show_bottom(ui, &layout, open);
    });
    let is_in_field = context.egui_wants_keyboard_input() || context.dragged_id().is_some();
    open.editor.settle(is_in_field || open.editor.is_dragging());
    count_down(&mut open.panels.message, time.delta_secs().min(0.5));
    if let Some(message) = open.editor.take_message() {
        open.panels.say(message);
    }
    if !open.editor.is_proved() || open.errand.is_some() {
        context.request_repaint();
    }
    Ok(())
}
