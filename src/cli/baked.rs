//! A level with its scenery wholly baked, and frames of it for the [`OffscreenRenderer`].

use std::sync::Arc;

use bevy::math::UVec2;
use rules::{
    cave::{self, Cave, Sampler, Slant},
    lake::Course,
    level::{Built, World},
    space::{Direction, Lens, Slice},
};
use scenery::{Viewpoint, cave::Marks, lake::Moment};

use super::offscreen::{Frame, OffscreenRenderer};

pub struct BakedCave {
    pub cave: Arc<Cave>,
    scenery: scenery::cave::Scenery,
}

pub struct BakedLake {
    pub course: Arc<Course>,
    scenery: scenery::lake::Scenery,
}

pub enum BakedLevel {
    Cave(Box<BakedCave>),
    Lake(Box<BakedLake>),
}

impl BakedLevel {
    pub fn new(built: &Built) -> Self {
        match built {
            Built::Cave(cave) => {
                let mut scenery = scenery::cave::Scenery::of(cave);
                while scenery.refine() {}
                Self::Cave(Box::new(BakedCave { cave: cave.clone(), scenery }))
            }
            Built::Course(course) => {
                let mut scenery = scenery::lake::Scenery::new();
                scenery.set_course(course);
                while scenery.refine() {}
                Self::Lake(Box::new(BakedLake { course: course.clone(), scenery }))
            }
        }
    }

    pub fn upload(&mut self, renderer: &mut OffscreenRenderer) {
        match self {
            Self::Cave(baked) => renderer.upload(World::Cave, baked.scenery.take_texels()),
            Self::Lake(baked) => renderer.upload(World::Lake, baked.scenery.take_texels()),
        }
    }

    /// From seeded random places and facings, with the aids that players have by default.
    pub fn random_frames(&self, size: UVec2, seed: u64, count: u64, swing: f32) -> Vec<Frame> {
        match self {
            Self::Cave(baked) => {
                let mut sampler = Sampler::new(&baked.cave, seed);
                let start = cave::Run::new(baked.cave.clone()).slice(1.0, 0.0);
                let frame = |view| {
                    let slice = sampler.slice(None, Slant::Slanted).unwrap_or(start);
                    let up = Direction::nearest(slice.up).vector();
                    let marks = Marks { up, tint_walls: true, show_room: true, ..Marks::default() };
                    baked.frame(&viewpoint(slice.swung(swing), size, view as f32, swing), &marks)
                };
                (0..count).map(frame).collect()
            }
            Self::Lake(baked) => {
                let moment = |view| {
                    Moment::seeded(
                        baked.course.clone(),
                        seed.wrapping_mul(count).wrapping_add(view),
                    )
                };
                (0..count).map(|view| baked.frame(&moment(view), size, swing)).collect()
            }
        }
    }
}

/// With the default lens.
pub fn viewpoint(slice: Slice, size: UVec2, time: f32, swing: f32) -> Viewpoint {
    Viewpoint { slice, lens: Lens::new(Lens::DEFAULT_VIEW, size.as_vec2()), size, time, swing }
}

impl BakedCave {
    pub fn frame(&self, view: &Viewpoint, marks: &Marks) -> Frame {
        (World::Cave, bytemuck::bytes_of(&self.scenery.uniforms(view, marks)).into())
    }
}

impl BakedLake {
    pub fn frame(&self, moment: &Moment, size: UVec2, swing: f32) -> Frame {
        let uniforms = self.scenery.uniforms(&moment.viewpoint(size, swing), &moment.sight());
        (World::Lake, bytemuck::bytes_of(&uniforms).into())
    }
}
