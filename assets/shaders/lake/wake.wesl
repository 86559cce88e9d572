// Kelvin's spheres: as crests on the water, and as a whole cone in the level view.

import katabasis::constants::{CREST_REACH, STRIPS};
import katabasis::per_pixel::{non_uniform, non_uniform_zero};
import katabasis::lake::bindings::{bump, lake};

// Sine and cosine of the cone's half-angle.
const CONE_SIN: f32 = 0.33333333;
const CONE_COS: f32 = 0.94280904;

// Adds one sphere to the water's slope (xyz) and foam (w). It draws its own crest, its segment of
// the cone and its segment of the motor's wash. Segments fade into their neighbours, and so join
// into unbroken lines.
fn add_crest(before: vec4f, p: vec3f, index: i32) -> vec4f {
    let radius = lake.crests[index].radius;
    let spacing = max(length(lake.crests[index].travel), 1e-3);
    let heading = lake.crests[index].travel / spacing;
    let offset = p - lake.crests[index].centre;
    let distance = max(length(offset), 1e-3);
    let forward = dot(offset, heading);
    let aside = max(sqrt(abs(distance * distance - forward * forward)), 1e-3);
    let outward = (offset - heading * forward) / aside;
    let past_crest = distance - radius;
    let strength = lake.crests[index].strength * saturate((CREST_REACH - abs(past_crest)) * 3.0);

    // Coordinates off the cone, and along it from where the sphere touches.
    let off_cone = aside * CONE_COS + forward * CONE_SIN - radius;
    let lengthwise = forward * CONE_COS - aside * CONE_SIN;
    let stride = spacing * 0.75 * CONE_COS;
    let segment_weight = saturate(1.0 - abs(lengthwise) / stride);
    let width = 0.3 + 0.045 * radius;
    // Short waves fan out across the cone, one to a sphere.
    let feather = 6.2832 * (lengthwise / stride - off_cone / (2.6 * width));
    let cusp = bump(off_cone + 0.3 * width, 1.7 * width) * segment_weight;
    let cone_slope =
        bump(off_cone, 2.2 * width) * segment_weight * (off_cone / width + 0.7 * sin(feather));

    let cosine = forward / distance;
    let arc = (bump(cosine - CONE_SIN, 0.7) + 0.7 * saturate(-cosine)) * saturate(radius);
    let crest = bump(past_crest, 1.5 * width) * arc;
    let wash =
        bump(aside, 0.6 + 0.3 * radius) * saturate(1.0 - abs(forward + radius) / spacing);

    let slope = (outward * CONE_COS + heading * CONE_SIN) * cone_slope * 0.3
        + offset / distance * crest * past_crest / width * 0.4;
    let foam = cusp * (0.62 + 0.14 * cos(feather))
        + bump(off_cone, 0.5 * width) * segment_weight * 0.5
        + crest * crest * 0.2
        + wash / (1.0 + 0.45 * radius * radius);
    return vec4f(before.xyz - slope * strength, before.w + foam * strength);
}

// The whole wake's slope (xyz) and foam (w).
fn wake_at(p: vec4f) -> vec4f {
    var slope_and_foam = vec4f(0.0);
    var index = 0;
    var end = non_uniform(lake.counts.crests);
    @if(!PLAIN) {
        let strip_position = (dot(p, lake.ahead) - lake.strips_start) * lake.strips_per_metre;
        let strip = lake.strips[i32(clamp(strip_position, 0.0, f32(STRIPS - 1)))];
        let across = dot(p, lake.camera.right);
        let first_crest = i32(strip.x);
        let end_crest = i32(strip.y);
        let left = strip.z;
        let right = strip.w;
        let is_in_strip =
            strip_position > 0.0 && strip_position < f32(STRIPS) && across > left && across < right;
        index = first_crest;
        end = select(0, end_crest, is_in_strip);
    }
    if index < end {
        loop {
            slope_and_foam = add_crest(slope_and_foam, p.xzw, index);
            index++;
            if index >= end { break; }
        }
    }
    return slope_and_foam;
}

// The light of one sphere along a ray that passes `miss` from its centre, `nearest` from the eye. x
// is a bright hoop where the sphere touches the cone, and y is a veil that joins hoop to hoop.
fn sphere_light(index: i32, direction: vec3f, miss: vec3f, nearest: f32, limit: f32) -> vec2f {
    let radius = lake.crests[index].radius;
    let travel = lake.crests[index].travel;
    let spacing = max(length(travel), 1e-3);
    let half_chord_squared = radius * radius - dot(miss, miss);
    // These pairs are for where the ray goes in, and where it comes out.
    let chord = vec2f(-1.0, 1.0) * sqrt(half_chord_squared);
    let past_hoop =
        (dot(miss, travel) + chord * dot(direction, travel)) / spacing - radius * CONE_SIN;
    let distances = nearest + chord;
    let visibility =
        saturate((distances - 2.0) * 0.1) * saturate(limit - distances) * vec2f(1.0, 0.45);
    let width = 0.04 + 1.5 * abs(nearest) * lake.camera.pixel_width;
    let hoop = saturate(1.0 - abs(past_hoop) / width);
    let band = saturate(1.0 - abs(past_hoop) / spacing);
    let grazing = 1.0 - chord.y / radius;
    let veil = (band * 0.85 + 0.15) * (0.07 + 1.5 * grazing * grazing);
    let edge = saturate(half_chord_squared / (radius * width * 2.0));
    return vec2f(dot(hoop * hoop, visibility), dot(veil, visibility)) * lake.crests[index].strength
        * edge;
}

// The whole cone's hoops and veil along a level `ray`.
fn cone_light(ray: vec4f, limit: f32) -> vec2f {
    var light = vec2f(0.0);
    let direction = normalize(ray.xzw);
    var index = 0;
    loop {
        let radius = lake.crests[index].radius;
        let to = lake.crests[index].centre - lake.camera.eye.xzw;
        let nearest = dot(to, direction);
        let miss = direction * nearest - to;
        if dot(miss, miss) < radius * radius {
            light += sphere_light(index, direction, miss, nearest, limit);
        }
        index++;
        if index >= non_uniform(lake.counts.crests) || lake.camera.swing <= non_uniform_zero() {
            break;
        }
    }
    return light;
}
