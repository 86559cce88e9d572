// A fine 4D lattice. Each cell is a facet in gemstone, and elsewhere holds one speck: a flake of
// mica, or a spore in moss. `find` sets the values here, for the cell that the face is in.

import katabasis::cave::bindings::cave;
import katabasis::cave::face;
import katabasis::cave::pattern::cell_randoms;

const CELLS_PER_VOXEL = 3.0;

// Four random numbers for the cell.
var<private> randoms: vec4f;
// The hit point's position in its cell, from 0 to 1.
var<private> within: vec4f;
// How much of the speck is in this pixel.
var<private> speck: f32;

// A speck `offset` voxels away is a round point from any side, and fades with distance.
fn speck_share(offset: vec4f, ray: vec4f) -> f32 {
    let across = 1.0 - abs(face::normal);
    let ana_on_face = cave.camera.ana * across;
    let in_slice = offset * across
        - ana_on_face * dot(offset, ana_on_face) / max(dot(ana_on_face, ana_on_face), 1e-4);
    let across_ray = in_slice - ray * dot(in_slice, ray);
    let size = 0.005 + face::footprint * 1.2;
    let spot = saturate(1.0 - dot(across_ray, across_ray) / (size * size));
    return spot * spot * saturate(1.2 - size * 11.0);
}

// Gemstone's lattice is sheared, so that its facets line up with no seam.
fn find(ray: vec4f, sheared: bool) {
    let shear = 0.37 * face::point.yzwx - 0.23 * face::point.zwxy;
    let lattice = (face::point + select(vec4f(0.13), shear, sheared)) * CELLS_PER_VOXEL;
    randoms = cell_randoms(vec4i(floor(lattice)));
    within = fract(lattice);
    speck = speck_share((within - 0.15 - 0.7 * randoms) / CELLS_PER_VOXEL, ray);
}

// Each flake of mica flashes at its own few angles, and most are faint.
fn twinkle(ray: vec4f) -> f32 {
    let phase = dot(ray, randoms - 0.5) * 3.0 + randoms.y * 9.0 + cave.time * 0.1;
    let flash = saturate(abs(fract(phase) - 0.5) * 12.0 - 5.0) * randoms.w;
    return speck * flash * flash;
}

// A few facets glow, and so do the cracks between them.
fn gemstone_glow(detail: f32) -> f32 {
    let gaps = 0.5 - abs(within - 0.5);
    let cracks = saturate(1.0 - gaps / (0.04 + face::footprint * 4.0)) * randoms.wzyx;
    let facet = randoms.y * randoms.y * randoms.y;
    return 0.03 + 0.5 * mix(0.25, facet + dot(cracks, cracks), detail);
}
