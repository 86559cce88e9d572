//! Smooth 4D noise that is the same on every platform.

use glam::DVec4;

/// Value noise in `0..1`, with one random value at each whole point and smooth blends between.
pub fn value(seed: u64, at: DVec4) -> f64 {
    let cell = at.floor();
    let within = at - cell;
    let blend = within * within * (3.0 - 2.0 * within);
    // Each axis doubles the corners: the first axis ends up as the highest bit of a corner's number.
    let mut hashes = [split_mix(seed); 16];
    for (axis, low) in cell.as_i64vec4().to_array().into_iter().enumerate() {
        for corner in (0..2 << axis).rev() {
            hashes[corner] =
                split_mix(hashes[corner / 2] ^ low.wrapping_add(corner as i64 % 2) as u64);
        }
    }
    let mut values = hashes.map(|hash| (hash >> 11) as i64 as f64 / (1u64 << 53) as f64);
    for axis in (0..4).rev() {
        for pair in 0..1 << axis {
            let (low, high) = (values[2 * pair], values[2 * pair + 1]);
            values[pair] = low + (high - low) * blend[axis];
        }
    }
    values[0]
}

/// One round of SplitMix64.
fn split_mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
