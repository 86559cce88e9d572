// Draws see-through things: what lies off the slice, spray and beacons.
#define_import_path katabasis::lake::ghosts

#import katabasis::constants::GHOST_BUNCHES
#import katabasis::lake::scene::{lake, meets_ball}

// Paints one ghost over `behind`. `sight` is the ray as (right, up, forward).
fn with_ghost(behind: vec3f, sight: vec3f, limit: f32, index: i32) -> vec3f {
    let start = lake.ghosts[index].start;
    let end = lake.ghosts[index].end;
    let colour = lake.ghosts[index].colour;
    // The ghost's axis, as seen along the ray.
    let near = start.xyz - sight * dot(start.xyz, sight);
    let run = end.xyz - sight * dot(end.xyz, sight) - near;
    let share = saturate(-dot(near, run) / max(dot(run, run), 1e-8));
    let distance = dot(mix(start.xyz, end.xyz, share), sight);
    let blur = max(distance, 0.1) * lake.camera.pixel_width;
    let miss = length(near + run * share);
    let radius = mix(start.w, end.w, share);
    let out = min(miss / radius, 1.0);
    // A thick ghost is nearly clear in the middle, but a thin one needs all its width to be seen.
    let middle = max(0.9 - 3.0 * max(start.w, end.w), 0.25);
    let outlined = saturate((radius - miss) / blur + 0.5) * mix(middle, 1.0, out * out * out);
    let filled = 1.0 - out * out;
    let hidden = 1.0 - 0.85 * saturate((distance - radius - limit) * 4.0);
    let opacity = mix(outlined, filled * filled, lake.ghosts[index].style.x) * colour.a * hidden
        * saturate(distance - 1.0);
    return mix(behind, saturate(colour.rgb), opacity);
}

// Paints the ghosts over `behind`; those past `limit` show only faintly.
fn with_ghosts(behind: vec3f, ray: vec4f, limit: f32) -> vec3f {
    let sight = vec3f(
        dot(ray, lake.camera.right),
        dot(ray, lake.camera.up),
        dot(ray, lake.camera.forward),
    );
    // The bunches that the ray meets, as a queue of (first, end) in 16 bits each.
    var queue = vec4i(0);
    for (var bunch = GHOST_BUNCHES - 1; bunch >= 0; bunch--) {
        var wanted = lake.ghost_bunches[bunch].end > lake.ghost_bunches[bunch].first;
#ifndef PLAIN
        wanted &= meets_ball(
            vec4f(0.0),
            vec4f(sight, 0.0),
            lake.ghost_bunches[bunch].centre,
            lake.ghost_bunches[bunch].radius,
            500.0,
        );
#endif
        let run = lake.ghost_bunches[bunch].first | lake.ghost_bunches[bunch].end << 16u;
        queue = select(queue, vec4i(run, queue.xyz), wanted);
    }
    var colour = behind;
    if queue.x != 0 {
        loop {
            colour = with_ghost(colour, sight, limit, queue.x & 0xffff);
            queue.x++;
            queue = select(queue, vec4i(queue.yzw, 0), (queue.x & 0xffff) == queue.x >> 16u);
            if queue.x == 0 { break; }
        }
    }
    return colour;
}
