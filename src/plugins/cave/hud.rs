//! The cave's HUD.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, vec2};
use rules::{
    Ticks,
    cave::{FlipRoom, HiddenSide, Run},
    level::format_flips,
    space::Slice,
};
use scenery::cave::cast;

use super::{
    actions, aids, compass, glyphs::direction_glyph, guide::GuideHints, layout, world::CaveWorld,
};
use crate::{
    plugins::{
        hud::{
            Hud, PhrasePlates, buttons,
            markers::{self, Marker},
            rect,
        },
        input::Controls,
        levels::Session,
        screen::Viewing,
    },
    ui::{Icon, theme, widgets},
};

pub fn show(
    mut hud: Hud,
    world: Res<CaveWorld>,
    session: Res<Session>,
    hints: Res<GuideHints>,
    controls: Controls,
    viewing: Res<Viewing>,
    phrases: Res<PhrasePlates>,
) -> Result {
    let painter = hud.painter()?;
    let run = world.run();
    let mut taken = phrases.0.clone();
    flip_pad(&painter, &hud, run, &controls);
    if let Some((side, _)) = hints.rock {
        taken.push(unseen_rock(&painter, rect(hud.layout.screen), side));
    }
    if session.is_player_driven() && !run.won() {
        let slice = run.slice(viewing.between_ticks, 0.0);
        let mark = |at, name, colour, depth| marker(&slice, at, name, colour, depth);
        let (least, greatest) = run.cave().crystal_box();
        let depth = ((greatest - least).as_vec4() * slice.ana).abs().max_element() / 2.0;
        let crystal = Some(mark(run.cave().crystal_centre(), "crystal", theme::GOLD, depth))
            .filter(|_| hud.settings.aids.has(aids::CRYSTAL_MARKER));
        // What can be seen in the picture needs no marker.
        let hidden = |marker: &Marker| {
            let view = &viewing.viewpoint;
            let on_screen = view
                .lens
                .project(view.slice.locate(marker.at))
                .is_some_and(|at| at.abs().max_element() < 1.0);
            let behind_rock =
                || cast(run.cave().grid(), slice.eye, marker.at - slice.eye).distance < 1.0;
            marker.ana.is_some() || !on_screen || view.swing > 0.0 || behind_rock()
        };
        let wisp = hints.wisp.map(|at| mark(at, "wisp", theme::TEXT, 0.75));
        let room = hints.room.map(|(at, _)| mark(at, "room to flip", theme::BLUE, 0.75));
        let shown: Vec<_> =
            [wisp.filter(hidden), room, crystal.filter(hidden)].into_iter().flatten().collect();
        markers::paint(&painter, &hud.layout, &viewing.viewpoint, &shown, &taken, None);
    }

    let par = session.par.map_or("no par".into(), |par| format!("par {par}"));
    let par = if world.is_guided() { format!("guided · {par}") } else { par };
    hud.status(
        &painter,
        &session.name,
        [&Ticks(run.ticks()).clock(), &format_flips(run.flips()), &par],
    );
    if let Some(at) = hud.layout.panel(layout::COMPASS) {
        compass::paint(&painter, rect(at), run.facing(), hud.settings.aids.has(aids::COMPASS));
    }
    Ok(())
}

/// Within `depth` of the slice, a thing can be seen.
fn marker(slice: &Slice, at: Vec4, name: &str, colour: egui::Color32, depth: f32) -> Marker {
    let located = slice.locate(at);
    let ana = (located.w.abs() > depth).then_some(located.w);
    Marker {
        at,
        text: format!("{name} {:.0}", located.length()),
        ana,
        unit: "",
        colour,
        leading: true,
    }
}

/// The six flips, each with the wall that it names, dimmed where there is no room.
fn flip_pad(painter: &Painter, hud: &Hud, run: &Run, controls: &Controls) {
    let Some(caption) = hud.layout.panel(layout::FLIP_CAPTION).map(rect) else { return };
    let roomy = run.room() != FlipRoom::Tight;
    let orientation = run.facing().orientation();
    for &(action, at) in &hud.layout.buttons {
        let Some(flip) = actions::flip_of(action) else { continue };
        let at = rect(at);
        buttons::paint(
            painter,
            at,
            action,
            controls.is_held(action),
            if roomy { 1.0 } else { 0.3 },
        );
        direction_glyph(painter, at.right_top() + vec2(-9.0, 9.0), 3.5, orientation.wall(flip));
        // An arrow key needs no label: the button's icon is that arrow.
        if let Some(label) = hud
            .label(action)
            .filter(|label| label.chars().count() <= 2 && Icon::for_key(label).is_none())
        {
            painter.text(
                at.left_top() + vec2(5.0, 3.0),
                Align2::LEFT_TOP,
                label,
                theme::body(12.0),
                theme::GOLD,
            );
        }
    }
    theme::plate(painter, caption);
    let (text, colour) =
        if roomy { ("Room to flip", theme::TEXT) } else { ("No room to flip", theme::DANGER) };
    widgets::fitted_in(painter, caption, Align2::CENTER_CENTER, text, theme::body(13.0), colour);
}

fn unseen_rock(painter: &Painter, screen: egui::Rect, side: HiddenSide) -> egui::Rect {
    let (icon, text) = match side {
        HiddenSide::Ana => (Icon::Ana, "Unseen rock, ana"),
        HiddenSide::Kata => (Icon::Kata, "Unseen rock, kata"),
    };
    let plate = egui::Rect::from_center_size(screen.center(), vec2(176.0, 32.0));
    theme::plate(painter, plate);
    icon.paint(painter, plate.left_center() + vec2(20.0, 0.0), 9.0, icon.colour());
    painter.text(
        plate.left_center() + vec2(36.0, 0.0),
        Align2::LEFT_CENTER,
        text,
        theme::body(16.0),
        icon.colour(),
    );
    plate
}
