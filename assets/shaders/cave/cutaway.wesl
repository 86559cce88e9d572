// Walks a ray of the map, voxel by voxel: through the near rock, through the air beyond it, and to
// the rock beyond that. `walk_cutaway` sets the values here.

import katabasis::cave::bindings::{cave, map_cells};
import katabasis::cave::crossings::{kind_among, with_crossing};
import katabasis::cave::walk::{only_first, select_int};
import katabasis::constants::{MAP_LANDMARK, MAP_OFFSET_BITS, MAP_ROW, MAX_SIDE};

// No ray of a 3D slice crosses more voxels than this, even in a turned frame.
const MOST_STEPS = 5 * MAX_SIDE;

// Whether the ray met air and then rock; and if so, where.
var<private> is_hit: bool;
var<private> hit_distance: f32;
var<private> hit_voxel: vec4i;
var<private> hit_normal: vec4f;
var<private> hit_cell: u32;

// The pieces that it entered on the way.
var<private> crossings: vec4u;

// Where the ray left the rock that is cut away.
var<private> cut_distance: f32;

// The first cell at which the ray met what other slices have: rock where this one has air, or else
// air where this one has rock. The cell is 0 if there was none.
var<private> faint_cell: u32;
var<private> faint_distance: f32;
var<private> faint_normal: vec4f;

fn cell_at(voxel: vec4i) -> u32 {
    let number = u32(dot(voxel - cave.map.least, cave.map.strides));
    return textureLoad(map_cells, vec2u(number % MAP_ROW, number / MAP_ROW), 0).x;
}

// Voxels ana to the nearest slice in which a cell differs: negative for kata, and 0 for none.
fn offset_of(cell: u32) -> f32 {
    let counts =
        (vec2u(cell) >> vec2u(1u, 1u + MAP_OFFSET_BITS)) & vec2u((1u << MAP_OFFSET_BITS) - 1u);
    let is_ana = (counts.x != 0u) & ((counts.y == 0u) | (counts.x <= counts.y));
    return select(-f32(counts.y), f32(counts.x), is_ana);
}

// The ray is in the coordinates of the map's grid, as are the values that this sets.
fn walk_cutaway(origin: vec4f, direction: vec4f) {
    let backward = direction < vec4f(0.0);
    let step = select_int(vec4i(1), vec4i(-1), backward);
    let inverse = vec4f(step) / max(abs(direction), vec4f(1e-20));
    let least = (vec4f(cave.map.least) - origin) * inverse;
    let most = (vec4f(cave.map.most) - origin) * inverse;
    let nears = min(least, most);
    let fars = max(least, most);
    let far = min(min(fars.x, fars.y), min(fars.z, fars.w)) - 1e-3;
    var distance = max(max(max(nears.x, nears.y), max(nears.z, nears.w)), 0.0);

    let base = origin - select(vec4f(1.0), vec4f(0.0), backward);
    var voxel = vec4i(floor(origin + direction * distance));
    var exits = nears;
    var has_met_air = false;
    is_hit = false;
    faint_cell = 0u;
    @if(PIECES) let shown_groups = ~cave.membranes.gone_groups;
    @if(PIECES) var last_kind = 0u;
    @if(PIECES) crossings = vec4u(0u);
    for (var i = 0; i < MOST_STEPS; i++) {
        voxel = clamp(voxel, cave.map.least, cave.map.most - 1);
        let cell = select(1u, cell_at(voxel), distance < far);
        let is_rock = (cell & 1u) != 0u;
        if (is_rock & has_met_air) | (distance >= far) {
            is_hit = has_met_air;
            hit_cell = cell;
            break;
        }
        cut_distance = select(distance, cut_distance, has_met_air);
        // Rock seen from the air matters more than air seen through the rock that is cut away.
        let is_first = (faint_cell == 0u) | (!is_rock & ((faint_cell & 1u) != 0u));
        if ((cell & (MAP_LANDMARK - 1u)) > 1u) & is_first {
            faint_cell = cell;
            faint_distance = distance;
            faint_normal = select(vec4f(0.0), -vec4f(step), only_first(exits == vec4f(distance)));
        }
        @if(PIECES) {
            let kind = kind_among(cell, shown_groups);
            crossings = with_crossing(crossings, last_kind, kind, distance);
            last_kind = kind;
        }
        has_met_air |= !is_rock;
        exits = (vec4f(voxel) - base) * inverse;
        distance = min(min(exits.x, exits.y), min(exits.z, exits.w));
        voxel += select_int(vec4i(0), step, only_first(exits == vec4f(distance)));
    }
    hit_distance = distance;
    hit_voxel = voxel;
    hit_normal = select(vec4f(0.0), -vec4f(step), only_first(exits == vec4f(distance)));
}
