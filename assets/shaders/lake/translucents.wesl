// Draws see-through things: what lies off the slice, spray and beacons.

import katabasis::constants::TRANSLUCENT_GROUPS;
import katabasis::lake::bindings::{lake, meets_ball};

// Paints one rod over `behind`. `view_ray` is the ray as (right, up, forward).
fn with_translucent(behind: vec3f, view_ray: vec3f, limit: f32, index: i32) -> vec3f {
    let start = lake.translucents[index].start;
    let end = lake.translucents[index].end;
    // The rod's axis, as seen along the ray.
    let near = start.xyz - view_ray * dot(start.xyz, view_ray);
    let axis = end.xyz - view_ray * dot(end.xyz, view_ray) - near;
    let share = saturate(-dot(near, axis) / max(dot(axis, axis), 1e-8));
    let distance = dot(mix(start.xyz, end.xyz, share), view_ray);
    let footprint = max(distance, 0.1) * lake.camera.pixel_width;
    let miss = length(near + axis * share);
    let radius = mix(start.w, end.w, share);
    let edge_share = min(miss / radius, 1.0);
    // A thick rod is nearly clear in the middle, but a thin one needs all its width to be seen.
    let middle = max(0.9 - 3.0 * max(start.w, end.w), 0.25);
    let outlined = saturate((radius - miss) / footprint + 0.5)
        * mix(middle, 1.0, edge_share * edge_share * edge_share);
    let filled = 1.0 - edge_share * edge_share;
    let occlusion_fade = 1.0 - 0.85 * saturate((distance - radius - limit) * 4.0);
    let opacity = mix(outlined, filled * filled, lake.translucents[index].filled)
        * lake.translucents[index].opacity * occlusion_fade * saturate(distance - 1.0);
    return mix(behind, saturate(lake.translucents[index].colour), opacity);
}

// Paints the rods over `behind`; those past `limit` show only faintly.
fn with_translucents(behind: vec3f, ray: vec4f, limit: f32) -> vec3f {
    let view_ray = vec3f(
        dot(ray, lake.camera.right),
        dot(ray, lake.camera.up),
        dot(ray, lake.camera.forward),
    );
    // The groups that the ray meets, as a queue of (first, end) in 16 bits each.
    var queue = vec4i(0);
    for (var group = TRANSLUCENT_GROUPS - 1; group >= 0; group--) {
        var is_met = lake.translucent_groups[group].end > lake.translucent_groups[group].first;
        @if(!PLAIN) is_met &= meets_ball(
            vec4f(0.0),
            vec4f(view_ray, 0.0),
            lake.translucent_groups[group].centre,
            lake.translucent_groups[group].radius,
            500.0,
        );
        let range =
            lake.translucent_groups[group].first | (lake.translucent_groups[group].end << 16u);
        queue = select(queue, vec4i(range, queue.xyz), is_met);
    }
    var colour = behind;
    if queue.x != 0 {
        loop {
            colour = with_translucent(colour, view_ray, limit, queue.x & 0xffff);
            queue.x++;
            queue = select(queue, vec4i(queue.yzw, 0), (queue.x & 0xffff) == queue.x >> 16u);
            if queue.x == 0 { break; }
        }
    }
    return colour;
}
