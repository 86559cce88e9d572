//! How much of some levels the player has won.

use std::fmt;

use rules::level::{Score, shipped::Shipped};

use crate::plugins::{
    levels::{LevelId, Progress},
    menus::{Badge, Wording},
};

/// The player's bests, as one world's menus show them.
#[derive(Clone, Copy)]
pub struct Standings<'a> {
    pub progress: &'a Progress,
    pub wording: &'a Wording,
}

impl Standings<'_> {
    pub fn best(self, level: &'static Shipped) -> Option<Score> {
        let best = self.progress.standing(&LevelId::Shipped(level))?;
        Some(best.score.with_medal(best.medal()))
    }

    pub fn badge(self, level: &'static Shipped) -> Option<Badge> {
        Some(self.wording.badge_for(self.best(level)?, (self.wording.claimed_par)(level.level())))
    }

    pub fn tally(self, levels: impl IntoIterator<Item = &'static Shipped>) -> Tally {
        let badges = Vec::from_iter(levels.into_iter().map(|level| self.badge(level)));
        let won = || badges.iter().flatten();
        Tally {
            all: badges.len(),
            won: won().count(),
            gold: won().filter(|it| it.is_gold()).count(),
        }
    }
}

pub struct Tally {
    pub all: usize,
    pub won: usize,
    pub gold: usize,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {} won", self.won, self.all)?;
        if self.gold > 0 { write!(f, " · {} gold", self.gold) } else { Ok(()) }
    }
}
