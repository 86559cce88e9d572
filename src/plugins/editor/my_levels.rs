//! The page that lists the player's drafts, and starts new ones.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use rules::level::{Level, World, shipped};

use crate::{
    plugins::{
        levels::{Link, Request, ToEdit, unfollowable},
        menus::{MadeChoice, MenuRequests, Page, Pages, Wording, paste_field},
        save::{Draft, SaveStore},
    },
    resources::{ByWorld, Device, Menu, Notices},
    ui::{theme, widgets},
};

const DELETE_WIDTH: f32 = 96.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Source {
    #[default]
    Drafts,
    Shipped,
    Made,
    Sent,
}

#[derive(Default)]
pub struct Choices {
    source: Source,
    made: MadeChoice,
    pasted: String,
    /// Each with its name, and the world that it is of if it can be read.
    drafts: Option<Vec<(Draft, String, Option<World>)>>,
    /// The number of the draft whose button has been pressed once.
    deleting: Option<u64>,
}

fn edit(level: Level) -> Request {
    Request::Edit(ToEdit::copy_of(level))
}

pub fn show(
    mut pages: Pages,
    (menu, device): (Res<State<Menu>>, Res<Device>),
    wordings: Res<ByWorld<Wording>>,
    mut store: ResMut<SaveStore>,
    mut notices: ResMut<Notices>,
    mut choices: Local<Choices>,
) -> Result {
    if menu.is_changed() {
        *choices = default();
    }
    pages.show(Page::large("My levels", 620.0), |ui, requests| {
        let names = World::ALL.map(|world| format!("New {world}"));
        let new = World::ALL.map(|world| (&names[world as usize][..], edit(editing::blank(world))));
        requests.buttons(ui, 140.0, &new);
        widgets::subheading(ui, "Carry on, or copy a level");
        let sources = [
            (Source::Drafts, "My drafts"),
            (Source::Shipped, "The game's"),
            (Source::Made, "From a seed"),
            (Source::Sent, "Link or file"),
        ];
        widgets::tabs(ui, &mut choices.source, &sources);
        match choices.source {
            Source::Drafts => drafts(ui, requests, &wordings, &mut store, &mut choices),
            Source::Shipped => {
                for world in World::ALL {
                    widgets::subheading(ui, wordings[world].levels);
                    widgets::grid(
                        ui,
                        130.0,
                        &Vec::from_iter(shipped::all(world)),
                        |ui, width, it| {
                            if widgets::sized_button(ui, width, &it.name, false).clicked() {
                                requests.push(edit(it.level().clone()));
                            }
                        },
                    );
                }
            }
            Source::Made => {
                if let Some(level) = choices.made.show(ui, &wordings, *device, "Edit") {
                    requests.push(edit(level.build().to_level()));
                }
            }
            Source::Sent => {
                let pasted = paste_field(ui, &mut choices.pasted, "Edit");
                match pasted.map(|text| Link::file_in(&text)) {
                    Some(Ok(level)) => requests.push(edit(level)),
                    Some(Err(cause)) => notices.problem(unfollowable(&cause)),
                    None => {}
                }
                requests.buttons(ui, f32::MAX, &[("Open a level file", Request::PickFileToEdit)]);
                widgets::note(ui, "The editor works on a copy, and never writes to the file.");
            }
        }
    })
}

fn drafts(
    ui: &mut Ui,
    requests: &mut MenuRequests,
    wordings: &ByWorld<Wording>,
    store: &mut SaveStore,
    choices: &mut Choices,
) {
    let described = |draft: Draft| match Level::read(draft.text.as_bytes()) {
        Ok(level) => (draft, level.name().into(), Some(level.world())),
        Err(_) => (draft, "A draft that cannot be read".into(), None),
    };
    let drafts =
        choices.drafts.get_or_insert_with(|| store.drafts().into_iter().map(described).collect());
    if drafts.is_empty() {
        widgets::note(
            ui,
            "Your drafts will be listed here. Each is saved on this device as you work on it.",
        );
    }
    drafts.retain(|(draft, name, world)| {
        let row = ui.horizontal(|ui| {
            let width = ui.available_width() - DELETE_WIDTH - theme::GAP;
            let response = widgets::control(
                ui,
                vec2(width, theme::TARGET),
                Sense::click(),
                name,
                theme::RAISED,
            );
            let (left, right) =
                response.rect.shrink2(vec2(14.0, 0.0)).split_left_right_at_fraction(0.6);
            let detail = format!(
                "{} · {}",
                world.map_or("", |it| wordings[it].level),
                draft.saved.date_naive()
            );
            widgets::fitted_in(
                ui.painter(),
                left,
                Align2::LEFT_CENTER,
                name,
                theme::display(17.0),
                theme::GOLD,
            );
            widgets::fitted(ui, right, Align2::RIGHT_CENTER, &detail, 14.0, theme::MUTED);
            if response.clicked() {
                requests.push(Request::Edit(ToEdit::Draft(Some(draft.number))));
            }
            let is_asked = choices.deleting == Some(draft.number);
            let button = widgets::sized_button(
                ui,
                DELETE_WIDTH,
                if is_asked { "For good?" } else { "Delete" },
                is_asked,
            );
            // The second click of a double one is no answer.
            let is_pressed = button.clicked() && !button.double_clicked();
            if is_pressed {
                choices.deleting = (!is_asked).then_some(draft.number);
            }
            is_pressed && is_asked
        });
        if row.inner {
            store.delete_draft(draft);
        }
        !row.inner
    });
}
