//! The pieces that markers point to, and where a previewed flip would leave the pearls.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, vec2};
use rules::{
    cave::{CaveState, PearlState, Piece, Run, ShownPearl, UpSet, Voxel},
    space::Slice,
};

use super::{
    glyphs::{direction_colour, sign_colour, sign_icon},
    piece_words,
};
use crate::ui::{Icon, theme};

/// Markers for pieces other than pearls. More would hide the cave.
const MOST_MARKED: usize = 5;
/// Voxels off the slice at which a pearl's ball is too small to notice.
const PEARL_DEPTH: f32 = 1.0;
const VEIL: Icon = Icon::Figure(
    &[vec2(-0.8, -0.8), vec2(0.8, -0.8), vec2(0.8, 0.8), vec2(-0.8, 0.8)],
    &[&[vec2(0.0, -0.8), vec2(0.8, 0.0), vec2(0.0, 0.8), vec2(-0.8, 0.0), vec2(0.0, -0.8)]],
);

pub struct PieceMark {
    pub at: Vec4,
    pub name: String,
    pub icon: Icon,
    pub colour: Color32,
    /// Voxels ana of the slice, if it is far enough off not to be drawn.
    pub ana: Option<f32>,
    /// It is small, and so can be lost even when it is in the slice.
    pub is_small: bool,
    /// It is a pearl that is held, which would look like a fault if nothing said so.
    pub is_stuck: bool,
}

/// A pearl's way, in a previewed flip.
pub struct PearlFall {
    pub from: Vec4,
    pub to: ShownPearl,
}

pub fn pearl_colour(is: PearlState) -> Color32 {
    match is {
        PearlState::Caught(sign) => sign_colour(sign),
        _ => theme::opaque(scenery::colour::PEARL_WHITE),
    }
}

/// Of the pearls that are not already in a socket.
pub fn pearl_falls(run: &Run, landing: CaveState) -> Vec<PearlFall> {
    let terrain = run.cave().terrain();
    let pearls = run.state().arrangement.pearls().zip(landing.arrangement.pearls());
    let free = pearls.filter(|&(from, _)| terrain.sockets_at(from).is_empty());
    let fall = |(from, to): (IVec4, IVec4)| PearlFall {
        from: from.as_vec4(),
        to: ShownPearl { at: to.as_vec4(), is: PearlState::at_rest(terrain, landing, to) },
    };
    free.map(fall).collect()
}

fn of_pearl(pearl: ShownPearl, name: String, slice: &Slice) -> PieceMark {
    let ana = Some(slice.locate(pearl.at).w).filter(|ana| ana.abs() > PEARL_DEPTH);
    let (colour, is_stuck) = (pearl_colour(pearl.is), pearl.is == PearlState::Held);
    PieceMark { at: pearl.at, name, icon: Icon::Ball, colour, ana, is_small: true, is_stuck }
}

pub fn of_pearl_landings(run: &Run, landing: CaveState, slice: &Slice) -> Vec<PieceMark> {
    let mark = |PearlFall { from, to }| {
        let name = match to.is {
            PearlState::Caught(sign) => format!("the {sign} socket catches it"),
            PearlState::Held => "the pearl is held fast".into(),
            _ if from == to.at => "the pearl stays".into(),
            _ => "the pearl stops".into(),
        };
        of_pearl(to, name, slice)
    };
    pearl_falls(run, landing).into_iter().map(mark).collect()
}

/// The pearls that are still in play.
pub fn of_pearls(run: &Run, between_ticks: f32, slice: &Slice) -> Vec<PieceMark> {
    let pearls = run.shown_pieces(between_ticks).pearls.into_iter().flatten();
    let free = pearls.filter(|pearl| !matches!(pearl.is, PearlState::Caught(_)));
    free.map(|pearl| of_pearl(pearl, piece_words::pearl_name(pearl.is), slice)).collect()
}

/// The keys and sockets whose signs are shut, and then the shut gates and the veils. Of each, the
/// nearest come first, and only those that are `wanted`.
pub fn of_pieces(run: &Run, slice: &Slice, wanted: impl Fn(&PieceMark) -> bool) -> Vec<PieceMark> {
    let shown = run.shown_pieces(1.0);
    let is_small = |piece: &Piece| matches!(piece.kind, Voxel::Key(_) | Voxel::Socket(_));
    let in_play = |piece: &&Piece| piece.kind.sign().is_none_or(|sign| !shown.is_open(sign));
    let mut pieces = Vec::from_iter(run.cave().pieces().iter().filter(in_play));
    pieces.sort_by_cached_key(|piece| {
        let is_glass = piece.kind == Voxel::Veil(UpSet::ALL);
        (!is_small(piece), is_glass, piece.nearest_to(slice).distance_squared(slice.eye) as u32)
    });
    let mark = |piece: &Piece| {
        let (icon, colour) = match (piece.kind, piece.kind.sign()) {
            (_, Some(sign)) => (sign_icon(sign), sign_colour(sign)),
            (Voxel::Veil(ups), _) if ups != UpSet::ALL => {
                (VEIL, ups.directions().next().map_or(theme::MUTED, direction_colour))
            }
            _ => (VEIL, theme::SILVER),
        };
        let (at, name) = (piece.nearest_to(slice), piece_words::name(piece.kind));
        let ana = (piece.offset_from(slice) != 0.0).then(|| slice.locate(at).w);
        PieceMark { at, name, icon, colour, ana, is_small: is_small(piece), is_stuck: false }
    };
    // Each costs a ray, so a cave with hundreds of pieces has only its nearest tried.
    let marks = pieces.into_iter().take(8 * MOST_MARKED).map(mark);
    marks.filter(wanted).take(MOST_MARKED).collect()
}
