//! What has gone wrong, in a trap.

use crate::cave::{CaveState, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrapCause {
    /// The body could win from here, were the pearls elsewhere.
    Pearl,
    /// It could, had a gate stayed shut.
    Gate,
    /// It is the body that is in the wrong place.
    Body,
}

impl Run {
    /// None unless the body is trapped. The state is compared with the same stance in every other
    /// arrangement that has no further sign open. So are those a step away, since the body may be on
    /// a key, where it cannot stand with the sign shut.
    pub fn trap_cause(&self) -> Option<TrapCause> {
        let (cave, now) = self.trapped().then(|| (self.cave(), self.state()))?;
        let could_win = |other: &CaveState| {
            other.arrangement.open.without(now.arrangement.open).is_empty()
                && other.arrangement != now.arrangement
                && cave.cost(*other).is_some()
        };
        let same_pearls =
            |other: CaveState| other.arrangement.pearls().eq(now.arrangement.pearls());
        let beside = now.stance.up.direction.across().map(|way| now.moved(way.step()));
        let others = beside.chain([now]).flat_map(|near| cave.rearranged(near));
        Some(match others.filter(could_win).map(same_pearls).max() {
            Some(true) => TrapCause::Gate,
            Some(false) => TrapCause::Pearl,
            None => TrapCause::Body,
        })
    }
}
