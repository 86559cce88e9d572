//! What is drawn over the picture in perspective: the body, its ghost, falls and the trail. They
//! are drawn as if they lay in the slice, and show through rock.

use std::f32::consts::TAU;

use bevy::math::{Vec3, Vec4};
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2};
use rules::cave::{Cave, FlipPreview, Run, Up};
use scenery::Viewpoint;

use super::glyphs;
use crate::{plugins::hud::markers::project, ui::theme};

/// Voxels ahead of the eye at which lines are cut off.
const NEAREST: f32 = 0.3;
/// Voxels between the hoops of a fall, and voxels a second that they move.
const HOOP_SPACING: f32 = 2.5;
const HOOP_SPEED: f32 = 3.0;
/// A flip whose direction has more than this of its length along ana has no target.
const FURTHEST_TARGET: f32 = 0.7;
/// The most points of the trail that are drawn.
const TRAIL_POINTS: usize = 600;
/// The limbs, the trunk and the head. Each runs between two points, which are voxels across and up
/// from the body's centre, and has a radius.
const LIMBS: [([f32; 2], [f32; 2], f32); 6] = [
    ([-0.25, -0.4], [-0.4, -1.75], 0.23),
    ([0.25, -0.4], [0.4, -1.75], 0.23),
    ([-0.5, 0.7], [-0.85, -0.3], 0.17),
    ([0.5, 0.7], [0.85, -0.3], 0.17),
    ([0.0, -0.2], [0.0, 0.55], 0.46),
    ([0.0, 1.5], [0.0, 1.52], 0.45),
];

pub struct Figures<'a> {
    pub painter: &'a Painter,
    pub screen: Rect,
    pub view: &'a Viewpoint,
}

impl Figures<'_> {
    fn place(&self, located: Vec4) -> Option<Pos2> {
        project(self.screen, self.view, located).filter(|_| located.z >= NEAREST * 0.99)
    }

    /// Points on the screen for a voxel at this depth.
    fn scale(&self, located: Vec4) -> f32 {
        self.screen.height() / (2.0 * self.view.lens.tan_half_fov.y * located.z.max(NEAREST))
    }

    /// The colour `in_slice` there, and otherwise the colour of its side.
    fn colour_at(&self, point: Vec4, in_slice: Color32) -> Color32 {
        let ana = self.view.slice.locate(point).w;
        if ana.abs() <= 1.0 { in_slice } else { theme::side_colour(ana) }
    }

    fn line(&self, from: Vec4, to: Vec4, stroke: Stroke) {
        let [from, to] = [from, to].map(|point| self.view.slice.locate(point));
        let cut = |end: Vec4, other: Vec4| match end.z < NEAREST && other.z > NEAREST {
            true => end.lerp(other, (NEAREST - end.z) / (other.z - end.z)),
            false => end,
        };
        if let Some((from, to)) = self.place(cut(from, to)).zip(self.place(cut(to, from))) {
            self.painter.line_segment([from, to], stroke);
        }
    }

    /// A person with this centre and this up. It fades before it is near enough to cover the view.
    pub fn person(&self, centre: Vec4, up: Vec4, colour: Color32, strength: f32) {
        let slice = self.view.slice;
        let (middle, up) = (slice.locate(centre), slice.locate(slice.eye + up).truncate());
        let colour = self.colour_at(centre, colour);
        // Its shoulders turn to the eye, so that it is never seen edge on.
        let across = up.cross(middle.truncate()).try_normalize().unwrap_or(Vec3::X);
        let across = if up.dot(middle.truncate().normalize_or_zero()).abs() > 0.95 {
            Vec3::X
        } else {
            across
        };
        let joint = |[x, y]: [f32; 2]| middle + (across * x + up * y).extend(0.0);
        let strength = strength * ((middle.truncate().length() - 3.0) / 3.0).clamp(0.0, 1.0);
        let mut limbs = LIMBS.map(|(from, to, radius)| (joint(from), joint(to), radius));
        limbs.sort_by(|a, b| (b.0.z + b.1.z).total_cmp(&(a.0.z + a.1.z)));
        for (from, to, radius) in limbs {
            let Some((start, end)) = self.place(from).zip(self.place(to)) else { continue };
            let heading = (end - start).angle();
            let cap = |at: Pos2, radius: f32, first: f32| {
                let angle = move |step: u8| first + f32::from(step) / 16.0 * TAU;
                (0..=8).map(move |step| at + Vec2::angled(angle(step)) * radius)
            };
            let radius = radius * self.scale(from.midpoint(to));
            let outline = cap(end, radius, heading - TAU / 4.0).chain(cap(
                start,
                radius,
                heading + TAU / 4.0,
            ));
            self.painter.add(Shape::convex_polygon(
                outline.collect(),
                colour.lerp_to_gamma(theme::INK, 0.35).gamma_multiply(0.85 * strength),
                Stroke::new(
                    1.5,
                    colour.lerp_to_gamma(Color32::WHITE, 0.6).gamma_multiply(strength),
                ),
            ));
        }
    }

    /// An arrow on the ground from `feet`, that shows which way is ahead.
    pub fn heading(&self, feet: Vec4, forward: Vec4, right: Vec4) {
        let tip = feet + forward * 3.2;
        for stroke in [Stroke::new(5.0, theme::INK), Stroke::new(2.5, theme::GOLD)] {
            for from in [feet + forward, tip - forward + right * 0.8, tip - forward - right * 0.8] {
                self.line(from, tip, stroke);
            }
        }
    }

    /// Hoops that run down the fall, and the body's ghost at its end. `seconds` moves the hoops.
    pub fn fall(
        &self,
        cave: &Cave,
        flip: FlipPreview,
        colour: Color32,
        strength: f32,
        seconds: f32,
    ) {
        let Up { direction, basis, .. } = flip.top.up;
        let (up, hover) = (basis.along(direction).as_vec4(), cave.lattice().hover() as f32);
        let pivot = cave.terrain().place(flip.top).as_vec4();
        let centre = cave.place(flip.landing) - up * hover;
        let feet = centre - up * 2.0;
        let slice = self.view.slice;
        let mut sides = Vec::from_iter(
            direction.across().filter(|way| way.positive).map(|way| basis.along(way).as_vec4()),
        );
        sides.sort_by(|a, b| a.dot(slice.ana).abs().total_cmp(&b.dot(slice.ana).abs()));
        let length = pivot.distance(centre);
        self.line(
            pivot,
            centre.lerp(pivot, (2.2 / length).min(1.0)),
            Stroke::new(2.0, colour.gamma_multiply(0.8 * strength)),
        );
        let first = (seconds * HOOP_SPEED).rem_euclid(HOOP_SPACING);
        let distances = (0..).map(|hoop| first + hoop as f32 * HOOP_SPACING);
        for along in distances.take_while(|&along| along < length + 2.0) {
            let middle = pivot - up * along;
            let nearness = slice.locate(middle).truncate().length() / 3.0 - 1.0;
            let fade = along.min(middle.distance(feet)).min(nearness).clamp(0.0, 1.0);
            let stroke =
                Stroke::new(2.0, self.colour_at(middle, colour).gamma_multiply(fade * strength));
            let rim = (0..24).map(|step| (step as f32 * TAU / 24.0).sin_cos());
            let rim = rim.map(|(sin, cos)| {
                self.place(slice.locate(middle + (sides[0] * cos + sides[1] * sin) * 1.3))
            });
            if let Some(rim) = rim.collect() {
                self.painter.add(Shape::closed_line(rim, stroke));
            }
        }
        self.person(centre, up, colour.lerp_to_gamma(Color32::WHITE, 0.4), strength * 0.85);
    }

    /// A ring for each flip, where its fall would lead, with its glyph beside it. One that lies off the
    /// slice has the colour of its side. A preview has hoops instead.
    pub fn flip_targets(&self, run: &Run, aimed: Up) {
        let slice = self.view.slice;
        for up in run.flips_from_here() {
            let way = slice.locate(slice.eye - up.vector().as_vec4());
            let Some(at) = self.place(way).filter(|_| way.w.abs() < FURTHEST_TARGET) else {
                continue;
            };
            let mut painter = self.painter.clone();
            let fade = ((FURTHEST_TARGET - way.w.abs()) * 12.0).min(1.0) * (1.0 - self.view.swing);
            painter.multiply_opacity(fade * if up == aimed { 1.0 } else { 0.75 });
            let colour = if way.w.abs() < 0.15 { theme::TEXT } else { theme::side_colour(way.w) };
            let radius = if up == aimed { 13.0 } else { 9.0 };
            for stroke in [Stroke::new(4.0, theme::PLATE), Stroke::new(1.8, colour)] {
                painter.circle_stroke(at, radius, stroke);
            }
            // The middle of the screen has this glyph already.
            if up == aimed && at.distance(self.screen.center()) < 60.0 {
                continue;
            }
            // Two flips that mirror each other across the slice share a ring, and take a side each.
            let beside = at + Vec2::X * (radius + 11.0) * if way.w > -0.15 { 1.0 } else { -1.0 };
            painter.circle_filled(beside, 10.0, theme::INK);
            glyphs::paint(&painter, beside, 3.8, glyphs::of_wall(up));
        }
    }

    /// Beads that run down a pearl's way, and its ghost at the end.
    pub fn pearl_fall(&self, from: Vec4, to: Vec4, colour: Color32, seconds: f32) {
        let ball = |at: Vec4, radius: f32, fill: f32| {
            let (located, colour) = (self.view.slice.locate(at), self.colour_at(at, colour));
            if let Some(centre) = self.place(located).filter(|_| located.z > 2.0 * radius) {
                let (radius, fill) = (radius * self.scale(located), colour.gamma_multiply(fill));
                self.painter.circle_stroke(centre, radius + 1.0, Stroke::new(1.5, theme::PLATE));
                self.painter.circle(centre, radius, fill, Stroke::new(1.5, colour));
            }
        };
        let (way, length) = (to - from).normalize_and_length();
        let beads = (1..).map(|bead| bead as f32 + (seconds * HOOP_SPEED).fract());
        beads
            .take_while(|&along| along < length - 1.0)
            .for_each(|it| ball(from + way * it, 0.1, 1.0));
        ball(to, 1.0, 0.3);
    }

    pub fn trail(&self, centres: &[Vec4]) {
        for pair in centres[centres.len().saturating_sub(TRAIL_POINTS)..].windows(2) {
            let [from, to] = [pair[0], pair[1]];
            let colour = self.colour_at(from.midpoint(to), theme::GOLD);
            self.line(from, to, Stroke::new(2.0, colour.gamma_multiply(0.8)));
        }
    }
}
