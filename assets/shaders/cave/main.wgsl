// The cave: one ray for each pixel, through the 3D slice of a 4D grid.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import katabasis::cave::air::{glows_along, hazed}
#import katabasis::cave::bindings::cave
#import katabasis::cave::face::{Face, face_of, near_seams, relief_of}
#import katabasis::cave::light::{fill_on, lantern_on, shine_on}
#import katabasis::cave::sight::{off_floor, sightline}
#import katabasis::cave::stone::stone_of
#import katabasis::cave::voxels::word_at
#import katabasis::cave::walk::{Hit, inside_voxel, walk}
#import katabasis::colour::{dither, tone_map}
#import katabasis::slice::ray_through
#ifdef DRESSED
#import katabasis::cave::aids::{landing_box, mark_room, tint_wall, wisp_light}
#import katabasis::cave::crystals::{crystal_light, cut_shards}
#import katabasis::cave::goal::{goal_rays, winning_light}
#endif

const ENDLESS = 1e9;

// Five bits of a hash in each channel, as `Hit::pixel` has them once the target encodes sRGB.
fn hit_pixel(hit: Hit) -> vec4f {
    let face = dot(abs(hit.normal), vec4f(0.0, 2.0, 4.0, 6.0)) + f32(any(hit.normal < vec4f(0.0)));
    let at = vec4u(hit.voxel + 1);
    let hash = ((((u32(face) * 67u + at.x) * 67u + at.y) * 67u + at.z) * 67u + at.w) * 0x9e3779b1u;
    let encoded = vec4f(((vec4u(hash) >> vec4u(27u, 22u, 17u, 12u)) & vec4u(31u)) * 7u + 32u) / 255.0;
    return vec4f(pow((encoded.rgb + 0.055) / 1.055, vec3f(2.4)), encoded.a);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4f {
    let ray = ray_through(cave.camera, in.uv);
    let eye = inside_voxel(cave.camera.eye, floor(cave.camera.eye));
    let hit = walk(eye, ray, ENDLESS, word_at(vec4i(floor(eye))));
#ifdef HITS
    return hit_pixel(hit);
#else
    let face = face_of(hit, eye, ray, hit.distance);
    let relief = relief_of(face);
    let stone = stone_of(hit, face, relief, ray);
    let shine = shine_on(face, stone.normal, ray, stone.polish);
    let facing = saturate(-dot(ray, stone.normal));
    var fill = fill_on(stone.normal, dot(stone.normal, cave.up)) + lantern_on(facing, hit.distance);
#ifdef DRESSED
    fill += winning_light(face.point, dot(near_seams(face, 0.035), vec4f(1.0)));
#endif
    let falling = (fill + shine.diffuse) * relief.open;
    var light = stone.albedo * falling + shine.gloss * stone.gloss + (falling + 0.2) * stone.glint + stone.glow;

    let line = sightline(ray);
    var distance = hit.distance;
#ifdef DRESSED
    light = tint_wall(light, hit, face) + mark_room(hit, face);
    let cut = cut_shards(line, distance);
    light = select(light, crystal_light(line, cut, cut.near), cut.near < distance);
    distance = cut.near;
#endif
    light = hazed(light, distance) + glows_along(line, distance);
#ifdef DRESSED
    light += goal_rays(line, distance) + wisp_light(line, distance) + landing_box(ray, distance);
#endif
    return vec4f(dither(tone_map(light), in.position.xy), 1.0);
#endif
}
