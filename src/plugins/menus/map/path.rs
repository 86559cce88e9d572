//! A chapter's levels as a path with branches, whatever its size on the screen.

use bevy_egui::egui::{Painter, Pos2, Shape, Stroke};
use rules::level::shipped::{Chapter, Shipped};

use crate::ui::theme;

#[derive(Clone, Copy)]
pub struct Stop {
    pub level: &'static Shipped,
    /// How far along the main path it is, or branches off.
    pub along: usize,
    /// 0 on the main path, 1 for the first branch from a place, and −1 for the second.
    pub lane: i32,
}

pub struct Path {
    pub stops: Vec<Stop>,
    pub length: usize,
    /// The least lane that is used, and how many are.
    pub first_lane: i32,
    pub lanes: usize,
}

impl Path {
    pub fn of(chapter: &'static Chapter) -> Self {
        let forks = chapter.levels.chunk_by(|_, next| next.side).enumerate();
        let stops = Vec::from_iter(forks.flat_map(|(along, levels)| {
            levels.iter().zip([0, 1, -1]).map(move |(level, lane)| Stop { level, along, lane })
        }));
        let lanes = || stops.iter().map(|stop| stop.lane);
        let (first_lane, last_lane) = (lanes().fold(0, i32::min), lanes().fold(0, i32::max));
        let length = lanes().filter(|&lane| lane == 0).count();
        Self { stops, length, first_lane, lanes: (last_lane - first_lane + 1) as usize }
    }

    /// Draws the way to each stop: solid on the main path, dashed on a branch, and gold from a level
    /// that is won.
    pub fn paint_ways(
        &self,
        painter: &Painter,
        width: f32,
        centre: impl Fn(Stop) -> Pos2,
        is_won: impl Fn(&'static Shipped) -> bool,
    ) {
        let mut from = self.stops[0];
        for &stop in &self.stops[1..] {
            let stroke =
                Stroke::new(width, if is_won(from.level) { theme::GOLD } else { theme::MUTED });
            let ends = [centre(from), centre(stop)];
            if stop.level.side {
                let thin = Stroke { width: width * 0.6, ..stroke };
                painter.extend(Shape::dashed_line(&ends, thin, width, width * 0.8));
            } else {
                painter.line_segment(ends, stroke);
                from = stop;
            }
        }
    }
}
