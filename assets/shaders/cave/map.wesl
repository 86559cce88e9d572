// The map: a slice of the whole cave with its near rock cut away, and the other slices shown faintly.

import katabasis::cave::air::glows_along;
import katabasis::cave::bindings::cave;
import katabasis::cave::cutaway;
import katabasis::cave::face;
import katabasis::cave::light::{add_direct_light, fill_light};
import katabasis::cave::shards::trace_shards;
import katabasis::cave::slice_ray;
import katabasis::cave::stone;
import katabasis::cave::surface::{find_stone, with_wall_marks};
import katabasis::cave::voxels::code_at;
import katabasis::colour::{dither, luminance, side_colour, tone_map};
import katabasis::constants::MAP_LANDMARK;
import katabasis::slice::ray_through;
@if(CELLS) import katabasis::cells::facet;
@if(CELLS) import katabasis::cells::lattice::cell_at;
@if(PIECES) import katabasis::cave::membranes::through_membranes;

// Moss and puddles are toned down, since from afar they look like shapes. A cell keeps its wall's colour.
@if(CELLS) const OWN_COLOUR_SHARE = 0.9;
@else const OWN_COLOUR_SHARE = 0.4;

// From the cave's coordinates to those of the grid that the map is square to, which in a cubic cave
// are the same.
fn in_grid(vector: vec4f) -> vec4f {
    @if(CELLS) return vector * cave.map.axes;
    @else return vector;
}

// The point that is this far along a ray from the eye, in that grid.
fn grid_point(ray: vec4f, distance: f32) -> vec4f {
    return in_grid(cave.camera.eye + ray * distance) + cave.map.origin;
}

// How strongly a slice this many voxels away is shown.
fn strength_at(offset: f32) -> f32 {
    return select(0.2 + 0.8 * exp2(0.2 - 0.2 * abs(offset)), 0.0, offset == 0.0) * cave.map.others.x;
}

// 1 where a ray meets a face on one of its edges, if those are `spacing` voxels apart.
fn edge_at(ray: vec4f, distance: f32, normal: vec4f, spacing: f32) -> f32 {
    let point = grid_point(ray, distance) / spacing;
    let gaps = (0.5 - abs(fract(point) - 0.5) + abs(normal)) * spacing;
    let gap = min(min(gaps.x, gaps.y), min(gaps.z, gaps.w));
    return saturate(1.0 - gap / (0.02 + 1.2 * distance * cave.camera.pixel_width));
}

// Level faces are brightest, and the walls differ, so that shapes read whatever the cave's lights.
// The normal is in the map's grid.
fn modelling(normal: vec4f) -> f32 {
    return 0.5 + 0.5 * dot(normal, in_grid(cave.up)) + 0.22 * dot(normal, in_grid(cave.camera.right));
}

// Sets the values of `face`, and returns how far along the ray its walk began. The cutaway has only
// voxels, so real cells are found by a second walk, from where it came into the air.
fn find_face(ray: vec4f) -> f32 {
    @if(CELLS) {
        let start = cutaway::cut_distance + 0.01;
        let origin = cave.camera.eye + ray * start;
        let cell = cell_at(origin);
        // It counts as coming from air, so that a piece that has been cut open is seen.
        facet::find(origin, cell, 0u, ray, start);
        return start;
    } @else {
        let voxel = cutaway::hit_voxel;
        face::describe(
            cave.camera.eye, ray, 0.0, cutaway::hit_distance, voxel, cutaway::hit_normal, code_at(voxel),
        );
        face::crossings = cutaway::crossings;
        return 0.0;
    }
}

fn rock_light(ray: vec4f) -> vec3f {
    find_stone(ray);
    var diffuse = vec3f(0.0);
    var gloss = vec3f(0.0);
    add_direct_light(stone::normal, ray, stone::polish, &diffuse, &gloss);
    let fill =
        fill_light(stone::normal) * 1.1 + 0.01 + 0.24 * max(modelling(in_grid(face::normal)), 0.0);
    let plain = mix(cave.colours.vein.rgb, cave.colours.rock.rgb, 0.6) * (1.0 - 0.6 * stone::seam);
    let albedo = mix(plain, stone::albedo, OWN_COLOUR_SHARE);
    let lit = albedo * (fill + diffuse * 0.75) * face::unoccluded_share + stone::glow * 0.12;
    let light = with_wall_marks(lit, ray, 1.0);

    // Rock that is air in another slice is striped in that side's colour.
    let offset = cutaway::offset_of(cutaway::hit_cell);
    let stripe = abs(fract(dot(face::point, vec4f(0.75))) - 0.5) * 4.0 - 1.0;
    let tint = strength_at(offset) * 0.4 * saturate(stripe / (face::footprint * 6.0) - 0.5);
    return mix(light, side_colour(offset) * (0.02 + 1.3 * luminance(light)), tint);
}

// Lays what the other slices have over `light`, as glass with its voxels' edges drawn.
fn behind_faint_cell(light: vec3f, ray: vec4f) -> vec3f {
    let offset = cutaway::offset_of(cutaway::faint_cell);
    let is_air_elsewhere = (cutaway::faint_cell & 1u) != 0u;
    let normal = cutaway::faint_normal;
    let edge = edge_at(ray, cutaway::faint_distance, normal, 1.0);
    // Glass that coats one of this slice's own landmarks is thin, or it would hide it.
    let gap = cutaway::hit_distance - cutaway::faint_distance;
    let is_over_landmark = (cutaway::hit_cell & MAP_LANDMARK) != 0u;
    let rock_cover = select(0.7, mix(0.14, 0.7, smoothstep(3.0, 9.0, gap)), is_over_landmark);
    let air_cover = select(0.3, 0.0, cutaway::is_hit);
    let cover = strength_at(offset) * select(rock_cover, air_cover, is_air_elsewhere);
    let glass = side_colour(offset) * (0.03 + 0.3 * max(modelling(normal), 0.0) + 0.2 * edge);
    return mix(light, glass * select(1.0, 0.35, is_air_elsewhere), cover);
}

// A flat ceiling that is cut away leaves a net, so that what hangs from it does not seem to float.
fn behind_ceiling(light: vec3f, ray: vec4f) -> vec3f {
    let up = in_grid(cave.up);
    let top = max(dot(vec4f(cave.map.least), up), dot(vec4f(cave.map.most), up));
    let height = dot(grid_point(ray, cutaway::cut_distance), up);
    let is_ceiling = cutaway::is_hit & (height > top - 1.01) & (dot(ray, cave.up) < 0.0);
    let net = edge_at(ray, cutaway::cut_distance, abs(up), 2.0);
    // It is pale over dark rock, and dark over bright.
    let is_bright = smoothstep(0.15, 0.4, luminance(light));
    let cover = mix(0.01 + 0.16 * net, 0.2 + 0.65 * net, is_bright);
    return mix(light, vec3f(0.4 * (1.0 - is_bright)), select(0.0, cover, is_ceiling));
}

@fragment
fn fragment(@builtin(position) position: vec4f, @location(2) uv: vec2f) -> @location(0) vec4f {
    let ray = ray_through(
        uv, cave.camera.tan_half_view, cave.camera.right, cave.camera.up, cave.camera.forward,
    );
    cutaway::walk_cutaway(grid_point(ray, 0.0), in_grid(ray));
    let off_centre = uv - 0.5;
    var light = cave.colours.haze.rgb * (0.55 - 0.8 * dot(off_centre, off_centre));
    var distance = 0.0;
    var start = 0.0;
    if cutaway::is_hit {
        start = find_face(ray);
        light = rock_light(ray);
        distance = start + face::distance;
    }
    light = behind_faint_cell(light, ray);
    light = behind_ceiling(light, ray);
    slice_ray::aim(cave.camera.eye, ray, false);
    distance = trace_shards(distance, 0.0, &light);
    @if(PIECES) {
        var length = distance - start;
        light =
            through_membranes(light, cave.camera.eye + ray * start, ray, face::crossings, start, &length);
        distance = start + length;
    }
    light += glows_along(distance) * 0.25 * f32(cutaway::is_hit);
    return vec4f(dither(tone_map(light), position.xy), 1.0);
}
