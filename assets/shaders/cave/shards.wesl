// The slices of the shards. In its own coordinates a shard is twelve slabs: the sum and the
// difference of each pair of coordinates lie within ±1, or within ±tip if the first is one of them.

import katabasis::cave::bindings::cave;
import katabasis::cave::slice_ray;
@if(PIECES) import katabasis::cave::tokens::{token_interval, token_light};

// Three slabs to a column: the sums and the differences at the tips, then those at the sides.
fn slabs_of(v: vec4f) -> mat4x3f {
    return mat4x3f(v.x + v.yzw, v.x - v.yzw, v.yzw + v.zwy, v.yzw - v.zwy);
}

fn greatest(v: vec3f) -> f32 {
    return max(v.x, max(v.y, v.z));
}

// Where a ray enters the last of three slabs, and minus where it leaves the first.
fn slab_interval(start: vec3f, direction: vec3f, half_width: f32) -> vec2f {
    let inverse_direction = 1.0 / (direction + 1e-12);
    let middle = -start * inverse_direction;
    let half = abs(inverse_direction) * half_width;
    return vec2f(greatest(middle - half), greatest(-middle - half));
}

// The outward normal of a shard, in its coordinates and rounded over the edges. `edge` is 1 on an
// edge.
fn facet_at(point: vec4f, tip: f32, sharpness: f32, edge: ptr<function, f32>) -> vec4f {
    let folded = abs(point);
    let on_tip = saturate(1.0 + (folded.x - tip + folded.yzw) * sharpness);
    let on_side = saturate(1.0 + (folded.yzw + folded.zwy - 1.0) * sharpness);
    let outward = vec4f(dot(on_tip, vec3f(1.0)), on_tip + on_side + on_side.zxy);
    *edge = saturate(outward.x + dot(on_side, vec3f(1.0)) - 1.0);
    return select(outward, -outward, point < vec4f(0.0));
}

// A shard shines from within, so the facets on its far side show through the near ones.
// The line of sight enters it at `near` and leaves at `far`. `start` and `frame` are the line's
// origin and the slice's axes, in the shard's coordinates.
fn shard_light(
    near: f32,
    far: f32,
    start: vec4f,
    frame: mat3x4f,
    colour: vec3f,
    tip: f32,
    travelled: f32,
) -> vec3f {
    let direction = frame * slice_ray::direction;
    let entry = start + direction * near;
    let scale = length(direction);
    let sharpness = 1.0 / (0.02 + 1.2 * scale * travelled * cave.camera.pixel_width);
    var front_edge: f32;
    var back_edge: f32;
    let front = facet_at(entry, tip, sharpness, &front_edge);
    let back = facet_at(entry + direction * (far - near), tip, sharpness * 0.6, &back_edge);
    let normal = normalize(front * frame + 1e-9);
    // A number that tells the far facets apart.
    let far_facet = dot(back, vec4f(0.21, 0.47, -0.33, 0.13));

    let facing = saturate(-dot(normal, slice_ray::direction));
    let rim = (1.0 - facing) * (1.0 - facing);
    let key_light = cave.bins.up * 0.8 + vec3f(-0.48, 0.0, -0.24);
    let diffuse = dot(normal, key_light) * 0.5 + 0.5;
    let cubed = diffuse * diffuse * diffuse;
    let inner = abs(fract(far_facet + dot(normal, slice_ray::direction + key_light)) - 0.5) * 2.0;
    let depth = saturate((far - near) * scale * 0.6);
    let toward_tip = saturate(entry.x / tip);
    let inner_glow = inner * inner * inner * depth;
    let body =
        (0.03 + 0.55 * cubed + 1.3 * inner_glow + 0.35 * back_edge) * (0.7 + 2.4 * toward_tip);
    let gleam =
        0.1 * rim + front_edge * (0.05 + 0.6 * diffuse * diffuse) + 0.3 * cubed * cubed * cubed;
    let decorative_light =
        mix(colour * colour, colour, saturate(body)) * body + (colour + 0.25) * gleam;
    // Only the goal's shards have a `tip` of 1. They are brighter, and split light into colours.
    let spectrum = mix(vec3f(0.9, 0.1, 0.7), vec3f(0.1, 0.6, 1.6), saturate(far_facet + 0.5));
    let gold = mix(colour * colour, colour, diffuse) * (0.15 + 1.9 * cubed + back_edge);
    let goal_light = gold + spectrum * inner_glow * 1.1 + 1.3 * front_edge;
    return select(decorative_light, goal_light, tip == 1.0);
}

// Returns the distance to the nearest shard, and replaces `light` with that shard's. If no shard
// lies before `limit`, it returns `limit`.
fn trace_shards(limit: f32, travelled: f32, light: ptr<function, vec3f>) -> f32 {
    var near = limit;
    var far: f32;
    var nearest_origin: vec4f;
    var nearest_frame: mat3x4f;
    var nearest_colour: vec3f;
    var nearest_tip: f32;
    var remaining = slice_ray::shards;
    loop {
        let index = slice_ray::first_index(remaining);
        let frame =
            mat3x4f(cave.shards[index].right, cave.shards[index].up, cave.shards[index].forward);
        let colour = cave.shards[index].colour;
        let tip = cave.shards[index].tip_ratio;
        let origin = cave.shards[index].eye + frame * slice_ray::origin;
        let start = slabs_of(origin);
        let along = frame * slice_ray::direction;
        let direction = slabs_of(along);
        var ends = slab_interval(start[0], direction[0], tip);
        ends = max(ends, slab_interval(start[1], direction[1], tip));
        ends = max(ends, slab_interval(start[2], direction[2], 1.0));
        ends = max(ends, slab_interval(start[3], direction[3], 1.0));
        @if(PIECES) ends = select(ends, token_interval(origin.xyz, along.xyz, tip), tip <= 0.0);
        if any(remaining != vec2u(0u)) & (ends.x > 0.0) & (ends.x < min(-ends.y, near)) {
            near = ends.x;
            far = -ends.y;
            nearest_origin = origin;
            nearest_frame = frame;
            nearest_colour = colour;
            nearest_tip = tip;
        }
        remaining = slice_ray::without_first(remaining);
        if all(remaining == vec2u(0u)) {
            break;
        }
    }
    if near < limit {
        var shard = shard_light(
            near, far, nearest_origin, nearest_frame, nearest_colour, nearest_tip, travelled + near,
        );
        @if(PIECES) {
            let point = nearest_origin + nearest_frame * slice_ray::direction * near;
            let footprint = (travelled + near) * cave.camera.pixel_width * nearest_frame[1].y;
            let token = token_light(point.xyz, nearest_colour, nearest_tip, footprint);
            shard = select(shard, mix(*light, token.rgb, token.w), nearest_tip <= 0.0);
            near = select(near, limit, (nearest_tip <= 0.0) & (token.w < 0.5));
        }
        *light = shard;
    }
    return near;
}
