// Lays the faces of veils, gates, keys and sockets over what is behind them. All are one sheet of
// tiles, and the scenery crate's `membranes.rs` sets each kind apart.

import katabasis::cave::bindings::cave;
import katabasis::cave::glyphs::{glyph_depth, place_on_face};
import katabasis::cave::pattern::smooth_wave;
import katabasis::cave::voxels::{bits_at, shares_at, unpack_colour_bits, wall_ends_at};
import katabasis::cave::walk::only_first;
import katabasis::constants::{
    CELL_GLYPH_SHIFT, COLOUR_SHIFT, GLYPH_SHIFT, HALVES_SHIFT, KIND_MASK, NO_GLYPH,
};
@if(CELLS) import katabasis::cells::facet::{distance_in_slice, to_other_faces};
@if(CELLS) import katabasis::cells::lattice::{
    along_faces, cell_at, centre_of, code_of, details_of, gaps_of, least_in,
};
@if(CELLS) import katabasis::cells::walls::{glyph_size, place_in_cell};

// How bright the rim is of a piece that is not solid. Every cell has one, so there it is fainter.
@if(CELLS) const GHOST_RIM = 0.22;
@else const GHOST_RIM = 1.2;

// The tile last found: the normal into it, the voxels to the rim of its piece, and its colour.
var<private> inward: vec4f;
var<private> rim_gap: f32;
var<private> colour: vec3f;
// Its glyph, and the point's place across and up that.
var<private> glyph: u32;
var<private> at: vec2f;
var<private> glyph_scale: f32 = 1.0;

// How much of a pixel lies within `width` of a line that is `gap` away. `sharpness` is pixels in a
// voxel.
fn stroke(gap: f32, width: f32, sharpness: f32) -> f32 {
    return saturate((width - gap) * sharpness + 0.5) * min(2.0 * width * sharpness, 1.0);
}

// Each cell is a tile, with a rim of its own.
@if(CELLS)
fn find_tile(point: vec4f, ray: vec4f) {
    let cell = cell_at(point + ray * 4e-3);
    let offset = point - centre_of(cell);
    inward = -normalize(offset);
    let gaps = to_other_faces(gaps_of(along_faces(offset)));
    rim_gap = 0.03 + 1.6 * distance_in_slice(gaps, least_in(gaps), inward);
    colour = unpack_colour_bits(code_of(cell));
    glyph = details_of(cell) >> CELL_GLYPH_SHIFT;
    at = place_in_cell(offset, ray) * 1.1;
    glyph_scale = glyph_size(offset);
}

@else
fn find_tile(point: vec4f, ray: vec4f) {
    // The face is in whichever of the grid's planes the ray has just reached.
    let to_planes = abs(point - round(point));
    let nearest = min(min(to_planes.x, to_planes.y), min(to_planes.z, to_planes.w));
    let axis = vec4f(only_first(to_planes == vec4f(nearest)));
    inward = select(axis, -axis, ray < vec4f(0.0));
    // Along the face's own axis this is the voxel's middle, so no rim is found there. On a seam the
    // wrong plane may be nearest, and the small step onward still finds a voxel of the piece.
    let inside = point + inward * 0.5 + ray * 2e-3;
    let voxel = floor(inside);
    let within = inside - voxel - 0.5;

    let texel = wall_ends_at(vec4i(voxel));
    let sides = vec4u(0u, 2u, 4u, 6u) + vec4u(within < vec4f(0.0));
    let to_ends = abs(within) * bits_at(texel & cave.membranes.rim_directions, sides);
    rim_gap = 0.5 - max(max(to_ends.x, to_ends.y), max(to_ends.z, to_ends.w));
    colour = unpack_colour_bits(texel >> COLOUR_SHIFT);
    glyph = (texel >> GLYPH_SHIFT) & 15u;
    let in_tile = within + bits_at(texel, HALVES_SHIFT + vec4u(0u, 1u, 2u, 3u));
    at = place_on_face(in_tile - 0.5, u32(i32(axis.y + 2.0 * axis.z + 3.0 * axis.w)));
}

// The light that one face gives out, and in w the share that it hides of what is behind.
fn face_light(point: vec4f, ray: vec4f, kind: u32, distance: f32) -> vec4f {
    find_tile(point, ray);
    let facing = saturate(dot(ray, inward));
    let sharpness = min(0.2 + facing, 1.0) / (distance * cave.camera.pixel_width);
    let rim = stroke(rim_gap, 0.05, sharpness) * saturate(2.0 - 4.0 * rim_gap);
    let depth = glyph_depth(at / glyph_scale, glyph) * glyph_scale;
    let mark = saturate(depth * sharpness + 0.5);
    let halo = saturate(1.0 - abs(depth) * 6.0);

    let look = shares_at(cave.membranes.looks[kind].x, vec4u(0u, 8u, 16u, 24u), 255u);
    let cover = look.y;
    let ghost = look.z * 3.0;
    let weave = look.w;
    let waves = smooth_wave(
        point * vec4f(0.13, 0.16, 0.21, 0.29) + point.yzwx * vec4f(0.09, -0.11, -0.17, 0.31)
            + point.zwxy * vec4f(0.07, 0.1, 0.12, -0.37)
            + cave.time * vec4f(0.11, 0.07, -0.09, 0.23),
    );
    let gleam = saturate(waves.x * waves.y + waves.w * 0.3);
    // The solid look spreads and shrinks in patches, with a bright edge.
    let lead = look.x * 1.2 - 0.6 - dot(waves, vec4f(0.16, 0.15, 0.11, 0.08));
    let solid = saturate(lead * 20.0 + 0.5);
    let edge = saturate(1.0 - abs(lead) * 14.0);

    let diagonals = vec2f(at.x + at.y, at.x - at.y);
    let off_threads = abs(fract(diagonals + waves.xy * 0.06 * weave) - 0.5);
    let threads = stroke(min(off_threads.x, off_threads.y) * 0.707, 0.012, sharpness);

    // Each look is the light in the piece's own colour, the white light, and the share hidden.
    let grazing = (1.0 - facing) * (1.0 - facing);
    let film = cover * (0.2 + 0.28 * gleam + 0.3 * grazing) + threads * weave * 0.9;
    let sheet = vec3f(film * 0.7, 0.0, cover + (1.0 - cover) * (0.25 * grazing + 0.5 * mark));

    // A plate is brightest on top, and each tile is a shallow boss that catches the light.
    let is_window = glyph == NO_GLYPH;
    let diamond = 0.78 - max(abs(diagonals.x), abs(diagonals.y));
    let window = select(0.0, saturate(min(diamond, rim_gap - 0.3) * sharpness + 0.5), is_window);
    let off_inlay = select(abs(dot(at, at) - 0.68) * 0.6, abs(diamond) * 0.707, is_window);
    let inlay = stroke(off_inlay, 0.018, sharpness) + window * threads * 0.6;
    let modelling = 0.5 - 0.4 * dot(inward, cave.up) + 0.3 * facing + dot(at, vec2f(-0.1, 0.22));
    let metal = (modelling * modelling + 0.5 * gleam) * (1.0 - window);
    let plate = vec3f(metal * 0.06 + inlay * 0.55, metal * 0.026, 1.0 - window * (0.85 - threads));

    let border = (rim + 0.14 * saturate(1.0 - rim_gap * 2.2)) * min(0.2 + 2.4 * cover, 1.0);
    let trim = vec3f(mark * (0.4 + 0.5 * gleam) + halo * halo * 0.3 + border, border * 0.15, 0.0);
    let is_plate = cover > 0.99;
    let solid_look = select(sheet, plate, is_plate) + trim;

    // What is not solid is a few drifting glints, faint glyphs and a broken rim.
    let dashes = saturate(4.0 * off_threads.x - 0.6);
    let faint =
        0.014 + mark * (0.07 + 0.1 * gleam) + rim * dashes * GHOST_RIM + threads * gleam * 0.22;
    let glow = (faint + (0.012 + 0.04 * mark) * ghost) * ghost;
    let ghost_look =
        vec3f(glow, faint * 0.3 * weave, 0.04 * ghost * ghost) * saturate(distance * 0.7 - 0.2);

    let shares = mix(ghost_look, solid_look, solid) + vec3f(2.0, 0.6 * edge, 0.0) * edge * edge;
    let iridescence = (0.17 + 0.14 * waves.xyz) * select(film * solid, 0.0, is_plate);
    return vec4f(colour * shares.x + shares.y + iridescence, shares.z);
}

// Lays the `crossings` that are nearer than `length` over `behind`. Where one hides nearly all that
// is behind it, `length` is cut back to it.
fn through_membranes(
    behind: vec3f,
    origin: vec4f,
    ray: vec4f,
    crossings: vec4u,
    travelled: f32,
    length: ptr<function, f32>,
) -> vec3f {
    var light = behind;
    var remaining = crossings;
    loop {
        let distance = bitcast<f32>(remaining.x);
        let face =
            face_light(origin + ray * distance, ray, remaining.x & KIND_MASK, travelled + distance);
        let shows = (remaining.x != 0u) & (distance < *length);
        light = select(light, light * (1.0 - face.w) + face.rgb, shows);
        *length = select(*length, distance, shows & (face.w > 0.9));
        remaining = vec4u(remaining.yzw, 0u);
        if remaining.x == 0u {
            break;
        }
    }
    return light;
}
