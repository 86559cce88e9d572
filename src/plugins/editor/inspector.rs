//! The editor's side panel: the values of the picked part and of the level, and the list of parts.

use bevy_egui::egui::{
    Align2, DragValue, RichText, ScrollArea, Ui, scroll_area::ScrollSource, vec2,
};
use editing::{Command, Editor, Fields, Numbers, Space, axis_colour};
use rules::space::Axis;

use super::controls::{self, GAP, Look};
use crate::ui::{entry, theme, widgets};

/// Points for a field's name, before its controls.
const NAME_WIDTH: f32 = 52.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    Picked,
    #[default]
    Level,
    List,
}

pub fn show(ui: &mut Ui, editor: &mut Editor, tab: &mut Tab) {
    let tabs = [(Tab::Picked, "Picked"), (Tab::Level, "Level"), (Tab::List, "List")];
    let pressed =
        controls::buttons(ui, 3, &tabs.map(|(it, name)| (name, Look::chosen_if(it == *tab))));
    *tab = pressed.map_or(*tab, |at| tabs[at].0);
    if *tab != Tab::Level {
        commands(ui, editor);
    }
    let space = editor.space();
    let area = ScrollArea::vertical()
        .id_salt((*tab as u8, editor.picked().map(|it| it.part).filter(|_| *tab == Tab::Picked)))
        .scroll_source(ScrollSource::ALL)
        .auto_shrink(false);
    match tab {
        Tab::Picked => {
            _ = area.show(ui, |ui| editor.part_fields(&mut Form { ui, space, has_axes: false }))
        }
        Tab::Level => {
            _ = area.show(ui, |ui| editor.level_fields(&mut Form { ui, space, has_axes: false }))
        }
        Tab::List => {
            area.show_rows(ui, controls::height(ui), editor.parts().len(), |ui, rows| {
                let picked = editor.picked().map(|it| it.part);
                let mut pressed = None;
                for listed in &editor.parts()[rows] {
                    let sides = space
                        .axes
                        .iter()
                        .map(|(axis, _)| format!("{:.0}", listed.extent.size()[axis.index()]));
                    let size = if listed.part.can_stretch() {
                        Vec::from_iter(sides).join(" × ")
                    } else {
                        String::new()
                    };
                    let look = Look::chosen_if(picked == Some(listed.part));
                    if controls::entry(
                        ui,
                        ui.available_width(),
                        listed.colour,
                        [&listed.name, &size],
                        look,
                    )
                    .clicked()
                    {
                        pressed = Some(Command::Pick(Some(listed.part)));
                    }
                }
                pressed.into_iter().for_each(|pick| editor.obey(pick));
            });
        }
    }
}

fn commands(ui: &mut Ui, editor: &mut Editor) {
    let name = editor.picked().map_or("Nothing is picked", |it| &it.name);
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 26.0));
    widgets::fitted_in(
        ui.painter(),
        line,
        Align2::LEFT_CENTER,
        name,
        theme::display(17.0),
        theme::GOLD,
    );
    let commands = [
        ("Copy", "C: makes another", Command::Duplicate),
        ("Delete", "Delete", Command::Delete),
        (
            "Earlier",
            "Later shapes overwrite earlier ones, and buoys are rounded in order",
            Command::Reorder(-1),
        ),
        (
            "Later",
            "Later shapes overwrite earlier ones, and buoys are rounded in order",
            Command::Reorder(1),
        ),
    ];
    let width = controls::share(ui, commands.len());
    ui.horizontal(|ui| {
        for (text, tip, command) in commands {
            if controls::button(ui, width, text, Look::enabled_if(editor.can(command)))
                .on_hover_text(tip)
                .clicked()
            {
                editor.obey(command);
            }
        }
    });
}

struct Form<'a> {
    ui: &'a mut Ui,
    space: &'static Space,
    /// The axes have been named, over the first point.
    has_axes: bool,
}

impl Form<'_> {
    fn label(&mut self, text: &str) {
        self.ui.label(RichText::new(text).font(theme::body(14.0)).color(theme::MUTED));
    }

    /// A name, and then a cell for each axis.
    fn by_axis(&mut self, name: &str, mut cell: impl FnMut(&mut Ui, f32, Axis, &str)) {
        self.ui.horizontal(|ui| {
            controls::caption(ui, NAME_WIDTH, name, theme::MUTED);
            let width = controls::share(ui, self.space.axes.len());
            self.space.axes.iter().for_each(|&(axis, name)| cell(ui, width, axis, name));
        });
    }
}

/// It is dragged, or clicked and typed in.
fn number_field(ui: &mut Ui, width: f32, name: &str, value: &mut f64, numbers: &Numbers) {
    let mut shown = *value;
    let field = DragValue::new(&mut shown).speed(numbers.step / 12.0).update_while_editing(false);
    let field = field.custom_formatter(|number, _| ((number * 100.0).round() / 100.0).to_string());
    let field = ui.add_sized(vec2(width, controls::height(ui)), field.custom_parser(parse_number));
    let asked = entry::asked(&field, name, &value.to_string()).and_then(|text| parse_number(&text));
    if shown != *value || asked.is_some() {
        let step = if field.dragged() || numbers.is_whole { numbers.step } else { 0.01 };
        let snapped = (asked.unwrap_or(shown) / step).round() / step.recip();
        *value = snapped.clamp(*numbers.range.start(), *numbers.range.end());
    }
}

/// A field holds one number, so a comma in it is a decimal one.
fn parse_number(text: &str) -> Option<f64> {
    text.trim()
        .replace(',', ".")
        .replace(['−', '–'], "-")
        .parse()
        .ok()
        .filter(|it: &f64| it.is_finite())
}

impl Fields for Form<'_> {
    fn heading(&mut self, text: &str) {
        widgets::subheading(self.ui, text);
    }

    fn note(&mut self, text: &str) {
        self.label(text);
    }

    fn text(&mut self, name: &str, text: &mut String, most: usize) {
        self.ui.push_id(name, |ui| match most {
            ..=rules::MAX_NAME_CHARS => {
                _ = entry::line(ui, [ui.available_width(), controls::height(ui)], name, text, most)
            }
            _ => entry::sentence(ui, name, text, most),
        });
    }

    fn number(&mut self, name: &str, value: &mut f64, numbers: &Numbers) {
        self.ui.horizontal(|ui| {
            let width = controls::share(ui, 2);
            controls::caption(ui, width, name, theme::MUTED);
            number_field(ui, width, name, value, numbers);
        });
    }

    fn point(&mut self, name: &str, point: &mut [f64; 4], numbers: &Numbers) {
        if !std::mem::replace(&mut self.has_axes, true) {
            let (_, line) = self.ui.allocate_space(vec2(self.ui.available_width(), 16.0));
            let width = (line.width() - NAME_WIDTH) / self.space.axes.len() as f32;
            for (column, &(axis, name)) in self.space.axes.iter().enumerate() {
                let at = line.left_center()
                    + vec2(NAME_WIDTH + GAP / 2.0 + width * (column as f32 + 0.5), 0.0);
                self.ui.painter().text(
                    at,
                    Align2::CENTER_CENTER,
                    name,
                    theme::body(15.0),
                    theme::opaque(axis_colour(axis)),
                );
            }
        }
        self.by_axis(name, |ui, width, axis, axis_name| {
            number_field(
                ui,
                width,
                &format!("{name}: {axis_name}"),
                &mut point[axis.index()],
                numbers,
            );
        });
    }

    fn choice(&mut self, name: &str, chosen: &mut usize, options: &[String]) {
        self.label(name);
        let buttons = Vec::from_iter(
            options.iter().enumerate().map(|(at, it)| (&it[..], Look::chosen_if(at == *chosen))),
        );
        *chosen = controls::buttons(self.ui, if options.len() > 8 { 6 } else { 4 }, &buttons)
            .unwrap_or(*chosen);
    }

    fn flags(&mut self, name: &str, flags: &mut [(String, bool)]) {
        self.label(name);
        let buttons =
            Vec::from_iter(flags.iter().map(|(it, is_on)| (&it[..], Look::chosen_if(*is_on))));
        if let Some(at) = controls::buttons(self.ui, 6, &buttons) {
            flags[at].1 ^= true;
        }
    }

    fn axis_buttons(&mut self, name: &str) -> Option<Axis> {
        let mut pressed = None;
        self.by_axis(name, |ui, width, axis, name| {
            let button = controls::button(ui, width, &format!("all {name}"), Look::Plain);
            if button.on_hover_text("From wall to wall").clicked() {
                pressed = Some(axis);
            }
        });
        pressed
    }

    fn button(&mut self, name: &str) -> bool {
        controls::button(self.ui, self.ui.available_width(), name, Look::Plain).clicked()
    }
}
