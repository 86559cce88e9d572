//! What is said to the player as a race goes on.

use std::cmp::Ordering;

use bevy::prelude::*;
use rules::{Ticks, lake::Event};

use super::{
    actions,
    world::{LakeEvent, LakeWorld},
};
use crate::{plugins::levels::Session, resources::Notices};

pub fn remark_on_race(
    mut events: MessageReader<LakeEvent>,
    world: Res<LakeWorld>,
    session: Res<Session>,
    mut notices: ResMut<Notices>,
) {
    for &LakeEvent(event) in events.read().filter(|_| session.is_player_driven()) {
        match event {
            Event::Rounded { buoy, split } => {
                let against = world.best_split(buoy).map_or(String::new(), |best| {
                    let gap = Ticks(split.0.abs_diff(best.0));
                    match split.cmp(&best) {
                        Ordering::Less => format!(", {gap} s ahead of your best"),
                        Ordering::Equal => ", level with your best".into(),
                        Ordering::Greater => format!(", {gap} s behind your best"),
                    }
                });
                let buoys = world.race().course().buoys().len();
                notices.remark(format!("Buoy {} of {buoys} in {split} s{against}", buoy + 1), &[]);
            }
            Event::Grounded => notices.remark("Aground! Steer away", &[]),
            Event::Capsized
                if world.race().kind().design().is_stable() || world.race().cat_balances() =>
            {
                notices.remark("Capsized! Turn more gently into w", &[]);
            }
            Event::Capsized => notices.remark(
                "The skiff is flat in w, so it falls unless it is balanced at speed",
                &[actions::NEXT_BOAT],
            ),
            _ => {}
        }
    }
}
