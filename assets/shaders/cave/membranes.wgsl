// Lays the faces of veils, gates, keys and sockets over what is behind them. All are one sheet of
// tiles, and `Look` in the scenery crate's `membranes.rs` sets each kind apart.
#define_import_path katabasis::cave::membranes

#import katabasis::cave::bindings::cave
#import katabasis::cave::glyphs::{direction_colour, direction_glyph, place_on_face, sign_glyph}
#import katabasis::cave::pattern::smooth_wave
#import katabasis::cave::voxels::{bits_at, wall_ends_at}
#import katabasis::cave::walk::only_first
#import katabasis::constants::{FIRST_SIGN_GLYPH, KIND_MASK, NO_GLYPH}

// In voxels.
const TILE = 2.0;
const GLYPH_RADIUS = 0.56;

fn unpack_shares(bytes: u32) -> vec4f {
    return vec4f(vec4i((vec4u(bytes) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u))) / 255.0;
}

// How much of a pixel lies within `width` of a line that is `gap` away. It keeps its mean from afar.
fn stroke(gap: f32, width: f32, footprint: f32) -> f32 {
    return saturate((width - gap) / footprint + 0.5) * min(2.0 * width / footprint, 1.0);
}

// Voxels, within the slice, from a point on a face to where the piece ends.
fn gap_to_rim(point: vec4f, voxel: vec4f, across: vec4f) -> f32 {
    let ana_squared = cave.camera.ana * cave.camera.ana;
    let slope = max(across - ana_squared / max(dot(ana_squared, across), 1e-4), vec4f(1e-6));
    let within = point - voxel - 0.5;
    let ends = bits_at(wall_ends_at(vec4i(voxel)), vec4u(0u, 2u, 4u, 6u) + vec4u(within < vec4f(0.0)));
    let gaps = abs(0.5 - abs(within)) * inverseSqrt(slope) + (1.0 - ends * across) * 9.0;
    return min(min(gaps.x, gaps.y), min(gaps.z, gaps.w));
}

// The light that one face gives out, and in w the share that it hides of what is behind.
fn face_light(point: vec4f, ray: vec4f, kind: u32, distance: f32) -> vec4f {
    // The face is in whichever of the grid's planes the ray has just reached.
    let to_planes = abs(point - round(point)) / (abs(ray) + 1e-5);
    let nearest = min(min(to_planes.x, to_planes.y), min(to_planes.z, to_planes.w));
    let axis = vec4f(only_first(to_planes == vec4f(nearest)));
    let normal = -axis * sign(ray);
    let facing = -dot(ray, normal);
    let footprint = distance * cave.camera.pixel_width * inverseSqrt(max(facing, 0.02));
    let rim_gap = gap_to_rim(point, floor(point - normal * 0.5), 1.0 - axis);
    let rim = stroke(rim_gap, 0.05, footprint);

    let look = cave.membranes.looks[kind];
    let colour_and_solid = unpack_shares(look.x);
    let colour = colour_and_solid.rgb;
    let style = unpack_shares(look.y);
    let cover = style.x;
    let ghost = style.y;
    let weave = style.z;
    let plate = style.w;

    let place = place_on_face(point - unpack_shares(look.w) * 255.0, u32(dot(axis, vec4f(0.0, 1.0, 2.0, 3.0))));
    let waves = smooth_wave(
        place.x * vec4f(0.13, -0.07, 0.21, 0.37) + place.y * vec4f(0.09, 0.16, -0.17, 0.43)
            + cave.time * vec4f(0.11, 0.07, -0.09, 0.23),
    );
    // The solid look spreads and shrinks in patches, with a bright edge.
    let lead = colour_and_solid.w * 1.3 - 0.65 - dot(waves, vec4f(0.16, 0.15, 0.11, 0.08));
    let solid = saturate(lead * 20.0 + 0.5);
    let edge = saturate(1.0 - abs(lead) * 14.0);

    let tile = vec2i(floor(place / TILE));
    let at = (fract(place / TILE) - 0.5) * TILE;
    let glyph = (look.z >> (4u * (bitcast<u32>(tile.x + 3 * tile.y) & 7u))) & 15u;
    let direction =
        vec4f(vec4u(glyph >> 1u) == vec4u(0u, 1u, 2u, 3u)) * select(1.0, -1.0, (glyph & 1u) != 0u);
    let is_sign = glyph >= FIRST_SIGN_GLYPH;
    let depth = select(
        direction_glyph(at / (GLYPH_RADIUS * 0.7), direction) * 0.7,
        sign_glyph(at / GLYPH_RADIUS, glyph - FIRST_SIGN_GLYPH),
        is_sign,
    );
    // A plate has a glyph on every other tile, and a window in the rest.
    let is_window = ((tile.x ^ tile.y) & 1) != 0;
    let has_glyph = f32(glyph != NO_GLYPH) * (1.0 - plate * f32(is_window));
    let mark = saturate(depth * GLYPH_RADIUS / footprint + 0.5) * has_glyph;
    let halo = saturate(1.0 - abs(depth) * 3.0) * has_glyph;
    let mark_colour = select(direction_colour(direction), colour, is_sign);

    let diagonals = vec2f(at.x + at.y, at.x - at.y);
    let off_threads = abs(fract(diagonals + waves.xy * 0.06 * weave) - 0.5);
    let threads = stroke(min(off_threads.x, off_threads.y) * 0.707, 0.012, footprint);
    let grazing = (1.0 - facing) * (1.0 - facing);
    let sheen = mix(colour, 0.55 + 0.45 * waves.xyz, 0.3 * weave + 0.1);
    let gleam = saturate(waves.x * waves.y + waves.w * 0.3);

    let sheet = sheen * (cover * (0.2 + 0.28 * gleam + 0.3 * grazing) + threads * weave * 0.9);
    let sheet_cover = cover + (1.0 - cover) * (0.25 * grazing + 0.5 * mark);

    let diamond = 0.78 - max(abs(diagonals.x), abs(diagonals.y));
    let window = saturate(min(diamond, rim_gap - 0.3) / footprint + 0.5) * f32(is_window);
    let ring = select(abs(length(at) - 0.8), abs(diamond) * 0.707, is_window);
    let inlay = stroke(ring, 0.018, footprint) + window * threads * 0.6;
    // The metal is brightest on top, and each tile is a shallow boss that catches the light.
    let modelling = 0.5 + 0.4 * dot(normal, cave.up) + 0.3 * facing + dot(at, vec2f(-0.1, 0.22));
    let metal = (colour * 0.5 + 0.22) * (modelling * modelling + 0.5 * gleam) * 0.12 * (1.0 - window);
    let gate = vec4f(metal + colour * inlay * 0.55, 1.0 - window * (0.85 - threads));

    let trim = mark_colour * (mark * (0.4 + 0.5 * gleam) + halo * halo * 0.3)
        + (colour + 0.15) * (rim + 0.14 * saturate(1.0 - rim_gap * 2.2));
    let solid_look = mix(vec4f(sheet, sheet_cover), gate, plate) + vec4f(trim, 0.0);

    // What is not solid is a few drifting glints, faint glyphs and a broken rim.
    let dashes = saturate(4.0 * abs(fract(diagonals.x) - 0.5) - 0.6);
    let faint = mark_colour * mark * (0.07 + 0.1 * gleam)
        + colour * (0.014 + rim * dashes * 1.2 + threads * weave * gleam * 0.22);
    let ghost_look = vec4f(faint, 0.02) * ghost * saturate(distance * 0.7 - 0.2);

    return mix(ghost_look, solid_look, solid) + vec4f((colour * 2.0 + 0.6 * edge) * edge * edge, 0.0);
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
