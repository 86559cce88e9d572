//! The lake's HUD.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Stroke, pos2, vec2};
use rules::lake::{BUOY_RADIUS, Helm, Phase, Race, Ticks, ground::to_world};

use super::{gauge, layout, world::LakeWorld};
use crate::{
    plugins::{
        hud::{
            Hud, PhrasePlates,
            markers::{self, Marker},
            rect,
        },
        levels::Session,
        screen::Viewing,
    },
    ui::theme,
};

/// The next buoy and those after it that have markers.
const MARKED_BUOYS: usize = 3;
/// Metres that the boat and the cat reach from the boat's middle, across and up.
const BOAT: Vec2 = Vec2::new(1.5, 1.9);

pub fn show(
    mut hud: Hud,
    world: Res<LakeWorld>,
    session: Res<Session>,
    viewing: Res<Viewing>,
    phrases: Res<PhrasePlates>,
) -> Result {
    let painter = hud.painter()?;
    let race = world.race();
    let boat = markers::outline(
        &hud.layout,
        &viewing.viewpoint,
        race.pose(viewing.between_ticks).position,
        BOAT,
    );
    let warning = hud.layout.panel(layout::GAUGE).filter(|_| race.gauge().heel_is_dangerous());
    let mut taken = phrases.0.clone();
    taken.extend(warning.map(|gauge| gauge::warning_plate(rect(gauge))));
    markers::paint(
        &painter,
        &hud.layout,
        &viewing.viewpoint,
        0.0,
        &buoys(race, viewing.between_ticks),
        &taken,
        boat,
    );

    let count = race.course().buoys().len();
    let buoy = format!("Buoy {} of {count}", (race.splits().len() + 1).min(count));
    let par = match session.par.map(Ticks) {
        _ if race.kind() != race.course().boat() => race.kind().to_string(),
        Some(par) => format!("par {:.1}", par.seconds()),
        None => "no par".into(),
    };
    hud.status(&painter, &session.name, [&format!("{:.1}", race.time().seconds()), &buoy, &par]);
    if let Some(at) = hud.layout.panel(layout::GAUGE) {
        gauge::paint(&painter, rect(at), race);
        countdown(&painter, rect(at), race);
    }
    if let (Some(at), Some(track)) = (hud.layout.lever, hud.layout.lever_track()) {
        lever(&painter, rect(at), rect(track), world.helm.throttle);
    }
    Ok(())
}

fn buoys(race: &Race, between_ticks: f32) -> Vec<Marker> {
    let pose = race.pose(between_ticks);
    let ahead = race.course().buoys().iter().skip(race.splits().len()).take(MARKED_BUOYS);
    let marker = |(order, &buoy)| {
        let at: Vec4 = to_world(buoy);
        let ana = (at - pose.position).dot(pose.ana);
        Marker {
            icons: Vec::new(),
            at,
            text: format!("{:.0} m", at.distance(pose.position)),
            ana: (ana.abs() > BUOY_RADIUS as f32).then_some(ana),
            ana_is: None,
            unit: " m",
            colour: if order == 0 { theme::GOLD } else { theme::DANGER },
            leading: order == 0,
        }
    };
    ahead.enumerate().map(marker).collect()
}

/// The countdown covers the gauge, which shows nothing of use until the start.
fn countdown(painter: &Painter, gauge: egui::Rect, race: &Race) {
    let word = match race.phase() {
        Phase::Countdown { remaining } => remaining.seconds().ceil().to_string(),
        Phase::Sailing if race.time().seconds() < 0.7 => "Go".into(),
        _ => return,
    };
    painter.circle(gauge.center(), gauge.width() / 2.0, theme::INK, Stroke::new(3.0, theme::GOLD));
    painter.text(gauge.center(), Align2::CENTER_CENTER, word, theme::display(64.0), theme::GOLD);
}

fn lever(painter: &Painter, at: egui::Rect, track: egui::Rect, throttle: f32) {
    let place = |throttle| {
        pos2(
            at.center().x,
            egui::remap(throttle, Helm::FULL_ASTERN..=1.0, track.bottom()..=track.top()),
        )
    };
    theme::plate(painter, at);
    let reading = format!("{}%", (throttle * 100.0).round() as i32);
    painter.text(
        at.center_top() + vec2(0.0, 13.0),
        Align2::CENTER_CENTER,
        reading,
        theme::body(14.0),
        theme::TEXT,
    );
    painter
        .line_segment([track.center_top(), track.center_bottom()], Stroke::new(4.0, theme::EDGE));
    painter.line_segment([place(0.0), place(throttle)], Stroke::new(4.0, theme::GOLD));
    painter.hline(at.x_range().shrink(12.0), place(0.0).y, Stroke::new(1.5, theme::MUTED));
    let knob = egui::Rect::from_center_size(place(throttle), vec2(at.width() - 12.0, 18.0));
    painter.add(theme::facet(knob, theme::GOLD, Stroke::new(1.0, theme::INK)));
}
