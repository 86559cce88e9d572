//! Icons, painted as shapes so that no font has to have them.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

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
    Wisp,
    Ball,
    /// A closed outline, which may be empty, and open lines. They lie in a box from −1 to 1.
    Figure(&'static [Vec2], &'static [&'static [Vec2]]),
}

impl Icon {
    pub const LAYERS: Self = Self::Figure(
        &[vec2(0.0, -0.8), vec2(0.95, -0.3), vec2(0.0, 0.2), vec2(-0.95, -0.3)],
        &[&[vec2(-0.95, 0.3), vec2(0.0, 0.8), vec2(0.95, 0.3)]],
    );
    pub const PAUSE: Self = Self::Figure(
        &[],
        &[&[vec2(-0.35, -0.7), vec2(-0.35, 0.7)], &[vec2(0.35, -0.7), vec2(0.35, 0.7)]],
    );
    pub const TICK: Self =
        Self::Figure(&[], &[&[vec2(-0.8, 0.05), vec2(-0.25, 0.6), vec2(0.8, -0.6)]]);
    pub const CROSS: Self = Self::Figure(
        &[],
        &[&[vec2(-0.6, -0.6), vec2(0.6, 0.6)], &[vec2(0.6, -0.6), vec2(-0.6, 0.6)]],
    );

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
            Self::Wisp => {
                painter.circle_filled(centre, radius * 0.33, colour);
                for ray in (0..8).map(|i| Vec2::angled(i as f32 * TAU / 8.0)) {
                    pen.line(&[ray * 0.62, ray]);
                }
            }
            Self::Ball => {
                painter.circle_stroke(centre, radius * 0.8, pen.stroke());
                painter.circle_filled(centre + Vec2::splat(-0.25) * radius, radius * 0.2, colour);
            }
            Self::Figure(outline, lines) => {
                if !outline.is_empty() {
                    pen.outline(outline);
                }
                lines.iter().for_each(|line| pen.line(line));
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
