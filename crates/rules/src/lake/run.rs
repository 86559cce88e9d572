//! A boat making its way round a course: the part of a race that the oracle's trials share.

use glam::{DVec2, DVec3};

use super::{Balance, Boat, BoatKind, Course, Frame, ROUNDING, helm::Notches};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Run {
    pub kind: BoatKind,
    pub boat: Boat,
    /// Buoys rounded, and so the index of the next.
    pub rounded: usize,
    pub cat_balances: bool,
    /// Where the last buoy is, and the frame that it was rounded in.
    pub checkpoint: (DVec3, Frame),
}

/// What a tick brought.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub grounded: bool,
    pub rounded: bool,
}

impl Run {
    pub fn new(course: &Course, kind: BoatKind, balance: Balance) -> Self {
        let (start, speed) = (course.start(), course.start_speed());
        Self {
            kind,
            boat: Boat::launch(kind, start, Frame::START, speed, course.islands()),
            rounded: 0,
            cat_balances: balance == Balance::Cat && speed > 0.0 && !kind.design().is_stable(),
            checkpoint: (start, Frame::START),
        }
    }

    /// From the boat to the next buoy, until the last is rounded.
    pub fn toward_buoy(&self, course: &Course) -> Option<DVec3> {
        course.buoys().get(self.rounded).map(|buoy| buoy - self.boat.place)
    }

    pub fn tick(&mut self, course: &Course, helm: Notches) -> Step {
        let grounded = self.boat.tick(self.rudder(helm.stick()), helm.throttle(), course.islands());
        let rounded =
            self.toward_buoy(course).is_some_and(|to| to.length_squared() <= ROUNDING * ROUNDING);
        if rounded {
            self.checkpoint = (course.buoys()[self.rounded], self.boat.frame);
            self.rounded += 1;
        }
        Step { grounded, rounded }
    }

    /// Back to the last buoy, upright and facing the next.
    pub fn right(&mut self, course: &Course) {
        let (place, frame) = self.checkpoint;
        let frame = frame.facing(course.buoys()[self.rounded] - place);
        self.boat = Boat::launch(self.kind, place, frame, course.start_speed(), course.islands());
    }

    fn rudder(&self, stick: DVec2) -> DVec2 {
        if self.cat_balances { self.boat.balancing_rudder(stick) } else { stick }
    }
}
