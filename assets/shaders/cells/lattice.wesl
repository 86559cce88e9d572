// The geometry of a honeycomb's cells: 24-cells, or Kelvin's under KELVIN. A cell is named by four
// whole numbers, held as floats. `CellShape` in the rules is the same on the CPU.

import katabasis::cave::bindings::{cave, codes, details, lighting};
import katabasis::constants;
import katabasis::constants::{CELL_ROW, LIGHTING_PLACE_MASK, ROCK};

// A cell's sum is shifted down by this to give its number.
@if(KELVIN) const PERIOD_BITS = 2u;
// Voxels from a cell's centre to its nearest face.
@if(KELVIN) const INRADIUS: f32 = 0.667;

@if(KELVIN)
fn centre_of(cell: vec4f) -> vec4f {
    return cell * constants::KELVIN_SCALE;
}

// For each pair of faces, how far along their normal a vector reaches. The faces are at 1 and -1.
// Spare entries are 0.
@if(KELVIN)
fn along_faces(vector: vec4f) -> mat4x4f {
    return mat4x4f(
        vector * constants::KELVIN_FACES_A,
        vector * constants::KELVIN_FACES_B,
        vector * constants::KELVIN_FACES_C,
        vector * constants::KELVIN_FACES_D,
    );
}

// The point is written as a sum of steps along four of the ups. The nearest cell rounds up the counts
// that have the largest fractions, and rounds down the rest.
@if(KELVIN)
fn cell_at(point: vec4f) -> vec4f {
    let p = point * (0.25 / constants::KELVIN_SCALE);
    let pairs = vec4f(p.x - p.y, p.z + p.w, -p.x - p.y, p.z - p.w);
    let counts = vec4f(pairs.x + pairs.y, pairs.x - pairs.y, pairs.z + pairs.w, pairs.z - pairs.w);
    let below = floor(counts);
    let f = counts - below;
    // For each fraction, what is gained by rounding up it and all that are larger.
    let a = f.yzwx >= f;
    let b = f.zwxy >= f;
    let c = f.wxyz >= f;
    let raised = 1.0 + vec4f(a) + vec4f(b) + vec4f(c);
    let zero = vec4f(0.0);
    let sum = f + select(zero, f.yzwx, a) + select(zero, f.zwxy, b) + select(zero, f.wxyz, c);
    let gains = sum - raised * (0.5 + 0.2 * (f.x + f.y + f.z + f.w) - 0.1 * raised);
    let best = max(max(max(gains.x, gains.y), max(gains.z, gains.w)), 0.0);
    let n = below + vec4f(f >= vec4f(least_of(select(vec4f(2.0), f, gains == vec4f(best)))));
    let sums = vec4f(n.x + n.y, n.z + n.w, n.x - n.y, n.z - n.w);
    return vec4f(sums.x - sums.y, -sums.x - sums.y, sums.z + sums.w, sums.z - sums.w);
}

@if(!KELVIN) const PERIOD_BITS = 1u;
@if(!KELVIN) const INRADIUS: f32 = 1.0;

@if(!KELVIN)
fn centre_of(cell: vec4f) -> vec4f {
    return cell;
}

@if(!KELVIN)
fn along_faces(vector: vec4f) -> mat4x4f {
    return mat4x4f(
        vector * constants::TWENTY_FOUR_FACES_A,
        vector * constants::TWENTY_FOUR_FACES_B,
        vector * constants::TWENTY_FOUR_FACES_C,
        vec4f(0.0),
    );
}

// Its voxel has one corner that is all even, and one opposite that is all odd.
@if(!KELVIN)
fn cell_at(point: vec4f) -> vec4f {
    let even = floor(point * 0.5 + 0.5) * 2.0;
    let odd = floor(point * 0.5) * 2.0 + 1.0;
    return select(odd, even, dot(abs(point - even), vec4f(1.0)) <= 2.0);
}

fn least_of(v: vec4f) -> f32 {
    return min(min(v.x, v.y), min(v.z, v.w));
}

fn least_in(m: mat4x4f) -> f32 {
    return least_of(min(min(m[0], m[1]), min(m[2], m[3])));
}

fn inverse_of(rates: vec4f) -> vec4f {
    return 1.0 / select(rates, vec4f(1e-20), abs(rates) < vec4f(1e-20));
}

// What `exit_distance` needs to know of a ray's direction.
fn inverse_rates(direction: vec4f) -> mat4x4f {
    let rates = along_faces(direction);
    return mat4x4f(
        inverse_of(rates[0]), inverse_of(rates[1]), inverse_of(rates[2]), inverse_of(rates[3]),
    );
}

// How far a ray goes before it leaves a cell that is `size` times as large as usual. `offset` is its
// origin, measured from the cell's centre.
fn exit_distance(offset: vec4f, inverses: mat4x4f, size: f32) -> f32 {
    let along = along_faces(offset);
    return least_in(mat4x4f(
        abs(inverses[0]) * size - along[0] * inverses[0],
        abs(inverses[1]) * size - along[1] * inverses[1],
        abs(inverses[2]) * size - along[2] * inverses[2],
        abs(inverses[3]) * size - along[3] * inverses[3],
    ));
}

// For a point in a cell, how far it is from the nearer of each pair of faces: 1 at the centre.
fn gaps_of(along: mat4x4f) -> mat4x4f {
    return mat4x4f(1.0 - abs(along[0]), 1.0 - abs(along[1]), 1.0 - abs(along[2]), 1.0 - abs(along[3]));
}

fn texel_at(place: u32) -> vec2u {
    return vec2u(place % CELL_ROW, place / CELL_ROW);
}

// The cell must be open, or share a face with one that is.
fn number_of(cell: vec4f) -> u32 {
    return u32(dot(vec4i(cell), cave.cells.strides) + cave.cells.shift) >> PERIOD_BITS;
}

// The scenery crate's `cells/texels.rs` lays out these two.
fn code_of(cell: vec4f) -> u32 {
    return textureLoad(codes, texel_at(number_of(cell)), 0).x;
}

fn details_of(cell: vec4f) -> u32 {
    return textureLoad(details, texel_at(number_of(cell)), 0).x;
}

// Whether any point at all is in a cell that is not rock.
fn is_open(point: vec4f) -> bool {
    let cell = cell_at(point);
    let is_inside = all(cell >= cave.cells.least) & all(cell < cave.cells.most);
    return is_inside & (code_of(select(cave.cells.eye_cell, cell, is_inside)) < ROCK);
}

// For an open cell: its three masks of lights, then a bit for each face that has rock behind it.
fn lighting_of(cell: vec4f) -> vec4u {
    return textureLoad(lighting, texel_at(details_of(cell) & LIGHTING_PLACE_MASK), 0);
}
