//! Markers for things that may lie off the slice or off the screen.

use bevy::math::Vec4;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, emath::Rot2, vec2};
use rules::cave::UpName;
use scenery::Viewpoint;

use super::{
    layout::HudLayout,
    painting::{on_screen, rect},
};
use crate::ui::{Icon, theme};

/// Points from a marker's middle to its edge.
const RADIUS: f32 = 11.0;
/// Points from its middle to the edge of the disc behind it.
const REACH: f32 = RADIUS + 5.0;
const LINE: f32 = 17.0;

pub struct Marker {
    pub at: Vec4,
    /// The first line of its label, which may be empty.
    pub text: String,
    /// How far it lies ana of the slice, where that is far enough to hide it.
    pub ana: Option<f32>,
    /// The direction, which must have an opposite, that names that offset, in place of the words ana and kata.
    pub ana_is: Option<UpName>,
    pub unit: &'static str,
    pub colour: Color32,
    /// Drawn in place of a diamond, each with its share of the full size.
    pub icons: Vec<(Icon, f32)>,
    /// The one to make for: it has an arrow at the edge when it is off the screen.
    pub leading: bool,
}

/// The first of the places round `anchor` where a label of `size` is on the screen and clear of
/// all that is `taken`.
fn place_label(anchor: Pos2, size: Vec2, screen: Rect, taken: &[Rect]) -> Option<Rect> {
    let ways = [(0, -1), (1, 0), (-1, 0), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)];
    let places = [0.0, 24.0, 56.0, 90.0].into_iter().flat_map(|further| {
        ways.map(|(x, y)| {
            let reach = size / 2.0 + Vec2::splat(REACH + 1.0 + further);
            Rect::from_center_size(anchor + vec2(x as f32, y as f32) * reach, size)
        })
    });
    places.into_iter().find(|&place| {
        screen.contains_rect(place) && taken.iter().all(|other| !other.intersects(place))
    })
}

pub fn project(screen: Rect, view: &Viewpoint, located: Vec4) -> Option<Pos2> {
    view.lens.project(located).map(|at| screen.center() + on_screen(at) * screen.size() / 2.0)
}

/// Roughly where on the screen a thing lies that stands `at` a point and has this `reach`.
pub fn outline(
    layout: &HudLayout,
    view: &Viewpoint,
    at: Vec4,
    reach: bevy::math::Vec2,
) -> Option<Rect> {
    let corner = |x, y| {
        project(rect(layout.screen), view, view.slice.locate(at) + Vec4::new(x, y, 0.0, 0.0))
    };
    Some(Rect::from_two_pos(corner(-reach.x, -reach.y / 3.0)?, corner(reach.x, reach.y)?))
}

/// Earlier markers have the first choice of room. `taken` is what else is on the screen. Labels
/// also keep off the `subject` of the picture, where they can. The head is raised by `pitch`
/// radians.
pub fn paint(
    painter: &Painter,
    layout: &HudLayout,
    view: &Viewpoint,
    pitch: f32,
    markers: &[Marker],
    taken: &[Rect],
    subject: Option<Rect>,
) {
    let screen = rect(layout.screen);
    let mut taken: Vec<_> = layout.parts().map(rect).chain(taken.iter().copied()).collect();
    for marker in markers {
        let located = view.slice.locate(marker.at);
        let projected = project(screen, view, located);
        let clear = |at: &Pos2| {
            screen.shrink(2.0 * RADIUS).contains(*at)
                && taken.iter().all(|other| !other.expand(REACH).contains(*at))
        };
        let anchor = match projected.filter(clear) {
            Some(at) => {
                emblem(painter, at, marker);
                at
            }
            None if marker.leading => {
                let (icon, way, most) =
                    pointer(located, pitch, projected.map(|at| at - screen.center()));
                let steps = (0..)
                    .map(|step| 4.0 * step as f32)
                    .take_while(|&far| far < most.min(screen.size().length()));
                let Some(at) = steps.map(|far| screen.center() + way * far).filter(clear).last()
                else {
                    continue;
                };
                if marker.icons.is_empty() {
                    painter.circle_filled(at, REACH, theme::PLATE);
                    icon.paint(painter, at, RADIUS, marker.colour);
                } else {
                    let (tip, side) = (at + way * (REACH + 5.0), way.rot90() * 6.0);
                    let corners = vec![tip, tip - way * 8.0 + side, tip - way * 8.0 - side];
                    painter.add(Shape::convex_polygon(corners, marker.colour, Stroke::NONE));
                    emblem(painter, at, marker);
                }
                at
            }
            None => continue,
        };
        taken.push(Rect::from_center_size(anchor, Vec2::splat(2.0 * REACH)));
        let tactful: Vec<_> = taken.iter().copied().chain(subject).collect();
        let label = |taken| label(painter, anchor, marker, screen, taken);
        taken.extend(label(&tactful).or_else(|| marker.leading.then(|| label(&taken))?));
    }
}

/// What points to a thing that is not on the screen: its icon, the way from the screen's middle
/// that it goes, and how many points at most.
fn pointer(located: Vec4, pitch: f32, from_middle: Option<Vec2>) -> (Icon, Vec2, f32) {
    // No turn within the slice would find it.
    if located.w.abs() > 2.0 * located.truncate().length() {
        return (Icon::side(located.w), vec2(0.0, -located.w.signum()), 64.0);
    }
    // For what is behind, it points the short way round: as far to the side, and up or down, as
    // the head must turn. The head cannot pitch over the top, or under the feet.
    let Vec2 { x: ahead, y: up } = Rot2::from_angle(pitch) * vec2(located.z, located.y);
    let elevation = up.atan2(located.x.hypot(ahead));
    let turn = vec2(located.x.atan2(ahead) * elevation.cos(), pitch - elevation);
    let toward = from_middle.filter(|_| ahead > 0.0).unwrap_or(turn * 1e6);
    (Icon::Arrow(toward.normalized()), toward.normalized(), toward.length())
}

fn emblem(painter: &Painter, at: Pos2, marker: &Marker) {
    if !marker.icons.is_empty() {
        painter.circle_filled(at, RADIUS + 2.0, theme::PLATE);
        let paint =
            |&(icon, size): &(Icon, f32)| icon.paint(painter, at, RADIUS * size, marker.colour);
        return marker.icons.iter().for_each(paint);
    }
    let radius = if marker.leading { RADIUS } else { RADIUS * 0.6 };
    let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| at + way * radius);
    for stroke in [Stroke::new(4.5, theme::PLATE), Stroke::new(2.0, marker.colour)] {
        painter.add(Shape::closed_line(corners.into(), stroke));
    }
}

fn label(
    painter: &Painter,
    anchor: Pos2,
    marker: &Marker,
    screen: Rect,
    taken: &[Rect],
) -> Option<Rect> {
    let has_text = !marker.text.is_empty();
    let lines = u8::from(has_text) + u8::from(marker.ana.is_some());
    if lines == 0 {
        return None;
    }
    let font = theme::body(if marker.leading && has_text { 15.0 } else { 13.0 });
    let first = painter.layout_no_wrap(marker.text.clone(), font.clone(), marker.colour);
    let second = marker.ana.map(|ana| {
        let way = match marker.ana_is {
            Some(way) => format!("toward {}", if ana > 0.0 { way } else { way.wall() }),
            None => String::from(if ana > 0.0 { "ana" } else { "kata" }),
        };
        let text = format!("{:.0}{} {way}", ana.abs().max(1.0), marker.unit);
        (Icon::side(ana), painter.layout_no_wrap(text, font, theme::side_colour(ana)))
    });
    let width = second.as_ref().map_or(0.0, |(_, line)| line.size().x + 14.0).max(first.size().x);
    // The width goes up in steps, so that a label does not twitch as its digits change.
    let size = vec2((width / 12.0).ceil() * 12.0 + 12.0, LINE * f32::from(lines) + 6.0);
    let plate = place_label(anchor, size, screen, taken)?;
    theme::plate(painter, plate);
    let middle = plate.center_top() + vec2(0.0, 3.0 + LINE / 2.0);
    painter.galley(middle - first.size() / 2.0, first, marker.colour);
    if let Some((icon, line)) = second {
        let middle = middle + vec2(7.0, LINE * f32::from(has_text));
        icon.paint(painter, middle - vec2(line.size().x / 2.0 + 9.0, 0.0), 5.5, icon.colour());
        painter.galley(middle - line.size() / 2.0, line, theme::TEXT);
    }
    Some(plate)
}
