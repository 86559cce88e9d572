// Trees, each a cut-out that faces the eye. trees.rs sizes them by how deeply the slice cuts them.

import katabasis::constants::{TREE_BINS, TREE_KINDS, TREE_KIND_STEP};
import katabasis::lake::bindings::lake;
import katabasis::lake::surfaces::set_surface;

// Where `cast_trees` last hit a tree: across and up from its base, in tree heights.
var<private> hit_point: vec2f;
// That tree's kind, which is below `TREE_KINDS`. The first `FIR_KINDS` are firs.
var<private> hit_kind: f32;

const FIR_KINDS = 11.0;

// Half a tree's width at a height, both in tree heights; negative above and below it.
fn half_width(point: vec2f, kind: f32) -> f32 {
    let tier = fract(point.y * 5.0 + 0.3);
    let fir =
        select((1.0 - point.y) * (0.3 - 0.11 * tier) + 0.012 * (1.0 - tier), 0.0, point.y < 0.14);
    let crown = (point.y - 0.58) / 0.42;
    let lobes = abs(fract(point.y * 4.0 + kind * 0.37 + 0.4 * sign(point.x)) - 0.5);
    let round = sqrt(max(1.0 - crown * crown, 0.0)) * (0.34 - 0.3 * lobes * lobes - 0.06 * crown);
    let trunk = select(0.0, 0.028, point.y < 0.5);
    return select(
        -1.0,
        max(select(round, fir, kind < FIR_KINDS), trunk),
        point.y < 1.0 && point.y > -0.2,
    );
}

// The distance to the nearest tree, or `limit` if no tree lies before it. Seen from above, the ray
// must run straight away from the eye.
fn cast_trees(origin: vec4f, direction: vec4f, limit: f32) -> f32 {
    var hit_distance = limit;
    let horizontal = vec2f(dot(direction, lake.camera.right), dot(direction, lake.ahead));
    let per_horizontal = 1.0 / max(length(horizontal), 1e-4);
    let bearing = horizontal * per_horizontal;
    let travelled = length((origin - lake.camera.eye).xzw);
    let turn = bearing.x / max(abs(bearing.x) + abs(bearing.y), 1e-4);
    let bin =
        lake.tree_bins[i32(clamp((turn + 1.0) * f32(TREE_BINS) / 2.0, 0.0, f32(TREE_BINS - 1)))];
    let nearest = max(f32(bin.w & 0xffffu) - travelled, 0.0) * per_horizontal;
    let highest_top = f32(bin.w >> 16u);
    let passes_over = direction.y > 0.0 && origin.y + direction.y * nearest > highest_top;
    if bin.x == 0u || nearest > limit || passes_over { return hit_distance; }
    var queue = bin.xyz;
    var done = false;
    loop {
        let tree = lake.trees[max(queue.x & 255u, 1u) - 1u];
        let kind = floor(tree.w / TREE_KIND_STEP);
        let base_height = tree.z;
        let height = tree.w - TREE_KIND_STEP * kind;
        let distance = (dot(tree.xy, bearing) - travelled) * per_horizontal;
        let aside = bearing.x * tree.y - bearing.y * tree.x;
        let point = vec2f(aside, origin.y + direction.y * distance - base_height) / height;
        let is_hit = abs(point.x) < half_width(point, kind) && distance > 0.0 && distance < limit;
        if is_hit {
            hit_distance = distance;
            hit_point = point;
            hit_kind = kind;
        }
        queue = (queue >> vec3u(8u)) | vec3u(queue.yz << vec2u(24u), 0u);
        done = is_hit || queue.x == 0u;
        // With a plain `break`, SwiftShader spoils the hit for the pixels that leave first.
        continuing { break if done; }
    }
    return hit_distance;
}

fn paint_tree(direction: vec4f, mottle: mat3x2f) {
    let is_fir = hit_kind < FIR_KINDS;
    let side = clamp(hit_point.x / max(half_width(hit_point, hit_kind), 1e-3), -1.0, 1.0);
    let tier = fract(hit_point.y * 5.0 + 0.3);
    let rise = select((hit_point.y - 0.5) * 3.0, 0.55, is_fir);
    // Foliage comes in clumps, each facing its own way.
    let leaves_at = mottle[1] + 0.35 * mottle[2];
    let clump = floor(leaves_at * 11.0 + 0.5) / 11.0 * select(4.0, 1.5, is_fir);
    let normal = lake.camera.right * (side + clump.x) + lake.water_normal * (rise + clump.y)
        - direction * sqrt(1.0 - side * side);
    let tint = fract(hit_kind * 0.618);
    let needles =
        mix(vec3f(0.015, 0.075, 0.04), vec3f(0.06, 0.15, 0.03), tint) * (1.25 - 0.8 * tier);
    // The last two kinds are in blossom and in autumn leaf.
    var leaves = mix(vec3f(0.045, 0.16, 0.015), vec3f(0.15, 0.24, 0.02), tint);
    leaves = select(leaves, vec3f(0.5, 0.15, 0.02), hit_kind == TREE_KINDS - 2.0);
    leaves = select(leaves, vec3f(0.62, 0.2, 0.3), hit_kind == TREE_KINDS - 1.0);
    let is_trunk = hit_point.y < select(0.17, 0.14, is_fir);
    let colour = select(select(leaves, needles, is_fir), vec3f(0.07, 0.04, 0.02), is_trunk);
    set_surface(normalize(normal), colour * (0.6 + 0.55 * hit_point.y), 0.0, 0.08);
}
