// The slices of the crystals. In its own coordinates a shard is twelve slabs: the sum and the
// difference of each pair of coordinates lie within ±1, or within ±tip if the first is one of them.
#define_import_path katabasis::cave::crystals

#import katabasis::cave::bindings::cave
#import katabasis::cave::sight::{Sightline, first_listed, without_first}

struct Slabs {
    tip_sums: vec3f,
    tip_differences: vec3f,
    sums: vec3f,
    differences: vec3f,
}

// A line's way through a shard.
struct Cut {
    // How far along the line it enters, and leaves.
    near: f32,
    far: f32,
    // The line's origin and the slice's axes, in the shard's coordinates.
    start: vec4f,
    frame: mat3x4f,
    look: vec4f,
}

fn slabs_of(v: vec4f) -> Slabs {
    return Slabs(v.x + v.yzw, v.x - v.yzw, v.yzw + v.zwy, v.yzw - v.zwy);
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

// The nearest shard before `limit`. If there is none, `near` is the limit.
fn cut_shards(line: Sightline, limit: f32) -> Cut {
    var cut: Cut;
    cut.near = limit;
    var left = line.shards;
    loop {
        let shard = cave.shards[first_listed(left)];
        let frame = mat3x4f(shard.right, shard.up, shard.forward);
        let tip = shard.look.w;
        let origin = shard.eye + frame * line.origin;
        let start = slabs_of(origin);
        let heading = slabs_of(frame * line.direction);
        var ends = crossing(start.tip_sums, heading.tip_sums, tip);
        ends = max(ends, crossing(start.tip_differences, heading.tip_differences, tip));
        ends = max(ends, crossing(start.sums, heading.sums, 1.0));
        ends = max(ends, crossing(start.differences, heading.differences, 1.0));
        if any(left != vec2u(0u)) & (ends.x > 0.0) & (ends.x < min(-ends.y, cut.near)) {
            cut = Cut(ends.x, -ends.y, origin, frame, shard.look);
        }
        left = without_first(left);
        if all(left == vec2u(0u)) {
            break;
        }
    }
    return cut;
}

struct Facet {
    // In the shard's coordinates, and rounded over the edges.
    outward: vec4f,
    // 1 on an edge.
    edge: f32,
}

fn facet_at(point: vec4f, tip: f32, sharpness: f32) -> Facet {
    let folded = abs(point);
    let on_tip = saturate(1.0 + (folded.x - tip + folded.yzw) * sharpness);
    let on_side = saturate(1.0 + (folded.yzw + folded.zwy - 1.0) * sharpness);
    let outward = vec4f(dot(on_tip, vec3f(1.0)), on_tip + on_side + on_side.zxy);
    let edge = saturate(outward.x + dot(on_side, vec3f(1.0)) - 1.0);
    return Facet(select(outward, -outward, point < vec4f(0.0)), edge);
}

// A crystal shines from within, so the facets on its far side show through the near ones.
fn crystal_light(line: Sightline, cut: Cut, travelled: f32) -> vec3f {
    let frame = cut.frame;
    let look = cut.look;
    let heading = frame * line.direction;
    let entry = cut.start + heading * cut.near;
    let scale = length(heading);
    let sharpness = 1.0 / (0.02 + 1.2 * scale * travelled * cave.camera.pixel);
    let front = facet_at(entry, look.w, sharpness);
    let back = facet_at(entry + heading * (cut.far - cut.near), look.w, sharpness * 0.6);
    let normal = normalize(front.outward * frame + 1e-9);
    // A number that tells the far facets apart.
    let far_facet = dot(back.outward, vec4f(0.21, 0.47, -0.33, 0.13));

    let facing = saturate(-dot(normal, line.direction));
    let rim = (1.0 - facing) * (1.0 - facing);
    let key = cave.sight.pole * 0.8 + vec3f(-0.48, 0.0, -0.24);
    let lit = dot(normal, key) * 0.5 + 0.5;
    let cube = lit * lit * lit;
    let inner = abs(fract(far_facet + dot(normal, line.direction + key)) - 0.5) * 2.0;
    let depth = saturate((cut.far - cut.near) * scale * 0.6);
    let toward_tip = saturate(entry.x / look.w);
    let fire = inner * inner * inner * depth;
    let body = (0.03 + 0.55 * cube + 1.3 * fire + 0.35 * back.edge) * (0.7 + 2.4 * toward_tip);
    let gleam = 0.1 * rim + front.edge * (0.05 + 0.6 * lit * lit) + 0.3 * cube * cube * cube;
    let plain = mix(look.rgb * look.rgb, look.rgb, saturate(body)) * body + (look.rgb + 0.25) * gleam;
    // Only the goal's shards have no prism. They burn, and split the light into colours.
    let spectrum = mix(vec3f(0.9, 0.1, 0.7), vec3f(0.1, 0.6, 1.6), saturate(far_facet + 0.5));
    let gold = mix(look.rgb * look.rgb, look.rgb, lit) * (0.15 + 1.9 * cube + back.edge);
    let precious = gold + spectrum * fire * 1.1 + 1.3 * front.edge;
    return select(plain, precious, look.w == 1.0);
}
