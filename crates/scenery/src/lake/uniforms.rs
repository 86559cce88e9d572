//! The shader's uniforms, byte for byte. `bindings.wesl` says what each field means.

use bytemuck::{Pod, Zeroable};
use glam::{UVec4, Vec2, Vec3, Vec4};
use rules::lake::{MAX_BUOYS, MAX_ISLANDS, SWELL, WAKE_SPHERES};

use crate::CameraUniform;

pub const SWELL_WAVES: usize = SWELL.len();
pub const PART_GROUPS: usize = 12;
/// This must not exceed `BUOY` in `solids.wesl`, where the buoys' numbers start.
pub const PARTS: usize = 48;
/// This must not exceed 4, since the shader queues the groups in one vector.
pub const TRANSLUCENT_GROUPS: usize = 4;
pub const TRANSLUCENTS: usize = 76;
pub const RINGS: usize = 8;
pub const STRIPS: usize = 32;
pub const TREES: usize = 160;
pub const TREE_BINS: usize = 96;

/// `Lake` in `bindings.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Uniforms {
    pub(super) camera: CameraUniform,
    pub(super) daylight: Daylight,
    pub(super) counts: Counts,
    pub(super) ahead: Vec4,
    pub(super) boat_position: Vec4,
    pub(super) water_normal: Vec4,
    pub(super) swell_waves: [Vec4; SWELL_WAVES],
    pub(super) bounds: Group,
    pub(super) deck: Deck,
    pub(super) cat: Cat,
    pub(super) groups: [Group; PART_GROUPS],
    pub(super) parts: [Part; PARTS],
    pub(super) translucent_groups: [Group; TRANSLUCENT_GROUPS],
    pub(super) translucents: [Translucent; TRANSLUCENTS],
    pub(super) buoys: [Buoy; MAX_BUOYS],
    pub(super) islands: [Vec4; MAX_ISLANDS],
    pub(super) highest_island: f32,
    pub(super) highest_land: f32,
    pub(super) steepest_slope: f32,
    land_padding: f32,
    pub(super) crests: [Crest; WAKE_SPHERES],
    pub(super) strips_start: f32,
    pub(super) strips_per_metre: f32,
    strips_padding: Vec2,
    pub(super) strips: [Vec4; STRIPS],
    pub(super) rings: [Ring; RINGS],
    pub(super) trees: [Vec4; TREES],
    pub(super) tree_bins: [UVec4; TREE_BINS],
}

// WebGL2 guarantees only 16 KiB for a uniform block.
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
        groups: u32, buoys: u32, islands: u32, crests: u32, rings: u32, boat_parts: u32, parts: u32,
        padding: u32
    }
    Group { centre: Vec4, radius: f32, first: u32, end: u32, padding: u32 }
    Deck {
        centre: Vec4, across: Vec4, up: Vec4, ahead: Vec4, ana: Vec4, half_size: Vec4,
        bow_normal: Vec2, bow_offset: f32, padding: f32
    }
    Cat {
        head: Vec4, right: Vec4, up: Vec4, facing: Vec4, radius: f32, fur_opacity: f32,
        eyes_opacity: f32, grin_opacity: f32
    }
    Part {
        start: Vec4, axis: Vec4, radius: f32, span: f32, taper: f32, finish: u32, colour: Vec3,
        finish_amount: f32
    }
    Translucent { start: Vec4, end: Vec4, colour: Vec3, opacity: f32, filled: f32, padding: Vec3 }
    Buoy { centre: Vec4, colour: Vec3, glow: f32 }
    Crest { centre: Vec3, radius: f32, travel: Vec3, strength: f32 }
    Ring { centre: Vec3, radius: f32, strength: f32, width: f32, padding: Vec2 }
}

impl Group {
    /// A ball round `balls`, each a centre and a radius, for the items from `first` to `end`.
    pub fn enclosing(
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
        Self { centre, radius, first: first as u32, end: end as u32, padding: 0 }
    }
}

/// Copies as many `items` as fit into `slots`, and says how many that was.
pub(super) fn fill_slots<T>(slots: &mut [T], items: impl IntoIterator<Item = T>) -> u32 {
    slots.iter_mut().zip(items).map(|(slot, item)| *slot = item).count() as u32
}
