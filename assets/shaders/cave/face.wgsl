// The geometry of the place where a ray lands: its seams, and the rock round it. `find` sets the
// values here, and they hold until it is next called.
#define_import_path katabasis::cave::face

#import katabasis::cave::bindings::cave
#import katabasis::cave::voxels::{bits_at, surroundings_of, word_at}
#import katabasis::cave::walk::{inside_voxel, walk}
#import katabasis::constants::{DARK_WORD, FAR_WORD, LIT_WORD, NEIGHBOURS_WORD, ROCK}

const ENDLESS = 1e9;

// How far the ray came, and the rock that it met.
var<private> distance: f32;
var<private> voxel: vec4i;
var<private> word: u32;
// Just inside the air.
var<private> point: vec4f;
var<private> normal: vec4f;
// The normal's place among +x, -x, +y and so on.
var<private> index: u32;
// A pixel's width on the face, in voxels.
var<private> blur: f32;
// 1 on a floor, -1 on a ceiling.
var<private> upward: f32;

// Toward the nearer seam on each axis, as ±1.
var<private> side: vec4f;
// How far off that seam is within the slice, in voxels.
var<private> gap: vec4f;
// How plainly each axis shows. One that points out of the slice, or out of the face, does not.
var<private> shown: vec4f;
// Whether rock stands just past that seam, and whether the rock drops away there.
var<private> walled: vec4f;
var<private> brink: vec4f;
// The share of light that gets into the corner.
var<private> open: f32;

// The air's masks have a bit for each light, and are 0 until they are baked.
var<private> dark: u32;
var<private> lit: u32;
var<private> far: u32;
// The rock across the air's 8 faces, then across its 24 edges.
var<private> neighbours: u32;
// Where the shadow rays' first leap is.
var<private> air_word: u32;

// `origin` is inset, `first_word` is the word of its voxel, and `travelled` is the ray's length
// before it.
fn find(origin: vec4f, first_word: u32, ray: vec4f, travelled: f32) {
    var hit_voxel: vec4i;
    var hit_normal: vec4f;
    var hit_word: u32;
    distance = walk(origin, ray, ENDLESS, first_word, &hit_voxel, &hit_normal, &hit_word);
    voxel = hit_voxel;
    normal = hit_normal;
    word = hit_word;

    let air = voxel + vec4i(normal);
    point = inside_voxel(origin + ray * distance, vec4f(air));
    index = u32(i32(dot(abs(normal), vec4f(0.5, 2.5, 4.5, 6.5)) - dot(normal, vec4f(0.5))));
    upward = dot(normal, cave.up);
    blur = (travelled + distance) * cave.camera.pixel * inverseSqrt(max(-dot(ray, normal), 0.02));
    find_seams(air);
    find_relief();
}

fn find_seams(air: vec4i) {
    let within = point - vec4f(air) - 0.5;
    let back = within < vec4f(0.0);
    side = select(vec4f(1.0), vec4f(-1.0), back);
    // How fast each coordinate can change along the face without leaving the slice.
    let leaning = cave.camera.ana * cave.camera.ana;
    let across = 1.0 - abs(normal);
    let slope = max(across - leaning / max(dot(leaning, across), 1e-4), vec4f(1e-6));
    gap = (0.5 - abs(within)) * inverseSqrt(slope);
    shown = saturate(slope * 8.0);

#ifdef PLAIN
    let step = vec4i(side);
    walled = vec4f(vec4u(
        word_at(air + vec4i(step.x, 0, 0, 0)),
        word_at(air + vec4i(0, step.y, 0, 0)),
        word_at(air + vec4i(0, 0, step.z, 0)),
        word_at(air + vec4i(0, 0, 0, step.w)),
    ) >= vec4u(ROCK));
#ifdef DECORATED
    neighbours = surroundings_of(air)[NEIGHBOURS_WORD];
#endif
#else
    let around = surroundings_of(air);
    dark = around[DARK_WORD];
    lit = around[LIT_WORD];
    far = around[FAR_WORD];
    neighbours = around[NEIGHBOURS_WORD];
    air_word = word_at(air);
    walled = bits_at(neighbours, vec4u(0u, 2u, 4u, 6u) + vec4u(back));
#endif
}

fn find_relief() {
    let rise = saturate(1.0 - 2.0 * gap) * shown;
    let near = rise * rise;
    var shade = near * walled;
#ifdef DECORATED
    // The rock across the edges between axes xy, yz, zw and wx, and between xz and yw.
    let back = vec4u(side < vec4f(0.0));
    let ring = bits_at(neighbours, vec4u(8u, 12u, 16u, 20u) + back + 2u * back.yzwx);
    let cross = bits_at(neighbours, (vec2u(24u, 28u) + back.xy + 2u * back.zw).xyxy);
    let free = near - shade;
    shade += free * (ring * free.yzwx + 0.5 * cross * free.zwxy);
    let out = abs(normal);
    brink = (1.0 - walled) * (1.0 - ring * out.yzwx - (ring * out).wxyz - cross * out.zwxy);
#endif
    let opens = 1.0 - 0.6 * shade;
    open = opens.x * opens.y * opens.z * opens.w;
}

// For each axis, how much of this pixel lies within `width` of the seam.
fn near_seams(width: f32) -> vec4f {
    let spread = width + blur;
    return saturate(1.0 - gap / spread) * shown * (width / spread);
}
