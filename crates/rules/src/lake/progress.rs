//! A boat making its way round a course: the part of a race that the oracle's trials share.

use glam::{DVec2, DVec3};

use super::{Balance, Boat, BoatFrame, BoatKind, Course, ROUNDING_RADIUS, helm::HelmSteps};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Progress {
    pub kind: BoatKind,
    pub boat: Boat,
    /// This is also the index of the next buoy.
    pub buoys_rounded: usize,
    pub cat_balances: bool,
    /// The last buoy rounded, or the start. A capsized boat returns here.
    pub checkpoint: Waypoint,
}

/// A place on the water, and the frame of a boat that arrives there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Waypoint {
    pub place: DVec3,
    pub frame: BoatFrame,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TickOutcome {
    pub grounded: bool,
    pub rounded: bool,
}

impl Progress {
    pub fn new(course: &Course, kind: BoatKind, balance: Balance) -> Self {
        let (start, speed) = (course.start(), course.start_speed());
        Self {
            kind,
            boat: Boat::launch(kind, start, BoatFrame::START, speed, course.islands()),
            buoys_rounded: 0,
            cat_balances: balance == Balance::Cat && speed > 0.0 && !kind.design().is_stable(),
            checkpoint: Waypoint { place: start, frame: BoatFrame::START },
        }
    }

    /// The vector from the boat to the next buoy, or `None` after the last.
    pub fn buoy_offset(&self, course: &Course) -> Option<DVec3> {
        course.buoys().get(self.buoys_rounded).map(|buoy| buoy - self.boat.place)
    }

    pub fn tick(&mut self, course: &Course, helm: HelmSteps) -> TickOutcome {
        let grounded = self.boat.tick(self.rudder(helm.stick()), helm.throttle(), course.islands());
        let rounded = self
            .buoy_offset(course)
            .is_some_and(|to| to.length_squared() <= ROUNDING_RADIUS * ROUNDING_RADIUS);
        if rounded {
            self.checkpoint =
                Waypoint { place: course.buoys()[self.buoys_rounded], frame: self.boat.frame };
            self.buoys_rounded += 1;
        }
        TickOutcome { grounded, rounded }
    }

    /// The boat ends upright and facing the next buoy.
    pub fn reset_to_checkpoint(&mut self, course: &Course) {
        let Waypoint { place, frame } = self.checkpoint;
        let frame = frame.facing(course.buoys()[self.buoys_rounded] - place);
        self.boat = Boat::launch(self.kind, place, frame, course.start_speed(), course.islands());
    }

    fn rudder(&self, stick: DVec2) -> DVec2 {
        if self.cat_balances { self.boat.balancing_rudder(stick) } else { stick }
    }
}
