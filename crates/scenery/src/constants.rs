//! The constants that Rust and the shaders share, as a WGSL module.

use rules::{
    cave::{EYE_ABOVE_FEET, Lattice, MAX_SIDE},
    lake::{BUOY_RADIUS, MAX_BUOYS, MAX_ISLANDS, WAKE_SPHERES, ground::SEMI_AXES},
};

use crate::{
    cave::{
        bins::*,
        cast::*,
        cells::{SHADOW_NUDGE, face_matrices, texels::*},
        colours::HUES,
        furnishing::MOST_LIGHTS,
        leaps::LEAP_BITS,
        map::*,
        membranes::*,
        packed::*,
        surface::*,
        uniforms::*,
        wall_ends::WALL_END_BITS,
    },
    colour::{ANA_TEAL, DIRECTION_COLOURS, INK, KATA_ROSE, srgb_to_linear},
    glyph::*,
    lake::{
        boat::CREAM, heightfield::*, noise::*, parts::*, trees::*, uniforms::*, wake::CREST_REACH,
    },
};

/// The WGSL type, the name and the value of each constant listed.
macro_rules! typed {
    ($($kind:ident: $($name:ident),+;)+) => {
        [$($((stringify!($kind), stringify!($name), $name.to_string())),+),+]
    };
}

/// The text of `katabasis::constants`. Each constant keeps its Rust name, and colours are linear.
pub fn shader_constants() -> String {
    let colours = [("ANA_TEAL", ANA_TEAL), ("KATA_ROSE", KATA_ROSE), ("INK", INK)]
        .map(|(name, srgb)| ("vec3f", name, srgb_to_linear(srgb).to_string()));
    // A column for each axis.
    let walls = [("POSITIVE_COLOURS", 0), ("NEGATIVE_COLOURS", 1)].map(|(name, first)| {
        let colours = DIRECTION_COLOURS.into_iter().skip(first).step_by(2);
        let channels = Vec::from_iter(colours.flat_map(|srgb| srgb_to_linear(srgb).to_array()));
        ("mat4x3f", name, format!("{channels:?}"))
    });
    let cave = typed! {
        i32: MAX_SIDE, TRACED_LIGHTS, MOST_LIGHTS, MOST_BINNED, BEARING_BINS, ELEVATION_BINS;
        u32: MAP_ROW, MAP_OFFSET_BITS, MAP_LANDMARK, HUES, WISP_BIT, LEAP_BITS, WALL_END_BITS;
        u32: ROCK, GROWTH_SHIFT, GROWTH_MASK, FLIP_ROOM_SHIFT, MOSS, FIRST_GEMSTONE;
        u32: PIECE, KIND_SHIFT, KIND_MASK, GROUP_SHIFT, FIRST_SIGN_GLYPH, NO_GLYPH;
        i32: MOST_KINDS;
        u32: PENTAGON_GLYPH, BARS_SHIFT;
        u32: CELL_ROW, NORMAL_BITS, LIGHTING_PLACE_MASK, WALL_SHIFT, HAS_ROOM;
        u32: CELL_GROWTH_SHIFT, CELL_GLYPH_SHIFT;
        f32: LEAP_STEPS;
        vec4f: SHADOW_NUDGE;
        u32: HALVES_SHIFT, GLYPH_SHIFT, COLOUR_SHIFT;
        u32: DARK_CHANNEL, LIT_CHANNEL, OUT_OF_POOL_CHANNEL, NEIGHBOURS_CHANNEL;
        u32: HIT_BASE, HIT_MULTIPLIER, HIT_MASK, HIT_SPACING, HIT_DARKEST;
        vec4u: HIT_SHIFTS;
        f32: INSET, POSITION_STEPS, COLOUR_STEPS, POOL_SCALE, EYE_ABOVE_FEET;
    };
    let lake = typed! {
        i32: SWELL_WAVES, PART_GROUPS, PARTS, TRANSLUCENT_GROUPS, TRANSLUCENTS, RINGS, STRIPS, TREES, TREE_BINS;
        i32: MAX_BUOYS, MAX_ISLANDS, WAKE_SPHERES;
        u32: HULL_FINISH, FUR_FINISH, LAMP_FINISH;
        f32: LAND_TILES, NOISE_SIDE, NOISE_TILE_SIDE, NOISE_TILES;
        f32: BUOY_RADIUS, CREST_REACH, TREE_KINDS, TREE_KIND_STEP;
        vec3f: LAND_SAMPLES, SEMI_AXES, CREAM;
    };

    let mut text = String::new();
    for (kind, name, value) in colours.into_iter().chain(walls).chain(cave).chain(lake) {
        // A vector prints in square brackets.
        text += &format!("const {name} = {kind}({});\n", value.trim_matches(['[', ']']));
    }
    for (name, lattice) in [("TWENTY_FOUR", Lattice::TwentyFour), ("KELVIN", Lattice::Kelvin)] {
        let shape = lattice.cell_shape().expect("it is not cubic");
        let numbers = |numbers: &[f32]| format!("{numbers:?}").replace(['[', ']'], "");
        text += &format!(
            "const {name}_SCALE = vec4f({});\n",
            numbers(&shape.scale.as_vec4().to_array())
        );
        for (letter, faces) in ('A'..).zip(face_matrices(shape)) {
            text += &format!(
                "const {name}_FACES_{letter} = mat4x4f({});\n",
                numbers(&faces.to_cols_array())
            );
        }
    }
    text
}
