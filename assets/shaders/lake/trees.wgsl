// Trees, each a cut-out that faces the eye. trees.rs sizes them by how deeply the slice cuts them.
#define_import_path katabasis::lake::trees

#import katabasis::constants::{GROVES, TREE_KINDS, TREE_KIND_STEP}
#import katabasis::lake::scene::lake
#import katabasis::lake::surfaces::set_surface

// Where `cast_trees` last struck a tree: across and up, in tree heights, from the root.
var<private> struck_place: vec2f;
// Less than `TREE_KINDS`; below `FIRS` it is a fir.
var<private> struck_kind: f32;

const FIRS = 11.0;

// Half a tree's width at a height, both in tree heights; negative above and below it.
fn girth(place: vec2f, kind: f32) -> f32 {
    let tier = fract(place.y * 5.0 + 0.3);
    let fir =
        select((1.0 - place.y) * (0.3 - 0.11 * tier) + 0.012 * (1.0 - tier), 0.0, place.y < 0.14);
    let crown = (place.y - 0.58) / 0.42;
    let lobes = abs(fract(place.y * 4.0 + kind * 0.37 + 0.4 * sign(place.x)) - 0.5);
    let round = sqrt(max(1.0 - crown * crown, 0.0)) * (0.34 - 0.3 * lobes * lobes - 0.06 * crown);
    let trunk = select(0.0, 0.028, place.y < 0.5);
    return select(
        -1.0,
        max(select(round, fir, kind < FIRS), trunk),
        place.y < 1.0 && place.y > -0.2,
    );
}

// The distance to the nearest tree, or `limit` if there is none before it. Seen from above, the ray
// must run straight away from the eye.
fn cast_trees(origin: vec4f, direction: vec4f, limit: f32) -> f32 {
    var hit = limit;
    let level = vec2f(dot(direction, lake.camera.right), dot(direction, lake.ahead));
    let pace = 1.0 / max(length(level), 1e-4);
    let bearing = level * pace;
    let gone = length((origin - lake.camera.eye).xzw);
    let turn = bearing.x / max(abs(bearing.x) + abs(bearing.y), 1e-4);
    let grove = lake.groves[i32(clamp((turn + 1.0) * f32(GROVES) / 2.0, 0.0, f32(GROVES - 1)))];
    let nearest = max(f32(grove.w & 0xffffu) - gone, 0.0) * pace;
    let clears = direction.y > 0.0 && origin.y + direction.y * nearest > f32(grove.w >> 16u);
    if grove.x == 0u || nearest > limit || clears { return hit; }
    var queue = grove.xyz;
    var done = false;
    loop {
        let tree = lake.trees[max(queue.x & 255u, 1u) - 1u];
        let kind = floor(tree.w / TREE_KIND_STEP);
        let distance = (dot(tree.xy, bearing) - gone) * pace;
        let aside = bearing.x * tree.y - bearing.y * tree.x;
        let place = vec2f(aside, origin.y + direction.y * distance - tree.z)
            / (tree.w - TREE_KIND_STEP * kind);
        let struck = abs(place.x) < girth(place, kind) && distance > 0.0 && distance < limit;
        if struck {
            hit = distance;
            struck_place = place;
            struck_kind = kind;
        }
        queue = queue >> vec3u(8u) | vec3u(queue.yz << vec2u(24u), 0u);
        done = struck || queue.x == 0u;
        // With a plain `break`, SwiftShader spoils the hit for the pixels that leave first.
        continuing { break if done; }
    }
    return hit;
}

fn paint_tree(direction: vec4f, mottle: mat3x2f) {
    let is_fir = struck_kind < FIRS;
    let side = clamp(struck_place.x / max(girth(struck_place, struck_kind), 1e-3), -1.0, 1.0);
    let tier = fract(struck_place.y * 5.0 + 0.3);
    let rise = select((struck_place.y - 0.5) * 3.0, 0.55, is_fir);
    // Foliage comes in clumps, each facing its own way.
    let leaves_at = mottle[1] + 0.35 * mottle[2];
    let clump = floor(leaves_at * 11.0 + 0.5) / 11.0 * select(4.0, 1.5, is_fir);
    let normal = lake.camera.right * (side + clump.x) + lake.sheet * (rise + clump.y)
        - direction * sqrt(1.0 - side * side);
    let tint = fract(struck_kind * 0.618);
    let needles =
        mix(vec3f(0.015, 0.075, 0.04), vec3f(0.06, 0.15, 0.03), tint) * (1.25 - 0.8 * tier);
    // The last two kinds are in blossom and in autumn leaf.
    var leaves = mix(vec3f(0.045, 0.16, 0.015), vec3f(0.15, 0.24, 0.02), tint);
    leaves = select(leaves, vec3f(0.5, 0.15, 0.02), struck_kind == TREE_KINDS - 2.0);
    leaves = select(leaves, vec3f(0.62, 0.2, 0.3), struck_kind == TREE_KINDS - 1.0);
    let is_trunk = struck_place.y < select(0.17, 0.14, is_fir);
    let colour = select(select(leaves, needles, is_fir), vec3f(0.07, 0.04, 0.02), is_trunk);
    set_surface(normalize(normal), colour * (0.6 + 0.55 * struck_place.y), 0.0, 0.08);
}
