//! What the live proof has found so far.

use std::sync::Arc;

use glam::Vec4;
use rules::{
    cave::{Foothold, Sketch},
    lake::Course,
    level::Level,
};

/// A level that can be drawn and pointed at, though perhaps not played.
#[derive(Clone)]
pub enum Sketched {
    Cave(Arc<Sketch>),
    Course(Arc<Course>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Verdict {
    #[default]
    Pending,
    /// Why it cannot be played.
    Unfit(String),
    NoWin,
    /// In flips or in seconds, as it is to be shown.
    Par(String),
}

#[derive(Clone, Default)]
pub struct Findings {
    pub verdict: Verdict,
    /// What else a maker should know, a sentence each.
    pub notes: Vec<String>,
    pub sketched: Option<Sketched>,
    /// The shortest solution, or the oracle's line.
    pub route: Vec<Vec4>,
    /// Each fall of a pearl along the way.
    pub pearl_falls: Vec<[Vec4; 2]>,
    /// Words for points of the route.
    pub captions: Vec<(Vec4, String)>,
    pub footholds: Arc<[Foothold]>,
    /// The level without its words, and with every claim that has been proved.
    pub(crate) claimed: Option<Level>,
    pub is_complete: bool,
}

/// An error or a warning, with a capital and a full stop.
pub(crate) fn sentence(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
