// The cave: one ray for each pixel, through the 3D slice of a 4D grid.

#import katabasis::cave::air::{glows_along, hazed}
#import katabasis::cave::bindings::cave
#import katabasis::cave::face
#import katabasis::cave::light::{add_shine, fill_on, lantern_on}
#import katabasis::cave::sight
#import katabasis::cave::stone
#import katabasis::cave::walk::inside_voxel
#import katabasis::colour::{dither, tone_map}
#import katabasis::constants::{HIT_BASE, HIT_DARKEST, HIT_MASK, HIT_MIXER, HIT_SHIFTS, HIT_SPACING}
#import katabasis::slice::ray_through
#ifdef DECORATED
#import katabasis::cave::aids::{landing_box, level_fill, mark_room, tint_wall}
#import katabasis::cave::crystals::cut_shards
#import katabasis::cave::goal::{goal_rays, winning_light}
#endif

#ifdef FINE
const MIRRORS = true;
#else
const MIRRORS = false;
#endif

// Five bits of a hash in each channel, as `Hit::pixel` has them once the target encodes sRGB.
fn hit_pixel() -> vec4f {
    let at = vec4u(face::voxel + 1);
    let key =
        (((face::index * HIT_BASE + at.x) * HIT_BASE + at.y) * HIT_BASE + at.z) * HIT_BASE + at.w;
    let hash = key * HIT_MIXER;
    let encoded =
        vec4f(((vec4u(hash) >> HIT_SHIFTS) & vec4u(HIT_MASK)) * HIT_SPACING + HIT_DARKEST) / 255.0;
    return vec4f(pow((encoded.rgb + 0.055) / 1.055, vec3f(2.4)), encoded.a);
}

// The light that one stretch of a ray sees. It also gives the stretch's length, and the share of
// the light that a puddle at its end takes from further on.
fn look(
    origin: vec4f,
    word: u32,
    ray: vec4f,
    travelled: f32,
    stretch: ptr<function, f32>,
    mirror: ptr<function, f32>,
) -> vec3f {
    face::find(origin, word, ray, travelled);
    stone::find(ray);
    var diffuse = vec3f(0.0);
    var gloss = vec3f(0.0);
    add_shine(stone::normal, ray, stone::polish, &diffuse, &gloss);
    let facing = saturate(-dot(ray, stone::normal));
    var fill = fill_on(stone::normal) + lantern_on(facing, distance(face::point, cave.camera.eye));
#ifdef DECORATED
    fill += level_fill(face::normal) + winning_light(face::point, stone::seam);
#endif
    let falling = (fill + diffuse) * face::open;
    var light = (stone::albedo + stone::glint) * falling + gloss * stone::gloss + stone::glow;
    let grazing = (1.0 - facing) * (1.0 - facing);
    // Once the view swings, a mirrored ray would leave the slice.
    *mirror = stone::water * (0.26 + 0.6 * grazing) * saturate(1.0 - 8.0 * cave.camera.swing);
    *stretch = face::distance;

#ifndef FINE
    // With no ray sent on, a puddle mirrors a ceiling lit as it is.
    light += cave.colours.vein.rgb * falling * *mirror * 0.5;
#endif

    sight::aim(origin, ray, travelled > 0.0);
#ifdef DECORATED
    light = tint_wall(light) + mark_room();
    *stretch = cut_shards(face::distance, travelled, &light);
    if *stretch < face::distance {
        *mirror = 0.0;
    }
#endif
    return hazed(light, *stretch) + glows_along(*stretch);
}

@fragment
fn fragment(@builtin(position) position: vec4f, @location(2) uv: vec2f) -> @location(0) vec4f {
    let eye = inside_voxel(cave.camera.eye, floor(cave.camera.eye));
    let first_ray =
        ray_through(uv, cave.camera.reach, cave.camera.right, cave.camera.up, cave.camera.forward);
#ifdef HITS
    face::find(eye, cave.eye_word, first_ray, 0.0);
    return hit_pixel();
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
        var stretch: f32;
        var mirror: f32;
        let seen = look(origin, word, ray, travelled, &stretch, &mirror);
        if travelled > 0.0 {
            light += seen * share;
            break;
        }
        light = seen;
        travelled = stretch;
        if !MIRRORS | (mirror < 0.02) {
            break;
        }
        share = mirror;
        origin = face::point;
        word = face::air_word;
        ray = stone::off_puddle(ray, face::point);
    }
#ifdef DECORATED
    light += goal_rays(sight::in_slice(first_ray), travelled);
    // The second test keeps lavapipe from compiling the colour in: see per_pixel.wgsl.
    if any(cave.aids.landing_colour > vec3f(0.0)) & (travelled > 0.0) {
        light += landing_box(first_ray, travelled);
    }
#endif
    let off_centre = uv - 0.5;
    light *= 1.1 - 0.7 * dot(off_centre, off_centre);
    return vec4f(dither(tone_map(light), position.xy), 1.0);
#endif
}
