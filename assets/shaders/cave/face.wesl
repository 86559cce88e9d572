// The geometry of the point where a ray lands: the seams between voxels, and the rock round it.
// `find` sets the values here, and they hold until it is next called.

import katabasis::cave::bindings::cave;
import katabasis::cave::voxels::{bits_at, code_at, lighting_at};
import katabasis::cave::walk::{inside_voxel, walk};
import katabasis::constants::{
    DARK_CHANNEL, LIT_CHANNEL, NEIGHBOURS_CHANNEL, OUT_OF_POOL_CHANNEL, ROCK,
};

const NO_LIMIT: f32 = 1e9;

// How far the ray came, and the rock that it met.
var<private> distance: f32;
var<private> voxel: vec4i;
var<private> code: u32;
// The pieces that it entered on the way.
var<private> crossings: vec4u;
// The hit point, moved just inside the air.
var<private> point: vec4f;
var<private> normal: vec4f;
// The normal's index among +x, -x, +y and so on.
var<private> normal_index: u32;
// A pixel's width on the face, in voxels.
var<private> footprint: f32;
// 1 on a floor, -1 on a ceiling.
var<private> up_cosine: f32;

// Toward the nearer seam on each axis, as ±1.
var<private> seam_side: vec4f;
// How far off that seam is within the slice, in voxels.
var<private> seam_distance: vec4f;
// How visible each axis's seam is. An axis that points out of the slice or the face has 0.
var<private> axis_visibility: vec4f;
// Whether rock stands just past that seam, and whether the rock drops away there.
var<private> wall_past_seam: vec4f;
var<private> drop_past_seam: vec4f;
// The share of light that gets into the corner.
var<private> unoccluded_share: f32;

// These masks have a bit for each light, and are 0 until they are baked.
var<private> blocked_lights: u32;
var<private> clear_lights: u32;
var<private> out_of_pool_lights: u32;
// The rock across the air's 8 faces, then across its 24 edges.
var<private> neighbours: u32;
// The code of the air in front of the face, which gives shadow rays their first leap.
var<private> air_code: u32;

// `origin` must come from `inside_voxel`. `first_code` is the code of its voxel, and `travelled` is
// the ray's length before it.
fn find(origin: vec4f, first_code: u32, ray: vec4f, travelled: f32) {
    var hit_voxel: vec4i;
    var hit_normal: vec4f;
    var hit_code: u32;
    var entered: vec4u;
    let length =
        walk(origin, ray, NO_LIMIT, first_code, false, &entered, &hit_voxel, &hit_normal, &hit_code);
    crossings = entered;
    describe(origin, ray, travelled, length, hit_voxel, hit_normal, hit_code);
}

// Sets the values here for a hit that is already known.
fn describe(
    origin: vec4f,
    ray: vec4f,
    travelled: f32,
    hit_distance: f32,
    hit_voxel: vec4i,
    hit_normal: vec4f,
    hit_code: u32,
) {
    distance = hit_distance;
    voxel = hit_voxel;
    normal = hit_normal;
    code = hit_code;

    let air = voxel + vec4i(normal);
    point = inside_voxel(origin + ray * distance, vec4f(air));
    normal_index = u32(i32(dot(abs(normal), vec4f(0.5, 2.5, 4.5, 6.5)) - dot(normal, vec4f(0.5))));
    up_cosine = dot(normal, cave.up);
    footprint = (travelled + distance) * cave.camera.pixel_width
        * inverseSqrt(max(-dot(ray, normal), 0.02));
    find_seams(air);
    find_occlusion();
}

fn find_seams(air: vec4i) {
    let within = point - vec4f(air) - 0.5;
    let back = within < vec4f(0.0);
    seam_side = select(vec4f(1.0), vec4f(-1.0), back);
    // How fast each coordinate can change along the face without leaving the slice.
    let ana_squared = cave.camera.ana * cave.camera.ana;
    let across = 1.0 - abs(normal);
    let slope = max(across - ana_squared / max(dot(ana_squared, across), 1e-4), vec4f(1e-6));
    seam_distance = (0.5 - abs(within)) * inverseSqrt(slope);
    axis_visibility = saturate(slope * 8.0);

    @if(PLAIN) {
        let step = vec4i(seam_side);
        wall_past_seam = vec4f(vec4u(
            code_at(air + vec4i(step.x, 0, 0, 0)),
            code_at(air + vec4i(0, step.y, 0, 0)),
            code_at(air + vec4i(0, 0, step.z, 0)),
            code_at(air + vec4i(0, 0, 0, step.w)),
        ) >= vec4u(ROCK));
        @if(DECORATED) neighbours = lighting_at(air)[NEIGHBOURS_CHANNEL];
    } @else {
        let masks = lighting_at(air);
        blocked_lights = masks[DARK_CHANNEL];
        clear_lights = masks[LIT_CHANNEL];
        out_of_pool_lights = masks[OUT_OF_POOL_CHANNEL];
        neighbours = masks[NEIGHBOURS_CHANNEL];
        air_code = code_at(air);
        wall_past_seam = bits_at(neighbours, vec4u(0u, 2u, 4u, 6u) + vec4u(back));
    }
}

fn find_occlusion() {
    let rise = saturate(1.0 - 2.0 * seam_distance) * axis_visibility;
    let near = rise * rise;
    var shade = near * wall_past_seam;
    @if(DECORATED) {
        // The rock across the edges between axes xy, yz, zw and wx, and between xz and yw.
        let back = vec4u(seam_side < vec4f(0.0));
        let ring_edges = bits_at(neighbours, vec4u(8u, 12u, 16u, 20u) + back + 2u * back.yzwx);
        let cross_edges = bits_at(neighbours, (vec2u(24u, 28u) + back.xy + 2u * back.zw).xyxy);
        let free = near - shade;
        shade += free * (ring_edges * free.yzwx + 0.5 * cross_edges * free.zwxy);
        let axis = abs(normal);
        drop_past_seam = (1.0 - wall_past_seam)
            * (1.0 - ring_edges * axis.yzwx - (ring_edges * axis).wxyz - cross_edges * axis.zwxy);
    }
    let axis_shares = 1.0 - 0.6 * shade;
    unoccluded_share = axis_shares.x * axis_shares.y * axis_shares.z * axis_shares.w;
}

// For each axis, how much of this pixel lies within `width` of the seam.
fn near_seams(width: f32) -> vec4f {
    let spread = width + footprint;
    return saturate(1.0 - seam_distance / spread) * axis_visibility * (width / spread);
}
