//! Single frames of a course, for `shot` and `bench`.

use std::sync::Arc;

use bevy::math::UVec2;
use clap::ArgMatches;
use rules::lake::Course;
use scenery::{
    Texels,
    lake::{Moment, Orbit, Scenery},
};

use crate::plugins::{
    lake::picture::LakeMaterial,
    screen::{TracedFrame, Tracer},
    tools::{Baked, ShotView},
};

pub struct BakedLake {
    pub course: Arc<Course>,
    scenery: Scenery,
}

impl BakedLake {
    pub fn new(course: &Arc<Course>) -> Self {
        let mut scenery = Scenery::new();
        scenery.set_course(course);
        while scenery.refine() {}
        Self { course: course.clone(), scenery }
    }

    pub fn frame(&self, moment: &Moment, size: UVec2, swing: f32) -> TracedFrame {
        let uniforms = self.scenery.uniforms(&moment.viewpoint(size, swing), &moment.race_state());
        LakeMaterial::frame(&uniforms, &[])
    }
}

impl Baked for BakedLake {
    fn take_texels(&mut self) -> Vec<(usize, Texels)> {
        self.scenery.take_texels()
    }

    fn random_frames(&self, size: UVec2, seed: u64, count: u64, swing: f32) -> Vec<TracedFrame> {
        let moment =
            |view| Moment::seeded(self.course.clone(), seed.wrapping_mul(count).wrapping_add(view));
        (0..count).map(|view| self.frame(&moment(view), size, swing)).collect()
    }

    fn shot(&mut self, view: &ShotView, _: &ArgMatches) -> Result<TracedFrame, String> {
        let boat = view.link.boat.unwrap_or(self.course.boat());
        let mut moment = Moment::sailed(self.course.clone(), boat, view.seconds);
        moment.orbit = Orbit { yaw: view.turn, pitch: -view.pitch };
        Ok(self.frame(&moment, view.size, view.swing))
    }
}
