//! The value that each field and variant of a level takes, for error messages.

use crate::level::World;

/// Says what `name` takes, with an example. Letter case is ignored.
pub fn usage_of(name: &str, world: Option<World>) -> Option<String> {
    let corners = "(from: (2, 2, 2, 2), to: (9, 9, 9, 9))";
    let (what, example) = match name.to_ascii_lowercase().as_str() {
        "name" | "line" => ("text in double quotes", ": \"Some words\""),
        "palette" => ("a palette's name", ": Ember"),
        "boat" => ("a boat's name", ": Triad"),
        "start" if world == Some(World::Lake) => ("3 numbers", ": (-65, 0, 0)"),
        "at" if world == Some(World::Lake) => ("3 numbers", ": (10, -20, 0)"),
        "hints" => ("a list of texts in double quotes", ": [\"Look up.\"]"),
        "lights" => ("a list of lights", ": [(at: (9, 9, 9, 9), hue: 1)]"),
        "hue" => ("a whole number from 1 to 4", ": 2"),
        "size" => ("4 whole numbers", ": (24, 20, 24, 14)"),
        "start" => ("4 whole numbers", ": (5, 2, 5, 5)"),
        "lattice" => ("Cubic, TwentyFour or Kelvin", ": Kelvin"),
        "up" => ("an up's name in double quotes", ": \"+y\""),
        "at" => ("4 numbers in a light, or one in a Mirror", ": (12, 2, 12, 7)"),
        "from" | "to" | "centre" | "top" => ("4 numbers", ": (12, 2, 12, 7)"),
        "par" if world == Some(World::Lake) => ("a number of seconds", ": 35.5"),
        "par" | "traps" | "seed" | "scenery_seed" | "passes" => {
            ("a whole number, 0 or more", ": 2")
        }
        "radius" | "length" | "thickness" | "height" | "start_speed" | "difficulty" => {
            ("a number", ": 2.5")
        }
        "hour" => ("a number", ": 17.5"),
        "par_without_w" => ("a number of flips, or Impossible", ": 2"),
        "walkable_in_slice" => ("true or false", ": false"),
        "weather" => ("a seed and passes", ": (seed: 7, passes: 2)"),
        "shapes" => ("a list of shapes", ": [Air(Ball(centre: (9, 9, 9, 9), radius: 6))]"),
        "pearls" => ("a list of places, each of 4 whole numbers", ": [(5, 10, 3, 3)]"),
        "veil" => (
            "a list of ups and a form",
            "([\"+y\", \"-w\"], Ball(centre: (9, 9, 9, 9), radius: 2))",
        ),
        "gate" | "key" | "socket" => {
            ("a sign and a form", "(Sun, Ball(centre: (9, 9, 9, 9), radius: 2))")
        }
        "neveropens" => ("a sign: Sun, Moon or Star", "(Sun)"),
        "buoys" => ("a list of places, each of 3 numbers", ": [(-35, 4, 0), (-5, 18, 9)]"),
        "islands" => ("a list of islands", ": [(at: (10, -20, 0), radius: 9, height: 3)]"),
        "par_if" => ("a list of handicaps, each with its par", ": [(NoFallOver(8), 2)]"),
        "air" | "rock" | "crystal" => (
            "one form, such as a Box, Ball, Tube, Stairs or Arch",
            "(Ball(centre: (9, 9, 9, 9), radius: 6))",
        ),
        "box" | "noflipin" | "keepoutof" => ("two corners", corners),
        "shaft" => (
            "a place, an up, a length and a radius",
            "(from: (9, 2, 9, 9), up: \"+y\", length: 12, radius: 4)",
        ),
        "slab" => (
            "a place, an up, a thickness and a radius",
            "(top: (9, 5, 9, 9), up: \"+y\", thickness: 2, radius: 6)",
        ),
        "stairs" => (
            "two corners, an up and the way that they climb",
            "(from: (2, 1, 2, 2), to: (6, 5, 10, 9), up: \"+y\", toward: \"+z\")",
        ),
        "arch" => (
            "two corners, an up and the axis that it spans",
            "(from: (2, 1, 9, 2), to: (8, 9, 11, 9), up: \"+y\", across: X)",
        ),
        "repeat" => (
            "a count, a step and a form",
            "(times: 3, step: (0, 0, 6, 0), of: Ball(centre: (9, 9, 9, 9), radius: 2))",
        ),
        "mirror" => (
            "an axis, a place on it and a form",
            "(across: X, at: 12, of: Ball(centre: (9, 9, 9, 9), radius: 2))",
        ),
        "toward" => ("a direction in double quotes", ": \"+z\""),
        "across" => ("an axis: X, Y, Z or W", ": X"),
        "times" => ("a whole number, 1 or more", ": 3"),
        "step" => ("4 whole numbers", ": (0, 0, 6, 0)"),
        "of" => ("a form", ": Ball(centre: (9, 9, 9, 9), radius: 2)"),
        "noflipof" | "onlyflipsof" => ("a whole number of degrees", "(90)"),
        "ball" | "room" => ("a centre and a radius", "(centre: (9, 9, 9, 9), radius: 6)"),
        "tube" => ("two ends and a radius", "(from: (2, 2, 2, 2), to: (9, 9, 9, 9), radius: 2)"),
        "noflipto" => ("a direction in double quotes", "(\"-y\")"),
        "noflipalong" => ("an axis: X, Y, Z or W", "(W)"),
        "nofallover" => ("a whole number of voxels", "(8)"),
        _ => return None,
    };
    Some(format!("`{name}` needs {what}, like `{name}{example}`"))
}
