//! The slice camera: an eye in 4D, and the 3D space that it sees.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec4};

/// An eye and an orthonormal frame. It sees the space spanned by `right`, `up` and `forward`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slice {
    pub eye: Vec4,
    pub right: Vec4,
    pub up: Vec4,
    pub forward: Vec4,
    /// The slice's normal: the direction that cannot be seen. Kata is its opposite.
    pub ana: Vec4,
}

impl Slice {
    /// Right is +x, up +y, forward +z and ana +w.
    pub const fn squared_up(eye: Vec4) -> Self {
        Self { eye, right: Vec4::X, up: Vec4::Y, forward: Vec4::Z, ana: Vec4::W }
    }

    /// Where `point` lies from the eye, as (right, up, forward, ana).
    pub fn locate(&self, point: Vec4) -> Vec4 {
        let to = point - self.eye;
        Vec4::new(to.dot(self.right), to.dot(self.up), to.dot(self.forward), to.dot(self.ana))
    }

    /// The unit ray through `screen`, which runs from −1 to 1 rightward and upward.
    pub fn ray(&self, lens: Lens, screen: Vec2) -> Vec4 {
        let across = screen * lens.tan_half_fov;
        (self.forward + self.right * across.x + self.up * across.y).normalize()
    }

    /// This slice, looking `angle` radians further up.
    pub fn pitched(self, angle: f32) -> Self {
        let (forward, up) = rotate(self.forward, self.up, angle);
        Self { forward, up, ..self }
    }

    /// This slice, turned `share` of the way, from 0 to 1, into the level view, where ana takes the
    /// place of up.
    pub fn swung(self, share: f32) -> Self {
        let (up, ana) = rotate(self.up, self.ana, share * FRAC_PI_2);
        Self { up, ana, ..self }
    }
}

/// Rotates two perpendicular vectors by `angle` radians in their plane, `from` toward `to`.
pub fn rotate(from: Vec4, to: Vec4, angle: f32) -> (Vec4, Vec4) {
    let (sin, cos) = angle.sin_cos();
    (from * cos + to * sin, to * cos - from * sin)
}

/// How much of the slice fits on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The tangents of half the field of view, horizontally and vertically.
    pub tan_half_fov: Vec2,
}

impl Lens {
    /// The field of view is measured from top to bottom on a landscape screen.
    pub const DEFAULT_FOV_DEGREES: f32 = 70.0;

    /// A portrait screen is widened, so that it shows nearly as much across as a square one.
    pub fn new(fov_degrees: f32, screen: Vec2) -> Self {
        let aspect = screen.x.max(1.0) / screen.y.max(1.0);
        let up = (fov_degrees.to_radians() / 2.0).tan() / aspect.min(1.0).powf(0.7);
        Self { tan_half_fov: Vec2::new(up * aspect, up) }
    }

    /// The screen position of a point [located](Slice::locate) ahead of the eye, ignoring ana.
    pub fn project(self, located: Vec4) -> Option<Vec2> {
        (located.z > 1e-3).then(|| Vec2::new(located.x, located.y) / located.z / self.tan_half_fov)
    }
}
