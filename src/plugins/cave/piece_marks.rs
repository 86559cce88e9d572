//! The pieces that markers point to, and where a previewed flip would leave the pearls.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{Color32, vec2};
use rules::{
    cave::{CaveState, Pearl, PearlState, Piece, Run, ShownPearl, Signs, Voxel},
    space::Slice,
};
use scenery::glyph::Glyph;

use super::{
    glyphs::{self, sign_colour, sign_icon},
    piece_words,
};
use crate::ui::{Icon, theme};

/// Markers for pieces other than pearls. More would hide the cave.
const MOST_MARKED: usize = 4;
/// Voxels off the slice at which a pearl's ball is too small to notice.
const PEARL_DEPTH: f32 = 1.0;
const SQUARE: Icon =
    Icon::Figure(&[vec2(-0.8, -0.8), vec2(0.8, -0.8), vec2(0.8, 0.8), vec2(-0.8, 0.8)], &[]);
const WEAVE: Icon =
    Icon::Figure(&[vec2(0.0, -0.8), vec2(0.8, 0.0), vec2(0.0, 0.8), vec2(-0.8, 0.0)], &[]);
const CUP: Icon = Icon::Figure(
    &[],
    &[&[vec2(-0.9, -0.1), vec2(-0.75, 0.55), vec2(0.0, 0.9), vec2(0.75, 0.55), vec2(0.9, -0.1)]],
);

pub struct PieceMark {
    pub at: Vec4,
    pub name: String,
    /// Each with its share of the full size.
    pub icons: Vec<(Icon, f32)>,
    pub colour: Color32,
    /// Voxels ana of the slice, if it is far enough off not to be drawn.
    pub ana: Option<f32>,
    /// It is a pearl or a key, which can be lost even when it is in the slice.
    pub is_small: bool,
    /// It is a pearl that is held, which would look like a fault if nothing said so.
    pub is_stuck: bool,
}

/// A pearl's way, in a previewed flip.
pub struct PearlFall {
    pub from: Vec4,
    pub to: ShownPearl,
    /// Those of the sockets that it ends in.
    pub signs: Signs,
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
    let fall = |(from, to): (Pearl, Pearl)| PearlFall {
        from: terrain.pearl_place(from).as_vec4(),
        signs: terrain.sockets_at(to),
        to: ShownPearl {
            at: terrain.pearl_place(to).as_vec4(),
            is: PearlState::at_rest(terrain, landing, to),
        },
    };
    free.map(fall).collect()
}

fn of_pearl(pearl: ShownPearl, name: String, slice: &Slice) -> PieceMark {
    let ana = Some(slice.locate(pearl.at).w).filter(|ana| ana.abs() > PEARL_DEPTH);
    let (colour, is_stuck) = (pearl_colour(pearl.is), pearl.is == PearlState::Held);
    PieceMark {
        at: pearl.at,
        name,
        icons: vec![(Icon::Ball, 0.8)],
        colour,
        ana,
        is_small: true,
        is_stuck,
    }
}

pub fn of_pearl_landings(run: &Run, landing: CaveState, slice: &Slice) -> Vec<PieceMark> {
    let mark = |PearlFall { from, to, signs }| {
        let name = match to.is {
            PearlState::Caught(sign) if piece_words::opening(run, sign).is_none() => {
                "caught, and opens nothing".into()
            }
            PearlState::Caught(sign) => {
                let others = signs.iter().filter(|&it| it != sign).map(|it| format!(" and {it}"));
                match String::from_iter(others) {
                    others if others.is_empty() => format!("the {sign} socket catches it"),
                    others => format!("the {sign}{others} sockets catch it"),
                }
            }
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
    let name = |is| if is == PearlState::Held { "pearl, held fast" } else { "pearl" };
    free.map(|pearl| of_pearl(pearl, name(pearl.is).into(), slice)).collect()
}

/// The nearest piece of each kind that is `wanted`, of those still in play: keys, sockets, gates
/// and then veils. Glass only holds other things, and is left out.
pub fn of_pieces(run: &Run, slice: &Slice, wanted: impl Fn(&PieceMark) -> bool) -> Vec<PieceMark> {
    let (shown, lattice) = (run.shown_pieces(1.0), run.cave().lattice());
    let mark = |piece: &Piece| {
        let of_sign = |rank, sign, frame: Option<Icon>| {
            let size = if frame.is_some() { 0.55 } else { 0.85 };
            let icons =
                frame.map(|frame| (frame, 1.0)).into_iter().chain([(sign_icon(sign), size)]);
            (!shown.is_open(sign)).then(|| (rank, icons.collect(), sign_colour(sign)))
        };
        let (rank, icons, colour) = match piece.kind {
            Voxel::Key(sign) => of_sign(0, sign, None)?,
            Voxel::Socket(sign) => of_sign(1, sign, Some(CUP))?,
            Voxel::Gate(sign) => of_sign(2, sign, Some(SQUARE))?,
            Voxel::Veil(ups) if !piece.kind.is_glass(lattice) => (
                3,
                vec![(SQUARE, 0.9), (WEAVE, 0.9)],
                glyphs::colour(Glyph::of(lattice, ups.iter().next()?)),
            ),
            Voxel::Veil(_) | Voxel::Air | Voxel::Rock | Voxel::Crystal => return None,
        };
        let (at, name) = (piece.nearest_to(slice), piece_words::name(piece.kind, lattice));
        let ana = (piece.offset_from(slice) != 0.0).then(|| slice.locate(at).w);
        Some((
            rank,
            PieceMark { at, name, icons, colour, ana, is_small: rank == 0, is_stuck: false },
        ))
    };
    // A piece that is in the slice does not stand for another of its kind that is not. A veil does,
    // since veils are often in many parts and are never errands.
    let mut nearest = HashMap::<_, (f32, &Piece)>::new();
    for piece in run.cave().pieces() {
        let distance = piece.nearest_to(slice).distance(slice.eye);
        let key = (piece.kind, piece.offset_from(slice) == 0.0);
        let best = nearest.entry(key).or_insert((distance, piece));
        *best = if distance < best.0 { (distance, piece) } else { *best };
    }
    let in_slice = Vec::from_iter(nearest.keys().filter(|key| key.1).map(|key| key.0));
    nearest.retain(|&(kind, is_in_slice), _| {
        is_in_slice || !(matches!(kind, Voxel::Veil(_)) && in_slice.contains(&kind))
    });
    let mut marks =
        Vec::from_iter(nearest.into_values().filter_map(|(far, it)| Some((far, mark(it)?))));
    marks.sort_by(|(a, (a_rank, _)), (b, (b_rank, _))| a_rank.cmp(b_rank).then(a.total_cmp(b)));
    marks.into_iter().map(|(_, (_, mark))| mark).filter(wanted).take(MOST_MARKED).collect()
}
