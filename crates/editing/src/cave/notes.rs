//! What a cave's proof tells its maker, in words.

use rules::{
    cave::{self, Cave, Handicap, Proof, Sign, UpName, Voxel},
    level::format_flips,
};

/// The first eight walls, as the player sees them at the start.
const WALLS: [&str; 8] = [
    "right wall",
    "left wall",
    "ceiling",
    "floor",
    "far wall",
    "back wall",
    "ana wall",
    "kata wall",
];

/// `walls` are those that the route's flips make the floor.
pub fn route(walls: &[UpName]) -> String {
    let name =
        |wall: &UpName| WALLS.get(wall.index()).map_or(format!("{wall} wall"), |it| it.to_string());
    match walls {
        [] => "It is won by walking. Put the crystal out of reach, so that a wall must be flipped into the floor.".into(),
        _ => format!("Flip onto the {}.", Vec::from_iter(walls.iter().map(name)).join(", then the ")),
    }
}

/// Gates that never open, and pieces that open nothing.
pub fn idle_pieces(cave: &Cave) -> Vec<String> {
    let has = |kind| cave.cells().kinds().contains(&kind);
    let has_pearl = !cave.file().pearls.is_empty();
    let of_sign = |sign| {
        let cause = match (has(Voxel::Gate(sign)), has(Voxel::Key(sign)), has(Voxel::Socket(sign)))
        {
            (false, false, false) => return None,
            (false, ..) => return Some(format!("There is no {sign:?} gate to open.")),
            _ if cave.can_open(sign) => return None,
            (_, false, false) => "it has no key or socket",
            (_, true, _) => "its key is out of reach",
            _ if has_pearl => "no pearl can fall into its socket",
            _ => "its socket has no pearl",
        };
        Some(format!("The {sign:?} gate never opens: {cause}."))
    };
    let is_spare = has_pearl && !Sign::ALL.into_iter().any(|sign| has(Voxel::Socket(sign)));
    Sign::ALL
        .into_iter()
        .filter_map(of_sign)
        .chain(is_spare.then(|| "There is no socket for a pearl.".into()))
        .collect()
}

/// What a win needs, so that a maker sees whether the idea can be skipped.
pub async fn needs(cave: &Cave, par: u32, proof: &Proof) -> Vec<String> {
    let without = |what: &str, other: Option<u32>| match other {
        None => format!("It needs {what}."),
        Some(other) if other > par => format!("Without {what}, it takes {}.", format_flips(other)),
        Some(_) => format!("Par does not need {what}."),
    };
    let mut notes = Vec::new();
    if par > 0 && cave.lattice().is_cubic() {
        notes.push(without("a flip into w", proof.par_without_w));
    }
    let has_gate =
        |&sign: &Sign| cave.cells().kinds().contains(&Voxel::Gate(sign)) && cave.can_open(sign);
    for sign in Sign::ALL.into_iter().filter(has_gate) {
        if let Ok(other) = cave::par_under(cave, Handicap::NeverOpens(sign)).await {
            notes.push(without(&format!("the {sign:?} gate opened"), other));
        }
    }
    if proof.traps > 0 {
        let share = (100.0 * f64::from(proof.traps) / f64::from(proof.states)).ceil();
        notes.push(format!("A player can be trapped: {share}% of positions have no win."));
    }
    notes
}
