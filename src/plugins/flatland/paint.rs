//! What the two views share. The slice is painted by the same code in both, so that they are
//! plainly one thing.

use std::f32::consts::TAU;

use bevy::math::{Vec2, Vec3};
use bevy_egui::egui::{self, Color32, Mesh, Painter, Pos2, Stroke};
use rules::flatland::{
    Plane,
    room::{self, THINGS, Thing},
};

use crate::ui::theme;

/// The colour of the slice's empty space.
const AIR: Color32 = Color32::from_rgb(0xc9, 0xbd, 0xff);

pub fn colour(thing: Thing, plane: Plane, point: Vec3) -> Color32 {
    match thing {
        Thing::Wall => {
            let tint = room::wall_tint(plane, point);
            Color32::from_rgb(0x7d, 0x72, 0xb4).lerp_to_gamma(theme::side_colour(tint), tint.abs())
        }
        Thing::Crystal => theme::GOLD,
        Thing::Ball => theme::BLUE,
        Thing::Cone => Color32::from_rgb(0xa8, 0xdc, 0x6a),
        Thing::Stalk => Color32::from_rgb(0xe6, 0xd9, 0xf5),
        Thing::Cap => Color32::from_rgb(0xb9, 0x83, 0xff),
    }
}

/// The colour of the chequered floor, whose tiles are a unit square.
pub fn tile_colour(place: Vec2) -> Color32 {
    let pale = (place + room::HALF_SIZE).floor().element_sum().rem_euclid(2.0);
    theme::RAISED.lerp_to_gamma(theme::LIT, 0.15 + 0.6 * pale)
}

/// Fills a convex outline, blending its corners' colours. egui's own polygons grow spikes when
/// they are thin, as these often are, so this has hard edges for [`outline`] to smooth.
pub fn fill(painter: &Painter, corners: impl IntoIterator<Item = (Pos2, Color32)>) {
    let mut mesh = Mesh::default();
    corners.into_iter().for_each(|(at, colour)| mesh.colored_vertex(at, colour));
    (2..mesh.vertices.len() as u32).for_each(|i| mesh.add_triangle(0, i - 1, i));
    painter.add(mesh);
}

pub fn outline(painter: &Painter, corners: &[Pos2], stroke: Stroke) {
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        painter.line_segment([from, to], stroke);
    }
}

fn glow(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    let rim = (0..=24u8).map(|i| centre + egui::Vec2::angled(f32::from(i) * TAU / 24.0) * radius);
    fill(painter, [(centre, colour)].into_iter().chain(rim.map(|at| (at, Color32::TRANSPARENT))));
}

/// The creature's plane, as it lies on the screen.
pub struct Canvas<'a> {
    pub painter: &'a Painter,
    pub place: &'a dyn Fn(Vec2) -> Pos2,
    /// Points to a unit of the room.
    pub scale: f32,
}

impl Canvas<'_> {
    pub fn shape(&self, corners: impl IntoIterator<Item = Vec2>, colour: Color32, edge: Color32) {
        let corners: Vec<Pos2> = corners.into_iter().map(self.place).collect();
        fill(self.painter, corners.iter().map(|&at| (at, colour)));
        outline(self.painter, &corners, Stroke::new(1.2, edge));
    }

    /// The room's empty space.
    pub fn air(&self, plane: Plane) {
        let air = room::air().section(plane);
        let haze = |at: Vec2| AIR.gamma_multiply(0.3 - 0.18 * at.y / room::HEIGHT);
        fill(self.painter, air.iter().map(|&at| ((self.place)(at), haze(at))));
        self.shape(air, Color32::TRANSPARENT, AIR);
    }

    /// Everything that the plane cuts.
    pub fn sections(&self, plane: Plane) {
        for (thing, solid) in THINGS.iter() {
            let section = solid.section(plane);
            if section.is_empty() {
                continue;
            }
            let middle = section.iter().sum::<Vec2>() / section.len() as f32;
            let colour = colour(*thing, plane, plane.lift(middle));
            if *thing == Thing::Crystal {
                let size = section.iter().fold(0.0, |size, at| at.distance(middle).max(size));
                glow(
                    self.painter,
                    (self.place)(middle),
                    1.8 * size * self.scale,
                    colour.gamma_multiply(0.6),
                );
            }
            self.shape(section, colour, colour.lerp_to_gamma(Color32::WHITE, 0.6));
        }
    }
}
