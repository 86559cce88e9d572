// The cave: one ray for each pixel, through the 3D slice of a 4D lattice.

import katabasis::cave::air::{apply_haze, glows_along};
import katabasis::cave::bindings::cave;
import katabasis::cave::face;
import katabasis::cave::light::{add_direct_light, fill_light, lantern_light};
import katabasis::cave::slice_ray;
import katabasis::cave::stone;
import katabasis::cave::surface::{find_face, find_stone, with_aids};
import katabasis::cave::walk::inside_voxel;
import katabasis::colour::{dither, tone_map};
import katabasis::constants::{
    HIT_BASE, HIT_DARKEST, HIT_MASK, HIT_MULTIPLIER, HIT_SHIFTS, HIT_SPACING,
};
import katabasis::slice::ray_through;
@if(DECORATED) import katabasis::cave::aids::level_fill;
@if(DECORATED) import katabasis::cave::shards::trace_shards;
@if(DECORATED) import katabasis::cave::goal::{goal_rays, winning_light};
@if(PIECES) import katabasis::cave::membranes::through_membranes;
@if(KELVIN) import katabasis::cells::foam::over_raft;

// Only the cubic cave has puddles.
@if(CELLS) const TRACES_REFLECTIONS = false;
@elif(FINE) const TRACES_REFLECTIONS = true;
@else const TRACES_REFLECTIONS = false;

// Five bits of a hash in each channel, as `Hit::pixel` has them once the target encodes sRGB.
fn hit_pixel() -> vec4f {
    let at = vec4u(face::voxel + 1);
    let key =
        (((face::normal_index * HIT_BASE + at.x) * HIT_BASE + at.y) * HIT_BASE + at.z) * HIT_BASE
            + at.w;
    let hash = key * HIT_MULTIPLIER;
    let encoded =
        vec4f(((vec4u(hash) >> HIT_SHIFTS) & vec4u(HIT_MASK)) * HIT_SPACING + HIT_DARKEST) / 255.0;
    return vec4f(pow((encoded.rgb + 0.055) / 1.055, vec3f(2.4)), encoded.a);
}

// Returns the light along one straight segment of a ray. It also gives the segment's length, and
// the share of light that a puddle at its end reflects.
fn trace_segment(
    origin: vec4f,
    code: u32,
    ray: vec4f,
    travelled: f32,
    segment_length: ptr<function, f32>,
    reflectance: ptr<function, f32>,
) -> vec3f {
    find_face(origin, code, ray, travelled);
    find_stone(ray);
    var diffuse = vec3f(0.0);
    var gloss = vec3f(0.0);
    add_direct_light(stone::normal, ray, stone::polish, &diffuse, &gloss);
    let facing = saturate(-dot(ray, stone::normal));
    var fill =
        fill_light(stone::normal) + lantern_light(facing, distance(face::point, cave.camera.eye));
    @if(DECORATED) fill += level_fill(face::normal) + winning_light(face::point, stone::seam);
    let incident = (fill + diffuse) * face::unoccluded_share;
    var light = (stone::albedo + stone::glint) * incident + gloss * stone::gloss + stone::glow;
    let grazing = (1.0 - facing) * (1.0 - facing);
    // Once the view swings, a mirrored ray would leave the slice.
    *reflectance = stone::water * (0.26 + 0.6 * grazing) * saturate(1.0 - 8.0 * cave.camera.swing);
    *segment_length = face::distance;

    // With no reflected ray, a puddle mirrors an imagined ceiling that has the puddle's own light.
    @if(!FINE) light += cave.colours.vein.rgb * incident * *reflectance * 0.5;

    slice_ray::aim(origin, ray, travelled > 0.0);
    @if(DECORATED) {
        light = with_aids(light, ray);
        *segment_length = trace_shards(face::distance, travelled, &light);
    }
    light = apply_haze(light, *segment_length);
    @if(KELVIN) light = over_raft(light, origin, ray, *segment_length);
    @if(PIECES)
    light = through_membranes(light, origin, ray, face::crossings, travelled, segment_length);
    if *segment_length < face::distance {
        *reflectance = 0.0;
    }
    return light + glows_along(*segment_length);
}

@fragment
fn fragment(@builtin(position) position: vec4f, @location(2) uv: vec2f) -> @location(0) vec4f {
    let eye = inside_voxel(cave.camera.eye, floor(cave.camera.eye));
    let first_ray = ray_through(
        uv, cave.camera.tan_half_view, cave.camera.right, cave.camera.up, cave.camera.forward,
    );
    @if(HITS) {
        find_face(eye, cave.eye_code, first_ray, 0.0);
        return hit_pixel();
    } @else {
        var light = vec3f(0.0);
        var origin = eye;
        var code = cave.eye_code;
        var ray = first_ray;
        var share = 1.0;
        var travelled = 0.0;
        // `trace_segment` is called once, in a loop, so that the shader is not twice as slow to
        // compile. Each exit sets `light` itself, because lavapipe corrupts a sum made before a shared
        // exit.
        loop {
            var segment_length: f32;
            var reflectance: f32;
            let segment_light =
                trace_segment(origin, code, ray, travelled, &segment_length, &reflectance);
            if travelled > 0.0 {
                light += segment_light * share;
                break;
            }
            light = segment_light;
            travelled = segment_length;
            if !TRACES_REFLECTIONS | (reflectance < 0.02) {
                break;
            }
            share = reflectance;
            origin = face::point;
            code = face::air_code;
            ray = stone::puddle_reflection(ray, face::point);
        }
        @if(DECORATED) light += goal_rays(slice_ray::in_slice(first_ray), travelled);
        let off_centre = uv - 0.5;
        light *= 1.1 - 0.7 * dot(off_centre, off_centre);
        return vec4f(dither(tone_map(light), position.xy), 1.0);
    }
}
