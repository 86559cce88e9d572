//! Drives a run, in a cave of any lattice.

use katabasis_rules::{
    TICK, TICK_HZ,
    cave::{Event, Intent, Pilot, Run},
};

pub fn hold(run: &mut Run, intent: Intent, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| run.tick(intent)).collect()
}

/// Lets the pilot play for up to five minutes.
pub fn fly(run: &mut Run, looking: bool) {
    let mut pilot = Pilot::default();
    while !run.won() && run.ticks() < 300 * TICK_HZ {
        if looking {
            let (look, tilt) = pilot.look(run, TICK as f32);
            run.look(look, tilt);
        }
        run.tick(pilot.intent(run));
    }
}
