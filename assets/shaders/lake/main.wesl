// The lake's picture. Every ray, mirrored ones too, stays within the camera's slice.
//
// `PLAIN` marches the land from the eye, sphere-traces the boat and visits every crest. Without it
// the same picture is drawn by leaps, exact intersections and look-ups. `DECORATED` adds
// decoration, and `FINE` mirrors the boat too.
//
// Loops test at the bottom: software rasterisers run a loop's whole body even for the turn that
// leaves it.
import katabasis::slice::ray_through;
import katabasis::colour::{dither, tone_map};
import katabasis::per_pixel::{init_non_uniform, non_uniform};
import katabasis::lake::bindings::{NO_HIT, lake, point_at};
import katabasis::lake::cat::{sees_fur, with_face};
import katabasis::lake::translucents::with_translucents;
import katabasis::lake::land::{cast_land, remoteness};
import katabasis::lake::level_view::{
    WATER_GONE_SWING, depth_fog_colour, depth_fog_share, with_volume,
};
import katabasis::lake::sky::{haze_colour, sky};
import katabasis::lake::solids::{BUOY, DECK, LAND, SKY, TREE, cast_boat, cast_buoys, keep_nearer};
import katabasis::lake::surfaces::{
    light_surface, mottle_at, paint_buoy, paint_deck, paint_land, paint_part, set_surface,
    surface_normal,
};
import katabasis::lake::trees::{cast_trees, paint_tree};
import katabasis::lake::water;

// The last leg of the pixel's ray, as `trace` leaves it.
var<private> leg_origin: vec4f;
var<private> leg_direction: vec4f;
var<private> leg_length: f32;
var<private> is_mirrored: bool;

// Follows `ray`, by way of the water if that comes first, and returns what it meets.
fn trace(ray: vec4f, to_water: f32, parts: i32) -> i32 {
    leg_origin = lake.camera.eye;
    leg_direction = ray;
    leg_length = to_water;
    var hit = SKY;
    loop {
        @if(FINE) leg_length = cast_boat(leg_origin, leg_direction, leg_length, parts, &hit);
        @else if !is_mirrored {
            leg_length = cast_boat(leg_origin, leg_direction, leg_length, parts, &hit);
        }
        leg_length = cast_buoys(leg_origin, leg_direction, leg_length, &hit);
        let to_land = cast_land(leg_origin, leg_direction, leg_length);
        leg_length = keep_nearer(leg_length, to_land, LAND, &hit);
        @if(DECORATED) {
            let to_tree = cast_trees(leg_origin, leg_direction, leg_length);
            leg_length = keep_nearer(leg_length, to_tree, TREE, &hit);
        }
        if is_mirrored || hit != SKY || to_water >= NO_HIT { break; }
        leg_origin = point_at(lake.camera.eye, ray, to_water);
        leg_direction = water::reflected_ray;
        leg_length = NO_HIT;
        is_mirrored = true;
    }
    return hit;
}

// Sets the surface to that of `object`, at the end of the last leg.
fn paint(object: i32) {
    let p = point_at(leg_origin, leg_direction, leg_length);
    var mottle = mat3x2f();
    @if(DECORATED) if object == LAND || object == TREE { mottle = mottle_at(p); }
    if object == LAND {
        paint_land(p, mottle);
    } else if object == DECK {
        paint_deck(p);
    } else if object == TREE {
        @if(DECORATED) paint_tree(leg_direction, mottle);
    } else if object >= BUOY {
        paint_buoy(p, object);
    } else if object >= 0 {
        paint_part(p, object);
    } else {
        set_surface(lake.water_normal, vec3f(0.0), 0.0, 0.0);
    }
}

// The share of the sun that the boat lets through to `p`.
fn sun_share_at(p: vec4f) -> f32 {
    let parts = select(non_uniform(lake.counts.boat_parts), non_uniform(lake.counts.parts),
        lake.cat.fur_opacity > 0.5);
    var hit = SKY;
    cast_boat(p, lake.daylight.sun, NO_HIT, parts, &hit);
    return f32(hit == SKY);
}

@fragment
fn fragment(@builtin(position) position: vec4f, @location(2) uv: vec2f) -> @location(0) vec4f {
    init_non_uniform(position);
    let eye = lake.camera.eye;
    let ray = ray_through(
        uv, lake.camera.tan_half_view, lake.camera.right, lake.camera.up, lake.camera.forward,
    );
    var to_water = NO_HIT;
    let to_surface = eye.y / max(-ray.y, 1e-6);
    let on_lake = ray.y < 0.0 && remoteness(point_at(eye, ray, to_surface)) < 1.0;
    if on_lake & (lake.camera.swing < WATER_GONE_SWING) {
        to_water = to_surface;
        water::find(ray, to_water);
    }
    let parts =
        select(non_uniform(lake.counts.boat_parts), non_uniform(lake.counts.parts), sees_fur(ray));
    let object = trace(ray, to_water, parts);
    let distance = select(leg_length, to_water, is_mirrored);
    let p = point_at(eye, ray, distance);

    paint(object);
    var sun_share = 1.0;
    if distance < NO_HIT {
        sun_share = sun_share_at(p + select(surface_normal, lake.water_normal, is_mirrored) * 0.02);
    }
    let haze = haze_colour(leg_direction);
    var colour = light_surface(leg_direction, select(sun_share, 1.0, is_mirrored));
    colour = mix(colour, haze, 1.0 - exp(-0.0012 * leg_length));
    if object == SKY { colour = sky(leg_direction, haze); }
    if is_mirrored {
        colour = colour * vec3f(0.78, 0.9, 0.95) * water::reflectance + water::ambient_light
            + water::sun_light * (0.3 + 0.7 * sun_share);
    }

    let is_solid = !is_mirrored && object != SKY;
    colour = mix(colour, depth_fog_colour(ray), depth_fog_share(p, distance, is_solid));
    colour = tone_map(with_volume(colour, ray, distance + 0.1));

    colour = with_translucents(colour, ray, select(distance, distance + 0.8, is_mirrored));
    colour = with_face(colour, ray, distance);
    return vec4f(dither(colour, position.xy), 1.0);
}
