//! Which flip the player is looking at.

use rules::{
    cave::{Flip, Run, Up, Voxel},
    space::Slice,
};
use scenery::cave::{nearest_wall, sight};

/// Radians of pitch above which the player means the ceiling, and not a wall's overhang.
const CEILING_PITCH: f64 = 1.0;
/// The rays that find the wall in view: radians right and up from the line of sight.
const PROBES: [[f32; 2]; 5] = [[0.0, 0.0], [-0.06, 0.0], [0.06, 0.0], [0.0, -0.06], [0.0, 0.06]];
/// What is added to the cosine of a flip whose wall every probe meets. It is too little to outweigh
/// looking straight at another flip, since no two are less than 60° apart.
const POINTED_AT: f32 = 0.36;
/// What is added to the cosine of the last choice, so that small movements do not change it.
const CHOSEN_BEFORE: f32 = 0.09;

/// The flip onto the wall in view. `last` is the choice of a moment ago.
pub fn flip_in_view(run: &Run, last: Option<Up>) -> Up {
    let (Slice { eye, right, up, forward, .. }, cave) = (run.slice(1.0, 0.0), run.cave());
    let is_solid = |kind: Voxel| kind.is_solid(run.up(), run.state().arrangement.open);
    let wall = |ray| nearest_wall(cave.lattice(), sight(cave.cells(), eye, ray, is_solid).normal);
    let met = PROBES.map(|[x, y]| wall(forward + right * x + up * y));
    let count = |up: &Up| met.iter().filter(|&&wall| wall == Some(up.name)).count();
    let last = last.filter(|last| run.flips_from_here().any(|up| up == *last));
    if cave.lattice().is_cubic() {
        // The wall that most rays meet, or with none the wall most nearly ahead. The last choice stays
        // while any ray meets it, so that rough rock does not make it flicker.
        let walls = met
            .iter()
            .rev()
            .filter_map(|&wall| run.flips_from_here().find(|it| Some(it.name) == wall));
        let kept = last.filter(|last| count(last) > 0);
        return kept.or(walls.max_by_key(count)).unwrap_or(run.named(Flip::Ahead));
    }
    // Slanted walls hide one another, so the line of sight counts too: every flip can then be picked.
    // A tie goes to the flip that is called "ahead".
    let aim = forward - run.named(Flip::Ahead).vector().as_vec4() * 0.01;
    let score = |up: &Up| {
        let pointed_at = POINTED_AT * count(up) as f32 / PROBES.len() as f32;
        pointed_at + CHOSEN_BEFORE * f32::from(Some(*up) == last) - aim.dot(up.vector().as_vec4())
    };
    run.flips_from_here().max_by(|a, b| score(a).total_cmp(&score(b))).expect("every up has flips")
}

/// No one flip leads there. Kelvin's lattice has no ceiling.
pub fn is_ceiling_in_view(run: &Run) -> bool {
    let (Slice { eye, forward, .. }, cave) = (run.slice(1.0, 0.0), run.cave());
    let wall = || {
        nearest_wall(
            cave.lattice(),
            sight(cave.cells(), eye, forward, |it| it == Voxel::Rock).normal,
        )
    };
    run.facing().pitch() > CEILING_PITCH
        && run.up().name.opposite().is_some_and(|it| wall() == Some(it))
}
