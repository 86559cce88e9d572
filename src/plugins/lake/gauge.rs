//! The plane across the bow, seen from astern: right is right, and up is ana.

use bevy_egui::egui::{Align2, Painter, Rect, Shape, Stroke, Vec2};
use rules::lake::{HEEL_DANGER, Race};

use super::hulls;
use crate::{plugins::hud::on_screen, ui::theme};

/// Where the warning of a capsize is shown, over a gauge that lies `at`.
pub fn warning_plate(at: Rect) -> Rect {
    Rect::from_center_size(at.center_top() - Vec2::new(0.0, 14.0), Vec2::new(92.0, 22.0))
}

pub fn paint(painter: &Painter, at: Rect, race: &Race) {
    let gauge = race.gauge();
    let (centre, rim) = (at.center(), at.width() / 2.0);
    let place = |reading| centre + on_screen(reading) * (rim - 7.0);
    let edge = if gauge.heel_is_dangerous() {
        Stroke::new(3.5, theme::DANGER)
    } else {
        Stroke::new(1.5, theme::EDGE)
    };
    painter.circle(centre, rim, theme::PLATE, edge);
    painter.circle_stroke(
        centre,
        (rim - 7.0) * HEEL_DANGER,
        Stroke::new(1.0, theme::EDGE.gamma_multiply(0.6)),
    );
    hulls::paint(painter, centre, rim * 0.3, rim - 2.0, race.kind());
    for (word, way, colour) in [("ana", Vec2::UP, theme::ANA), ("kata", Vec2::DOWN, theme::KATA)] {
        painter.text(
            centre + (way * 0.75 + Vec2::LEFT * 0.36) * rim,
            Align2::CENTER_CENTER,
            word,
            theme::body(13.0),
            colour,
        );
    }

    // The heel is a dot, on a line to the cross that it is heading for.
    let colour = |heel: bevy::math::Vec2| {
        if heel.length() > HEEL_DANGER { theme::DANGER } else { theme::GOLD }
    };
    let (heel, leading) = (place(gauge.heel), place(gauge.leading_heel));
    if heel.distance(leading) > 4.0 {
        let stroke = Stroke::new(2.0, colour(gauge.leading_heel));
        painter.extend(Shape::dashed_line(&[heel, leading], stroke, 3.0, 3.0));
        for arm in [Vec2::new(4.5, 4.5), Vec2::new(4.5, -4.5)] {
            painter.line_segment([leading - arm, leading + arm], stroke);
        }
    }
    painter.circle(heel, 4.5, colour(gauge.heel), Stroke::new(1.0, theme::INK));
    painter.circle_stroke(place(gauge.rudder), 11.0, Stroke::new(2.5, theme::BLUE));
    if let Some(buoy) = gauge.buoy {
        let corners =
            [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| place(buoy) + way * 9.0);
        painter.add(Shape::closed_line(corners.into(), Stroke::new(2.5, theme::GOLD)));
    }
    if gauge.heel_is_dangerous() {
        let plate = warning_plate(at);
        theme::plate(painter, plate);
        painter.text(
            plate.center(),
            Align2::CENTER_CENTER,
            "Ease off!",
            theme::body(16.0),
            theme::DANGER,
        );
    }
}
