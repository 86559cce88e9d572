//! A cave's live proof, in the order in which a maker wants it.

use std::sync::Arc;

use glam::DVec4;
use rules::{
    cave::{self, Cave, CaveError, CaveFile, CaveState, Move, Sketch},
    level::Level,
};

use super::notes;
use crate::{Findings, Sketched, Verdict, findings::sentence, prover::Outbox};

pub async fn prove(mut file: CaveFile, outbox: Outbox) -> Findings {
    let (mut found, wanted) = (Findings::default(), std::mem::take(&mut file.par_if));
    let sketch = match Sketch::of(file).await {
        Ok(sketch) => Arc::new(sketch),
        Err(error) => return unfit(&error, found),
    };
    found.sketched = Some(Sketched::Cave(sketch.clone()));
    outbox.send(&found).await;
    let cave = match Cave::of_sketch(sketch).await {
        Ok(cave) => cave,
        Err(error) => return unfit(&error, found),
    };
    let par = cave.quick_par().await;
    found.verdict = par.map_or(Verdict::NoWin, |par| Verdict::Par(par.to_string()));
    outbox.send(&found).await;

    if par.is_some() {
        cave.charted().await;
        trace_route(&cave, &mut found);
        outbox.send(&found).await;
    }
    found.footholds = cave::footholds(&cave).await.into();
    if par.is_none() {
        // Every place is a trap, and what matters is where they are.
        found.footholds =
            found.footholds.iter().map(|&it| cave::Foothold { is_trap: false, ..it }).collect();
        outbox.send(&found).await;
        let (nearest, gap) = cave::nearest_states(&cave).await;
        found.captions.extend(nearest.first().map(|&state| (cave.place(state), "Nearest".into())));
        found.notes.push(format!("The player gets no nearer the crystal than {gap:.0} blocks."));
    }
    found.notes.extend(notes::idle_pieces(&cave));
    outbox.send(&found).await;

    let warnings = Vec::from_iter(cave::finding_warnings(&cave).await.iter().map(sentence));
    let Some(par) = par else {
        found.notes.extend(warnings);
        return found;
    };
    let proof = cave::proving(&cave).await;
    found.notes.extend(notes::needs(&cave, par, &proof).await.into_iter().chain(warnings));
    outbox.send(&found).await;

    let mut claimed = proof.fill_claims(cave.file().clone());
    for (handicap, _) in wanted {
        claimed
            .par_if
            .extend(cave::par_under(&cave, handicap).await.map(|par| (handicap, par.into())));
    }
    Findings { claimed: Some(Level::Cave(claimed)), ..found }
}

fn unfit(error: &CaveError, found: Findings) -> Findings {
    let cause = match error {
        CaveError::NoCrystal => "There is no crystal to reach yet.".into(),
        CaveError::StartInRock(_) => "The start is in rock.".into(),
        CaveError::StartInPiece(piece, _) => {
            format!("The start is in a {}.", piece.name().to_lowercase())
        }
        CaveError::PearlInRock { .. } => "A pearl is in rock.".into(),
        other => sentence(other),
    };
    Findings { verdict: Verdict::Unfit(cause), ..found }
}

fn trace_route(cave: &Cave, found: &mut Findings) {
    let (terrain, mut from) = (cave.terrain(), cave.start());
    let pearls = |state: CaveState| {
        Vec::from_iter(state.arrangement.pearls().map(|it| terrain.pearl_place(it)))
    };
    let (mut route, mut walls, mut openings) = (vec![cave.place(from)], Vec::new(), Vec::new());
    for (action, to) in cave.route(from) {
        if let Move::Flip(up) = action {
            walls.push(up.name.wall());
            found.captions.push((cave.place(from), format!("Flip {}", walls.len())));
        }
        route.extend(
            terrain.before_fall(from, action).into_iter().chain([to]).map(|it| cave.place(it)),
        );
        // Pearls are alike, so each is taken to have fallen from the one most nearly above it.
        let (before, up) = (pearls(from), to.stance.up.vector());
        for landing in pearls(to).into_iter().filter(|it| !before.contains(it)) {
            let aside = |top: &&DVec4| (**top - landing).reject_from(up).length_squared();
            let top = before.iter().min_by(|a, b| aside(a).total_cmp(&aside(b)));
            found.pearl_falls.extend(top.map(|top| [top.as_vec4(), landing.as_vec4()]));
        }
        for sign in to.arrangement.open.without(from.arrangement.open).iter() {
            let is_filled = to.arrangement.pearls().any(|it| terrain.sockets_at(it).contains(sign));
            openings.push(match is_filled {
                true => format!("Flip {} drops a pearl into the {sign:?} socket.", walls.len()),
                false => format!("The route takes the {sign:?} key."),
            });
        }
        from = to;
    }
    route.dedup();
    found.route = route;
    found.notes.push(notes::route(&walls));
    found.notes.extend(openings);
}
