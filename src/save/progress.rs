//! What the player has done.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use chrono::{DateTime, NaiveDate, Utc};
use rules::{lake::Medal, level::World};
use serde::{Deserialize, Serialize};

use crate::{lessons::Lesson, link::Link};

/// Levels outside the campaign are endless, and storage is not: beyond this many, the oldest keep
/// their scores and lose their replays.
const MOST_OTHER_REPLAYS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Score {
    Cave {
        flips: u32,
        ticks: u32,
        guided: bool,
    },
    /// There is no medal on another boat than the course's own.
    Course {
        ticks: u32,
        medal: Option<Medal>,
    },
}

impl Score {
    /// In a cave, a win without the guide comes first, then fewer flips, then time.
    pub fn beats(self, other: Self) -> bool {
        let rank = |score| match score {
            Self::Cave { flips, ticks, guided } => (guided, flips, ticks),
            Self::Course { ticks, .. } => (false, 0, ticks),
        };
        rank(self) < rank(other)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: Score,
    pub set: DateTime<Utc>,
    /// Of the level as it then was.
    pub fingerprint: u32,
    /// The text of a replay file.
    pub replay: Option<String>,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By [`Session::key`](crate::session::Session::key).
    bests: BTreeMap<String, Best>,
    /// The days on which that day's level was won.
    daily_caves: BTreeSet<NaiveDate>,
    daily_courses: BTreeSet<NaiveDate>,
    pub lessons: BTreeSet<Lesson>,
    /// "How to see w" has been offered.
    pub welcomed: bool,
    /// When Continue was last set, and the query of the link that it follows.
    pub resume: Option<(DateTime<Utc>, String)>,
}

impl Progress {
    pub fn best(&self, key: &str) -> Option<&Best> {
        self.bests.get(key)
    }

    pub fn score(&self, link: &Link) -> Option<Score> {
        self.best(&link.query()).map(|best| best.score)
    }

    /// Keeps the better run; or the later, if the level changed between them.
    pub fn record(&mut self, key: String, best: Best) {
        let replaces = |old: &Best| {
            if old.fingerprint == best.fingerprint {
                best.score.beats(old.score)
            } else {
                best.set > old.set
            }
        };
        if self.best(&key).is_none_or(replaces) {
            self.bests.insert(key, best);
        }
    }

    pub fn resume_at(&mut self, link: &Link) {
        self.resume = Some((Utc::now(), link.query()));
    }

    pub fn record_daily(&mut self, world: World, day: NaiveDate) {
        match world {
            World::Cave => self.daily_caves.insert(day),
            World::Course => self.daily_courses.insert(day),
        };
    }

    /// Days won in a row. A streak lives until today has gone by unwon.
    pub fn streak(&self, world: World, today: NaiveDate) -> usize {
        let won = if world == World::Cave { &self.daily_caves } else { &self.daily_courses };
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        days.skip(usize::from(!won.contains(&today))).take_while(|day| won.contains(day)).count()
    }

    /// Takes the better of everything, so that the order of merging does not matter.
    pub fn merge(&mut self, other: Self) {
        for (key, best) in other.bests {
            self.record(key, best);
        }
        self.daily_caves.extend(other.daily_caves);
        self.daily_courses.extend(other.daily_courses);
        self.lessons.extend(other.lessons);
        self.welcomed |= other.welcomed;
        self.resume = self.resume.take().max(other.resume);

        let outside_campaign = |key: &str| key.starts_with("made=") || key.starts_with("file=");
        let others = self.bests.iter_mut().filter(|(key, _)| outside_campaign(key));
        let mut others: Vec<_> = others.map(|(_, best)| best).collect();
        others.sort_by_key(|best| std::cmp::Reverse(best.set));
        for best in others.into_iter().skip(MOST_OTHER_REPLAYS) {
            best.replay = None;
        }
    }
}
