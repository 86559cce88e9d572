//! Prompts and remarks, each with the bindings that it speaks of.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Color32, Painter, vec2};

use super::{
    chips::{self, Chip},
    layout::{ChipTargets, PHRASE_ROOM},
    painting::{Hud, rect},
    typeset::{SIZES, Typeset},
};
use crate::{plugins::input::Pointer, resources::Notices, ui::theme};

const GAP: f32 = 4.0;

/// Where this frame's phrases and legend lie, for markers to keep clear of.
#[derive(Resource, Default)]
pub struct PhrasePlates(pub Vec<egui::Rect>);

/// The verdict is painted over the menus too, since the game is paused while its level is edited in another window.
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
    let room = beside_status.size() * vec2(1.0, 0.25);
    let typeset = Typeset::new(&painter, text, colour, &[], SIZES[0], room);
    let plate = Align2::RIGHT_TOP.align_size_within_rect(typeset.size, beside_status);
    typeset.paint(&painter, plate);
    plates.0.push(plate);
    Ok(())
}

pub fn show(
    mut hud: Hud,
    notices: Res<Notices>,
    pointer: Res<Pointer>,
    mut plates: ResMut<PhrasePlates>,
    mut pressable: ResMut<ChipTargets>,
) -> Result {
    let painter = hud.painter()?;
    let prompt = notices.advice.as_ref().or(notices.lesson.as_ref());
    let [prompt, remark] =
        [(prompt, theme::TEXT), (notices.latest_remark(), theme::GOLD)].map(|(phrase, colour)| {
            phrase
                .map(|phrase| (&phrase.text[..], colour, chips::of(phrase, &hud, pointer.grabbed)))
        });
    let (prompts, remarks) = (rect(hud.layout.prompts), rect(hud.layout.remarks));
    let stacks = match prompts == remarks {
        true => vec![(prompts, Vec::from_iter(prompt.into_iter().chain(remark)))],
        false => vec![(prompts, Vec::from_iter(prompt)), (remarks, Vec::from_iter(remark))],
    };
    let screen = rect(hud.layout.screen);
    let sizes = &SIZES[usize::from(hud.layout.is_small())..];
    pressable.0.clear();
    for (zone, phrases) in stacks {
        let mut stack =
            fit(&painter, &phrases, sizes, vec2(zone.width().min(PHRASE_ROOM.x), zone.height()));
        let at_foot = zone.top() > screen.height() / 3.0;
        if at_foot {
            // The prompt keeps to the edge, and so stays put as remarks come and go.
            stack.reverse();
        }
        let above = plates.0.iter().filter(|plate| plate.intersects(zone.shrink(1.0)));
        let mut top = match at_foot {
            true => zone.bottom() - height(&stack),
            false => above.fold(zone.top(), |top, plate| top.max(plate.bottom() + GAP)),
        };
        for typeset in stack {
            // A phrase lies as near the middle as its zone allows. In a side zone it hugs that side.
            let half = typeset.size.x / 2.0;
            let x = match zone.x_range().contains(screen.center().x) {
                true => screen.center().x.min(zone.right() - half).max(zone.left() + half),
                false if zone.left() > screen.center().x => zone.right() - half,
                false => zone.left() + half,
            };
            let plate =
                Align2([Align::Center, Align::Min]).anchor_size(egui::pos2(x, top), typeset.size);
            for (action, chip) in typeset.paint(&painter, plate) {
                let size = Vec2::new(chip.width(), theme::TARGET);
                pressable.0.push((
                    action,
                    Rect::from_center_size(<[f32; 2]>::from(chip.center()).into(), size),
                ));
            }
            plates.0.push(plate);
            top = plate.bottom() + GAP;
        }
    }
    Ok(())
}

/// Sets the phrases in the largest of `sizes` at which they fit one under another, or in the smallest.
fn fit(
    painter: &Painter,
    phrases: &[(&str, Color32, Vec<Chip>)],
    sizes: &[f32],
    room: egui::Vec2,
) -> Vec<Typeset> {
    let mut stack = Vec::new();
    for &points in sizes {
        let set = |(text, colour, chips): &(&str, _, Vec<_>)| {
            Typeset::new(painter, text, *colour, chips, points, room)
        };
        stack = phrases.iter().map(set).collect();
        if height(&stack) <= room.y {
            break;
        }
    }
    stack
}

fn height(stack: &[Typeset]) -> f32 {
    stack.iter().map(|typeset| typeset.size.y + GAP).sum::<f32>() - GAP
}
