//! The frame that menus sit in.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{
        self, Align2, Area, Color32, LayerId, ScrollArea, Shape, Stroke, Ui, UiBuilder,
        scroll_area::ScrollSource, vec2,
    },
};

use crate::{
    plugins::levels::Request,
    ui::{
        theme::{self, GAP, MARGIN, TARGET},
        widgets,
    },
};

const PADDING: f32 = 14.0;
const BACK_WIDTH: f32 = 84.0;

#[derive(SystemParam)]
pub struct Pages<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    requests: MessageWriter<'w, Request>,
}

/// What a menu has asked for this frame.
#[derive(Default)]
pub struct MenuRequests(Vec<Request>);

impl MenuRequests {
    pub fn push(&mut self, request: Request) {
        self.0.push(request);
    }

    /// Buttons that each send a request, in as many columns of `least` points as fit.
    pub fn buttons(&mut self, ui: &mut Ui, least: f32, buttons: &[(&str, Request)]) {
        widgets::grid(ui, least, buttons, |ui, width, (text, request)| {
            if widgets::sized_button(ui, width, text, false).clicked() {
                self.push(request.clone());
            }
        });
    }

    /// The button that a menu expects, and that first has the focus.
    pub fn lead(&mut self, ui: &mut Ui, text: &str, request: Request) {
        if widgets::sized_button(ui, ui.available_width(), text, true).clicked() {
            self.push(request);
        }
    }
}

pub struct Page<'a> {
    pub title: &'a str,
    /// Shown in place of the title, which must not change while the page is open.
    pub heading: Option<&'a str>,
    /// Points, on a screen wide enough.
    pub width: f32,
    /// The words on a button in the corner that goes back.
    pub back: Option<&'a str>,
    /// Takes the screen's whole height, so that it does not jump as its contents change.
    pub tall: bool,
}

impl<'a> Page<'a> {
    pub fn dialog(title: &'a str) -> Self {
        Self { title, heading: None, width: 440.0, back: None, tall: false }
    }

    pub fn large(title: &'a str, width: f32) -> Self {
        Self { title, heading: None, width, back: Some("Back"), tall: true }
    }
}

impl Pages<'_, '_> {
    /// A menu with no frame.
    pub fn bare(&mut self, contents: impl FnOnce(&egui::Context, &mut MenuRequests)) -> Result {
        let mut requests = MenuRequests::default();
        let context = self.contexts.ctx_mut()?;
        if context.content_rect().size().min_elem() >= theme::SMALLEST_SCREEN {
            contents(context, &mut requests);
        }
        self.requests.write_batch(requests.0);
        Ok(())
    }

    pub fn show(
        &mut self,
        page: Page,
        contents: impl FnOnce(&mut Ui, &mut MenuRequests),
    ) -> Result {
        self.bare(|context, requests| {
            let screen = context.content_rect();
            context.layer_painter(LayerId::background()).rect_filled(
                screen,
                0.0,
                Color32::from_black_alpha(70),
            );
            let room = screen.size() - egui::Vec2::splat(MARGIN + 2.0 * PADDING);
            let area = Area::new(egui::Id::new(page.title))
                .anchor(Align2::CENTER_CENTER, [0.0; 2])
                .constrain(false);
            area.fade_in(false).show(context, |ui| {
                let backing = ui.painter().add(Shape::Noop);
                ui.set_width(page.width.min(room.x));
                let (_, head) = ui.allocate_space(vec2(
                    ui.available_width(),
                    if page.back.is_some() { TARGET } else { 34.0 },
                ));
                let height = room.y.min(760.0) - head.height() - GAP;
                // egui is told of a finger as of a mouse, which by default cannot drag it.
                ScrollArea::vertical()
                    .scroll_source(ScrollSource::ALL)
                    .max_height(height)
                    .min_scrolled_height(height)
                    .auto_shrink([false, !page.tall])
                    .show(ui, |ui| contents(ui, requests));
                // The heading comes after the contents, so that one of those takes the focus first.
                heading(ui, &page, head, requests);
                let panel = ui.min_rect().expand(PADDING);
                ui.painter()
                    .set(backing, theme::facet(panel, theme::PANEL, Stroke::new(1.0, theme::EDGE)));
            });
        })
    }
}

fn heading(ui: &mut Ui, page: &Page, head: egui::Rect, requests: &mut MenuRequests) {
    let text = page.heading.unwrap_or(page.title);
    let Some(back) = page.back else {
        widgets::fitted_in(
            ui.painter(),
            head,
            Align2::CENTER_CENTER,
            text,
            theme::display(26.0),
            theme::GOLD,
        );
        return;
    };
    let (left, right) = head.split_left_right_at_x(head.right() - BACK_WIDTH);
    widgets::fitted_in(
        ui.painter(),
        left.shrink2(vec2(4.0, 0.0)),
        Align2::LEFT_CENTER,
        text,
        theme::display(26.0),
        theme::GOLD,
    );
    let mut corner = ui.new_child(UiBuilder::new().max_rect(right));
    if widgets::button(&mut corner, back) {
        requests.push(Request::Back);
    }
}
