// The geometry of the point where a ray lands on a cell. `find` sets the values here and those of
// `face`, whose `normal` is the wall's: the normal of the surface when it is smoothed.

import katabasis::cave::bindings::cave;
import katabasis::cave::face;
import katabasis::cave::voxels::{bits_at, shares_at};
import katabasis::cells::lattice::{
    INRADIUS, along_faces, centre_of, details_of, exit_distance, gaps_of, inverse_rates, least_in,
    lighting_of,
};
import katabasis::cells::walk::walk_cells;
import katabasis::constants::{
    DARK_CHANNEL, LIT_CHANNEL, NEIGHBOURS_CHANNEL, NORMAL_BITS, OUT_OF_POOL_CHANNEL,
};

// The open cell in front of the facet, from whose centre the shadows are judged.
var<private> air: vec4f;
// The facet's own normal.
var<private> normal: vec4f;
// The hit point, measured from the rock cell's centre.
var<private> offset: vec4f;
var<private> details: u32;
// Voxels to the facet's nearest edge, within the slice, and 1 if that is a valley and not a ridge.
var<private> edge_distance: f32;
var<private> valley: f32;

// `origin` must be in the cell `first`, whose code is given.
fn find(origin: vec4f, first: vec4f, first_code: u32, ray: vec4f, travelled: f32) {
    var cell = first;
    var before: vec4f;
    var code: u32;
    var entered: vec4u;
    let distance =
        walk_cells(origin, ray, face::NO_LIMIT, first_code, false, &entered, &cell, &before, &code);
    face::crossings = entered;
    face::distance = distance;
    face::voxel = vec4i(cell);
    face::code = code;
    face::point = origin + ray * distance;
    face::normal_index = u32(i32(dot(before - cell + 4.0, vec4f(1.0, 9.0, 81.0, 729.0))));
    let steps = shares_at(code, NORMAL_BITS * vec4u(0u, 1u, 2u, 3u), (1u << NORMAL_BITS) - 1u);
    face::normal = normalize(steps - (0.5 - 0.5 / f32((1u << NORMAL_BITS) - 1u)));
    face::up_cosine = dot(face::normal, cave.up);

    air = before;
    normal = normalize(centre_of(before - cell));
    offset = face::point - centre_of(cell);
    details = details_of(cell);
    face::footprint = (travelled + distance) * cave.camera.pixel_width
        * inverseSqrt(max(-dot(ray, normal), 0.05));

    let masks = lighting_of(before);
    @if(!PLAIN) {
        face::blocked_lights = masks[DARK_CHANNEL];
        face::clear_lights = masks[LIT_CHANNEL];
        face::out_of_pool_lights = masks[OUT_OF_POOL_CHANNEL];
    }
    find_edges(masks[NEIGHBOURS_CHANNEL]);
}

// The same gaps, less that of the face which the point is on.
fn to_other_faces(gaps: mat4x4f) -> mat4x4f {
    let far = vec4f(1.0);
    let on = vec4f(least_in(gaps));
    return mat4x4f(
        select(gaps[0], far, gaps[0] == on),
        select(gaps[1], far, gaps[1] == on),
        select(gaps[2], far, gaps[2] == on),
        select(gaps[3], far, gaps[3] == on),
    );
}

// The entry of `values` where `gaps` is `least`.
fn where_least(gaps: mat4x4f, least: f32, values: mat4x4f) -> f32 {
    var found = select(vec4f(0.0), values[0], gaps[0] == vec4f(least));
    found = select(found, values[1], gaps[1] == vec4f(least));
    found = select(found, values[2], gaps[2] == vec4f(least));
    found = select(found, values[3], gaps[3] == vec4f(least));
    return found.x + found.y + found.z + found.w;
}

// Voxels to the nearest edge of a facet that has this normal, measured within the slice.
fn distance_in_slice(gaps: mat4x4f, least: f32, facet: vec4f) -> f32 {
    let ana = cave.camera.ana - facet * dot(cave.camera.ana, facet);
    let hidden = where_least(gaps, least, along_faces(ana)) * INRADIUS;
    // Facets meet at about 120°, so a gap grows by about this much along one.
    let slope_squared = 0.72 - hidden * hidden / max(dot(ana, ana), 1e-3);
    return least * INRADIUS * inverseSqrt(max(slope_squared, 0.01));
}

// 1 for each of four pairs of faces whose nearer one has rock behind it.
fn rock_behind(neighbours: u32, first_bit: u32, along: vec4f) -> vec4f {
    return bits_at(neighbours, first_bit + vec4u(0u, 2u, 4u, 6u) + vec4u(along < vec4f(0.0)));
}

fn shade_from(rock: vec4f, gaps: vec4f) -> vec4f {
    let near = saturate(1.0 - gaps * 1.25);
    return rock * near * near;
}

// The facet's edges are those of the open cell, so what lies past each is one of that cell's
// neighbours.
fn find_edges(neighbours: u32) {
    let along = along_faces(face::point - centre_of(air));
    let gaps = to_other_faces(gaps_of(along));
    let rock = mat4x4f(
        rock_behind(neighbours, 0u, along[0]),
        rock_behind(neighbours, 8u, along[1]),
        rock_behind(neighbours, 16u, along[2]),
        rock_behind(neighbours, 24u, along[3]),
    );
    let least = least_in(gaps);
    edge_distance = distance_in_slice(gaps, least, normal);
    valley = saturate(where_least(gaps, least, rock));
    let shade = shade_from(rock[0], gaps[0]) + shade_from(rock[1], gaps[1])
        + shade_from(rock[2], gaps[2]) + shade_from(rock[3], gaps[3]);
    face::unoccluded_share = 1.0 / (1.0 + 0.6 * dot(shade, vec4f(1.0)));
}

// How much of this pixel lies within `width` of the facet's edge.
fn near_edge(width: f32) -> f32 {
    let spread = width + face::footprint;
    return saturate(1.0 - edge_distance / spread) * (width / spread);
}

// The part of a normal that lies in the slice, which is all that a highlight can show of it.
fn within_slice(direction: vec4f) -> vec4f {
    return normalize(direction - cave.camera.ana * dot(direction, cave.camera.ana) + 1e-6);
}

// What is seen by looking into the rock cell along `direction`: the length of the way through it, in
// voxels; how far the far side is from an edge there, where the cell's centre is at 1; and a number
// that tells its far facets apart.
fn look_through(direction: vec4f) -> vec3f {
    let length = exit_distance(offset, inverse_rates(direction), 1.0);
    let along = along_faces(offset + direction * length);
    let gaps = gaps_of(along);
    let on = vec4f(least_in(gaps));
    let zero = vec4f(0.0);
    let far_facet = select(zero, along[0], gaps[0] == on) + select(zero, along[1], gaps[1] == on) * 2.3
        + select(zero, along[2], gaps[2] == on) * 3.7 + select(zero, along[3], gaps[3] == on) * 5.1;
    return vec3f(length, least_in(to_other_faces(gaps)), dot(far_facet, vec4f(0.21, 0.47, 0.33, 0.13)));
}
