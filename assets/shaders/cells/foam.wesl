// What Kelvin's cells are made of: foam, in the colour of its wall. `find` sets the values of `stone`,
// for the facet last found.

import katabasis::cave::bindings::cave;
import katabasis::cave::face;
import katabasis::cave::pattern::{cell_randoms, smooth_wave};
import katabasis::cave::stone;
import katabasis::cells::facet;
import katabasis::cells::lattice::{along_faces, cell_at, centre_of, gaps_of, least_in};
import katabasis::cells::walls::{growth_colour, wall_colour};

// In voxels.
const RAFT_RADIUS = 2.7;
// How many times smaller its bubbles are than the cave's.
const RAFT_FINENESS = 2.4;

// The colours of a soap film, as its thickness grows by 1 for each round of them.
fn film_colour(thickness: f32) -> vec3f {
    return 0.5 + 0.5 * smooth_wave(thickness * vec4f(1.0, 1.19, 1.42, 0.0)).rgb;
}

fn find(ray: vec4f) {
    let randoms = cell_randoms(face::voxel);
    let detail = saturate(1.5 - face::footprint * 11.0);
    let colour = wall_colour();
    let growth = growth_colour();

    // Each bubble is shaded as a dome, on the wall's own slope.
    let dome = normalize(facet::offset + facet::normal * 0.15);
    stone::normal = normalize(mix(face::normal, dome, 0.25 + 0.35 * detail));
    stone::polish = 120.0;
    stone::gloss = 0.8;
    // Liquid gathers where films meet: thickly between bubbles, and thinly over one.
    stone::seam = facet::near_edge(0.012 + 0.05 * facet::valley);
    let grazing = 1.0 - saturate(-dot(ray, dome));
    let milk = mix(cave.colours.rock.rgb, vec3f(0.6), 0.5);
    let shade = 0.42 + 0.2 * randoms.x + 0.1 * saturate(face::up_cosine * 4.0 - 3.0);
    let body = mix(colour * colour, colour, 0.85) * shade + milk * 0.3 * grazing * grazing;
    stone::albedo = body + (colour + milk) * stone::seam * 0.9;
    stone::glow = growth * 0.2;
    @if(DECORATED) {
        // The far films show through the near one, and colours drain slowly round it.
        let inside = facet::look_through(ray);
        let far_edge = saturate(1.0 - inside.y / (0.035 + face::footprint * 2.0)) * detail;
        let swirl =
            smooth_wave(facet::offset * 0.55 + facet::offset.zwxy * 0.4 + randoms + cave.time * 0.05);
        let thickness = randoms.y * 2.0 + grazing * 1.3 + dot(facet::offset, cave.up) * 0.5
            + 0.16 * (swirl.x + swirl.y * swirl.z);
        let film = mix(vec3f(0.5), film_colour(thickness), detail);
        let depth = saturate(inside.x * 0.6);
        stone::albedo = stone::albedo * (1.25 - 0.7 * depth + 0.7 * far_edge)
            + film * film * (0.05 + 0.5 * grazing * grazing);
        // Every bubble mirrors one pale window overhead, and again, fainter, from its far side.
        let to_window = normalize(cave.up + cave.camera.right * 0.55 - ray * 0.5);
        let window = dot(reflect(ray, facet::within_slice(dome)), to_window);
        let gleam = saturate(window * 26.0 - 24.3) + 0.35 * saturate(-window * 9.0 - 6.4);
        stone::glint = gleam * (0.25 + 0.75 * detail) * 0.9;
        stone::glow = growth * (0.1 + 0.45 * depth * depth + 0.5 * far_edge + stone::seam)
            + colour * (stone::seam * 0.07 + 0.025 * (1.0 - depth));
    }
}

// The body can stand a little past the last cell of a ledge. A raft of small bubbles then spreads
// under its feet. This lays that over `light`, which comes from `distance` along the ray.
fn over_raft(light: vec3f, origin: vec4f, ray: vec4f, distance: f32) -> vec3f {
    let reach = dot(cave.cells.raft_centre - origin, cave.up) / min(dot(ray, cave.up), -1e-3);
    let point = origin + ray * reach;
    let fine = point * RAFT_FINENESS;
    let centre = centre_of(cell_at(fine));
    let gap = least_in(gaps_of(along_faces(fine - centre)));
    let rim = saturate(1.0 - gap / (0.07 + reach * cave.camera.pixel_width * 5.0));
    // It spreads a whole bubble at a time.
    let spread = length(centre / RAFT_FINENESS - cave.cells.raft_centre) / RAFT_RADIUS;
    let cover = saturate((cave.cells.raft_strength - spread) * 12.0)
        * f32((reach > 0.0) & (reach < distance));
    let film = film_colour(gap * 1.2 + dot(centre, vec4f(0.3, 0.17, 0.23, 0.11)));
    return mix(light, light * 0.6 + film * film * 0.13 * (1.0 - gap) + 0.015 + 0.5 * rim, cover);
}
