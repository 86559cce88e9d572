//! The map's HUD: the body and its trail, markers, the slider of slices, and the buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Stroke, pos2, vec2};
use rules::{
    cave::Run,
    space::{Axis, Direction, Slice},
};
use scenery::{cave::AirBounds, glyph::Glyph};

use super::{
    actions::*, figures::Figures, glyphs, hud::label_with_key, map::CaveMap, piece_marks,
    world::felt_up,
};
use crate::{
    plugins::{
        hud::{Hud, buttons, rect},
        input::Controls,
    },
    resources::Action,
    ui::{Icon, theme},
};

const PLUS: Icon =
    Icon::Figure(&[], &[&[vec2(-0.7, 0.0), vec2(0.7, 0.0)], &[vec2(0.0, -0.7), vec2(0.0, 0.7)]]);
const MINUS: Icon = Icon::Figure(&[], &[&[vec2(-0.7, 0.0), vec2(0.7, 0.0)]]);
const ONE_SLICE: Icon =
    Icon::Figure(&[vec2(-0.95, 0.0), vec2(0.0, -0.5), vec2(0.95, 0.0), vec2(0.0, 0.5)], &[]);
const PERSON: Icon = Icon::Figure(
    &[vec2(0.0, -1.0), vec2(0.28, -0.72), vec2(0.0, -0.44), vec2(-0.28, -0.72)],
    &[
        &[vec2(0.0, -0.44), vec2(0.0, 0.3)],
        &[vec2(-0.6, -0.15), vec2(0.6, -0.15)],
        &[vec2(-0.45, 0.95), vec2(0.0, 0.3), vec2(0.45, 0.95)],
    ],
);

/// In the map these actions have other meanings, and so other faces. They are in rows.
pub const BUTTONS: [[(Action, (Icon, &str)); 3]; 2] = [
    [
        (STEP_ANA, (Icon::Ana, "slide")),
        (SQUARE_UP, (PERSON, "you")),
        (WALK_FORWARD, (PLUS, "zoom")),
    ],
    [
        (STEP_KATA, (Icon::Kata, "slide")),
        (FACE_CRYSTAL, (CRYSTAL, "crystal")),
        (WALK_BACK, (MINUS, "zoom")),
    ],
];
/// These are beside the slider.
pub const VIEW_BUTTONS: [(Action, (Icon, &str)); 2] =
    [(TWIST_RIGHT, (Icon::TwistRight, "axis")), (BACK_TO_SLICE, (ONE_SLICE, "alone"))];

pub fn paint_body(figures: &Figures, run: &Run, between_ticks: f32) {
    figures.trail(run.trail());
    let (eye, up) = (run.slice(between_ticks, 0.0).eye, felt_up(run, between_ticks));
    let centre = eye - up * rules::cave::EYE_HEIGHT as f32;
    if run.on_ground() {
        let [right, forward, _] = run.facing().axes().map(|axis| axis.as_vec4());
        figures.heading(centre - up * 1.9, forward, right);
    }
    figures.person(centre, up, theme::GOLD, 1.0);
}

/// While the map is shut, only the button that opens it is painted here.
pub fn paint_buttons(painter: &Painter, hud: &Hud, controls: &Controls, map: &CaveMap) {
    let faces = BUTTONS.as_flattened().iter().chain(&VIEW_BUTTONS).filter(|_| map.is_open);
    for (action, at) in hud.layout.buttons.iter().map(|&(action, at)| (action, rect(at))) {
        match faces.clone().find(|(own, _)| *own == action) {
            Some(&(_, face)) => {
                let is_on = controls.is_held(action) || (action == BACK_TO_SLICE && map.is_alone);
                buttons::paint_face(painter, at, face, is_on, 1.0);
            }
            None if action != MAP => continue,
            None if map.is_open => {
                buttons::paint_face(painter, at, (Icon::CROSS, "close"), false, 1.0)
            }
            None => buttons::paint(painter, at, action, false, 1.0),
        }
        label_with_key(painter, hud, action, at);
    }
}

/// The three axes that the map shows, as they lie on the screen, by the top of the slider. Kelvin's
/// axes have no names, so there it is the five walls.
pub fn paint_axes(
    painter: &Painter,
    hud: &Hud,
    map: &CaveMap,
    run: &Run,
    slice: &Slice,
) -> Option<egui::Rect> {
    // On an upright screen the cave is beside the slider, and there is room above it.
    let offset = if hud.layout.is_upright() { vec2(-12.0, -46.0) } else { vec2(46.0, 40.0) };
    let origin = rect(hud.layout.lever?).right_top() + offset;
    painter.circle_filled(origin, 40.0, theme::PLATE);
    let shown = Axis::ALL.into_iter().filter(|&axis| axis != map.shown.axes.ana.axis);
    let axes = shown.filter_map(|axis| map.name_of(run, Direction::along(axis)));
    let lattice = run.cave().lattice();
    for name in axes.chain(lattice.ups().filter(|up| up.opposite().is_none())) {
        let (glyph, is_axis) = (Glyph::of(lattice, name), name.opposite().is_some());
        let way = name.vector().as_vec4() * if is_axis { 1.0 } else { -1.0 };
        let (toward, colour) =
            (vec2(way.dot(slice.right), -way.dot(slice.up)), glyphs::colour(glyph));
        painter.line_segment([origin, origin + toward * 20.0], Stroke::new(2.0, colour));
        let at = origin + toward * 20.0 + toward.normalized() * 11.0;
        match is_axis {
            true => _ = painter.text(at, Align2::CENTER_CENTER, name, theme::body(14.0), colour),
            false => glyphs::paint(painter, at, 4.5, glyph),
        }
    }
    Some(egui::Rect::from_center_size(origin, vec2(76.0, 76.0)))
}

/// A notch for each slice, with ana upward, and marks for the slices of the body, the crystal
/// and the pearls and keys.
pub fn paint_slider(painter: &Painter, hud: &Hud, map: &CaveMap, bounds: AirBounds, run: &Run) {
    let Some((at, track)) = hud.layout.lever.map(rect).zip(hud.layout.lever_track().map(rect))
    else {
        return;
    };
    let ana = map.shown.axes.ana;
    let (least, most) = bounds.layers(ana.axis).into_inner();
    let ends =
        if ana.positive { track.bottom()..=track.top() } else { track.top()..=track.bottom() };
    let place = |layer: i32| {
        let layers = least as f32..=most.max(least + 1) as f32;
        pos2(at.center().x, egui::remap_clamp(layer as f32, layers, ends.clone()))
    };
    theme::plate(painter, at);
    let heading = at.center_top() + vec2(0.0, 14.0);
    if let Some(name) = map.name_of(run, ana) {
        let (glyph, at) = (Glyph::of(run.cave().lattice(), name), heading + vec2(6.0, 0.0));
        glyphs::paint(painter, heading - vec2(14.0, 0.0), 4.5, glyph);
        painter.text(at, Align2::CENTER_CENTER, name, theme::body(16.0), glyphs::colour(glyph));
    } else {
        painter.text(heading, Align2::CENTER_CENTER, "ana", theme::body(16.0), theme::ANA);
    }
    let knob = place(map.shown.layer);
    for (end, colour) in [(track.center_top(), theme::ANA), (track.center_bottom(), theme::KATA)] {
        painter.line_segment([knob, end], Stroke::new(3.0, colour));
    }
    let body = run.slice(1.0, 0.0);
    let keys = piece_marks::of_pieces(run, &body, |piece| piece.is_small);
    let mut layers = Vec::new();
    for piece in piece_marks::of_pearls(run, 1.0, &body).into_iter().chain(keys) {
        let layer = map.shown.layer_of(piece.at);
        let before = layers.iter().filter(|&&other| other == layer).count() as f32;
        let at = place(layer) + vec2(at.width() / 2.0, 8.0 * before);
        painter.circle(at, 3.5, piece.colour, Stroke::new(1.0, theme::INK));
        layers.push(layer);
    }
    for (icon, point, side) in
        [(PERSON, run.slice(1.0, 0.0).eye, -1.0), (CRYSTAL, run.cave().crystal_centre(), 1.0)]
    {
        icon.paint(
            painter,
            place(map.shown.layer_of(point)) + vec2(17.0 * side, 0.0),
            6.5,
            theme::GOLD,
        );
    }
    let knob = egui::Rect::from_center_size(knob, vec2(22.0, 18.0));
    painter.add(theme::facet(knob, theme::TEXT, Stroke::new(1.0, theme::INK)));
    painter.text(
        knob.center(),
        Align2::CENTER_CENTER,
        map.shown.layer.to_string(),
        theme::body(13.0),
        theme::INK,
    );
}
