// The lake's picture. Every ray, mirrored ones too, stays within the camera's slice.
//
// `PLAIN` marches the land from the eye, sphere-traces the boat and visits every crest. Without it
// the same picture is drawn by leaps, exact intersections and look-ups. `DECORATED` adds decoration,
// and `FINE` mirrors the boat too.
//
// Loops test at the bottom: software rasterisers run a loop's whole body even for the turn that
// leaves it.
#import katabasis::slice::ray_through
#import katabasis::colour::{tone_map, dither}
#import katabasis::per_pixel::{init_non_uniform, non_uniform}
#import katabasis::lake::scene::{lake, FAR, along}
#import katabasis::lake::cat::{sees_fur, with_face}
#import katabasis::lake::ghosts::with_ghosts
#import katabasis::lake::land::{cast_land, remoteness}
#import katabasis::lake::level::{WATER_GONE, depths, veiling, with_volume}
#import katabasis::lake::sky::{air, sky}
#import katabasis::lake::solids::{SKY, LAND, TREE, DECK, BUOY, nearer, cast_boat, cast_buoys}
#import katabasis::lake::surfaces::{
    surface_normal, set_surface, mottle_at, paint_part, paint_deck, paint_buoy, paint_land, lit,
}
#import katabasis::lake::trees::{cast_trees, paint_tree}
#import katabasis::lake::water

// The last leg of the pixel's ray, as `follow` leaves it.
var<private> leg_origin: vec4f;
var<private> leg_direction: vec4f;
var<private> leg_length: f32;
var<private> is_mirrored: bool;

// Follows `ray`, by way of the water if that comes first, and returns what it meets.
fn follow(ray: vec4f, to_water: f32, parts: i32) -> i32 {
    leg_origin = lake.camera.eye;
    leg_direction = ray;
    leg_length = to_water;
    var met = SKY;
    loop {
#ifdef FINE
        leg_length = cast_boat(leg_origin, leg_direction, leg_length, parts, &met);
#else
        if !is_mirrored {
            leg_length = cast_boat(leg_origin, leg_direction, leg_length, parts, &met);
        }
#endif
        leg_length = cast_buoys(leg_origin, leg_direction, leg_length, &met);
        let to_land = cast_land(leg_origin, leg_direction, leg_length);
        leg_length = nearer(leg_length, to_land, LAND, &met);
#ifdef DECORATED
        let to_tree = cast_trees(leg_origin, leg_direction, leg_length);
        leg_length = nearer(leg_length, to_tree, TREE, &met);
#endif
        if is_mirrored || met != SKY || to_water >= FAR { break; }
        leg_origin = along(lake.camera.eye, ray, to_water);
        leg_direction = water::mirrored;
        leg_length = FAR;
        is_mirrored = true;
    }
    return met;
}

// Sets the surface to that of `thing`, at the end of the last leg.
fn paint(thing: i32) {
    let p = along(leg_origin, leg_direction, leg_length);
    var mottle = mat3x2f();
#ifdef DECORATED
    if thing == LAND || thing == TREE { mottle = mottle_at(p); }
#endif
    if thing == LAND {
        paint_land(p, mottle);
    } else if thing == DECK {
        paint_deck(p);
#ifdef DECORATED
    } else if thing == TREE {
        paint_tree(leg_direction, mottle);
#endif
    } else if thing >= BUOY {
        paint_buoy(p, thing);
    } else if thing >= 0 {
        paint_part(p, thing);
    } else {
        set_surface(lake.sheet, vec3f(0.0), 0.0, 0.0);
    }
}

// The share of the sun that the boat lets through to `p`.
fn sunshine_at(p: vec4f) -> f32 {
    let parts = select(non_uniform(lake.counts.first_fur), non_uniform(lake.counts.parts), lake.cat.fur > 0.5);
    var met = SKY;
    cast_boat(p, lake.daylight.sun, FAR, parts, &met);
    return f32(met == SKY);
}

@fragment
fn fragment(@builtin(position) position: vec4f, @location(2) uv: vec2f) -> @location(0) vec4f {
    init_non_uniform(position);
    let eye = lake.camera.eye;
    let ray =
        ray_through(uv, lake.camera.tan_half_view, lake.camera.right, lake.camera.up, lake.camera.forward);
    var to_water = FAR;
    let to_surface = eye.y / max(-ray.y, 1e-6);
    let on_lake = ray.y < 0.0 && remoteness(along(eye, ray, to_surface)) < 1.0;
    if on_lake & (lake.camera.swing < WATER_GONE) {
        to_water = to_surface;
        water::find(ray, to_water);
    }
    let parts = select(non_uniform(lake.counts.first_fur), non_uniform(lake.counts.parts), sees_fur(ray));
    let thing = follow(ray, to_water, parts);
    let distance = select(leg_length, to_water, is_mirrored);
    let p = along(eye, ray, distance);

    paint(thing);
    var sunshine = 1.0;
    if distance < FAR {
        sunshine = sunshine_at(p + select(surface_normal, lake.sheet, is_mirrored) * 0.02);
    }
    let haze = air(leg_direction);
    var colour = lit(leg_direction, select(sunshine, 1.0, is_mirrored));
    colour = mix(colour, haze, 1.0 - exp(-0.0012 * leg_length));
    if thing == SKY { colour = sky(leg_direction, haze); }
    if is_mirrored {
        colour = colour * vec3f(0.78, 0.9, 0.95) * water::mirror + water::shaded
            + water::sunlit * (0.3 + 0.7 * sunshine);
    }

    let is_solid = !is_mirrored && thing != SKY;
    colour = mix(colour, depths(ray), veiling(p, distance, is_solid));
    colour = tone_map(with_volume(colour, ray, distance + 0.1));

    colour = with_ghosts(colour, ray, select(distance, distance + 0.8, is_mirrored));
    colour = with_face(colour, ray, distance);
    return vec4f(dither(colour, position.xy), 1.0);
}
