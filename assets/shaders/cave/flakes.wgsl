// A fine 4D lattice. Each cell is a facet in gemstone, and elsewhere holds one speck: a flake of
// mica, or a spore in moss. `find` sets the values here, for the cell that the face is in.
#define_import_path katabasis::cave::flakes

#import katabasis::cave::bindings::cave
#import katabasis::cave::face
#import katabasis::cave::pattern::dice

// Cells along a voxel.
const CELLS = 3.0;

// Four random numbers.
var<private> luck: vec4f;
// Where in its cell this is, from 0 to 1.
var<private> within: vec4f;
// How much of the speck is in this pixel.
var<private> speck: f32;

// A speck `off` voxels away is a round point from any side, and fades with distance.
fn speck_share(off: vec4f, ray: vec4f) -> f32 {
    let across = 1.0 - abs(face::normal);
    let unseen = cave.camera.ana * across;
    let in_slice = off * across - unseen * dot(off, unseen) / max(dot(unseen, unseen), 1e-4);
    let seen = in_slice - ray * dot(in_slice, ray);
    let size = 0.005 + face::blur * 1.2;
    let spot = saturate(1.0 - dot(seen, seen) / (size * size));
    return spot * spot * saturate(1.2 - size * 11.0);
}

// Gemstone's lattice is sheared, so that its facets line up with no seam.
fn find(ray: vec4f, sheared: bool) {
    let shear = 0.37 * face::point.yzwx - 0.23 * face::point.zwxy;
    let lattice = (face::point + select(vec4f(0.13), shear, sheared)) * CELLS;
    luck = dice(vec4i(floor(lattice)));
    within = fract(lattice);
    speck = speck_share((within - 0.15 - 0.7 * luck) / CELLS, ray);
}

// Each flake of mica flashes at its own few angles, and most are faint.
fn twinkle(ray: vec4f) -> f32 {
    let phase = dot(ray, luck - 0.5) * 3.0 + luck.y * 9.0 + cave.time * 0.1;
    let flash = saturate(abs(fract(phase) - 0.5) * 12.0 - 5.0) * luck.w;
    return speck * flash * flash;
}

// A few facets glow, and so do the cracks between them.
fn gemstone_fire(sharp: f32) -> f32 {
    let gaps = 0.5 - abs(within - 0.5);
    let cracks = saturate(1.0 - gaps / (0.04 + face::blur * 4.0)) * luck.wzyx;
    let facet = luck.y * luck.y * luck.y;
    return 0.03 + 0.5 * mix(0.25, facet + dot(cracks, cracks), sharp);
}
