//! Prompts and remarks, each with the bindings that it speaks of.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, Galley, Painter, Stroke, pos2, text::LayoutJob, vec2};

use super::{Hud, buttons, rect};
use crate::{
    input::{Action, Device, Pointer},
    notices::{Notices, Phrase},
    ui::{icons::Icon, theme},
};

const PADDING: egui::Vec2 = vec2(14.0, 8.0);
const CAP_HEIGHT: f32 = 26.0;
const CAP_GAP: f32 = 5.0;

/// A key, as it is drawn.
#[derive(PartialEq)]
struct Cap {
    icon: Option<Icon>,
    word: String,
}

fn caps(hud: &Hud, grabbed: bool, actions: &[Action]) -> Vec<Cap> {
    let word = |word: &str| Cap { icon: None, word: word.into() };
    let cap = |&action: &Action| match *hud.device {
        Device::Keyboard if Action::LOOK.contains(&action) => {
            Some(word(if grabbed { "Mouse" } else { "Click, or drag" }))
        }
        Device::Touch if Action::LOOK.contains(&action) => Some(word("Drag")),
        Device::Touch if Action::WALK.contains(&action) || Action::STEER.contains(&action) => {
            Some(word("Stick"))
        }
        Device::Touch if action == Action::ThrottleUp => Some(word("Lever")),
        Device::Touch => {
            buttons::face(action).map(|(icon, word)| Cap { icon: Some(icon), word: word.into() })
        }
        _ => hud.label(action).map(|label| match label.split_once(" stick ") {
            Some((side, _)) if actions.len() > 2 => word(&format!("{side} stick")),
            _ => match Icon::for_key(&label) {
                Some(icon) => Cap { icon: Some(icon), word: String::new() },
                None => word(&label),
            },
        }),
    };
    let mut caps: Vec<_> = actions.iter().filter_map(cap).collect();
    caps.dedup();
    caps
}

/// A phrase laid out: its caps go beside its text if they fit, or else under it.
struct Setting {
    text: Arc<Galley>,
    caps: Vec<(Option<Icon>, Arc<Galley>, f32)>,
    caps_width: f32,
    beside: bool,
    size: egui::Vec2,
}

impl Setting {
    fn new(painter: &Painter, text: &str, colour: Color32, caps: Vec<Cap>, width: f32) -> Self {
        let room = width - 2.0 * PADDING.x;
        let mut job = LayoutJob::simple(text.into(), theme::body(17.0), colour, room);
        job.halign = Align::Center;
        job.wrap.max_rows = 4;
        let text = painter.layout_job(job);
        let set = |Cap { icon, word }| {
            let word = painter.layout_no_wrap(word, theme::body(15.0), theme::INK);
            let width = word.size().x + if icon.is_some() { 18.0 } else { 0.0 } + 12.0;
            (icon, word, width.max(CAP_HEIGHT))
        };
        let caps: Vec<_> = caps.into_iter().map(set).collect();
        let caps_width: f32 = caps.iter().map(|(.., width)| width + CAP_GAP).sum();
        let beside = caps.is_empty() || text.size().x + CAP_GAP + caps_width <= room;
        let size = if beside {
            vec2(text.size().x + caps_width + CAP_GAP, text.size().y.max(CAP_HEIGHT))
        } else {
            vec2(text.size().x.max(caps_width), text.size().y + CAP_GAP + CAP_HEIGHT)
        };
        Self { text, caps, caps_width, beside, size: size + 2.0 * PADDING }
    }

    fn paint(self, painter: &Painter, plate: egui::Rect) {
        theme::plate(painter, plate);
        let (inside, text) = (plate.shrink2(PADDING), self.text.size());
        let (text_top, mut next) = if self.beside {
            let caps = pos2(
                inside.right() - self.caps_width + CAP_GAP,
                inside.center().y - CAP_HEIGHT / 2.0,
            );
            (pos2(inside.left() + text.x / 2.0, inside.center().y - text.y / 2.0), caps)
        } else {
            let left = inside.center().x - (self.caps_width - CAP_GAP) / 2.0;
            (inside.center_top(), pos2(left, inside.bottom() - CAP_HEIGHT))
        };
        painter.galley(text_top, self.text, theme::TEXT);
        for (icon, word, width) in self.caps {
            let cap = egui::Rect::from_min_size(next, vec2(width, CAP_HEIGHT));
            painter.add(theme::facet(cap, theme::GOLD, Stroke::NONE));
            let mut middle = cap.center();
            if let Some(icon) = icon {
                icon.paint(painter, cap.left_center() + vec2(15.0, 0.0), 7.5, theme::INK);
                middle.x += 10.0;
            }
            painter.galley(middle - word.size() / 2.0, word, theme::INK);
            next.x += width + CAP_GAP;
        }
    }
}

/// Over the menus too, since the game is paused while its level is edited in another window.
pub fn show_verdict(
    mut hud: Hud,
    notices: Res<Notices>,
    mut plates: ResMut<PhrasePlates>,
) -> Result {
    plates.0.clear();
    let Some(verdict) = &notices.verdict else { return Ok(()) };
    let (text, colour) = match verdict {
        Ok(proved) => (proved, theme::TEXT),
        Err(fault) => (fault, theme::DANGER),
    };
    let painter =
        hud.painter()?.with_layer_id(egui::LayerId::new(egui::Order::Foreground, "verdict".into()));
    let beside_status = rect(hud.layout.screen)
        .shrink(theme::MARGIN)
        .with_min_x(hud.layout.status.max.x + theme::GAP);
    let setting = Setting::new(&painter, text, colour, Vec::new(), beside_status.width());
    let plate = egui::Align2::RIGHT_TOP.align_size_within_rect(setting.size, beside_status);
    setting.paint(&painter, plate);
    plates.0.push(plate);
    Ok(())
}

/// Where this frame's phrases and legend lie, for markers to keep clear of.
#[derive(Resource, Default)]
pub struct PhrasePlates(pub Vec<egui::Rect>);

pub fn show(
    mut hud: Hud,
    notices: Res<Notices>,
    pointer: Res<Pointer>,
    mut plates: ResMut<PhrasePlates>,
) -> Result {
    let painter = hud.painter()?;
    let band = rect(hud.layout.phrases);
    // Remarks hang from the top. So do prompts on the lake, where the boat is at the foot.
    let on_lake = hud.layout.gauge.is_some();
    let standing = notices.advice.as_ref().or(notices.lesson.as_ref());
    let mut next_top =
        plates.0.iter().fold(band.top(), |top, plate| top.max(plate.bottom() + CAP_GAP));
    for (phrase, colour, hangs) in
        [(standing, theme::TEXT, on_lake), (notices.latest_remark(), theme::GOLD, true)]
    {
        let Some(Phrase { text, actions }) = phrase else { continue };
        let setting = Setting::new(
            &painter,
            text,
            colour,
            caps(&hud, pointer.grabbed, actions),
            band.width(),
        );
        let size = setting.size;
        let top = if hangs { next_top } else { band.bottom() - size.y };
        let plate = egui::Rect::from_min_size(pos2(band.center().x - size.x / 2.0, top), size);
        setting.paint(&painter, plate);
        plates.0.push(plate);
        if hangs {
            next_top = plate.bottom() + CAP_GAP;
        }
    }
    Ok(())
}
