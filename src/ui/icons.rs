//! Icons, painted as shapes so that no font has to have them.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use rules::space::{Axis, Direction};

use super::theme;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    /// Points along a unit vector, in screen terms.
    Arrow(Vec2),
    Chevron(Vec2),
    /// Two chevrons: up for ana, down for kata.
    Ana,
    Kata,
    TwistLeft,
    TwistRight,
    Undo,
    Square,
    Crystal,
    Layers,
    Wisp,
    Pause,
    Boat,
    Tick,
    Cross,
}

impl Icon {
    pub fn side(offset: f32) -> Self {
        if offset >= 0.0 { Self::Ana } else { Self::Kata }
    }

    /// The arrow keys are drawn, not named.
    pub fn for_key(label: &str) -> Option<Self> {
        let ways =
            [("Up", Vec2::UP), ("Down", Vec2::DOWN), ("Left", Vec2::LEFT), ("Right", Vec2::RIGHT)];
        ways.into_iter().find(|&(name, _)| name == label).map(|(_, way)| Self::Arrow(way))
    }

    pub fn colour(self) -> Color32 {
        match self {
            Self::Ana => theme::ANA,
            Self::Kata => theme::KATA,
            _ => theme::TEXT,
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
        let pen = Pen { painter, centre, radius, colour };
        match self {
            Self::Arrow(way) => {
                pen.line(&[way * -0.85, way * 0.8]);
                pen.chevron(way * 0.85, way);
            }
            Self::Chevron(way) => pen.chevron(way * 0.35, way),
            Self::Ana | Self::Kata => {
                let way = if self == Self::Ana { Vec2::UP } else { Vec2::DOWN };
                pen.chevron(way * 0.7, way);
                pen.chevron(Vec2::ZERO, way);
            }
            Self::TwistLeft => pen.curl(-0.05 * PI, -1.15 * PI),
            Self::TwistRight => pen.curl(-0.95 * PI, 0.15 * PI),
            Self::Undo => pen.curl(0.7 * PI, -0.8 * PI),
            Self::Square => {
                pen.outline(&[vec2(-0.8, -0.8), vec2(0.8, -0.8), vec2(0.8, 0.8), vec2(-0.8, 0.8)]);
                pen.line(&[vec2(0.0, -0.8), vec2(0.0, 0.8)]);
                pen.line(&[vec2(-0.8, 0.0), vec2(0.8, 0.0)]);
            }
            Self::Crystal => {
                pen.outline(&[Vec2::UP, vec2(0.65, -0.2), Vec2::DOWN, vec2(-0.65, -0.2)]);
                pen.line(&[vec2(-0.65, -0.2), vec2(0.65, -0.2)]);
            }
            Self::Layers => {
                pen.outline(&[
                    vec2(0.0, -0.8),
                    vec2(0.95, -0.3),
                    vec2(0.0, 0.2),
                    vec2(-0.95, -0.3),
                ]);
                pen.line(&[vec2(-0.95, 0.3), vec2(0.0, 0.8), vec2(0.95, 0.3)]);
            }
            Self::Wisp => {
                painter.circle_filled(centre, radius * 0.33, colour);
                for ray in (0..8).map(|i| Vec2::angled(i as f32 * TAU / 8.0)) {
                    pen.line(&[ray * 0.62, ray]);
                }
            }
            Self::Pause => {
                pen.line(&[vec2(-0.35, -0.7), vec2(-0.35, 0.7)]);
                pen.line(&[vec2(0.35, -0.7), vec2(0.35, 0.7)]);
            }
            Self::Boat => {
                pen.outline(&[vec2(-1.0, 0.2), vec2(1.0, 0.2), vec2(0.55, 0.75), vec2(-0.7, 0.75)]);
                pen.line(&[vec2(-0.2, 0.2), vec2(-0.2, -0.9), vec2(0.5, -0.55), vec2(-0.2, -0.25)]);
            }
            Self::Tick => pen.line(&[vec2(-0.8, 0.05), vec2(-0.25, 0.6), vec2(0.8, -0.6)]),
            Self::Cross => {
                pen.line(&[vec2(-0.6, -0.6), vec2(0.6, 0.6)]);
                pen.line(&[vec2(0.6, -0.6), vec2(-0.6, 0.6)]);
            }
        }
    }
}

/// Draws in a box from −1 to 1 about `centre`.
struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    radius: f32,
    colour: Color32,
}

impl Pen<'_> {
    fn place(&self, points: &[Vec2]) -> Vec<Pos2> {
        points.iter().map(|&point| self.centre + point * self.radius).collect()
    }

    fn stroke(&self) -> Stroke {
        Stroke::new((self.radius * 0.19).max(1.5), self.colour)
    }

    fn line(&self, points: &[Vec2]) {
        self.painter.add(Shape::line(self.place(points), self.stroke()));
    }

    fn outline(&self, points: &[Vec2]) {
        self.painter.add(Shape::closed_line(self.place(points), self.stroke()));
    }

    fn chevron(&self, tip: Vec2, way: Vec2) {
        let (back, side) = (tip - way * 0.62, way.rot90() * 0.62);
        self.line(&[back + side, tip, back - side]);
    }

    /// An arc between two angles, with an arrowhead at the second.
    fn curl(&self, from: f32, to: f32) {
        let at = |i: u8| Vec2::angled(from + (to - from) * f32::from(i) / 14.0) * 0.75;
        self.line(&(0..=14).map(at).collect::<Vec<_>>());
        let way = (at(14) - at(12)).normalized();
        self.chevron(at(14) + way * 0.1, way * 0.75);
    }
}

/// None of these is the teal or rose of ana and kata, which turn with the player.
pub fn direction_colour(direction: Direction) -> Color32 {
    const COLOURS: [u32; 8] =
        [0xff9d4d, 0xffd2a1, 0x9be564, 0xd7f5a8, 0x5fb0ff, 0xb5dcff, 0xc58bff, 0xe6cfff];
    let [_, r, g, b] = COLOURS[direction.index()].to_be_bytes();
    Color32::from_rgb(r, g, b)
}

/// A shape for each axis: solid for its positive way, hollow for its negative.
pub fn direction_glyph(painter: &Painter, centre: Pos2, radius: f32, direction: Direction) {
    let (sides, first, grow) = match direction.axis {
        Axis::X => (4, PI / 4.0, 1.1),
        Axis::Y => (3, -PI / 2.0, 1.15),
        Axis::Z => (16, 0.0, 0.9),
        Axis::W => (4, 0.0, 1.15),
    };
    let corner = |i| centre + Vec2::angled(first + i as f32 * TAU / sides as f32) * radius * grow;
    let colour = direction_colour(direction);
    let fill = if direction.positive { colour } else { theme::INK };
    painter.add(Shape::convex_polygon(
        (0..sides).map(corner).collect(),
        fill,
        Stroke::new(1.5, colour),
    ));
}
