//! Pearls and keys as things that float in the cave, with their halos and the pearls' light.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};
use rules::{
    cave::{PearlState, Piece, ShownPearl, ShownPieces, Sign, Voxel},
    space::Slice,
};

use super::{
    bins::Sliced,
    glows::Glow,
    membranes::sign_colour,
    packed::{POSITION_STEPS, whole_steps},
    shards::ShardUniform,
};
use crate::colour::{PEARL_WHITE, srgb_to_linear};

/// The nearest this many are drawn.
const MOST_KEYS: usize = 8;
/// In voxels. The ball is a little wider than its box, so that it shows from the next slice too.
const PEARL_RADIUS: f32 = 1.12;
const KEY_RADIUS: f32 = 1.35;
/// The radius in voxels of the pool that a pearl lights.
pub const PEARL_POOL: f32 = 7.0;

/// A pearl takes the colour of the socket that catches it.
pub fn pearl_colour(pearl: &ShownPearl) -> Vec3 {
    let white = srgb_to_linear(PEARL_WHITE);
    match pearl.is {
        PearlState::Caught(sign) => sign_colour(sign).lerp(white, 0.15),
        PearlState::Falling | PearlState::Resting | PearlState::Held => white,
    }
}

/// A ball round all the pearls' pools. Rock outside it is spared their lights.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct PearlPools {
    centre: [i16; 4],
    radius_squared: f32,
    padding: f32,
}

impl PearlPools {
    pub fn of(shown: &ShownPieces) -> Self {
        let places = shown.pearls.iter().flatten().map(|pearl| pearl.at);
        let centre = places.clone().sum::<Vec4>() / places.clone().count().max(1) as f32;
        let radius = PEARL_POOL + places.map(|at| at.distance(centre)).fold(0.0, f32::max);
        let centre = whole_steps(centre * POSITION_STEPS);
        Self { centre, radius_squared: radius * radius, padding: 0.0 }
    }
}

/// A frame's pearls and keys.
pub struct Tokens<'a> {
    pub shown: &'a ShownPieces,
    pub pieces: &'a [Piece],
    pub slice: &'a Slice,
    pub time: f32,
}

impl Tokens<'_> {
    /// Each key's sign, place and size. It slides within its voxels toward the slice, as the goal
    /// does. It shrinks away once it is taken, and as it leaves the slice.
    fn keys(&self) -> Vec<(Sign, Vec4, f32)> {
        let key = |piece: &Piece| {
            let Voxel::Key(sign) = piece.kind else { return None };
            let taken = self.shown.opened[sign.index()] * 4.0;
            let size = (1.0 - taken).min(1.0 - piece.offset_from(self.slice).abs());
            (taken < 1.0).then(|| (sign, piece.nearest_to(self.slice), size))
        };
        let mut keys = Vec::from_iter(self.pieces.iter().filter_map(key));
        let distance = |at: Vec4| at.distance_squared(self.slice.eye);
        keys.sort_unstable_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        keys.truncate(MOST_KEYS);
        keys
    }

    pub fn halos(&self) -> Vec<Glow> {
        let pearls = self.shown.pearls.iter().flatten().map(|pearl| Glow {
            at: pearl.at,
            colour: pearl_colour(pearl) * 0.4,
            core_radius: 1.1,
            radius: 3.6,
        });
        let keys = self.keys().into_iter().map(|(sign, at, _)| Glow {
            at,
            colour: sign_colour(sign) * 0.3,
            core_radius: 0.9,
            radius: 4.0,
        });
        pearls.chain(keys).collect()
    }

    /// They are traced among the shards.
    pub fn sliced(&self) -> Vec<Sliced<ShardUniform>> {
        let ball = |centre: Vec3, radius: f32, width: f32, colour: Vec3, sign| {
            // It shrinks before the eye can enter it.
            let radius = radius.min((centre.length() - 0.5) * 0.55);
            let radii = Vec3::new(width, 1.0, 1.0) * radius;
            let uniform = ShardUniform::token(centre, radii, colour, sign);
            (radius > 0.02).then_some(Sliced { uniform, centre, radius })
        };
        let pearls = self.shown.pearls.iter().flatten().filter_map(|pearl| {
            let located = self.slice.locate(pearl.at);
            let radius = (PEARL_RADIUS.powi(2) - located.w.powi(2)).max(0.0).sqrt();
            ball(located.truncate(), radius, 1.0, pearl_colour(pearl), None)
        });
        // A key bobs, and turns from side to side.
        let (rise, width) = (0.1 * (self.time * 1.7).sin(), (0.75 * (self.time * 1.1).sin()).cos());
        let keys = self.keys().into_iter().filter_map(|(sign, at, size)| {
            let centre = self.slice.locate(at).truncate() + Vec3::Y * rise;
            ball(centre, KEY_RADIUS * size, width, sign_colour(sign), Some(sign))
        });
        pearls.chain(keys).collect()
    }
}
