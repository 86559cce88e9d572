//! What the HUD says of veils, gates, keys, sockets and pearls.

use rules::{
    cave::{CaveState, PearlState, Run, Sign, UpSet, Voxel},
    space::Direction,
};
use scenery::cave::cast_to;

/// Voxels from the eye within which the piece in the middle of the view is named.
const NAMED_WITHIN: f32 = 12.0;

pub fn name(kind: Voxel) -> String {
    match (kind, kind.sign()) {
        (Voxel::Veil(UpSet::ALL), _) => "glass".into(),
        (_, Some(sign)) => format!("{sign} {}", kind.name().to_lowercase()),
        (_, None) => kind.name().to_lowercase(),
    }
}

pub fn pearl_name(is: PearlState) -> String {
    match is {
        PearlState::Falling | PearlState::Resting => "pearl".into(),
        PearlState::Held => "pearl, held fast".into(),
        PearlState::Caught(sign) => format!("pearl, in the {sign} socket"),
    }
}

/// The rule of the piece that the player is looking at, if it is near. Glass is looked through.
pub fn rule_in_view(run: &Run) -> Option<String> {
    let (slice, grid, shown) = (run.slice(1.0, 0.0), run.cave().grid(), run.shown_pieces(1.0));
    let stops = |voxel: Voxel| match voxel {
        Voxel::Air | Voxel::Crystal | Voxel::Veil(UpSet::ALL) => false,
        Voxel::Gate(sign) | Voxel::Key(sign) => !shown.is_open(sign),
        Voxel::Rock | Voxel::Veil(_) | Voxel::Socket(_) => true,
    };
    let hit = Some(cast_to(grid, slice.eye, slice.forward, stops));
    match grid.get(hit.filter(|hit| hit.distance < NAMED_WITHIN)?.voxel) {
        Voxel::Veil(ups) => Some(veil_rule(ups, ups.contains(run.stance().up))),
        Voxel::Gate(sign) => Some(format!("A {sign} gate")),
        Voxel::Socket(sign) => Some(format!("A {sign} socket, for a pearl")),
        Voxel::Air | Voxel::Rock | Voxel::Crystal | Voxel::Key(_) => None,
    }
}

/// It lists whichever are fewer: the ups that close the veil, or those that open it.
fn veil_rule(ups: UpSet, is_solid: bool) -> String {
    let (solid, air): (Vec<_>, Vec<_>) =
        Direction::ALL.into_iter().partition(|&up| ups.directions().any(|listed| listed == up));
    let now = if is_solid { "Solid" } else { "Air" };
    let (then, ups) = if solid.len() <= air.len() { ("solid", solid) } else { ("air", air) };
    let ups = Vec::from_iter(ups.iter().map(Direction::to_string)).join(" or ");
    match now.eq_ignore_ascii_case(then) {
        _ if ups.is_empty() => "A veil that is never solid".into(),
        true => format!("{now} only while up is {ups}"),
        false => format!("{now} now, and {then} when up is {ups}"),
    }
}

/// What a flip that ends at `landing` would do to the pieces, in sentences that each end in ". ".
pub fn consequences(run: &Run, landing: CaveState) -> String {
    let (now, kinds) = (run.state(), run.cave().grid().kinds());
    let changes = |from: CaveState, to: CaveState| {
        kinds.iter().any(|kind| {
            matches!(kind, Voxel::Veil(ups)
                if !ups.contains(from.stance.up) && ups.contains(to.stance.up))
        })
    };
    let veils = match (changes(now, landing), changes(landing, now)) {
        (true, true) => "One veil closes and another parts. ",
        (true, false) => "A veil turns solid. ",
        (false, true) => "A veil parts. ",
        (false, false) => "",
    };
    let opened = landing.arrangement.open.without(now.arrangement.open);
    let gates = opened.iter().filter_map(|sign| opening(run, sign)).map(|it| format!("{it}. "));
    [veils.into()].into_iter().chain(gates).collect()
}

/// None if the sign has no gate.
pub fn opening(run: &Run, sign: Sign) -> Option<String> {
    match run.cave().pieces().iter().filter(|piece| piece.kind == Voxel::Gate(sign)).count() {
        0 => None,
        1 => Some(format!("The {sign} gate opens")),
        _ => Some(format!("The {sign} gates open")),
    }
}
