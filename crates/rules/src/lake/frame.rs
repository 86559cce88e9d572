//! The boat's frame, carried without twisting about its heading.

use glam::{DVec2, DVec3};

/// Three orthonormal directions on the water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub heading: DVec3,
    /// Across the bow, in the slice.
    pub e1: DVec3,
    /// Across the bow, out of the slice: the boat's own ana.
    pub e2: DVec3,
}

impl Frame {
    pub const START: Self = Self { heading: DVec3::Y, e1: DVec3::X, e2: DVec3::Z };

    /// The direction on the water of `offset`, given as (right, ana) across the bow.
    pub fn across(&self, offset: DVec2) -> DVec3 {
        self.e1 * offset.x + self.e2 * offset.y
    }

    /// The part of `vector` that lies across the bow, as (right, ana).
    pub fn off_bow(&self, vector: DVec3) -> DVec2 {
        DVec2::new(vector.dot(self.e1), vector.dot(self.e2))
    }

    /// Turned toward `half_tangent`, through twice the angle whose tangent is its length. This
    /// rational form is an exact rotation, so the frame stays orthonormal with no mending.
    pub fn turned(&self, half_tangent: DVec2) -> Self {
        let scale = 2.0 / (1.0 + half_tangent.length_squared());
        let old_plus_new = (self.heading + self.across(half_tangent)) * scale;
        Self {
            heading: old_plus_new - self.heading,
            e1: self.e1 - old_plus_new * half_tangent.x,
            e2: self.e2 - old_plus_new * half_tangent.y,
        }
    }

    /// Turned the shortest way to head along `toward`; dead astern, that is round to the right.
    pub fn facing(&self, toward: DVec3) -> Self {
        let toward = toward.normalize_or(self.heading);
        let one_plus_cosine = 1.0 + toward.dot(self.heading);
        if one_plus_cosine < 1e-6 {
            return Self { heading: -self.heading, e1: -self.e1, e2: self.e2 };
        }
        self.turned(self.off_bow(toward) / one_plus_cosine)
    }

    /// Which way across the bow `toward` lies, scaled by its angle off the bow as a share of
    /// `full` radians, and at most 1. Dead astern counts as to the right.
    #[inline]
    pub fn bearing(&self, toward: DVec3, full: f64) -> DVec2 {
        let off = self.off_bow(toward);
        let distance = off.length();
        let angle = libm::atan2(distance, toward.dot(self.heading));
        let way = if distance > 1e-9 { off * distance.recip() } else { DVec2::X };
        way * (angle * full.recip()).min(1.0)
    }
}
