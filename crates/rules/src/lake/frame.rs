//! The boat's frame, carried without twisting about its heading.

use glam::{DVec2, DVec3};

/// Three orthonormal directions on the water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoatFrame {
    pub heading: DVec3,
    /// This points across the bow, in the slice.
    pub right: DVec3,
    /// This points across the bow, out of the slice.
    pub ana: DVec3,
}

impl BoatFrame {
    pub const START: Self = Self { heading: DVec3::Y, right: DVec3::X, ana: DVec3::Z };

    /// The direction on the water of `offset`, given as (right, ana) across the bow.
    pub fn across(&self, offset: DVec2) -> DVec3 {
        self.right * offset.x + self.ana * offset.y
    }

    /// The part of `vector` that lies across the bow, as (right, ana).
    pub fn off_bow(&self, vector: DVec3) -> DVec2 {
        DVec2::new(vector.dot(self.right), vector.dot(self.ana))
    }

    /// This frame, turned toward `half_tangent`, through twice the angle whose tangent is its
    /// length. This rational form is an exact rotation, so the frame stays orthonormal without
    /// renormalising.
    pub fn turned(&self, half_tangent: DVec2) -> Self {
        let scale = 2.0 / (1.0 + half_tangent.length_squared());
        let old_plus_new = (self.heading + self.across(half_tangent)) * scale;
        Self {
            heading: old_plus_new - self.heading,
            right: self.right - old_plus_new * half_tangent.x,
            ana: self.ana - old_plus_new * half_tangent.y,
        }
    }

    /// This frame, turned the shortest way to head along `toward`. If `toward` is dead astern, it
    /// turns to the right.
    pub fn facing(&self, toward: DVec3) -> Self {
        let toward = toward.normalize_or(self.heading);
        let one_plus_cosine = 1.0 + toward.dot(self.heading);
        if one_plus_cosine < 1e-6 {
            return Self { heading: -self.heading, right: -self.right, ana: self.ana };
        }
        self.turned(self.off_bow(toward) / one_plus_cosine)
    }

    /// Which way across the bow `toward` lies, scaled by its angle off the bow as a share of
    /// `full_scale_angle` radians, and at most 1. Dead astern counts as to the right.
    #[inline]
    pub fn bearing(&self, toward: DVec3, full_scale_angle: f64) -> DVec2 {
        let off = self.off_bow(toward);
        let distance = off.length();
        let angle = libm::atan2(distance, toward.dot(self.heading));
        let way = if distance > 1e-9 { off * distance.recip() } else { DVec2::X };
        way * (angle * full_scale_angle.recip()).min(1.0)
    }
}
