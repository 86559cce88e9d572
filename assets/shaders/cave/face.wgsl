// The geometry of the place where a ray lands: its seams, and the rock round it.
#define_import_path katabasis::cave::face

#import katabasis::cave::bindings::cave
#import katabasis::cave::voxels::{ROCK, Surroundings, bits_at, surroundings_of, word_at}
#import katabasis::cave::walk::{Hit, inside_voxel}

struct Face {
    // Just inside the air.
    point: vec4f,
    normal: vec4f,
    // The normal's place among +x, -x, +y and so on.
    index: u32,
    // Toward the nearer seam on each axis, as ±1.
    side: vec4f,
    // How far off that seam is within the slice, in voxels.
    gap: vec4f,
    // How plainly each axis shows. One that points out of the slice, or out of the face, does not.
    shown: vec4f,
    // Whether rock stands just past that seam.
    walled: vec4f,
    // A pixel's width on the face, in voxels.
    blur: f32,
    // 1 on a floor, -1 on a ceiling.
    upward: f32,
    around: Surroundings,
    // Where the shadow rays' first leap is.
    air_word: u32,
}

fn index_of(normal: vec4f) -> u32 {
    return u32(i32(dot(abs(normal), vec4f(0.5, 2.5, 4.5, 6.5)) - dot(normal, vec4f(0.5))));
}

fn face_of(hit: Hit, origin: vec4f, ray: vec4f, travelled: f32) -> Face {
    let air = hit.voxel + vec4i(hit.normal);
    var face: Face;
    face.point = inside_voxel(origin + ray * hit.distance, vec4f(air));
    face.normal = hit.normal;
    face.index = index_of(hit.normal);
    face.upward = dot(hit.normal, cave.up);
    face.blur = travelled * cave.camera.pixel * inverseSqrt(max(-dot(ray, hit.normal), 0.02));

    let within = face.point - vec4f(air) - 0.5;
    let back = within < vec4f(0.0);
    face.side = select(vec4f(1.0), vec4f(-1.0), back);
    // How fast each coordinate can change along the face without leaving the slice.
    let leaning = cave.camera.ana * cave.camera.ana;
    let across = 1.0 - abs(hit.normal);
    let slope = max(across - leaning / max(dot(leaning, across), 1e-4), vec4f(1e-6));
    face.gap = (0.5 - abs(within)) * inverseSqrt(slope);
    face.shown = saturate(slope * 8.0);

#ifdef PLAIN
    let step = vec4i(face.side);
    face.walled = vec4f(vec4u(
        word_at(air + vec4i(step.x, 0, 0, 0)),
        word_at(air + vec4i(0, step.y, 0, 0)),
        word_at(air + vec4i(0, 0, step.z, 0)),
        word_at(air + vec4i(0, 0, 0, step.w)),
    ) >= vec4u(ROCK));
#ifdef DRESSED
    face.around.neighbours = surroundings_of(air).neighbours;
#endif
#else
    face.around = surroundings_of(air);
    face.air_word = word_at(air);
    face.walled = bits_at(face.around.neighbours, vec4u(0u, 2u, 4u, 6u) + vec4u(back));
#endif
    return face;
}

// For each axis, how much of this pixel lies within `width` of the seam.
fn near_seams(face: Face, width: f32) -> vec4f {
    let spread = width + face.blur;
    return saturate(1.0 - face.gap / spread) * face.shown * (width / spread);
}

struct Relief {
    // The share of light that gets into the corner.
    open: f32,
    // For each axis, whether the rock drops away past the seam.
    brink: vec4f,
}

fn relief_of(face: Face) -> Relief {
    let rise = saturate(1.0 - 2.0 * face.gap) * face.shown;
    let near = rise * rise;
    var shade = near * face.walled;
    var brink = vec4f(0.0);
#ifdef DRESSED
    // The rock across the edges between axes xy, yz, zw and wx, and between xz and yw.
    let back = vec4u(face.side < vec4f(0.0));
    let ring = bits_at(face.around.neighbours, vec4u(8u, 12u, 16u, 20u) + back + 2u * back.yzwx);
    let cross = bits_at(face.around.neighbours, (vec2u(24u, 28u) + back.xy + 2u * back.zw).xyxy);
    let free = near - shade;
    shade += free * (ring * free.yzwx + 0.5 * cross * free.zwxy);
    let out = abs(face.normal);
    brink = (1.0 - face.walled) * (1.0 - ring * out.yzwx - (ring * out).wxyz - cross * out.zwxy);
#endif
    let open = 1.0 - 0.6 * shade;
    return Relief(open.x * open.y * open.z * open.w, brink);
}
