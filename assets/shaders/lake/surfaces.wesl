// What each solid thing looks like, and how the day lights it.

import katabasis::constants::{CREAM, FUR_FINISH, HULL_FINISH, LAMP_FINISH, MAX_BUOYS};
import katabasis::lake::bindings::{bump, lake, noise_at, unit_in_slice};
import katabasis::lake::solids::{BUOY, nearest_on_axis, to_deck_space};
import katabasis::lake::land::{land_normal, remoteness};

// The surface that the pixel shows. Each `paint_` function sets it, and `light_surface` lights it.
var<private> surface_normal: vec4f;
var<private> surface_colour: vec3f;
var<private> surface_gloss: f32;
// The share of its colour that it shows with no light.
var<private> surface_glow: f32;

fn set_surface(normal: vec4f, colour: vec3f, gloss: f32, glow: f32) {
    surface_normal = normal;
    surface_colour = colour;
    surface_gloss = gloss;
    surface_glow = glow;
}

const SAND = vec3f(0.56, 0.4, 0.19);
const FUR_STRIPE = vec3f(0.17, 0.025, 0.3);

fn paint_part(p: vec4f, index: i32) {
    let offset = p - lake.parts[index].start;
    let axis = lake.parts[index].axis;
    let finish = lake.parts[index].finish;
    let paint = lake.parts[index].colour;
    let axis_distance =
        nearest_on_axis(offset, axis, lake.parts[index].span, lake.parts[index].taper);
    let normal = unit_in_slice(offset - axis * axis_distance);
    set_surface(normal, paint, 0.5, 0.0);
    if finish == HULL_FINISH {
        let rise = dot(normal, lake.deck.up);
        surface_colour = mix(paint, CREAM, 1.0 - smoothstep(0.1, 0.13, abs(rise - 0.55)));
    }
    if finish == FUR_FINISH {
        let stripes_per_metre = lake.parts[index].finish_amount;
        let stripe = abs(fract(dot(offset, axis) * stripes_per_metre + 0.5) - 0.5);
        let colour = mix(paint, FUR_STRIPE, smoothstep(0.24, 0.31, stripe));
        set_surface(normal, colour, 0.0, 0.14);
    }
    if finish == LAMP_FINISH { surface_glow = lake.parts[index].finish_amount; }
}

fn paint_deck(p: vec4f) {
    let local = to_deck_space(p - lake.deck.centre);
    let is_edge = abs(local.y) < lake.deck.half_size.y - 0.004;
    let outward = local.xz / lake.deck.half_size.xz;
    let edge = select(
        lake.deck.ahead * sign(local.z),
        lake.deck.across * sign(local.x),
        abs(outward.x) > abs(outward.y),
    );
    let plank = local.x * 4.5 + 0.5;
    let seam = smoothstep(0.36, 0.5, abs(fract(plank) - 0.5));
    let teak =
        vec3f(0.55, 0.29, 0.11) * (0.85 + 0.3 * fract(floor(plank) * 0.618)) * (1.0 - 0.5 * seam);
    set_surface(
        unit_in_slice(select(lake.deck.up * sign(local.y), edge, is_edge)
            + lake.water_normal * 1e-3),
        select(teak, vec3f(0.25, 0.1, 0.035), is_edge),
        0.15,
        0.0,
    );
}

fn paint_buoy(p: vec4f, object: i32) {
    let index = clamp(object - BUOY, 0, MAX_BUOYS - 1);
    let offset = p - lake.buoys[index].centre;
    let band = 1.0 - smoothstep(0.11, 0.13, abs(dot(offset, lake.water_normal) - 0.38));
    let colour = mix(lake.buoys[index].colour, CREAM, band);
    set_surface(unit_in_slice(offset), colour, 1.0, lake.buoys[index].glow);
}

// Noise about zero that decorates the land and the trees. The columns are broad, fine and finest.
fn mottle_at(p: vec4f) -> mat3x2f {
    let footprint = length(p - lake.camera.eye) * lake.camera.pixel_width;
    return mat3x2f(
        noise_at(p.xzw * 0.021 + p.y * vec3f(0.004, 0.007, 0.03)) - 0.5,
        noise_at(p.xzw * 0.12 + p.y * vec3f(0.02, 0.05, 0.2)) - 0.5,
        (noise_at(p.xzw * 0.55 + p.y * vec3f(0.3, 0.1, 0.4)) - 0.5)
            * saturate(1.3 - footprint * 6.0),
    );
}

fn paint_land(p: vec4f, mottle: mat3x2f) {
    let slope = land_normal(p);
    let broad = mottle[0];
    let finest = mottle[2];
    let fine = mottle[1] + 0.4 * finest;
    var meadow = mix(
        vec3f(0.03, 0.115, 0.02),
        vec3f(0.17, 0.25, 0.025),
        saturate(0.5 + 2.4 * broad.x + fine.y),
    );
    meadow *= 1.0 + 1.8 * finest.x;
    // Rock breaks into ledges, each of one shade and facing its own way.
    let ledge = floor((fine + broad * 2.0) * 9.0) / 9.0 - broad * 2.0 + 0.055;
    let rock =
        mix(vec3f(0.09, 0.085, 0.09), vec3f(0.27, 0.25, 0.22), saturate(0.5 + 2.0 * ledge.y));
    let steep = 1.0 - smoothstep(0.56, 0.6, slope.y + 1.1 * broad.y + 0.5 * fine.x);
    let wet = 0.55 + 0.45 * smoothstep(0.05, 0.25, p.y);
    let inland = smoothstep(0.72, 0.82, p.y + 1.4 * broad.y + 0.9 * fine.x);
    let colour = mix(SAND * wet, mix(meadow, rock, steep), inland) * (1.0 + 0.6 * fine.x);
    let rough = mix(fine * 1.1, ledge * 3.2, steep * inland);
    let normal = normalize(slope + lake.camera.right * rough.x + lake.ahead * rough.y);

    // The level view cuts the land at the waterline, where it is all beach, so it is drawn as on a
    // map: green and sand, with contours. The far shore is darker, to set off what floats.
    let contour =
        bump(fract(dot(p - lake.boat_position, lake.water_normal) / 2.0 + 0.5) - 0.5, 0.07);
    let map_colour = mix(SAND * 0.8, meadow, smoothstep(-0.06, -0.03, broad.x + 0.3 * fine.y))
        * (1.0 - 0.3 * contour);
    let shore =
        vec3f(0.01, 0.02, 0.045) * (1.0 + 3.0 * broad.x) + vec3f(0.03, 0.06, 0.09) * contour;
    let shore_share =
        smoothstep(0.82, 0.87, remoteness(p))
            * smoothstep(6.0, 26.0, length(p - lake.boat_position));
    let level_view_colour = mix(map_colour, shore, shore_share);
    let level_view_share = smoothstep(0.5, 0.95, lake.camera.swing);
    set_surface(normal, mix(colour, level_view_colour, level_view_share),
        0.2 * level_view_share * (1.0 - shore_share), 0.0);
}

// The light that the surface sends back along `direction`, with a share of the sun on it.
fn light_surface(direction: vec4f, sun_share: f32) -> vec3f {
    let sun = lake.daylight.sun;
    let upward = dot(surface_normal, lake.water_normal) * 0.5 + 0.5;
    let skylight = lake.daylight.zenith.rgb * 0.45 + lake.daylight.horizon.rgb * 0.3;
    // A little light from the eye keeps a boat against the sun from being a silhouette.
    let facing = saturate(-dot(surface_normal, direction));
    let fill = skylight * (0.45 + 0.55 * upward) + lake.daylight.sunlight.rgb * 0.13 * facing;
    let sunlight = lake.daylight.sunlight.rgb * sun_share;
    let direct = sunlight * saturate(dot(surface_normal, sun));
    let shine = bump(1.0 - dot(reflect(direction, surface_normal), sun), 0.06) * 0.5;
    let sheen = bump(facing, 0.5) * 0.3;
    return surface_colour * (0.85 * fill + 0.8 * direct + surface_glow)
        + (sunlight * shine + lake.daylight.horizon.rgb * sheen) * surface_gloss;
}
