//! The walls round the player, and the readouts of w and up.

use bevy::math::Vec3;
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, vec2};
use rules::{
    cave::{Lattice, Run, Up, UpName},
    space::Direction,
};
use scenery::glyph::Glyph;

use super::glyphs;
use crate::ui::theme;

/// Points from the furthest that a direction reaches to the plate's edge.
const RIM: f32 = 11.0;

/// `drift` is the voxels by which the body is off the slice that the player left. `aimed` is the flip in
/// view.
pub fn paint(
    painter: &Painter,
    mut plate: Rect,
    run: &Run,
    aimed: Option<Up>,
    drift: u32,
    with_dial: bool,
) {
    let (facing, lattice) = (run.facing(), run.cave().lattice());
    let aimed = aimed.filter(|_| !lattice.is_cubic());
    let dial = plate.with_max_x(plate.left() + plate.height());
    if !with_dial {
        plate.max.x -= dial.width() - 10.0;
    }
    theme::plate(painter, plate);
    if with_dial {
        paint_dial(painter, dial.center() + vec2(2.0, 0.0), plate.height() / 2.0 - RIM, run, aimed);
    }
    let words =
        plate.with_min_x(plate.right() - 122.0).shrink2(vec2(0.0, plate.height() / 6.0 - 6.0));
    let line = |index: f32| words.left_top() + vec2(0.0, words.height() * (index + 0.5) / 3.0);
    let (w, lean) = facing.w_readout();
    readout(
        painter,
        line(0.0),
        if lattice == Lattice::Kelvin { "floor" } else { "up" },
        lattice,
        run.up().name,
        "",
    );
    if lattice.is_cubic() {
        readout(painter, line(1.0), "your w", lattice, Direction::nearest(w.as_vec4()).into(), "");
    } else if let Some(Up { name, .. }) = aimed {
        // Kelvin's flips all have one angle.
        let angle = format!(" {}°", run.up().name.degrees_to(name));
        let angle = if lattice == Lattice::Kelvin { "" } else { &angle };
        readout(painter, line(1.0), "wall", lattice, name.wall(), angle);
    }
    let lean = match (lean.to_degrees().round(), drift) {
        (0.0, 0) => "square".into(),
        (0.0, _) => format!("square, {drift} away"),
        (degrees, 0) => format!("leaning {degrees}°"),
        (degrees, _) => format!("leaning {degrees}°, {drift} away"),
    };
    painter.text(line(2.0), Align2::LEFT_CENTER, lean, theme::body(14.0), theme::MUTED);
}

fn readout(painter: &Painter, at: Pos2, label: &str, lattice: Lattice, name: UpName, after: &str) {
    let (glyph, indent) = (Glyph::of(lattice, name), if lattice.is_cubic() { 66.0 } else { 46.0 });
    painter.text(at, Align2::LEFT_CENTER, label, theme::body(15.0), theme::MUTED);
    glyphs::paint(painter, at + vec2(indent, 0.0), 6.0 - glyph.bars as f32 * 0.75, glyph);
    let (at, text) = (at + vec2(indent + 13.0, 0.0), format!("{name}{after}"));
    painter.text(at, Align2::LEFT_CENTER, text, theme::body(17.0), glyphs::colour(glyph));
}

/// The slice's floor is a disc seen from behind and above, and ana stands up from it. A wall that
/// is off the slice is on a stalk. The further a flip turns, the further out its wall is.
fn paint_dial(painter: &Painter, centre: Pos2, reach: f32, run: &Run, aimed: Option<Up>) {
    let place = |at: Vec3| centre + vec2(at.x + at.y * 0.3, -at.y * 0.42 - at.z) * reach;
    let rim = (0..32).map(|step| (step as f32 * std::f32::consts::TAU / 32.0).sin_cos());
    let rim = rim.map(|(sin, cos)| place(Vec3::new(cos, -sin, 0.0)));
    painter.add(Shape::convex_polygon(rim.collect(), theme::RAISED, Stroke::new(1.0, theme::EDGE)));
    painter.line_segment([centre, place(Vec3::Y)], Stroke::new(1.5, theme::GOLD));

    let turn = |up: Up| up.vector().dot(run.up().vector()).acos() as f32;
    let widest = run.flips_from_here().map(turn).fold(0.0, f32::max);
    let lie = |up: Up| run.facing().locate(-up.vector()).normalize().as_vec3() * turn(up) / widest;
    let mut walls = Vec::from_iter(run.flips_from_here().map(|up| (up, lie(up))));
    walls.sort_by(|a, b| {
        (Some(a.0) == aimed).cmp(&(Some(b.0) == aimed)).then(b.1.y.total_cmp(&a.1.y))
    });
    // There is no room for 22 glyphs, so all but the one in view are then dots.
    let is_crowded = walls.len() > Direction::ALL.len();
    for (up, at) in walls {
        let (glyph, is_aimed) = (glyphs::of_wall(up), Some(up) == aimed);
        if is_crowded && !is_aimed {
            painter.circle(
                place(at),
                2.7 - 0.8 * at.y,
                glyphs::colour(glyph),
                Stroke::new(0.8, theme::INK),
            );
            continue;
        }
        painter.line_segment(
            [place(at.with_z(0.0)), place(at)],
            Stroke::new(1.5, theme::side_colour(at.z)),
        );
        if is_aimed {
            painter.circle(place(at), 9.5, theme::INK, Stroke::new(1.0, theme::GOLD));
        }
        glyphs::paint(painter, place(at), 4.5 - glyph.bars as f32 * 0.6, glyph);
    }
}
