// Kelvin's spheres: as crests on the water, and as a whole cone in the level view.
#define_import_path katabasis::lake::wake

#import katabasis::constants::{CREST_REACH, STRIPS}
#import katabasis::per_pixel::non_uniform
#import katabasis::lake::scene::{lake, bump}

// Sine and cosine of the cone's half-angle.
const KELVIN = vec2f(0.33333333, 0.94280904);

// Each sphere draws its own crest, its stretch of the cone and its stretch of the motor's wash.
// The stretches fade into their neighbours, and so join into unbroken lines. A stir is the
// water's slope in xyz, and its foam in w.
fn stirred(before: vec4f, p: vec3f, index: i32) -> vec4f {
    let sphere = lake.crests[index].centre;
    let spacing = max(length(lake.crests[index].run.xyz), 1e-3);
    let heading = lake.crests[index].run / vec4f(vec3f(spacing), 1.0);
    let offset = p - sphere.xyz;
    let distance = max(length(offset), 1e-3);
    let forward = dot(offset, heading.xyz);
    let aside = max(sqrt(abs(distance * distance - forward * forward)), 1e-3);
    let outward = (offset - heading.xyz * forward) / aside;
    let past = distance - sphere.w;
    let strength = heading.w * saturate((CREST_REACH - abs(past)) * 3.0);

    // Coordinates off the cone, and along it from where the sphere touches.
    let off_cone = aside * KELVIN.y + forward * KELVIN.x - sphere.w;
    let lengthwise = forward * KELVIN.y - aside * KELVIN.x;
    let stride = spacing * 0.75 * KELVIN.y;
    let stretch = saturate(1.0 - abs(lengthwise) / stride);
    let width = 0.3 + 0.045 * sphere.w;
    // Short waves fan out across the cone, one to a sphere.
    let feather = 6.2832 * (lengthwise / stride - off_cone / (2.6 * width));
    let cusp = bump(off_cone + 0.3 * width, 1.7 * width) * stretch;
    let swell = bump(off_cone, 2.2 * width) * stretch * (off_cone / width + 0.7 * sin(feather));

    let cosine = forward / distance;
    let arc = (bump(cosine - KELVIN.x, 0.7) + 0.7 * saturate(-cosine)) * saturate(sphere.w);
    let crest = bump(past, 1.5 * width) * arc;
    let wash =
        bump(aside, 0.6 + 0.3 * sphere.w) * saturate(1.0 - abs(forward + sphere.w) / spacing);

    let slope = (outward * KELVIN.y + heading.xyz * KELVIN.x) * swell * 0.3
        + offset / distance * crest * past / width * 0.4;
    let foam = cusp * (0.62 + 0.14 * cos(feather)) + bump(off_cone, 0.5 * width) * stretch * 0.5
        + crest * crest * 0.2
        + wash / (1.0 + 0.45 * sphere.w * sphere.w);
    return vec4f(before.xyz - slope * strength, before.w + foam * strength);
}

// The stir of the whole wake.
fn wake_at(p: vec4f) -> vec4f {
    var stir = vec4f(0.0);
    var index = 0;
    var end = non_uniform(lake.counts.crests);
#ifndef PLAIN
    let place = (dot(p, lake.ahead) - lake.strip_layout.x) * lake.strip_layout.y;
    let strip = lake.strips[i32(clamp(place, 0.0, f32(STRIPS - 1)))];
    let across = dot(p, lake.camera.right);
    index = i32(strip.x);
    end = select(
        0,
        i32(strip.y),
        place > 0.0 && place < f32(STRIPS) && across > strip.z && across < strip.w,
    );
#endif
    if index < end {
        loop {
            stir = stirred(stir, p.xzw, index);
            index++;
            if index >= end { break; }
        }
    }
    return stir;
}

// The light of one sphere along a ray that passes `miss` from its centre, `nearest` from the eye: x
// for a bright hoop where it touches the cone, and y for a veil that joins hoop to hoop.
fn sphere_light(index: i32, direction: vec3f, miss: vec3f, nearest: f32, limit: f32) -> vec2f {
    let radius = lake.crests[index].centre.w;
    let run = lake.crests[index].run;
    let spacing = max(length(run.xyz), 1e-3);
    let inside = radius * radius - dot(miss, miss);
    // These pairs are for where the ray goes in, and where it comes out.
    let chord = vec2f(-1.0, 1.0) * sqrt(inside);
    let past_hoop =
        (dot(miss, run.xyz) + chord * dot(direction, run.xyz)) / spacing - radius * KELVIN.x;
    let distances = nearest + chord;
    let seen = saturate((distances - 2.0) * 0.1) * saturate(limit - distances) * vec2f(1.0, 0.45);
    let width = 0.04 + 1.5 * abs(nearest) * lake.camera.pixel_width;
    let hoop = saturate(1.0 - abs(past_hoop) / width);
    let band = saturate(1.0 - abs(past_hoop) / spacing);
    let grazing = 1.0 - chord.y / radius;
    let veil = (band * 0.85 + 0.15) * (0.07 + 1.5 * grazing * grazing);
    let edge = saturate(inside / (radius * width * 2.0));
    return vec2f(dot(hoop * hoop, seen), dot(veil, seen)) * run.w * edge;
}

// The whole cone's hoops and veil along a level `ray`.
fn cone_light(ray: vec4f, limit: f32) -> vec2f {
    var light = vec2f(0.0);
    let direction = normalize(ray.xzw);
    var index = 0;
    loop {
        let sphere = lake.crests[index].centre;
        let to = sphere.xyz - lake.camera.eye.xzw;
        let nearest = dot(to, direction);
        let miss = direction * nearest - to;
        if dot(miss, miss) < sphere.w * sphere.w {
            light += sphere_light(index, direction, miss, nearest, limit);
        }
        index++;
        if index >= non_uniform(lake.counts.crests) || lake.camera.swing <= f32(non_uniform(0)) { break; }
    }
    return light;
}
