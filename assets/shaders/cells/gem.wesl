// What 24-cells are made of: cut gems, in the colour of their wall. `find` sets the values of `stone`,
// for the facet last found.

import katabasis::cave::bindings::cave;
import katabasis::cave::face;
import katabasis::cave::pattern::{cell_randoms, smooth_wave};
import katabasis::cave::stone;
import katabasis::cells::facet;
import katabasis::cells::walls::{growth_colour, wall_colour};

fn find(ray: vec4f) {
    let randoms = cell_randoms(face::voxel);
    let floor_share = saturate(face::up_cosine * 4.0 - 3.0);
    let detail = saturate(1.5 - face::footprint * 9.0);
    let colour = wall_colour();
    let growth = growth_colour();

    // The wall's normal keeps it one surface, and the facet's makes it glitter.
    stone::normal = normalize(mix(face::normal, facet::normal, 0.55 - 0.2 * floor_share));
    stone::polish = 90.0;
    stone::gloss = 0.7;
    stone::seam = facet::near_edge(0.03);
    let ridge = stone::seam * (1.0 - facet::valley);
    let stone_colour = mix(cave.colours.vein.rgb, cave.colours.rock.rgb, 0.6);
    let body = mix(colour * colour, colour, 0.55 + 0.45 * randoms.x)
        * mix(vec3f(0.62), stone_colour * 1.5, 0.4);
    stone::albedo = body * (0.75 + 0.3 * randoms.y) * (1.0 - 0.8 * stone::seam * facet::valley)
        + (colour + 0.5) * ridge * 0.9;
    // The facets that the feet rest on are frosted, which picks out floors and the treads of stairs.
    let tread = saturate(dot(facet::normal, cave.up) * 8.0 - 7.0);
    stone::albedo = mix(stone::albedo, colour * 0.5 + 0.3, 0.45 * tread);
    stone::glow = growth * 0.2;
    @if(DECORATED) {
        // Light is bent into the gem, and comes back off the facets on its far side.
        let cut = facet::within_slice(facet::normal);
        let inside = facet::look_through(normalize(ray - cut * 0.6));
        let phase = inside.z + dot(ray, facet::normal) * 0.9 + randoms.z;
        let flash = abs(fract(phase) - 0.5) * 2.0;
        let cubed = flash * flash * flash;
        let far_edge = saturate(1.0 - inside.y / (0.045 + face::footprint * 2.0));
        let far_glow = saturate(1.0 - inside.y * 2.2);
        let depth = saturate(inside.x * 0.6);
        let lively = cubed * depth * (0.5 + far_glow) + 0.5 * far_edge + 0.25 * (1.0 - depth);
        let fire = mix(0.33, lively, detail);
        let spectrum =
            0.5 + 0.5 * smooth_wave(phase * 2.0 + inside.y + vec4f(0.0, 0.33, 0.67, 0.0)).rgb;
        stone::albedo = stone::albedo * (0.45 + 1.25 * fire)
            + spectrum * cubed * cubed * cubed * 0.35 * detail;

        // Each facet also mirrors bands of pale light, which sweep across it as the view turns.
        let mirrored = reflect(ray, cut);
        let sweep = dot(mirrored, vec4f(0.9, 1.3, 0.7, 1.1)) + dot(facet::offset, cave.up) * 0.12;
        let band = smooth_wave(vec4f(sweep + randoms.x * 0.2)).x;
        let grazing = 1.0 + dot(ray, cut);
        let sheen = saturate(band * 3.0 - 2.0) * saturate(0.55 + dot(mirrored, cave.up));
        stone::glint = sheen * sheen * (0.3 + 0.9 * grazing * grazing)
            * (1.0 + 4.0 * ridge) * (0.3 + 0.7 * detail);
        // Gems hold some light of their own, so that a wall in shade keeps its colour.
        let ember = mix(colour * colour, colour, 0.6) * (0.1 + 0.3 * randoms.w * randoms.w * randoms.w)
            * (0.8 + 0.5 * face::up_cosine);
        stone::glow = (growth * 0.8 + ember) * (0.16 + 1.1 * fire * fire + 0.8 * ridge);
    }
}
