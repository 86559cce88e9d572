//! Convex solids, and their sections by a plane.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};

use super::Plane;

#[derive(Clone, Debug)]
pub struct Solid {
    /// Level rings of corners, from the lowest up, each with the same number.
    rings: Vec<Vec<Vec3>>,
}

impl Solid {
    /// A box that stands on the floor between two corners.
    pub fn block(least: Vec2, most: Vec2, height: f32) -> Self {
        let corners = [least, vec2(most.x, least.y), most, vec2(least.x, most.y)];
        Self { rings: [0.0, height].map(|y| corners.map(|at| vec3(at.x, y, at.y)).into()).into() }
    }

    /// Revolves a `profile` of (radius, height), lowest first, about an upright axis at `place`.
    pub fn revolved(place: Vec2, sides: u8, profile: &[(f32, f32)]) -> Self {
        let corner = |(radius, height): (f32, f32), side: u8| {
            let at = place + Vec2::from_angle(f32::from(side) * TAU / f32::from(sides)) * radius;
            vec3(at.x, height, at.y)
        };
        let ring = |&level| (0..sides).map(|side| corner(level, side)).collect();
        Self { rings: profile.iter().map(ring).collect() }
    }

    pub fn centre(&self) -> Vec3 {
        let corners = self.rings.concat();
        corners.iter().sum::<Vec3>() / corners.len() as f32
    }

    /// Each face's outward normal, and its corners in order.
    pub fn faces(&self) -> Vec<(Vec3, Vec<Vec3>)> {
        let mut faces = Vec::new();
        for (low, high) in self.rings.iter().zip(&self.rings[1..]) {
            for (i, j) in (0..low.len()).map(|i| (i, (i + 1) % low.len())) {
                let normal = (high[j] - low[i]).cross(low[j] - high[i]).normalize();
                faces.push((normal, vec![low[i], low[j], high[j], high[i]]));
            }
        }
        faces.extend(
            self.rings.first().map(|ring| (Vec3::NEG_Y, ring.iter().rev().copied().collect())),
        );
        faces.extend(self.rings.last().map(|ring| (Vec3::Y, ring.clone())));
        faces
    }

    /// The faces, clipped to one `side` of the plane: 1 for ana, −1 for kata.
    pub fn faces_beside(&self, plane: Plane, side: f32) -> Vec<(Vec3, Vec<Vec3>)> {
        let mut faces = self.faces();
        faces.retain_mut(|(_, corners)| {
            let kept = edges(corners).flat_map(|(from, to)| {
                [(plane.offset(from) * side >= 0.0).then_some(from), crossing(plane, from, to)]
            });
            *corners = kept.flatten().collect();
            corners.len() > 2
        });
        faces
    }

    /// The outline that the creature sees, anticlockwise; empty if the plane misses.
    pub fn section(&self, plane: Plane) -> Vec<Vec2> {
        let faces = self.faces();
        // Every edge is run both ways, by the two faces that share it. One way is enough.
        let mut corners: Vec<Vec2> = (faces.iter().flat_map(|(_, corners)| edges(corners)))
            .filter(|&(from, _)| plane.offset(from) < 0.0)
            .filter_map(|(from, to)| crossing(plane, from, to))
            .map(|point| plane.flatten(point))
            .collect();
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        corners.sort_by(|a, b| (a - middle).to_angle().total_cmp(&(b - middle).to_angle()));
        corners
    }
}

fn edges(corners: &[Vec3]) -> impl Iterator<Item = (Vec3, Vec3)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn crossing(plane: Plane, from: Vec3, to: Vec3) -> Option<Vec3> {
    let (before, after) = (plane.offset(from), plane.offset(to));
    ((before < 0.0) != (after < 0.0)).then(|| from.lerp(to, before / (before - after)))
}
