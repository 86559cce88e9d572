// Walks a ray through a honeycomb to the first rock: cell by cell under PLAIN, and otherwise by leaps
// across empty balls. `cast_cells` in the scenery crate is the same walk on the CPU.
//
// The cell that a ray starts in is never a hit.

import katabasis::cave::bindings::cave;
import katabasis::cave::crossings::{is_stopped_by, kind_among};
import katabasis::cells::lattice::{cell_at, centre_of, code_of, exit_distance, inverse_rates};
import katabasis::constants::{LEAP_STEPS, MAX_SIDE, PIECE};

// No ray crosses more cells than this in the largest cave.
const MOST_STEPS = 4 * MAX_SIDE;
// A ray leaves a cell that is this much too large, so that rounding cannot keep it there.
const OVERSIZE = 1.0002;

// The distance to the rock, or at least `limit` if no rock lies before that. `direction` is a unit
// vector. `origin` must be in `cell`, whose code is `first_code`. At the end, `cell` is the one that
// stopped the ray, and `before` is the last that did not.
// Shut gates stop a ray that `is_light`. Any other passes every piece, and notes its `crossings`.
fn walk_cells(
    origin: vec4f,
    direction: vec4f,
    limit: f32,
    first_code: u32,
    is_light: bool,
    crossings: ptr<function, vec4u>,
    cell: ptr<function, vec4f>,
    before: ptr<function, vec4f>,
    hit_code: ptr<function, u32>,
) -> f32 {
    let inverses = inverse_rates(direction);
    var code = first_code;
    var distance = 0.0;
    let shown_groups = ~cave.membranes.gone_groups;
    let opaque_groups = cave.membranes.opaque_groups;
    var last_kind = kind_among(code, shown_groups);
    *crossings = vec4u(0u);
    for (var i = 0; i < MOST_STEPS; i++) {
        let offset = origin - centre_of(*cell);
        distance = exit_distance(offset, inverses, OVERSIZE);
        @if(!PLAIN) {
            let radius = f32(i32(select(code, 0u, code >= PIECE))) * (1.0 / LEAP_STEPS);
            let nearest = -dot(offset, direction);
            let miss = offset + direction * nearest;
            let half_chord_squared = radius * radius - dot(miss, miss);
            let leap = nearest + sqrt(max(half_chord_squared, 0.0));
            distance = select(distance, max(distance, leap), half_chord_squared > 0.0);
        }
        *before = *cell;
        *cell = cell_at(origin + direction * distance);
        code = code_of(*cell);
        let is_stopped = is_stopped_by(
            code, distance, is_light, shown_groups, opaque_groups, &last_kind, crossings,
        );
        if is_stopped | (distance >= limit) {
            break;
        }
    }
    *hit_code = code;
    return distance;
}
