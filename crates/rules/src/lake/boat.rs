//! One tick of a boat's motion.

use glam::{DVec2, DVec3};

use super::{BoatKind, CAPSIZE, Design, Frame, Island, design::sine, shoal};
use crate::TICK;

/// Metres: the tightest turn.
const TURN_RADIUS: f64 = 7.0;
/// The propeller's wash steers a slow boat as if it had this speed.
const WASH: f64 = 1.2;
/// Seconds by which the turn trails the rudder.
const TURN_LAG: f64 = 0.3;
/// Metres a second squared at full throttle.
const THRUST: f64 = 1.4;
/// Share of the speed lost per radian turned.
const TURN_DRAG: f64 = 0.25;
/// Radians off upright at which an unstable boat is launched.
const NUDGE: f64 = 0.01;
/// Radians of lean that the full stick asks of the cat at top speed.
const FULL_LEAN: f64 = 0.4;
/// Seconds for which a grounded boat is fended off, fading all the while.
const FENDING: f64 = 2.5;
/// Metres a second at which fending off starts.
const FEND_SPEED: f64 = 1.8;
/// Radians a second at which the rudder swings a boat that is being fended off. The wash alone
/// would take nine seconds to turn it from the bank.
const FEND_TURN: f64 = 1.5;

impl BoatKind {
    /// Whether it floats upright, yet the rudder alone can lay it over.
    pub fn is_tender(self) -> bool {
        let design = self.design();
        let pull = DVec2::Y * design.top_speed * design.top_speed / TURN_RADIUS;
        design.is_stable() && design.steady_sine(pull).length() > sine(DVec2::Y * CAPSIZE).y
    }
}

/// Pairs are (right, ana) across the bow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Boat {
    pub design: &'static Design,
    pub place: DVec3,
    pub frame: Frame,
    /// Metres a second along the heading; negative astern.
    pub speed: f64,
    /// Within the unit disc.
    pub rudder: DVec2,
    /// Radians a second.
    pub turn: DVec2,
    /// Radians by which up has tilted.
    pub heel: DVec2,
    pub heel_rate: DVec2,
    /// Seconds of fending off that are left.
    fending: f64,
    away: DVec3,
}

impl Boat {
    /// Upright at `place`, or as near to it as every hull floats.
    pub fn launch(
        kind: BoatKind,
        place: DVec3,
        frame: Frame,
        speed: f64,
        islands: &[Island],
    ) -> Self {
        let design = kind.design();
        Self {
            design,
            place: shoal::nearest_afloat(design, place, &frame, islands),
            frame,
            speed: speed.min(design.top_speed),
            rudder: DVec2::ZERO,
            turn: DVec2::ZERO,
            heel: if design.is_stable() { DVec2::ZERO } else { DVec2::Y * NUDGE },
            heel_rate: DVec2::ZERO,
            fending: 0.0,
            away: DVec3::ZERO,
        }
    }

    /// Returns whether it has just run aground.
    pub fn tick(&mut self, rudder: DVec2, throttle: f64, islands: &[Island]) -> bool {
        self.rudder = rudder;
        self.turn += (self.turn_asked(rudder) - self.turn) * (TICK / TURN_LAG);
        let top = self.design.top_speed;
        let drag = self.speed * self.speed.abs() / (top * top);
        self.speed +=
            (THRUST * (throttle - drag) - TURN_DRAG * self.turn.length() * self.speed) * TICK;
        let pull = self.turn * self.speed;
        self.heel_rate += self.design.heel_acceleration(self.heel, self.heel_rate, pull) * TICK;
        self.heel += self.heel_rate * TICK;
        self.advance(islands)
    }

    /// Loses way, with no say in where it goes.
    pub(super) fn drift(&mut self, islands: &[Island]) {
        const KEPT: f64 = 1.0 - 2.0 * TICK;
        self.rudder = DVec2::ZERO;
        self.speed *= KEPT;
        self.turn *= KEPT;
        self.advance(islands);
    }

    pub fn is_capsized(&self) -> bool {
        self.heel.length_squared() > CAPSIZE * CAPSIZE
    }

    /// The [sine of the heel](Design::steady_sine) that holding `rudder` at this speed leads to.
    pub fn steady_sine(&self, rudder: DVec2) -> DVec2 {
        self.design.steady_sine(self.turn_asked(rudder) * self.speed)
    }

    /// The heel in w that `stick` asks the cat for.
    pub(super) fn lean(&self, stick: DVec2) -> f64 {
        let pace = self.speed / self.design.top_speed;
        FULL_LEAN * stick.y * (pace * pace).min(1.0)
    }

    /// The cat's rudder: into the fall, as on a bicycle. Balance has first call on the rudder.
    pub(super) fn balancing_rudder(&self, stick: DVec2) -> DVec2 {
        let lean = self.lean(stick);
        let slowness = self.design.top_speed / self.speed.max(WASH);
        let wanted = 6.0 * (self.heel.y - lean) + 2.4 * self.heel_rate.y + 1.53 * lean;
        let ana = (slowness * slowness * wanted).clamp(-1.0, 1.0);
        let spare = (1.0 - ana * ana).sqrt();
        DVec2::new(stick.x.clamp(-spare, spare), ana)
    }

    fn turn_asked(&self, rudder: DVec2) -> DVec2 {
        let flow = if self.speed < 0.0 { self.speed.min(-WASH) } else { self.speed.max(WASH) };
        rudder * (flow * TURN_RADIUS.recip())
    }

    /// Moves, unless that would press a hull further into the shallows. Backing off is a drift
    /// down the slope rather than sternway, which would reverse the rudder and pin the boat.
    fn advance(&mut self, islands: &[Island]) -> bool {
        let fend = self.fending * FENDING.recip();
        self.fending = (self.fending - TICK).max(0.0);
        let backed = self.place + self.away * (FEND_SPEED * fend * TICK);
        let swing = self.rudder * (FEND_TURN * fend);
        let frame = self.frame.turned((self.turn + swing) * (TICK / 2.0));
        let place = backed + frame.heading * (self.speed * TICK);

        let touch = |place, frame| shoal::touch(self.design, place, frame, islands);
        let bar = |place, frame| {
            let now = || touch(self.place, &self.frame).map_or(0.0, |touch| touch.overlap);
            touch(place, frame).filter(|touch| touch.overlap >= now())
        };
        let Some(barred) = bar(place, &frame) else {
            (self.place, self.frame) = (place, frame);
            return false;
        };
        if bar(backed, &self.frame).is_none() {
            self.place = backed;
        }
        // Between two banks, the blend of their slopes points out of the gap.
        self.away = (barred.downhill(islands) + self.away * fend).normalize_or_zero();
        self.fending = FENDING;
        self.speed = 0.0;
        fend < 0.5
    }
}
