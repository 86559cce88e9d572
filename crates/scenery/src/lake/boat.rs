//! The boat as it is drawn: the physics' hulls, and the deck and fittings that they carry.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, Vec3, Vec4, vec3};
use rules::{
    lake::{BoatKind, Hull, Pose, Race},
    space::rotate,
};

use super::{
    parts::{Finish, Parts, Rod},
    translucents::{Translucents, side_colour},
    uniforms::Deck,
    view::{FrameView, smoothstep},
};

/// The colour of the rails, and of the stripes on hulls and buoys.
pub const CREAM: Vec3 = vec3(0.85, 0.8, 0.68);
const VARNISH: Finish = Finish::Paint(vec3(0.3, 0.11, 0.035));
const BRASS: Finish = Finish::Paint(vec3(0.85, 0.55, 0.12));
const WHITE: Finish = Finish::Paint(CREAM);
const IRON: Finish = Finish::Paint(vec3(0.025, 0.03, 0.04));
const GHOST_COLOUR: Vec3 = vec3(0.8, 0.92, 1.0);

/// Metres that the fittings reach ana and kata, so that a little heel does not hide them.
const FITTING_DEPTH: f32 = 0.3;
/// An outline is drawn this far (right, up) for each metre that it lies ana, as in a cabinet
/// drawing. Otherwise the triad's two off-slice hulls would fall on one another.
const SKEW: Vec2 = Vec2::new(-0.42, 0.16);
/// Metres ahead of the boat's middle. The deck starts to narrow at the shoulder.
const STERN_Z: f32 = -1.05;
const SHOULDER_Z: f32 = 0.6;
const STEM_Z: f32 = 1.7;
const MAST_HEIGHT: f32 = 1.9;

pub struct BoatModel<'a> {
    view: &'a FrameView<'a>,
    kind: BoatKind,
    pose: Pose,
    /// The boat's own frame, heeled and riding the swell.
    middle: Vec4,
    across: Vec4,
    up: Vec4,
    ahead: Vec4,
    ana: Vec4,
    /// The deck and fittings stand this way. It turns from up to ana with the level view, so that
    /// they stay in the slice.
    deck_up: Vec4,
}

impl<'a> BoatModel<'a> {
    pub fn new(race: &Race, view: &'a FrameView) -> Self {
        let between = view.state.between_ticks;
        let pose = race.pose(between);
        let slope = |axis: Vec4| {
            (view.swell_lift(pose.position + axis) - view.swell_lift(pose.position - axis)) / 2.0
        };
        // A fall into w only foreshortens the boat, so it also rears and rolls as it goes.
        let capsize_lurch =
            race.capsize_progress(between).map_or(0.0, |progress| (progress * PI).sin());
        let planing = pose.speed.max(0.0) * 0.009 * (1.0 - view.swing);

        let (angle, toward) = (pose.heel.length(), pose.heel.normalize_or(Vec2::X));
        let low_side = pose.right * toward.x + pose.ana * toward.y;
        let (up, dipped) = rotate(Vec4::Y, low_side, angle);
        let across = pose.right + (dipped - low_side) * toward.x;
        let ana = pose.ana + (dipped - low_side) * toward.y;
        let (across, up) = rotate(across, up, slope(pose.right));
        let tilt = |axis: Vec4, toward: Vec4, angle: f32| {
            let (raised, leant) = rotate(toward, Vec4::Y, angle);
            axis + (raised - toward) * axis.dot(toward) + (leant - Vec4::Y) * axis.y
        };
        let [across, up, ahead, ana] = [across, up, pose.heading, ana].map(|axis| {
            let pitched =
                tilt(axis, pose.heading, slope(pose.heading) + planing + 0.45 * capsize_lurch);
            tilt(pitched, pose.right, 0.6 * capsize_lurch * toward.y)
        });
        let middle =
            pose.position + Vec4::Y * (view.swell_lift(pose.position) + 0.35 * capsize_lurch);
        let (deck_up, _) = rotate(up, ana, view.swing * FRAC_PI_2);
        Self { view, kind: race.kind(), pose, middle, across, up, ahead, ana, deck_up }
    }

    /// Metres from the waterline to the top of the deck.
    pub fn freeboard(&self) -> f32 {
        self.kind.hulls()[0].radius as f32 + 0.2
    }

    fn half_beam(&self) -> f32 {
        match self.kind {
            BoatKind::Triad => 0.68,
            BoatKind::Catamaran => 0.85,
            BoatKind::Skiff => 0.6,
        }
    }

    fn livery(&self) -> Vec3 {
        match self.kind {
            BoatKind::Triad => vec3(0.75, 0.06, 0.025),
            BoatKind::Catamaran => vec3(0.95, 0.5, 0.02),
            BoatKind::Skiff => vec3(0.04, 0.36, 0.12),
        }
    }

    /// A point given from the middle of the deck's top.
    pub fn at(&self, right: f32, above: f32, forward: f32) -> Vec4 {
        self.middle
            + self.across * right
            + self.deck_up * (self.freeboard() + above)
            + self.ahead * forward
    }

    /// Where the cat holds the tiller.
    pub fn tiller_grip(&self) -> Vec4 {
        self.at(0.42 - 0.18 * self.pose.rudder.x, 0.42, -0.72)
    }

    pub fn deck(&self) -> Deck {
        let half_length = (STEM_Z - STERN_Z) / 2.0;
        let bow_normal = Vec2::new(STEM_Z - SHOULDER_Z, self.half_beam()).normalize();
        Deck {
            centre: self.at(0.0, -0.07, STERN_Z + half_length),
            across: self.across,
            up: self.deck_up,
            ahead: self.ahead,
            ana: rotate(self.up, self.ana, self.view.swing * FRAC_PI_2).1,
            half_size: Vec4::new(self.half_beam(), 0.07, half_length, 0.45),
            bow_normal,
            bow_offset: bow_normal.y * half_length,
            padding: 0.0,
        }
    }

    fn hull(&self, hull: &Hull) -> Rod {
        let offset = hull.offset.as_vec2();
        let centre = self.middle + self.across * offset.x + self.ana * offset.y;
        let half = self.ahead * hull.length as f32 / 2.0;
        Rod::capsule(centre - half, centre + half, hull.radius as f32)
    }

    fn prow(&self, hull: Rod) -> Rod {
        let ([_, bow], [radius, _]) = (hull.ends, hull.radii);
        Rod::tapered(bow, bow + self.ahead * 0.75 + self.deck_up * 0.33, [0.99 * radius, 0.04])
    }

    /// The deck's edge, from the stern round one side to the stem.
    fn gunwale(&self, side: f32, above: f32) -> [Vec4; 3] {
        let out = side * self.half_beam();
        [
            self.at(out, above, STERN_Z),
            self.at(out, above, SHOULDER_Z),
            self.at(0.0, above + 0.06, STEM_Z),
        ]
    }

    fn skewed(&self, rod: Rod, base_offset: f32) -> Rod {
        let skew = self.pose.right * SKEW.x + self.view.water_normal * SKEW.y;
        Rod {
            ends: rod.ends.map(|end| end + skew * (self.view.ana_offset(end) - base_offset)),
            ..rod
        }
    }

    /// Adds the boat: solid parts where the slice cuts it, and outlines where the slice misses it.
    pub fn build(&self, parts: &mut Parts, translucents: &mut Translucents) {
        let mut add = |parts: &mut Parts, rod: Rod, finish: Finish, depth: f32| {
            let ends = rod.ends.map(|end| {
                end - self.view.slice.ana * self.view.ana_offset(end).clamp(-depth, depth)
            });
            let rod = Rod { ends, ..rod };
            parts.add(rod, finish);
            let offset = self.view.ana_offset(ends[0].midpoint(ends[1]));
            let off_slice_share = smoothstep(0.5, 1.1, offset.abs() / rod.radii[0]);
            translucents.outline(
                self.skewed(rod, 0.0),
                side_colour(offset),
                0.85 * off_slice_share,
            );
        };
        for hull in self.kind.hulls() {
            let rod = self.hull(hull);
            add(parts, rod, Finish::Hull(self.livery()), 0.0);
            if self.view.ana_offset(rod.ends[1]).abs() < rod.radii[1] {
                parts.add(self.prow(rod), Finish::Hull(self.livery()));
            }
            if hull.offset.length() as f32 > self.half_beam() + 0.1 {
                for share in [0.2, 0.75] {
                    let foot = rod.ends[0].lerp(rod.ends[1], share);
                    let beam_top = self.at(0.0, -0.1, (foot - self.middle).dot(self.ahead));
                    let beam = Rod::capsule(beam_top, foot + self.deck_up * rod.radii[0], 0.06);
                    add(parts, beam, VARNISH, FITTING_DEPTH);
                }
                parts.end_group();
            }
        }
        parts.end_group();
        for group in [self.side(-1.0), self.side(1.0), self.motor(), self.mast()] {
            for (rod, finish) in group {
                add(parts, rod, finish, FITTING_DEPTH);
            }
            parts.end_group();
        }
    }

    fn side(&self, side: f32) -> Vec<(Rod, Finish)> {
        let (edge, rail) = (self.gunwale(side, 0.0), self.gunwale(side, 0.33));
        let paint = Finish::Paint(self.livery());
        vec![
            (Rod::capsule(edge[0], edge[1], 0.075), paint),
            (Rod::capsule(edge[1], edge[2], 0.075), paint),
            (Rod::capsule(rail[0], rail[1], 0.03), WHITE),
            (Rod::capsule(rail[1], edge[2], 0.03), WHITE),
            (Rod::capsule(edge[0], rail[0], 0.03), BRASS),
            (Rod::capsule(edge[1], rail[1], 0.03), BRASS),
        ]
    }

    fn motor(&self) -> Vec<(Rod, Finish)> {
        let steer = 0.12 * self.pose.rudder.x;
        let head = self.at(0.0, 0.05, STERN_Z - 0.16);
        let keel = self.at(steer, -self.freeboard() - 0.3, STERN_Z - 0.3);
        vec![
            (Rod::tapered(head, self.at(steer, 0.03, STERN_Z - 0.42), [0.19, 0.15]), IRON),
            (Rod::capsule(head, keel, 0.06), WHITE),
            (Rod::capsule(head, self.tiller_grip(), 0.03), BRASS),
        ]
    }

    fn mast(&self) -> Vec<(Rod, Finish)> {
        let flutter =
            if self.view.state.reduced_motion { 0.0 } else { (self.view.time * 7.0).sin() };
        let top = self.at(0.0, MAST_HEIGHT, 0.8);
        let pennant_tip = self.at(0.62, MAST_HEIGHT - 0.3 + 0.05 * flutter, 0.4 + 0.08 * flutter);
        vec![
            (Rod::capsule(self.at(0.0, 0.0, 0.8), top, 0.04), VARNISH),
            (Rod::ball(top, 0.1), Finish::Lamp { colour: vec3(1.0, 0.6, 0.2), glow: 2.5 }),
            (
                Rod::tapered(self.at(0.12, MAST_HEIGHT - 0.27, 0.74), pennant_tip, [0.12, 0.01]),
                Finish::Lamp { colour: self.livery(), glow: 0.3 },
            ),
        ]
    }

    /// Draws this boat as the ghost: pale, and tinged by the side of the slice that it is on.
    pub fn draw_as_ghost(&self, translucents: &mut Translucents) {
        let offset = self.view.ana_offset(self.middle);
        let colour =
            GHOST_COLOUR.lerp(side_colour(offset), 0.75 * smoothstep(0.5, 3.0, offset.abs()));
        let separation = self.view.onto_slice(self.middle).distance(self.view.pose.position);
        let opacity = 0.75 * smoothstep(0.3, 3.0, separation);
        let edges = [-1.0, 1.0].map(|side| self.gunwale(side, 0.0));
        let gunwales = edges
            .iter()
            .flat_map(|edge| edge.windows(2))
            .map(|ends| Rod::capsule(ends[0], ends[1], 0.06));
        let figure = [
            Rod::capsule(self.at(0.0, 0.0, 0.8), self.at(0.0, MAST_HEIGHT, 0.8), 0.05),
            Rod::tapered(self.at(0.0, 0.25, -0.4), self.at(0.0, 0.4, -0.4), [0.33, 0.27]),
            Rod::capsule(self.at(-0.08, 0.98, -0.4), self.at(0.08, 0.98, -0.4), 0.4),
            Rod::tapered(self.at(-0.3, 1.33, -0.4), self.at(-0.42, 1.68, -0.4), [0.14, 0.02]),
            Rod::tapered(self.at(0.3, 1.33, -0.4), self.at(0.42, 1.68, -0.4), [0.14, 0.02]),
            Rod::tapered(self.at(0.0, 0.8, -0.4), self.at(-0.33, 0.95, -0.4), [0.09, 0.03]),
            Rod::tapered(self.at(0.0, 0.8, -0.4), self.at(0.33, 0.95, -0.4), [0.09, 0.03]),
        ];
        for rod in
            self.kind.hulls().iter().map(|hull| self.hull(hull)).chain(gunwales).chain(figure)
        {
            translucents.outline(self.skewed(rod, offset), colour, opacity);
        }
        // Its lamp grows with distance, so that it can be found from across the lake.
        let lamp = Rod::ball(self.at(0.0, MAST_HEIGHT, 0.8), 0.3 + 0.012 * separation);
        translucents.glow(lamp, colour * 2.0, opacity);
        translucents.end_group();
    }
}
