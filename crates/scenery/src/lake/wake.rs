//! Kelvin's spheres for the shader, and the strips that tell a pixel which of them can reach it.

use glam::{Vec2, Vec4};
use rules::lake::{WAKE_INTERVAL, WAKE_LIFE, WakeSphere};

use super::{
    Uniforms,
    uniforms::{Crest, STRIPS, fill},
    view::{FrameView, ease, on_water},
};

/// Metres from its sphere within which a crest stirs the water.
pub const CREST_REACH: f32 = 2.0;
/// Metres a second at which the wake is at full strength.
const FAST: f32 = 5.5;

fn strength(sphere: &WakeSphere) -> f32 {
    let left = (1.0 - sphere.age / WAKE_LIFE).max(0.0);
    (sphere.speed / FAST).min(1.15)
        * left
        * (sphere.age / WAKE_INTERVAL).min(1.0)
        * ease(0.2, 1.0, sphere.speed)
}

pub fn write(view: &FrameView, out: &mut Uniforms) {
    let race = view.sight.race;
    let spheres: Vec<_> =
        race.wake(view.sight.between_ticks).filter(|it| strength(it) > 0.0).collect();
    let crests = spheres.iter().map(|sphere| Crest {
        centre: on_water(sphere.centre, sphere.radius),
        run: on_water(sphere.heading * sphere.speed * WAKE_INTERVAL, strength(sphere)),
    });
    out.counts.crests = fill(&mut out.crests, crests);

    // The discs of the slice's water that they stir, as (right, ahead).
    let discs: Vec<(usize, Vec2, f32)> = (spheres.iter().enumerate())
        .filter_map(|(index, sphere)| {
            let squared =
                (sphere.radius + CREST_REACH).powi(2) - view.off_slice(sphere.centre).powi(2);
            let centre =
                Vec2::new(sphere.centre.dot(view.slice.right), sphere.centre.dot(view.ahead));
            (squared > 0.0).then(|| (index, centre, squared.sqrt()))
        })
        .collect();
    let start = discs.iter().map(|(_, centre, radius)| centre.y - radius).reduce(f32::min);
    let end = discs.iter().map(|(_, centre, radius)| centre.y + radius).reduce(f32::max);
    let (Some(start), Some(end)) = (start, end) else { return };
    let depth = (end - start).max(1.0) / STRIPS as f32;
    out.strip_layout = Vec4::new(start, depth.recip(), 0.0, 0.0);
    for (number, strip) in out.strips.iter_mut().enumerate() {
        let middle = start + depth * (number as f32 + 0.5);
        let crossing = discs.iter().filter_map(|&(index, centre, radius)| {
            let squared =
                radius * radius - ((centre.y - middle).abs() - depth / 2.0).max(0.0).powi(2);
            let half = (squared > 0.0).then(|| squared.sqrt())?;
            Some(Vec4::new(index as f32, index as f32 + 1.0, centre.x - half, centre.x + half))
        });
        let union =
            |a: Vec4, b: Vec4| Vec4::new(a.x.min(b.x), a.y.max(b.y), a.z.min(b.z), a.w.max(b.w));
        *strip = crossing.reduce(union).unwrap_or_default();
    }
}
