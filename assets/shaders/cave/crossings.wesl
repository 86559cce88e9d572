// The faces of pieces that a ray enters. A crossing is its distance as a float, with the piece's
// kind in the lowest bits. A vector holds the first four, the furthest first, and then zeros.

import katabasis::constants::{GROUP_SHIFT, KIND_MASK, KIND_SHIFT, PIECE, ROCK};

// Whether a code is a piece's, and has its group's bit set in `groups`.
fn is_among(code: u32, groups: u32) -> bool {
    return (code >= PIECE) & (((groups >> ((code >> GROUP_SHIFT) & 31u)) & 1u) != 0u);
}

// The kind of a piece that is in one of `groups`, and otherwise 0.
fn kind_among(code: u32, groups: u32) -> u32 {
    return select(0u, (code >> KIND_SHIFT) & KIND_MASK, is_among(code, groups));
}

// Adds a crossing if the ray has come into a piece from something else.
fn with_crossing(crossings: vec4u, last_kind: u32, kind: u32, distance: f32) -> vec4u {
    let crossing = (bitcast<u32>(distance) & ~KIND_MASK) | kind;
    let is_new = (kind != 0u) & (kind != last_kind) & (crossings.w == 0u);
    return select(crossings, vec4u(crossing, crossings.xyz), is_new);
}

// A walk calls this as it comes to each code, and stops if that is rock or, for a ray that `is_light`, is
// in one of `opaque_groups`. Any other ray notes the piece that it has entered.
fn is_stopped_by(
    code: u32,
    distance: f32,
    is_light: bool,
    shown_groups: u32,
    opaque_groups: u32,
    last_kind: ptr<function, u32>,
    crossings: ptr<function, vec4u>,
) -> bool {
    @if(PIECES) {
        let kind = select(kind_among(code, shown_groups), 0u, is_light | (code >= ROCK));
        *crossings = with_crossing(*crossings, *last_kind, kind, distance);
        *last_kind = kind;
        return (code >= ROCK) | (is_light & is_among(code, opaque_groups));
    } @else {
        return code >= ROCK;
    }
}
