//! The game's own renderer with no window, for `shot`, `bench` and the tests.

use std::sync::{Arc, Mutex};

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        RenderPlugin,
        gpu_readback::{Readback, ReadbackComplete},
        render_resource::PollType,
        renderer::{RenderAdapterInfo, RenderDevice},
    },
};
use image::RgbaImage;
use rules::level::World;
use scenery::Texels;

use crate::{
    plugins::{
        self,
        screen::{
            Picture, ShaderVariant, ShadersCompiling, TraceTarget, TracedFrame, blank_target,
        },
        worlds,
    },
    systems::keep_to_one_thread,
    timing::timed,
};

/// Frames to wait for shaders or for pixels. Both take a handful, unless something is broken.
const MOST_FRAMES_WAITED: usize = 100;
/// A pixel differs if any of its channels is further off than this, out of 255.
const TOLERANCE: u8 = 3;

pub struct OffscreenRenderer {
    app: App,
    /// What the screen would show.
    presented: Handle<Image>,
}

impl OffscreenRenderer {
    pub fn new(size: UVec2) -> Self {
        let mut app = App::new();
        let render = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
        app.add_plugins((
            plugins::engine::windowless(render),
            plugins::screen::passes_plugin,
            worlds::add_tracers,
        ));
        keep_to_one_thread(&mut app);
        app.finish();
        app.cleanup();
        app.update();
        let world = app.world_mut();
        let presented = world.resource_mut::<Assets<Image>>().add(blank_target(size));
        let camera = world.resource::<TraceTarget>().presenting_camera;
        world.entity_mut(camera).insert(RenderTarget::from(presented.clone()));
        world.resource_mut::<Picture>().size = size;
        Self { app, presented }
    }

    pub fn adapter(&self) -> String {
        self.app.world().resource::<RenderAdapterInfo>().name.clone()
    }

    pub fn upload(&mut self, world: World, texels: Vec<(usize, Texels)>) {
        self.picture().upload(world, texels);
    }

    /// The pixels as they were traced.
    pub fn trace(&mut self, style: ShaderVariant, frames: &[TracedFrame]) -> Vec<RgbaImage> {
        self.prepare(style, &frames[0], false);
        let traced = self.app.world().resource::<TraceTarget>().traced.clone();
        frames.iter().map(|frame| self.read(traced.clone(), frame)).collect()
    }

    /// The pixels as a player sees them, with their edges smoothed.
    pub fn present(&mut self, style: ShaderVariant, frame: &TracedFrame) -> RgbaImage {
        self.prepare(style, frame, true);
        self.read(self.presented.clone(), frame)
    }

    /// Milliseconds to trace each frame, from handing it to the engine until the GPU is idle.
    pub fn time(&mut self, style: ShaderVariant, frames: &[TracedFrame]) -> Vec<f64> {
        self.prepare(style, &frames[0], false);
        frames.iter().map(|frame| timed(|| self.draw(frame)).1).collect()
    }

    fn picture(&mut self) -> Mut<'_, Picture> {
        self.app.world_mut().resource_mut()
    }

    /// Draws until the style's shader is compiled and in use.
    fn prepare(&mut self, style: ShaderVariant, frame: &TracedFrame, presenting: bool) {
        self.picture().style = style;
        let camera = self.app.world().resource::<TraceTarget>().presenting_camera;
        self.app.world_mut().get_mut::<Camera>(camera).expect("the trace target's own").is_active =
            presenting;
        let ready = (0..MOST_FRAMES_WAITED).any(|_| {
            self.draw(frame);
            !self.app.world().resource::<ShadersCompiling>().get()
        });
        assert!(ready, "the shaders never finished compiling");
        self.draw(frame);
    }

    fn draw(&mut self, frame: &TracedFrame) {
        self.picture().frame = Some(frame.clone());
        self.finish_frame();
    }

    fn finish_frame(&mut self) {
        self.app.update();
        let device = self.app.world().resource::<RenderDevice>();
        device.poll(PollType::wait_indefinitely()).expect("waiting has no time limit");
    }

    fn read(&mut self, image: Handle<Image>, frame: &TracedFrame) -> RgbaImage {
        let slot = Arc::new(Mutex::new(None));
        let filled = slot.clone();
        let mut reader = self.app.world_mut().spawn(Readback::texture(image));
        let reader = reader
            .observe(move |read: On<ReadbackComplete>| {
                *filled.lock().expect("never poisoned") = Some(read.data.clone())
            })
            .id();
        self.draw(frame);
        let bytes = (0..MOST_FRAMES_WAITED).find_map(|_| {
            self.finish_frame();
            slot.lock().expect("never poisoned").take()
        });
        self.app.world_mut().despawn(reader);
        let (bytes, size) = (bytes.expect("the GPU never sent its pixels"), self.picture().size);
        // The GPU pads its rows.
        let rows =
            bytes.chunks(bytes.len() / size.y as usize).flat_map(|row| &row[..4 * size.x as usize]);
        RgbaImage::from_raw(size.x, size.y, rows.copied().collect())
            .expect("a whole image was read")
    }
}

/// The share of pixels that are visibly different.
pub fn differing(a: &RgbaImage, b: &RgbaImage) -> f64 {
    let differs = |(a, b): &(&image::Rgba<u8>, &image::Rgba<u8>)| {
        a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > TOLERANCE)
    };
    a.pixels().zip(b.pixels()).filter(differs).count() as f64 / a.pixels().len() as f64
}
