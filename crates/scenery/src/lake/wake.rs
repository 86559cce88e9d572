//! Kelvin's spheres for the shader, and the strips that tell a pixel which of them can reach it.

use glam::{Vec2, Vec4, Vec4Swizzles};
use rules::lake::{WAKE_INTERVAL, WAKE_LIFE, WakeSphere};

use super::{
    Uniforms,
    uniforms::{Crest, STRIPS, fill_slots},
    view::{FrameView, smoothstep},
};

/// Metres from its sphere within which a crest disturbs the water.
pub const CREST_REACH: f32 = 2.0;
/// Metres a second at which the wake is at full strength.
const FULL_STRENGTH_SPEED: f32 = 5.5;

fn strength(sphere: &WakeSphere) -> f32 {
    let life_left = (1.0 - sphere.age / WAKE_LIFE).max(0.0);
    (sphere.speed / FULL_STRENGTH_SPEED).min(1.15)
        * life_left
        * (sphere.age / WAKE_INTERVAL).min(1.0)
        * smoothstep(0.2, 1.0, sphere.speed)
}

pub fn write(view: &FrameView, out: &mut Uniforms) {
    let race = view.state.race;
    let spheres: Vec<_> =
        race.wake(view.state.between_ticks).filter(|it| strength(it) > 0.0).collect();
    let crests = spheres.iter().map(|sphere| Crest {
        centre: sphere.centre.xzw(),
        radius: sphere.radius,
        travel: sphere.heading.xzw() * sphere.speed * WAKE_INTERVAL,
        strength: strength(sphere),
    });
    out.counts.crests = fill_slots(&mut out.crests, crests);

    // The discs of the slice's water that they disturb, as (right, ahead).
    let discs: Vec<(usize, Vec2, f32)> = (spheres.iter().enumerate())
        .filter_map(|(index, sphere)| {
            let squared =
                (sphere.radius + CREST_REACH).powi(2) - view.ana_offset(sphere.centre).powi(2);
            let centre =
                Vec2::new(sphere.centre.dot(view.slice.right), sphere.centre.dot(view.ahead));
            (squared > 0.0).then(|| (index, centre, squared.sqrt()))
        })
        .collect();
    let start = discs.iter().map(|(_, centre, radius)| centre.y - radius).reduce(f32::min);
    let end = discs.iter().map(|(_, centre, radius)| centre.y + radius).reduce(f32::max);
    let (Some(start), Some(end)) = (start, end) else { return };
    let strip_depth = (end - start).max(1.0) / STRIPS as f32;
    (out.strips_start, out.strips_per_metre) = (start, strip_depth.recip());
    for (number, strip) in out.strips.iter_mut().enumerate() {
        let middle = start + strip_depth * (number as f32 + 0.5);
        let crossing = discs.iter().filter_map(|&(index, centre, radius)| {
            let squared =
                radius * radius - ((centre.y - middle).abs() - strip_depth / 2.0).max(0.0).powi(2);
            let half = (squared > 0.0).then(|| squared.sqrt())?;
            Some([index as f32, index as f32 + 1.0, centre.x - half, centre.x + half])
        });
        let union = |[first, end, left, right]: [f32; 4], other: [f32; 4]| {
            [first.min(other[0]), end.max(other[1]), left.min(other[2]), right.max(other[3])]
        };
        *strip = crossing.reduce(union).map_or(Vec4::ZERO, Vec4::from);
    }
}
