//! The sun and the colours of the sky at each hour.

use glam::{FloatExt, Vec3, Vec4, vec3};

use super::{uniforms::Daylight, view::FrameView};

/// The colours of the sunlight, the zenith and the horizon.
type SkyColours = [Vec3; 3];

const NIGHT: SkyColours = [vec3(0.3, 0.4, 0.62), vec3(0.012, 0.025, 0.09), vec3(0.07, 0.11, 0.23)];
const DAWN: SkyColours = [vec3(1.5, 0.85, 0.55), vec3(0.09, 0.17, 0.42), vec3(0.8, 0.47, 0.46)];
const DAY: SkyColours = [vec3(1.45, 1.3, 1.05), vec3(0.04, 0.19, 0.66), vec3(0.42, 0.62, 0.85)];
const GOLDEN_HOUR: SkyColours =
    [vec3(1.8, 1.15, 0.55), vec3(0.06, 0.19, 0.5), vec3(0.75, 0.58, 0.42)];
const DUSK: SkyColours = [vec3(1.6, 0.6, 0.25), vec3(0.06, 0.075, 0.28), vec3(0.75, 0.3, 0.25)];

/// Each has an hour; the sun's bearing right of +z and its elevation, in degrees; and the colours.
/// By night the sun stands for the moon.
const KEYFRAMES: [(f32, f32, f32, SkyColours); 10] = [
    (0.0, 0.0, 24.0, NIGHT),
    (4.5, 15.0, 18.0, NIGHT),
    (6.0, 25.0, 14.0, DAWN),
    (9.0, 80.0, 32.0, DAY),
    (12.0, 150.0, 52.0, DAY),
    (15.0, 260.0, 38.0, DAY),
    (17.5, 322.0, 19.0, GOLDEN_HOUR),
    (19.5, 340.0, 13.0, DUSK),
    (21.5, 350.0, 19.0, NIGHT),
    (24.0, 360.0, 24.0, NIGHT),
];

pub fn at(hour: f32, view: &FrameView) -> Daylight {
    let next =
        KEYFRAMES.partition_point(|&(key_hour, ..)| key_hour < hour).clamp(1, KEYFRAMES.len() - 1);
    let (from_hour, from_bearing, from_elevation, from_colours) = KEYFRAMES[next - 1];
    let (to_hour, to_bearing, to_elevation, to_colours) = KEYFRAMES[next];
    let share = f32::inverse_lerp(from_hour, to_hour, hour);
    let (right, ahead) = from_bearing.lerp(to_bearing, share).to_radians().sin_cos();
    let (rise, horizontal) = from_elevation.lerp(to_elevation, share).to_radians().sin_cos();

    // A sun fixed in 4D would leave the slice at the first turn into w, so it is drawn at the
    // slice's nearest bearing. Where all bearings are equally near, it passes overhead.
    let bearing = Vec4::new(right, 0.0, ahead, 0.0);
    let [across, onward] = [view.slice.right, view.ahead].map(|axis| axis * axis.dot(bearing));
    let bearing = ((across + onward) / 0.3).clamp_length_max(1.0);
    let sun = (bearing * horizontal + view.water_normal * rise).normalize();

    // The level view has no sky, and is lit as by day.
    let [sunlight, zenith, horizon] = [0, 1, 2].map(|at| {
        from_colours[at].lerp(to_colours[at], share).lerp(DAY[at], view.swing).extend(0.0)
    });
    Daylight { sun, sunlight, zenith, horizon }
}
