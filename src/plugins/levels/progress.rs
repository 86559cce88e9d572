//! What the player has done.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use chrono::{DateTime, NaiveDate, Utc};
use rules::level::{BoatKind, Made, World};
use serde::{Deserialize, Serialize};

use super::{
    best::Best,
    id::{LevelId, today},
    link::Link,
};
use crate::resources::ByWorld;

/// Levels outside the campaign are endless, and storage is not: beyond this many, the oldest keep
/// their scores and lose their replays.
const MOST_OTHER_REPLAYS: usize = 200;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By [`Session::key`](super::Session::key).
    bests: BTreeMap<String, Best>,
    /// The days on which that day's level was won, under the names that saves give them.
    daily_caves: BTreeSet<NaiveDate>,
    daily_courses: BTreeSet<NaiveDate>,
    /// The ids of the lessons that have been learned.
    pub lessons: BTreeSet<String>,
    /// "How to see w" has been offered.
    pub welcomed: bool,
    /// When a level that was not yet won was last opened, and the query of its link.
    resume: Option<(DateTime<Utc>, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_sent: Option<SentLevel>,
}

/// The level from a link or a file that was last opened. It can be offered without being built.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SentLevel {
    opened: DateTime<Utc>,
    pub name: String,
    key: String,
    pub query: String,
}

impl Progress {
    pub fn best(&self, key: &str) -> Option<&Best> {
        self.bests.get(key)
    }

    /// The best that a list shows, in the level's own boat. A run on an older form of the level is
    /// not one, nor is a run on today's seed from before its day.
    pub fn standing(&self, level: &LevelId) -> Option<&Best> {
        self.standing_on(level, || Some(level.shipped()?.fingerprint))
    }

    /// [`Self::standing`], for a caller that has built the level, and so need not have it built again.
    pub fn standing_on(
        &self,
        level: &LevelId,
        fingerprint: impl FnOnce() -> Option<u32>,
    ) -> Option<&Best> {
        self.best(&Link::to(level).query()).filter(|best| match level {
            LevelId::Shipped(_) => Some(best.fingerprint) == fingerprint(),
            _ => !level.is_todays() || self.won_as_daily(level),
        })
    }

    /// What Continue opens first: a level from a link or a file, if it was begun last and is not won.
    pub fn unfinished_sent(&self) -> Option<&SentLevel> {
        let is_latest = |sent: &SentLevel| self.resume.as_ref().is_none_or(|it| it.0 < sent.opened);
        self.last_sent.as_ref().filter(|sent| is_latest(sent) && self.best(&sent.key).is_none())
    }

    /// What Continue opens otherwise: the level last begun, or else the next that is not yet won.
    pub fn up_next(&self) -> Option<(LevelId, Option<BoatKind>)> {
        let link = Link::from_query(&self.resume.as_ref()?.1).ok()?;
        let last = link.level(None).ok()??;
        let dailies = World::ALL.map(|world| LevelId::Made(Made::daily(world, today())));
        // A daily does not lead on to the next seed, which is the next day's.
        let onward = |level: &LevelId| level.next().filter(|_| !self.won_as_daily(level));
        let next = std::iter::successors(Some(last.clone()), onward)
            .chain(LevelId::all_shipped())
            .chain(dailies)
            .find(|level| match link.boat {
                Some(_) if *level == last => self.best(&link.query()).is_none(),
                _ => self.standing(level).is_none(),
            })?;
        let boat = link.boat.filter(|_| next == last);
        Some((next, boat))
    }

    /// Says whether the run became the best.
    pub fn record(&mut self, key: String, best: Best) -> bool {
        let Some(old) = self.bests.get_mut(&key) else {
            self.bests.insert(key, best);
            return true;
        };
        let before = old.set;
        if old.fingerprint == best.fingerprint {
            old.absorb(best);
        } else {
            // The level has changed. A run on its present form comes first, and then the later run.
            let present = shipped_fingerprint(&key);
            let rank = |run: &Best| (Some(run.fingerprint) == present, run.set);
            if rank(&best) > rank(old) {
                *old = best;
            }
        }
        old.set != before
    }

    /// See [`Best::count_capsizes`].
    pub fn count_capsizes(&mut self, key: &str, level: &LevelId) -> bool {
        self.bests.get_mut(key).is_some_and(|best| best.count_capsizes(Some(level.clone())))
    }

    pub fn resume_at(&mut self, link: &Link) {
        self.resume = Some((Utc::now(), link.query()));
    }

    pub fn resume_sent(&mut self, name: &str, key: String, link: &Link) {
        let (opened, query) = (Utc::now(), link.query());
        self.last_sent = Some(SentLevel { opened, name: name.into(), key, query });
    }

    pub fn record_daily(&mut self, world: World, day: NaiveDate) {
        self.dailies_mut()[world as usize].insert(day);
    }

    fn dailies(&self, world: World) -> &BTreeSet<NaiveDate> {
        ByWorld([&self.daily_caves, &self.daily_courses])[world]
    }

    fn dailies_mut(&mut self) -> [&mut BTreeSet<NaiveDate>; World::ALL.len()] {
        [&mut self.daily_caves, &mut self.daily_courses]
    }

    fn won_as_daily(&self, level: &LevelId) -> bool {
        let world = level.world();
        self.dailies(world).iter().any(|&day| *level == LevelId::Made(Made::daily(world, day)))
    }

    /// Days won in a row. A streak lives until today has gone by unwon.
    pub fn streak(&self, world: World, today: NaiveDate) -> usize {
        let won = self.dailies(world);
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        days.skip(usize::from(!won.contains(&today))).take_while(|day| won.contains(day)).count()
    }

    /// Takes the better of everything, so that the order of merging does not matter. Says how many
    /// bests are new or better.
    pub fn merge(&mut self, other: Self) -> usize {
        for (days, world) in self.dailies_mut().into_iter().zip(World::ALL) {
            days.extend(other.dailies(world));
        }
        let mut gained = 0;
        for (key, best) in other.bests {
            gained += usize::from(self.record(key, best));
        }
        self.lessons.extend(other.lessons);
        self.welcomed |= other.welcomed;
        self.resume = self.resume.take().max(other.resume);
        self.last_sent = self.last_sent.take().max(other.last_sent);

        let outside_campaign = |key: &str| key.starts_with("made=") || key.starts_with("file=");
        let others = self.bests.iter_mut().filter(|(key, _)| outside_campaign(key));
        let mut others: Vec<_> = others.map(|(_, best)| best).collect();
        others.sort_by_key(|best| std::cmp::Reverse(best.set));
        for best in others.into_iter().skip(MOST_OTHER_REPLAYS) {
            best.replay = None;
        }
        gained
    }
}

fn shipped_fingerprint(key: &str) -> Option<u32> {
    Some(Link::from_query(key).ok()?.level(None).ok()??.shipped()?.fingerprint)
}
