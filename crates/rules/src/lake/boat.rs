//! One tick of a boat's motion.

use glam::{DVec2, DVec3};

use super::{BoatFrame, BoatKind, CAPSIZE_ANGLE, Design, Island, design::vector_sine, shoal};
use crate::TICK;

/// The radius of the tightest turn, in metres.
const TURN_RADIUS: f64 = 7.0;
/// The propeller's wash steers a slow boat as if it had this speed.
const MIN_FLOW: f64 = 1.2;
/// Seconds by which the turn trails the rudder.
const TURN_LAG: f64 = 0.3;
/// Metres a second squared at full throttle.
const THRUST: f64 = 1.4;
/// Share of the speed lost per radian turned.
const TURN_DRAG: f64 = 0.25;
/// Radians off upright at which an unstable boat is launched.
const LAUNCH_HEEL: f64 = 0.01;
/// Radians of lean that the full stick asks of the cat at top speed.
const FULL_LEAN: f64 = 0.4;
/// Seconds for which a grounded boat is fended off, fading all the while.
const FEND_SECONDS: f64 = 2.5;
/// Metres a second at which fending off starts.
const FEND_SPEED: f64 = 1.8;
/// Radians a second at which the rudder swings a boat that is being fended off. The wash alone
/// would take nine seconds to turn it from the bank.
const FEND_TURN_RATE: f64 = 1.5;

impl BoatKind {
    /// Whether it floats upright, yet the rudder alone can lay it over.
    pub fn is_tender(self) -> bool {
        let design = self.design();
        let pull = DVec2::Y * design.top_speed * design.top_speed / TURN_RADIUS;
        design.is_stable()
            && design.steady_heel_sine(pull).length() > vector_sine(DVec2::Y * CAPSIZE_ANGLE).y
    }
}

/// Pairs are (right, ana) across the bow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Boat {
    pub design: &'static Design,
    pub place: DVec3,
    pub frame: BoatFrame,
    /// Metres a second along the heading; negative astern.
    pub speed: f64,
    /// Within the unit disc.
    pub rudder: DVec2,
    /// Radians a second.
    pub turn: DVec2,
    /// Radians by which up has tilted.
    pub heel: DVec2,
    pub heel_rate: DVec2,
    fend_seconds_left: f64,
    fend_direction: DVec3,
}

impl Boat {
    /// Puts an upright boat at `place`, or at the nearest place where every hull floats.
    pub fn launch(
        kind: BoatKind,
        place: DVec3,
        frame: BoatFrame,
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
            heel: if design.is_stable() { DVec2::ZERO } else { DVec2::Y * LAUNCH_HEEL },
            heel_rate: DVec2::ZERO,
            fend_seconds_left: 0.0,
            fend_direction: DVec3::ZERO,
        }
    }

    /// Returns whether it has just run aground.
    pub fn tick(&mut self, rudder: DVec2, throttle: f64, islands: &[Island]) -> bool {
        self.rudder = rudder;
        self.turn += (self.target_turn_rate(rudder) - self.turn) * (TICK / TURN_LAG);
        let top = self.design.top_speed;
        let drag = self.speed * self.speed.abs() / (top * top);
        self.speed +=
            (THRUST * (throttle - drag) - TURN_DRAG * self.turn.length() * self.speed) * TICK;
        let pull = self.turn * self.speed;
        self.heel_rate += self.design.heel_acceleration(self.heel, self.heel_rate, pull) * TICK;
        self.heel += self.heel_rate * TICK;
        self.advance(islands)
    }

    /// Slows the boat for one tick, with no steering.
    pub(super) fn drift(&mut self, islands: &[Island]) {
        const KEPT_PER_TICK: f64 = 1.0 - 2.0 * TICK;
        self.rudder = DVec2::ZERO;
        self.speed *= KEPT_PER_TICK;
        self.turn *= KEPT_PER_TICK;
        self.advance(islands);
    }

    pub fn is_capsized(&self) -> bool {
        self.heel.length_squared() > CAPSIZE_ANGLE * CAPSIZE_ANGLE
    }

    /// The [sine of the heel](Design::steady_heel_sine) that holding `rudder` leads to at this
    /// speed.
    pub fn steady_heel_sine(&self, rudder: DVec2) -> DVec2 {
        self.design.steady_heel_sine(self.target_turn_rate(rudder) * self.speed)
    }

    /// The heel in w that `stick` asks the cat for.
    pub(super) fn target_lean(&self, stick: DVec2) -> f64 {
        let speed_share = self.speed / self.design.top_speed;
        FULL_LEAN * stick.y * (speed_share * speed_share).min(1.0)
    }

    /// The cat steers into the fall, as on a bicycle. Turning gets the rudder that balance leaves.
    pub(super) fn balancing_rudder(&self, stick: DVec2) -> DVec2 {
        let lean = self.target_lean(stick);
        let slowness = self.design.top_speed / self.speed.max(MIN_FLOW);
        let wanted = 6.0 * (self.heel.y - lean) + 2.4 * self.heel_rate.y + 1.53 * lean;
        let ana = (slowness * slowness * wanted).clamp(-1.0, 1.0);
        let spare_rudder = (1.0 - ana * ana).sqrt();
        DVec2::new(stick.x.clamp(-spare_rudder, spare_rudder), ana)
    }

    fn target_turn_rate(&self, rudder: DVec2) -> DVec2 {
        let flow =
            if self.speed < 0.0 { self.speed.min(-MIN_FLOW) } else { self.speed.max(MIN_FLOW) };
        rudder * (flow * TURN_RADIUS.recip())
    }

    /// Moves the boat, unless that would press a hull further into the shallows, and returns
    /// whether it has just run aground. It backs off by drifting down the slope, because going
    /// astern would reverse the rudder and pin the boat.
    fn advance(&mut self, islands: &[Island]) -> bool {
        let fend_strength = self.fend_seconds_left * FEND_SECONDS.recip();
        self.fend_seconds_left = (self.fend_seconds_left - TICK).max(0.0);
        let fended_place = self.place + self.fend_direction * (FEND_SPEED * fend_strength * TICK);
        let fend_turn = self.rudder * (FEND_TURN_RATE * fend_strength);
        let frame = self.frame.turned((self.turn + fend_turn) * (TICK / 2.0));
        let place = fended_place + frame.heading * (self.speed * TICK);

        let contact_at = |place, frame| shoal::contact(self.design, place, frame, islands);
        let blocking_contact = |place, frame| {
            let now =
                || contact_at(self.place, &self.frame).map_or(0.0, |contact| contact.shortfall);
            contact_at(place, frame).filter(|contact| contact.shortfall >= now())
        };
        let Some(contact) = blocking_contact(place, &frame) else {
            (self.place, self.frame) = (place, frame);
            return false;
        };
        if blocking_contact(fended_place, &self.frame).is_none() {
            self.place = fended_place;
        }
        // Between two banks, the blend of their slopes points out of the gap.
        self.fend_direction =
            (contact.downhill(islands) + self.fend_direction * fend_strength).normalize_or_zero();
        self.fend_seconds_left = FEND_SECONDS;
        self.speed = 0.0;
        fend_strength < 0.5
    }
}
