//! The grid's directions round the player, and the readouts of w and up.

use bevy::math::Vec3;
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, vec2};
use rules::{cave::Facing, space::Direction};

use super::glyphs::{direction_colour, direction_glyph};
use crate::ui::theme;

/// Points from the furthest that a direction reaches to the plate's edge.
const RIM: f32 = 11.0;

/// `drift` is the voxels by which the body is off the slice that the player left.
pub fn paint(painter: &Painter, mut plate: Rect, facing: Facing, drift: u32, with_dial: bool) {
    let dial = plate.with_max_x(plate.left() + plate.height());
    if !with_dial {
        plate.max.x -= dial.width() - 10.0;
    }
    theme::plate(painter, plate);
    if with_dial {
        paint_dial(painter, dial.center() + vec2(2.0, 0.0), plate.height() / 2.0 - RIM, facing);
    }
    let words =
        plate.with_min_x(plate.right() - 122.0).shrink2(vec2(0.0, plate.height() / 6.0 - 6.0));
    let line = |index: f32| words.left_top() + vec2(0.0, words.height() * (index + 0.5) / 3.0);
    let (w, lean) = facing.w_readout();
    readout(painter, line(0.0), "up", facing.up());
    readout(painter, line(1.0), "your w", w);
    let lean = match (lean.to_degrees().round(), drift) {
        (0.0, 0) => "square".into(),
        (0.0, _) => format!("square, {drift} away"),
        (degrees, 0) => format!("leaning {degrees}°"),
        (degrees, _) => format!("leaning {degrees}°, {drift} away"),
    };
    painter.text(line(2.0), Align2::LEFT_CENTER, lean, theme::body(14.0), theme::MUTED);
}

fn readout(painter: &Painter, at: Pos2, name: &str, direction: Direction) {
    painter.text(at, Align2::LEFT_CENTER, name, theme::body(15.0), theme::MUTED);
    direction_glyph(painter, at + vec2(66.0, 0.0), 6.0, direction);
    painter.text(
        at + vec2(79.0, 0.0),
        Align2::LEFT_CENTER,
        direction.to_string(),
        theme::body(17.0),
        direction_colour(direction),
    );
}

/// The slice's floor is a disc seen from behind and above, and ana stands up from it. A direction
/// that is off the slice is on a stalk.
fn paint_dial(painter: &Painter, centre: Pos2, reach: f32, facing: Facing) {
    let place = |at: Vec3| centre + vec2(at.x + at.y * 0.3, -at.y * 0.42 - at.z) * reach;
    let rim = (0..32).map(|step| (step as f32 * std::f32::consts::TAU / 32.0).sin_cos());
    let rim = rim.map(|(sin, cos)| place(Vec3::new(cos, -sin, 0.0)));
    painter.add(Shape::convex_polygon(rim.collect(), theme::RAISED, Stroke::new(1.0, theme::EDGE)));
    painter.line_segment([centre, place(Vec3::Y)], Stroke::new(1.5, theme::GOLD));

    let across = Direction::ALL.into_iter().filter(|direction| direction.axis != facing.up().axis);
    let mut directions: Vec<_> = across
        .map(|direction| (direction, facing.locate(direction.step().as_dvec4()).as_vec3()))
        .collect();
    directions.sort_by(|(_, a), (_, b)| b.y.total_cmp(&a.y));
    for (direction, at) in directions {
        painter.line_segment(
            [place(at.with_z(0.0)), place(at)],
            Stroke::new(1.5, theme::side_colour(at.z)),
        );
        direction_glyph(painter, place(at), 4.5, direction);
    }
}
