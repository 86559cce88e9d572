// The cave: one ray for each pixel, through the 3D slice of a 4D grid.

#import katabasis::cave::air::{glows_along, hazed}
#import katabasis::cave::bindings::cave
#import katabasis::cave::face::{face_of, index_of, relief_of}
#import katabasis::cave::light::{fill_on, lantern_on, shine_on}
#import katabasis::cave::sight::{in_slice, sightline}
#import katabasis::cave::stone::{off_puddle, stone_of}
#import katabasis::cave::walk::{Hit, inside_voxel, walk}
#import katabasis::colour::{dither, tone_map}
#import katabasis::slice::ray_through
#ifdef DRESSED
#import katabasis::cave::aids::{landing_box, level_fill, mark_room, tint_wall}
#import katabasis::cave::crystals::{crystal_light, cut_shards}
#import katabasis::cave::goal::{goal_rays, winning_light}
#endif

#ifdef FINE
const MIRRORS = true;
#else
const MIRRORS = false;
#endif

const ENDLESS = 1e9;

// Five bits of a hash in each channel, as `Hit::pixel` has them once the target encodes sRGB.
fn hit_pixel(hit: Hit) -> vec4f {
    let at = vec4u(hit.voxel + 1);
    let key = (((index_of(hit.normal) * 67u + at.x) * 67u + at.y) * 67u + at.z) * 67u + at.w;
    let hash = key * 0x9e3779b1u;
    let encoded = vec4f(((vec4u(hash) >> vec4u(27u, 22u, 17u, 12u)) & vec4u(31u)) * 7u + 32u) / 255.0;
    return vec4f(pow((encoded.rgb + 0.055) / 1.055, vec3f(2.4)), encoded.a);
}

// What one stretch of a ray sees.
struct Sighting {
    light: vec3f,
    distance: f32,
    // The share of the light that a puddle takes from further on, and where that puddle is.
    mirror: f32,
    point: vec4f,
    air_word: u32,
}

fn look(origin: vec4f, word: u32, ray: vec4f, travelled: f32) -> Sighting {
    let hit = walk(origin, ray, ENDLESS, word);
    let face = face_of(hit, origin, ray, travelled + hit.distance);
    let relief = relief_of(face);
    let stone = stone_of(hit, face, relief, ray);
    let shine = shine_on(face, stone.normal, ray, stone.polish);
    let facing = saturate(-dot(ray, stone.normal));
    var fill = fill_on(stone.normal) + lantern_on(facing, distance(face.point, cave.camera.eye));
#ifdef DRESSED
    fill += level_fill(face.normal) + winning_light(face.point, stone.seam);
#endif
    let falling = (fill + shine.diffuse) * relief.open;
    let light = (stone.albedo + stone.glint) * falling + shine.gloss * stone.gloss + stone.glow;
    let grazing = (1.0 - facing) * (1.0 - facing);
    // Once the view swings, a mirrored ray would leave the slice.
    let mirror = stone.water * (0.26 + 0.6 * grazing) * saturate(1.0 - 8.0 * cave.camera.swing);
    var seen = Sighting(light, hit.distance, mirror, face.point, face.air_word);

#ifndef FINE
    // With no ray sent on, a puddle mirrors a ceiling lit as it is.
    seen.light += cave.colours.vein.rgb * falling * seen.mirror * 0.5;
#endif

    let line = sightline(origin, ray, travelled > 0.0);
#ifdef DRESSED
    seen.light = tint_wall(seen.light, hit, face) + mark_room(hit, face);
    let cut = cut_shards(line, hit.distance);
    if cut.near < hit.distance {
        seen.light = crystal_light(line, cut, travelled + cut.near);
        seen.distance = cut.near;
        seen.mirror = 0.0;
    }
#endif
    seen.light = hazed(seen.light, seen.distance) + glows_along(line, seen.distance);
    return seen;
}

@fragment
fn fragment(@builtin(position) position: vec4f, @location(2) uv: vec2f) -> @location(0) vec4f {
    let eye = inside_voxel(cave.camera.eye, floor(cave.camera.eye));
    let first_ray =
        ray_through(uv, cave.camera.reach, cave.camera.right, cave.camera.up, cave.camera.forward);
#ifdef HITS
    return hit_pixel(walk(eye, first_ray, ENDLESS, cave.eye_word));
#else
    var light = vec3f(0.0);
    var origin = eye;
    var word = cave.eye_word;
    var ray = first_ray;
    var share = 1.0;
    var travelled = 0.0;
    // One call in a loop, so that the shader is not twice as long to compile. Each way out sets
    // `light` itself: lavapipe spoils a sum that is made before a shared exit.
    loop {
        let seen = look(origin, word, ray, travelled);
        if travelled > 0.0 {
            light += seen.light * share;
            break;
        }
        light = seen.light;
        travelled = seen.distance;
        if !MIRRORS | (seen.mirror < 0.02) {
            break;
        }
        share = seen.mirror;
        origin = seen.point;
        word = seen.air_word;
        ray = off_puddle(ray, seen.point);
    }
#ifdef DRESSED
    light += goal_rays(in_slice(first_ray), travelled);
    // The second test keeps lavapipe from compiling the colour in: see varied.wgsl.
    if any(cave.aids.landing_colour > vec3f(0.0)) & (travelled > 0.0) {
        light += landing_box(first_ray, travelled);
    }
#endif
    let off_centre = uv - 0.5;
    light *= 1.1 - 0.7 * dot(off_centre, off_centre);
    return vec4f(dither(tone_map(light), position.xy), 1.0);
#endif
}
