// Walks a ray through the 4D grid to the first rock: voxel by voxel under PLAIN, and otherwise by
// leaps across empty boxes. `cast` in the scenery crate is the same walk on the CPU.
//
// The voxel that a ray starts in is never a hit. Where a ray crosses an edge, the first axis steps
// first, so that no ray slips between two voxels that only share an edge.

import katabasis::cave::bindings::cave;
import katabasis::cave::crossings::{is_among, is_stopped_by, kind_among};
import katabasis::cave::voxels::code_at;
import katabasis::constants::{INSET, LEAP_BITS, MAX_SIDE, PIECE, ROCK};

// No ray crosses more voxels than this in the largest cave.
const MOST_STEPS = 4 * MAX_SIDE;

// A ray starts clear of its voxel's faces, so that rounding cannot put it in another.
fn inside_voxel(point: vec4f, voxel: vec4f) -> vec4f {
    return clamp(point, voxel + INSET, voxel + (1.0 - INSET));
}

fn only_first(flags: vec4<bool>) -> vec4<bool> {
    let early = flags.x | flags.y;
    return vec4(flags.x, flags.y & !flags.x, flags.z & !early, !(early | flags.z));
}

// `select` for whole numbers: WebGL2 cannot choose between them by a vector of flags.
fn select_int(otherwise: vec4i, chosen: vec4i, flags: vec4<bool>) -> vec4i {
    return otherwise ^ ((otherwise ^ chosen) & -vec4i(flags));
}

// The distance to the rock, or at least `limit` if no rock lies before that. `origin` must come
// from `inside_voxel`, and `first_code` is its voxel's code. `hit_normal` points out of the rock.
// Shut gates stop a ray that `is_light`. Any other passes every piece, and notes its `crossings`.
fn walk(
    origin: vec4f,
    direction: vec4f,
    limit: f32,
    first_code: u32,
    is_light: bool,
    crossings: ptr<function, vec4u>,
    hit_voxel: ptr<function, vec4i>,
    hit_normal: ptr<function, vec4f>,
    hit_code: ptr<function, u32>,
) -> f32 {
    let backward = direction < vec4f(0.0);
    let step = select_int(vec4i(1), vec4i(-1), backward);
    let inverse_direction = vec4f(step) / max(abs(direction), vec4f(1e-20));
    let base = origin - select(vec4f(1.0), vec4f(0.0), backward);
    var voxel = vec4i(floor(origin));
    var code = select(first_code, 0u, first_code >= ROCK);
    var distance = 0.0;
    var exits = vec4f(0.0);
    let shown_groups = ~cave.membranes.gone_groups;
    let opaque_groups = cave.membranes.opaque_groups;
    var last_kind = kind_among(code, shown_groups);
    *crossings = vec4u(0u);
    // Light must not leap out of a shut gate.
    @if(PIECES) code = select(code, 0u, is_light & is_among(code, opaque_groups));
    for (var i = 0; i < MOST_STEPS; i++) {
        @if(PLAIN) {
            exits = (vec4f(voxel) - base) * inverse_direction;
            distance = min(min(exits.x, exits.y), min(exits.z, exits.w));
            voxel += select_int(vec4i(0), step, only_first(exits == vec4f(distance)));
        } @else {
            let shifts = LEAP_BITS * vec4u(0u, 2u, 4u, 6u) + LEAP_BITS * vec4u(backward);
            // A piece's reaches take half as many bits.
            @if(PIECES) let halved = u32(code >= PIECE);
            @else let halved = 0u;
            let mask = (1u << (LEAP_BITS >> halved)) - 1u;
            let reaches = (vec4u(code) >> (shifts >> vec4u(halved))) & vec4u(mask);
            let box_corner = voxel + step * vec4i(reaches);
            exits = (vec4f(box_corner) - base) * inverse_direction;
            distance = min(min(exits.x, exits.y), min(exits.z, exits.w));
            // The clamp keeps the voxel in the box and moving forward, or rounding could loop.
            let exit_voxel = vec4i(origin + direction * distance);
            let reached = clamp(exit_voxel, min(voxel, box_corner), max(voxel, box_corner));
            voxel = select_int(reached, box_corner + step, only_first(exits == vec4f(distance)));
        }
        code = code_at(voxel);
        let is_stopped = is_stopped_by(
            code, distance, is_light, shown_groups, opaque_groups, &last_kind, crossings,
        );
        if is_stopped | (distance >= limit) {
            break;
        }
    }
    *hit_voxel = voxel;
    *hit_normal = select(vec4f(0.0), -vec4f(step), only_first(exits == vec4f(distance)));
    *hit_code = code;
    return distance;
}
