//! Smooth 4D noise that is the same on every platform.

use glam::{DVec4, I64Vec4};

/// Value noise in `0..1`, with one random value at each whole point and smooth blends between.
pub fn value(seed: u64, at: DVec4) -> f64 {
    let cell = at.floor();
    let within = at - cell;
    let blend = within * within * (3.0 - 2.0 * within);
    blended(scramble(seed), cell.as_i64vec4(), blend, 0)
}

/// Blends the cell's two faces across `axis`, with the earlier axes already mixed into `hash`.
fn blended(hash: u64, cell: I64Vec4, blend: DVec4, axis: usize) -> f64 {
    if axis == 4 {
        return (hash >> 11) as f64 / (1u64 << 53) as f64;
    }
    let [low, high] = [0, 1].map(|side| {
        let hash = scramble(hash ^ cell[axis].wrapping_add(side) as u64);
        blended(hash, cell, blend, axis + 1)
    });
    low + (high - low) * blend[axis]
}

/// One round of SplitMix64.
fn scramble(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
