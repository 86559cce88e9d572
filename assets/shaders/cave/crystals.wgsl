// The slices of the crystals. In its own coordinates a shard is twelve slabs: the sum and the
// difference of each pair of coordinates lie within ±1, or within ±tip if the first is one of them.
#define_import_path katabasis::cave::crystals

#import katabasis::cave::bindings::cave
#import katabasis::cave::sight

// Three slabs to a column: the sums and the differences at the tips, then those at the sides.
fn slabs_of(v: vec4f) -> mat4x3f {
    return mat4x3f(v.x + v.yzw, v.x - v.yzw, v.yzw + v.zwy, v.yzw - v.zwy);
}

fn greatest(v: vec3f) -> f32 {
    return max(v.x, max(v.y, v.z));
}

// Where a ray enters the last of three slabs, and minus where it leaves the first.
fn crossing(start: vec3f, heading: vec3f, half_width: f32) -> vec2f {
    let pace = 1.0 / (heading + 1e-12);
    let middle = -start * pace;
    let half = abs(pace) * half_width;
    return vec2f(greatest(middle - half), greatest(-middle - half));
}

// The way out of a shard, in its coordinates and rounded over the edges. `edge` is 1 on an edge.
fn facet_at(point: vec4f, tip: f32, sharpness: f32, edge: ptr<function, f32>) -> vec4f {
    let folded = abs(point);
    let on_tip = saturate(1.0 + (folded.x - tip + folded.yzw) * sharpness);
    let on_side = saturate(1.0 + (folded.yzw + folded.zwy - 1.0) * sharpness);
    let outward = vec4f(dot(on_tip, vec3f(1.0)), on_tip + on_side + on_side.zxy);
    *edge = saturate(outward.x + dot(on_side, vec3f(1.0)) - 1.0);
    return select(outward, -outward, point < vec4f(0.0));
}

// A crystal shines from within, so the facets on its far side show through the near ones.
// The line of sight enters it at `near` and leaves at `far`. `start` and `frame` are the line's
// origin and the slice's axes, in the shard's coordinates.
fn crystal_light(
    near: f32,
    far: f32,
    start: vec4f,
    frame: mat3x4f,
    look: vec4f,
    travelled: f32,
) -> vec3f {
    let heading = frame * sight::direction;
    let entry = start + heading * near;
    let scale = length(heading);
    let sharpness = 1.0 / (0.02 + 1.2 * scale * travelled * cave.camera.pixel);
    var front_edge: f32;
    var back_edge: f32;
    let front = facet_at(entry, look.w, sharpness, &front_edge);
    let back = facet_at(entry + heading * (far - near), look.w, sharpness * 0.6, &back_edge);
    let normal = normalize(front * frame + 1e-9);
    // A number that tells the far facets apart.
    let far_facet = dot(back, vec4f(0.21, 0.47, -0.33, 0.13));

    let facing = saturate(-dot(normal, sight::direction));
    let rim = (1.0 - facing) * (1.0 - facing);
    let key = cave.sight.pole * 0.8 + vec3f(-0.48, 0.0, -0.24);
    let lit = dot(normal, key) * 0.5 + 0.5;
    let cube = lit * lit * lit;
    let inner = abs(fract(far_facet + dot(normal, sight::direction + key)) - 0.5) * 2.0;
    let depth = saturate((far - near) * scale * 0.6);
    let toward_tip = saturate(entry.x / look.w);
    let fire = inner * inner * inner * depth;
    let body = (0.03 + 0.55 * cube + 1.3 * fire + 0.35 * back_edge) * (0.7 + 2.4 * toward_tip);
    let gleam = 0.1 * rim + front_edge * (0.05 + 0.6 * lit * lit) + 0.3 * cube * cube * cube;
    let plain = mix(look.rgb * look.rgb, look.rgb, saturate(body)) * body + (look.rgb + 0.25) * gleam;
    // Only the goal's shards have no prism. They burn, and split the light into colours.
    let spectrum = mix(vec3f(0.9, 0.1, 0.7), vec3f(0.1, 0.6, 1.6), saturate(far_facet + 0.5));
    let gold = mix(look.rgb * look.rgb, look.rgb, lit) * (0.15 + 1.9 * cube + back_edge);
    let precious = gold + spectrum * fire * 1.1 + 1.3 * front_edge;
    return select(plain, precious, look.w == 1.0);
}

// The distance to the nearest shard, whose light replaces `light`. If there is none before
// `limit`, it is the limit.
fn cut_shards(limit: f32, travelled: f32, light: ptr<function, vec3f>) -> f32 {
    var near = limit;
    var far: f32;
    var nearest_origin: vec4f;
    var nearest_frame: mat3x4f;
    var nearest_look: vec4f;
    var left = sight::shards;
    loop {
        let index = sight::first_listed(left);
        let frame =
            mat3x4f(cave.shards[index].right, cave.shards[index].up, cave.shards[index].forward);
        let look = cave.shards[index].look;
        let tip = look.w;
        let origin = cave.shards[index].eye + frame * sight::origin;
        let start = slabs_of(origin);
        let heading = slabs_of(frame * sight::direction);
        var ends = crossing(start[0], heading[0], tip);
        ends = max(ends, crossing(start[1], heading[1], tip));
        ends = max(ends, crossing(start[2], heading[2], 1.0));
        ends = max(ends, crossing(start[3], heading[3], 1.0));
        if any(left != vec2u(0u)) & (ends.x > 0.0) & (ends.x < min(-ends.y, near)) {
            near = ends.x;
            far = -ends.y;
            nearest_origin = origin;
            nearest_frame = frame;
            nearest_look = look;
        }
        left = sight::without_first(left);
        if all(left == vec2u(0u)) {
            break;
        }
    }
    if near < limit {
        *light =
            crystal_light(near, far, nearest_origin, nearest_frame, nearest_look, travelled + near);
    }
    return near;
}
