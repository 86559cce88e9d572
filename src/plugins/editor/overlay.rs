//! Paints the editor's marks and handles over the picture.

use bevy::math::Vec2;
use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, Mesh, Painter, Rect, Shape, Stroke, Ui, vec2,
};
use editing::{Editor, Grip, Handle, Mark, Paint, axis_colour};

use super::panels::{to_egui, to_game};
use crate::ui::theme;

/// Labels beyond this many would only hide the picture.
const MOST_LABELS: usize = 48;

fn colour(paint: Paint) -> Color32 {
    theme::opaque(paint.colour).gamma_multiply(paint.opacity)
}

/// `hover` is where the pointer rests on the picture.
pub fn paint(ui: &Ui, editor: &mut Editor, hover: Option<Vec2>, shows_proof: bool) {
    let (mut patches, mut shapes, mut labels) = (Mesh::default(), Vec::new(), Vec::new());
    for mark in editor.marks(hover, shows_proof) {
        match mark {
            Mark::Patch { corners, paint } => {
                let first = patches.vertices.len() as u32;
                corners
                    .into_iter()
                    .for_each(|at| patches.colored_vertex(to_egui(at), colour(paint)));
                patches.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
            }
            Mark::Line { ends, width, paint } => {
                shapes.push(Shape::line_segment(ends.map(to_egui), (width, colour(paint))))
            }
            Mark::Dot { at, paint } => {
                shapes.extend(
                    [(6.0, theme::INK), (4.5, colour(paint))]
                        .map(|(radius, fill)| Shape::circle_filled(to_egui(at), radius, fill)),
                );
            }
            Mark::Label { at, text, colour, part } => {
                labels.push((at, text, theme::opaque(colour), part))
            }
        }
    }
    let (painter, handles) = (ui.painter(), editor.handles());
    painter.add(patches);
    painter.extend(shapes);
    let mut taken = Vec::from_iter(
        handles.iter().map(|it| Rect::from_center_size(to_egui(it.at), vec2(26.0, 26.0))),
    );
    // No label may cover what another names.
    taken.extend(
        labels
            .iter()
            .map(|it| Rect::from_center_size(to_egui(it.0) + vec2(0.0, 4.0), vec2(14.0, 14.0))),
    );
    editor.labels.clear();
    for (at, text, colour, part) in labels.into_iter().take(MOST_LABELS) {
        let plate = label(painter, to_egui(at), text, colour, &taken);
        editor.labels.extend(part.map(|part| ([plate.min, plate.max].map(to_game), part)));
        taken.push(plate);
    }
    let hot = hover.and_then(|at| editor.grip_at(at));
    if hot.is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::Grab);
    }
    for handle in &handles {
        paint_handle(painter, editor, handle, hot == Some(handle.grip));
    }
}

/// It takes the nearest place to `at` that is clear of those that are `taken`, with a line back if it has moved.
fn label(painter: &Painter, at: egui::Pos2, text: String, colour: Color32, taken: &[Rect]) -> Rect {
    let words = painter.layout_no_wrap(text, theme::body(13.0), colour);
    let usual =
        Align2::CENTER_BOTTOM.anchor_size(at - vec2(0.0, 7.0), words.size() + vec2(10.0, 2.0));
    let step = usual.size() * vec2(0.5, 1.0) + vec2(16.0, 2.0);
    let rows = [0.0, -1.0, 2.0, -2.0, 3.0, -3.0];
    let mut places = rows
        .into_iter()
        .flat_map(|row| [0.0, -1.0, 1.0].map(|side| usual.translate(step * vec2(side, row))));
    let plate = places.find(|it| !taken.iter().any(|other| other.intersects(*it))).unwrap_or(usual);
    if plate != usual {
        painter.line_segment([at, plate.clamp(at)], Stroke::new(1.0, colour));
    }
    painter.add(theme::facet(plate, theme::PLATE, Stroke::NONE));
    painter.galley(plate.min + vec2(5.0, 1.0), words, colour);
    plate
}

/// An arrow moves, and a square resizes. Dashes run to the hidden axis's squares, off the slice.
fn paint_handle(painter: &Painter, editor: &Editor, handle: &Handle, is_hot: bool) {
    let (at, root, axis) = (to_egui(handle.at), to_egui(handle.root), handle.grip.axis());
    let (way, is_hidden) = ((at - root).normalized(), axis == editor.camera.hidden());
    let ink = match handle.grip {
        Grip::Stretch(side) if is_hidden => theme::side_colour(side.sign() as f32),
        _ => theme::opaque(axis_colour(axis)),
    };
    let (size, edge) =
        (editor.reach * if is_hot { 8.5 } else { 6.5 }, Stroke::new(1.5, theme::INK));
    let fill = if is_hot { Color32::WHITE } else { ink };
    let name = editor.space().name_of(axis);
    match handle.grip {
        Grip::Move(_) => {
            painter.line_segment([root, at], Stroke::new(2.0, ink.gamma_multiply(0.85)));
            let corners = [way * 1.6, way.rot90() * 1.1 - way, -way.rot90() * 1.1 - way];
            painter.add(Shape::convex_polygon(corners.map(|it| at + it * size).into(), fill, edge));
            let past = at + way * (size * 1.6 + 8.0 + 3.0 * name.len() as f32) + vec2(0.0, 16.0);
            label(painter, past, name.into(), ink, &[]);
        }
        Grip::Stretch(side) => {
            if is_hidden && let Some(picked) = editor.picked() {
                painter.extend(Shape::dashed_line(&[root, at], Stroke::new(2.0, ink), 5.0, 4.0));
                if is_hot {
                    let text =
                        format!("{name} = {}", (picked.extent.face(side) * 10.0).round() / 10.0);
                    label(painter, at + way * vec2(34.0, 20.0) + vec2(0.0, 16.0), text, ink, &[]);
                }
            }
            painter.add(theme::facet(
                Rect::from_center_size(at, egui::Vec2::splat(2.0 * size)),
                fill,
                edge,
            ));
        }
    }
}
