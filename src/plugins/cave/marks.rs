//! What the cave's markers point to, from the body and on the map.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use rules::{
    cave::{Run, Voxel},
    space::Slice,
};
use scenery::cave::sight;

use super::{
    aids,
    flipping::Previewed,
    guide::GuideHints,
    map::CaveMap,
    piece_marks::{self, PieceMark},
};
use crate::{
    plugins::{hud::markers::Marker, screen::Viewing},
    resources::Settings,
    ui::theme,
};

/// In voxels. A nearer landing is underfoot, and at a further one the ghost is too small to read.
const LANDING_UNDERFOOT: f32 = 4.0;
const LANDING_AFAR: f32 = 12.0;
const MOST_NAMED: usize = 2;

/// `ana` is its offset from the slice. Within `depth` of the slice, a thing can be seen.
fn marker(at: Vec4, text: String, colour: Color32, ana: f32, depth: f32) -> Marker {
    let ana = Some(ana).filter(|ana| ana.abs() > depth);
    Marker { at, text, ana, ana_is: None, unit: "", colour, icons: Vec::new(), leading: true }
}

/// A previewed flip's pearls; or else all the pieces that are `wanted`. Labels would bury the cave,
/// so only the first few that are outside the slice or stuck are named.
fn pieces(
    run: &Run,
    slice: &Slice,
    between_ticks: f32,
    previewed: Option<Previewed>,
    wanted: impl Fn(&PieceMark) -> bool,
) -> Vec<Marker> {
    let of_piece = |PieceMark { at, name, icons, colour, ana, is_small, .. }| {
        let leading = is_small || ana.is_some();
        Marker { ana, icons, leading, ..marker(at, name, colour, 0.0, 0.0) }
    };
    let landings = previewed.and_then(|previewed| previewed.flip.ok());
    let landings = landings.map(|flip| piece_marks::of_pearl_landings(run, flip.landing, slice));
    if let Some(landings) = landings.filter(|landings| !landings.is_empty()) {
        return landings.into_iter().map(of_piece).collect();
    }
    let mut marks = piece_marks::of_pearls(run, between_ticks, slice);
    marks.retain(&wanted);
    marks.extend(piece_marks::of_pieces(run, slice, wanted));
    let mut named = 0;
    for mark in marks.iter_mut().filter(|mark| !mark.is_stuck) {
        named += usize::from(mark.ana.is_some());
        if mark.ana.is_none() || named > MOST_NAMED {
            mark.name.clear();
        }
    }
    marks.into_iter().map(of_piece).collect()
}

/// A landing that wins is not marked, since that would cover the crystal.
fn landing(run: &Run, previewed: Option<Previewed>) -> Option<Vec4> {
    let landing = previewed?.flip.ok()?.landing;
    (!run.cave().terrain().wins(landing)).then(|| run.cave().place(landing))
}

/// How far the crystal reaches from its centre along `ana`.
fn crystal_depth(run: &Run, ana: Vec4) -> f32 {
    let (least, greatest) = (run.cave().crystal().from, run.cave().crystal().to);
    ((greatest - least).as_vec4() * ana).abs().max_element() / 2.0
}

pub fn in_cave(
    run: &Run,
    viewing: &Viewing,
    hints: &GuideHints,
    previewed: Option<Previewed>,
    settings: &Settings,
) -> Vec<Marker> {
    let (body, view) = (run.slice(viewing.between_ticks, 0.0), &viewing.viewpoint);
    let mark = |at: Vec4, name, colour, depth| {
        let text = format!("{name} {:.0}", at.distance(body.eye));
        marker(at, text, colour, body.locate(at).w, depth)
    };
    // What can be seen in the picture needs no marker.
    let is_out_of_sight = |at: Vec4| {
        let projected = view.lens.project(view.slice.locate(at));
        let on_screen = projected.is_some_and(|at| at.abs().max_element() < 1.0);
        let behind_rock = || {
            sight(run.cave().cells(), body.eye, at - body.eye, |kind| kind == Voxel::Rock).distance
                < 1.0
        };
        !on_screen || view.swing > 0.0 || behind_rock()
    };
    let hidden = |marker: &Marker| marker.ana.is_some() || is_out_of_sight(marker.at);
    let is_lost = |piece: &PieceMark| {
        let is_hidden = piece.ana.is_some() || (piece.is_small && is_out_of_sight(piece.at));
        settings.aids.has(aids::PIECE_MARKERS) && (is_hidden || piece.is_stuck)
    };
    let landing = landing(run, previewed)
        .map(|at| marker(at, "landing".into(), theme::TEXT, body.locate(at).w, 1.0))
        .filter(|it| match it.at.distance(body.eye) {
            ..LANDING_UNDERFOOT => it.ana.is_some(),
            LANDING_AFAR.. => true,
            _ => hidden(it),
        });
    let crystal =
        mark(run.cave().crystal_centre(), "crystal", theme::GOLD, crystal_depth(run, body.ana));
    let shown = [
        landing,
        hints.wisp.map(|at| mark(at, "wisp", theme::TEXT, 0.75)).filter(hidden),
        hints.room.map(|(at, _)| mark(at, "room to flip", theme::BLUE, 0.75)),
        Some(crystal).filter(|it| settings.aids.has(aids::CRYSTAL_MARKER) && hidden(it)),
    ];
    let pieces = pieces(run, &body, viewing.between_ticks, previewed, is_lost);
    shown.into_iter().flatten().chain(pieces).collect()
}

/// Offsets are in whole layers, as the slider counts them. Ana and kata are the flips' words, so
/// along any other axis the direction is named.
pub fn on_map(
    run: &Run,
    viewing: &Viewing,
    map: &CaveMap,
    previewed: Option<Previewed>,
) -> Vec<Marker> {
    let (ana, eye) = (map.shown.axes.ana, run.slice(1.0, 0.0).eye);
    let is_own = map.shown.frame.basis == run.up().basis && ana == run.facing().orientation().ana;
    let ana_is = map.name_of(run, ana).filter(|_| !is_own);
    let mark = |at: Vec4, name: &str, colour, depth| {
        let layers = (map.shown.layer_of(at) - map.shown.layer) * ana.sign();
        Marker { ana_is, ..marker(at, name.into(), colour, layers as f32, depth) }
    };
    let is_off_slice = |marker: &Marker| marker.ana.is_some();
    let crystal_depth = crystal_depth(run, map.shown.along(ana));
    let start = mark(run.cave().place(run.cave().start()), "start", theme::MUTED, 0.5);
    let shown = [
        landing(run, previewed)
            .map(|at| mark(at, "landing", theme::TEXT, 0.5))
            .filter(is_off_slice),
        Some(mark(eye, "you", theme::GOLD, 0.5)).filter(is_off_slice),
        Some(mark(run.cave().crystal_centre(), "crystal", theme::GOLD, crystal_depth)),
        Some(Marker { leading: false, ..start }).filter(|it| it.at.distance(eye) > 4.0),
    ];
    // The map's eye is in the middle of its layer, so a piece's offset is near enough whole.
    let wanted = |piece: &PieceMark| piece.is_small || piece.ana.is_some();
    let pieces = pieces(run, &viewing.viewpoint.slice, viewing.between_ticks, previewed, wanted);
    shown
        .into_iter()
        .flatten()
        .chain(pieces.into_iter().map(|piece| Marker { ana_is, ..piece }))
        .collect()
}
