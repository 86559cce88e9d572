//! What the HUD says of veils, gates, keys, sockets and pearls.

use rules::cave::{
    CaveState, Flip, Lattice, Refusal, RelativeSide, Run, Sign, Up, UpName, UpSet, Voxel,
};
use scenery::cave::sight;

/// Voxels from the eye within which the piece in the middle of the view is named.
const NAMED_WITHIN: f32 = 24.0;
/// A longer list of ups would not fit an upright screen.
const MOST_LISTED: usize = 4;

pub fn name(kind: Voxel, lattice: Lattice) -> String {
    let name = if kind.is_glass(lattice) { "glass" } else { kind.name() }.to_lowercase();
    kind.sign().map_or(name.clone(), |sign| format!("{sign} {name}"))
}

/// The rule of the piece that the player is looking at, if it is near. Glass is looked through.
pub fn rule_in_view(run: &Run) -> Option<String> {
    let (slice, cave, shown) = (run.slice(1.0, 0.0), run.cave(), run.shown_pieces(1.0));
    let stops = |voxel: Voxel| match voxel {
        Voxel::Air | Voxel::Crystal => false,
        Voxel::Veil(_) => !voxel.is_glass(cave.lattice()),
        Voxel::Gate(sign) | Voxel::Key(sign) => !shown.is_open(sign),
        Voxel::Rock | Voxel::Socket(_) => true,
    };
    let hit = Some(sight(cave.cells(), slice.eye, slice.forward, stops));
    match hit.filter(|hit| hit.distance < NAMED_WITHIN)?.kind {
        Voxel::Veil(ups) => Some(veil_rule(ups, run.up())),
        Voxel::Gate(sign) => Some(format!("A {sign} gate")),
        Voxel::Socket(sign) if opening(run, sign).is_none() => {
            Some("This socket keeps a pearl, and opens nothing".into())
        }
        Voxel::Socket(sign) => Some(format!("A {sign} socket, for a pearl")),
        Voxel::Air | Voxel::Rock | Voxel::Crystal | Voxel::Key(_) => None,
    }
}

/// It lists whichever are fewer: the ups that close the veil, or those that open it.
fn veil_rule(ups: UpSet, up: Up) -> String {
    let (solid, air): (Vec<_>, Vec<_>) = up.lattice.ups().partition(|&up| ups.contains(up));
    let now = if ups.contains(up.name) { "Solid" } else { "Air" };
    let (then, ups) = if solid.len() <= air.len() { ("solid", solid) } else { ("air", air) };
    let (by, ups) = match family_of(&ups, up.lattice) {
        Some(family) => ("your floor", family.into()),
        None if ups.len() > MOST_LISTED => {
            ("up", format!("one of the {} that it bears", ups.len()))
        }
        None => {
            let by = if up.lattice == Lattice::Kelvin { "your floor" } else { "up" };
            (by, Vec::from_iter(ups.iter().map(UpName::to_string)).join(" or "))
        }
    };
    match now.eq_ignore_ascii_case(then) {
        _ if ups.is_empty() => "A veil that is never solid".into(),
        true => format!("{now} only while {by} is {ups}"),
        false => format!("{now} now, and {then} when {by} is {ups}"),
    }
}

/// The colour of the 24-cell lattice's frame whose ups these are, if they are all of its ups.
fn family_of(ups: &[UpName], lattice: Lattice) -> Option<&'static str> {
    let frame = lattice.frame_of(*ups.first()?);
    let is_whole =
        lattice.ups().filter(|&up| lattice.frame_of(up) == frame).eq(ups.iter().copied());
    (lattice == Lattice::TwentyFour && is_whole).then(|| ["gold", "blue", "violet"][frame])
}

/// What a flip that ends at `landing` would do to the pieces, in sentences that each end in ". ".
pub fn consequences(run: &Run, landing: CaveState) -> String {
    let (now, cave) = (run.state(), run.cave());
    let (from, to) = (now.stance.up, landing.stance.up);
    let veils = match (cave.closes_a_veil(from, to), cave.closes_a_veil(to, from)) {
        (true, true) => "One veil closes and another parts. ",
        (true, false) => "A veil turns solid. ",
        (false, true) => "A veil parts. ",
        (false, false) => "",
    };
    let opened = landing.arrangement.open.without(now.arrangement.open);
    let gates = opened.iter().filter_map(|sign| opening(run, sign)).map(|it| format!("{it}. "));
    let terrain = run.cave().terrain();
    let pearls = now.arrangement.pearls().zip(landing.arrangement.pearls());
    let lost = pearls.filter(|(from, to)| from != to).filter_map(|(_, to)| {
        let sockets = terrain.sockets_at(to);
        let sign = sockets
            .iter()
            .next()
            .filter(|_| sockets.iter().all(|it| opening(run, it).is_none()))?;
        Some(format!("A pearl is lost in the {sign} socket. "))
    });
    [veils.into()].into_iter().chain(gates).chain(lost).collect()
}

/// None if the sign has no gate.
pub fn opening(run: &Run, sign: Sign) -> Option<String> {
    match run.cave().pieces().iter().filter(|piece| piece.kind == Voxel::Gate(sign)).count() {
        0 => None,
        1 => Some(format!("The {sign} gate opens")),
        _ => Some(format!("The {sign} gates open")),
    }
}

/// Says where the veil is that refuses a flip to `up`, since it may be underfoot or out of sight.
pub fn veil_refusal(run: &Run, up: Up) -> String {
    let side = run.tight_sides(Some(up)).first().map(|&side| match side {
        RelativeSide::Wall(Flip::Left | Flip::Right) => format!("it is to your {}", side.name()),
        _ => format!("it is {}", side.name()),
    });
    format!("{}: {}. Step clear of it", Refusal::Veil(up), side.unwrap_or("you are in it".into()))
}
