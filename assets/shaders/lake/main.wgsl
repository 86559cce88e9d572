// The lake's picture. Every ray, mirrored ones too, stays within the camera's slice.
//
// `PLAIN` marches the land from the eye, sphere-traces the boat and visits every crest. Without it
// the same picture is drawn by leaps, exact intersections and look-ups. `DRESSED` adds decoration,
// and `FINE` mirrors the boat too.
//
// Loops test at the bottom: software rasterisers run a loop's whole body even for the turn that
// leaves it.
#import katabasis::slice::ray_through
#import katabasis::colour::{tone_map, dither}
#import katabasis::varied::{begin_pixel, varied}
#import katabasis::lake::scene::{lake, Ray, FAR, along}
#import katabasis::lake::cat::{sees_fur, with_face}
#import katabasis::lake::ghosts::with_ghosts
#import katabasis::lake::land::{cast_land, remoteness}
#import katabasis::lake::level::{WATER_GONE, depths, veiling, with_volume}
#import katabasis::lake::sky::{air, sky}
#import katabasis::lake::solids::{Hit, SKY, LAND, TREE, DECK, BUOY, nearer, cast_boat, cast_buoys}
#import katabasis::lake::surfaces::{
    Surface, Mottle, mottle_at, part_surface, deck_surface, buoy_surface, land_surface, lit,
}
#import katabasis::lake::trees::{TreeHit, cast_trees, tree_surface}
#import katabasis::lake::water::{Water, water_at}

// The last leg of a ray, and what it met.
struct Path {
    ray: Ray,
    hit: Hit,
    tree: TreeHit,
    is_mirrored: bool,
}

// Follows `ray` to what it meets, by way of the water if that comes first.
fn follow(ray: Ray, to_water: f32, mirrored: vec4f, parts: i32) -> Path {
    var path = Path(ray, Hit(to_water, SKY), TreeHit(), false);
    loop {
#ifdef FINE
        path.hit = cast_boat(path.ray, path.hit, parts);
#else
        if !path.is_mirrored { path.hit = cast_boat(path.ray, path.hit, parts); }
#endif
        path.hit = cast_buoys(path.ray, path.hit);
        path.hit = nearer(path.hit, cast_land(path.ray, path.hit.distance), LAND);
#ifdef DRESSED
        path.tree = cast_trees(path.ray, path.hit.distance);
        path.hit = nearer(path.hit, path.tree.distance, TREE);
#endif
        if path.is_mirrored || path.hit.thing != SKY || to_water >= FAR { break; }
        path = Path(Ray(along(ray, to_water), mirrored), Hit(FAR, SKY), TreeHit(), true);
    }
    return path;
}

fn surface_of(path: Path) -> Surface {
    let p = along(path.ray, path.hit.distance);
    let thing = path.hit.thing;
    var mottle = Mottle();
#ifdef DRESSED
    if thing == LAND || thing == TREE { mottle = mottle_at(p); }
#endif
    if thing == LAND { return land_surface(p, mottle); }
    if thing == DECK { return deck_surface(p); }
#ifdef DRESSED
    if thing == TREE {
        return tree_surface(path.tree, path.ray.direction, mottle.fine + 0.35 * mottle.finest);
    }
#endif
    if thing >= BUOY { return buoy_surface(p, thing); }
    if thing >= 0 { return part_surface(p, thing); }
    return Surface(lake.sheet, vec3f(0.0), 0.0, 0.0);
}

// The share of the sun that the boat lets through to `p`.
fn sunshine_at(p: vec4f) -> f32 {
    let parts = select(varied(lake.counts.first_fur), varied(lake.counts.parts), lake.cat.fur > 0.5);
    return f32(cast_boat(Ray(p, lake.daylight.sun), Hit(FAR, SKY), parts).thing == SKY);
}

@fragment
fn fragment(@builtin(position) position: vec4f, @location(2) uv: vec2f) -> @location(0) vec4f {
    begin_pixel(position);
    let direction_seen =
        ray_through(uv, lake.camera.reach, lake.camera.right, lake.camera.up, lake.camera.forward);
    let ray = Ray(lake.camera.eye, direction_seen);
    var to_water = FAR;
    var water = Water();
    let to_surface = ray.origin.y / max(-ray.direction.y, 1e-6);
    let on_lake = ray.direction.y < 0.0 && remoteness(along(ray, to_surface)) < 1.0;
    if on_lake & (lake.camera.swing < WATER_GONE) {
        to_water = to_surface;
        water = water_at(ray, to_water);
    }
    let parts = select(varied(lake.counts.first_fur), varied(lake.counts.parts), sees_fur(ray));
    let path = follow(ray, to_water, water.mirrored, parts);
    let distance = select(path.hit.distance, to_water, path.is_mirrored);
    let p = along(ray, distance);

    let surface = surface_of(path);
    var sunshine = 1.0;
    if distance < FAR {
        sunshine = sunshine_at(p + select(surface.normal, lake.sheet, path.is_mirrored) * 0.02);
    }
    let direction = path.ray.direction;
    let haze = air(direction);
    var colour = lit(surface, direction, select(sunshine, 1.0, path.is_mirrored));
    colour = mix(colour, haze, 1.0 - exp(-0.0012 * path.hit.distance));
    if path.hit.thing == SKY { colour = sky(direction, haze); }
    if path.is_mirrored {
        colour = colour * vec3f(0.78, 0.9, 0.95) * water.mirror + water.shaded
            + water.sunlit * (0.3 + 0.7 * sunshine);
    }

    let is_solid = !path.is_mirrored && path.hit.thing != SKY;
    colour = mix(colour, depths(ray.direction), veiling(p, distance, is_solid));
    colour = tone_map(with_volume(colour, ray, distance + 0.1));

    colour = with_ghosts(colour, ray, select(distance, distance + 0.8, path.is_mirrored));
    colour = with_face(colour, ray, distance);
    return vec4f(dither(colour, position.xy), 1.0);
}
