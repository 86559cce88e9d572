//! The shader's uniforms, byte for byte. `scene.wgsl` says what each field means.

use bytemuck::{Pod, Zeroable};
use glam::{UVec4, Vec4};
use rules::lake::{MAX_BUOYS, MAX_ISLANDS, SWELL, WAKE_SPHERES};

use crate::CameraUniform;

pub const SWELL_WAVES: usize = SWELL.len();
pub const PART_BUNCHES: usize = 12;
/// No more than `BUOY` in `solids.wgsl`, where the buoys' numbers start.
pub const PARTS: usize = 48;
/// No more than 4, since the shader queues them in one vector.
pub const GHOST_BUNCHES: usize = 4;
pub const GHOSTS: usize = 76;
pub const RINGS: usize = 8;
pub const STRIPS: usize = 32;
pub const TREES: usize = 160;
pub const GROVES: usize = 96;

/// `Lake` in `scene.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Uniforms {
    pub(super) camera: CameraUniform,
    pub(super) daylight: Daylight,
    pub(super) counts: Counts,
    pub(super) ahead: Vec4,
    pub(super) boat: Vec4,
    pub(super) sheet: Vec4,
    pub(super) swell: [Vec4; SWELL_WAVES],
    pub(super) bounds: Bunch,
    pub(super) deck: Deck,
    pub(super) cat: Cat,
    pub(super) bunches: [Bunch; PART_BUNCHES],
    pub(super) parts: [Part; PARTS],
    pub(super) ghost_bunches: [Bunch; GHOST_BUNCHES],
    pub(super) ghosts: [Ghost; GHOSTS],
    pub(super) buoys: [Buoy; MAX_BUOYS],
    pub(super) islands: [Vec4; MAX_ISLANDS],
    pub(super) relief: Vec4,
    pub(super) crests: [Crest; WAKE_SPHERES],
    pub(super) strip_layout: Vec4,
    pub(super) strips: [Vec4; STRIPS],
    pub(super) rings: [Ring; RINGS],
    pub(super) trees: [Vec4; TREES],
    pub(super) groves: [UVec4; GROVES],
}

// WebGL2 promises no more.
const _: () = assert!(size_of::<Uniforms>() <= 16 * 1024);

macro_rules! shader_structs {
    ($($name:ident { $($field:ident: $kind:ty),+ })+) => {$(
        #[repr(C)]
        #[derive(Clone, Copy, Debug, Pod, Zeroable)]
        pub(crate) struct $name {
            $(pub $field: $kind),+
        }
    )+};
}

shader_structs! {
    Daylight { sun: Vec4, sunlight: Vec4, zenith: Vec4, horizon: Vec4 }
    Counts {
        bunches: u32, buoys: u32, islands: u32, crests: u32, rings: u32, first_fur: u32, parts: u32,
        spare: u32
    }
    Bunch { centre: Vec4, radius: f32, first: u32, end: u32, spare: u32 }
    Deck { centre: Vec4, across: Vec4, up: Vec4, ahead: Vec4, ana: Vec4, size: Vec4, bow: Vec4 }
    Cat {
        head: Vec4, right: Vec4, up: Vec4, facing: Vec4, radius: f32, fur: f32, eyes: f32, grin: f32
    }
    Part { start: Vec4, axis: Vec4, radius: f32, span: f32, taper: f32, finish: u32, paint: Vec4 }
    Ghost { start: Vec4, end: Vec4, colour: Vec4, style: Vec4 }
    Buoy { centre: Vec4, colour: Vec4 }
    Crest { centre: Vec4, run: Vec4 }
    Ring { centre: Vec4, shape: Vec4 }
}

impl Bunch {
    /// A ball round `balls`, each a centre and a radius, for the items from `first` to `end`.
    pub fn round(
        balls: impl Iterator<Item = (Vec4, f32)> + Clone,
        first: usize,
        end: usize,
    ) -> Self {
        let (least, most) =
            balls.clone().fold((Vec4::MAX, Vec4::MIN), |(least, most), (at, radius)| {
                (least.min(at - radius), most.max(at + radius))
            });
        let centre = (least + most) / 2.0;
        let radius = balls.map(|(at, radius)| at.distance(centre) + radius).fold(0.0, f32::max);
        Self { centre, radius, first: first as u32, end: end as u32, spare: 0 }
    }
}

/// Copies as many `items` as fit into `slots`, and says how many that was.
pub(super) fn fill<T>(slots: &mut [T], items: impl IntoIterator<Item = T>) -> u32 {
    slots.iter_mut().zip(items).map(|(slot, item)| *slot = item).count() as u32
}
