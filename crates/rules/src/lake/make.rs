//! Courses from a seed: a wandering line of buoys, kept only if the oracle rides it at the
//! tier's difficulty.

use std::{f64::consts::PI, iter, ops::Range};

use glam::{DVec2, DVec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{BoatKind, Course, CourseFile, Frame, IslandFile, ground, rate};
use crate::Tier;

/// How far out buoys are laid: inside the limit, to leave room for a missed turn.
const MOST_REMOTE: f64 = 0.7;
/// Metres between any two buoys.
const SPACING: f64 = 14.0;
/// Metres between an island's foot and the straight line from buoy to buoy.
const SEA_ROOM: f64 = 4.0;
const TRIES_A_LEG: usize = 12;

/// The difficulties of a tier's courses. No two tiers overlap.
pub const fn difficulties(tier: Tier) -> Range<f64> {
    match tier {
        Tier::Easy => 0.5..2.5,
        Tier::Medium => 2.6..3.9,
        Tier::Hard => 4.0..7.0,
    }
}

/// A sound course with its par and difficulty claimed. It is the same on every platform.
pub fn make(tier: Tier, seed: u64) -> CourseFile {
    let mut rng = Pcg32::seed_from_u64(seed ^ (tier as u64) << 62);
    // Chosen once, or retries would favour whichever boat the oracle finds easiest.
    let recipe = Recipe::choose(tier, &mut rng);
    loop {
        let Some(route) = recipe.route(&mut rng) else { continue };
        let file = CourseFile {
            name: format!("{tier}-{seed}"),
            line: Some(recipe.line().to_owned()),
            boat: recipe.boat,
            start: written(route[0].0),
            start_speed: (!recipe.boat.design().is_stable())
                .then(|| recipe.boat.design().top_speed),
            buoys: route[1..].iter().map(|&(buoy, _)| written(buoy)).collect(),
            islands: islands(&route, &mut rng),
            hour: Some(f64::from(rng.random_range(13..=37)) / 2.0),
            par: None,
            difficulty: None,
        };
        let ridden = Course::build(&file).ok().and_then(|course| rate(&course).ok());
        if let Some(rating) =
            ridden.filter(|rating| difficulties(tier).contains(&rating.difficulty))
        {
            let claim = |figure: f64| Some((figure * 100.0).round() / 100.0);
            return CourseFile {
                par: claim(rating.par.seconds()),
                difficulty: claim(rating.difficulty),
                ..file
            };
        }
    }
}

/// The start and then each buoy, with the frame of the leg that reaches it.
type Route = Vec<(DVec3, Frame)>;

struct Recipe {
    boat: BoatKind,
    legs: usize,
    /// Metres.
    leg: Range<f64>,
    /// Degrees between one leg and the next.
    turn: Range<f64>,
    /// How far into w a turn may point, in degrees from the slice.
    into_w: Range<f64>,
}

impl Recipe {
    fn choose(tier: Tier, rng: &mut Pcg32) -> Self {
        use BoatKind::{Catamaran, Skiff, Triad};
        let (boat, legs, leg, turn, into_w) = match (tier, rng.random_range(0..100)) {
            (Tier::Easy, _) => (Triad, 5, 22.0..30.0, 8.0..30.0, 0.0..35.0),
            (Tier::Medium, ..70) => (Triad, 6, 20.0..28.0, 25.0..58.0, 15.0..85.0),
            (Tier::Medium, ..85) => (Skiff, 5, 24.0..30.0, 15.0..35.0, 15.0..70.0),
            (Tier::Medium, _) => (Catamaran, 5, 24.0..30.0, 18.0..40.0, 8.0..27.0),
            (Tier::Hard, ..75) => (Catamaran, 6, 20.0..27.0, 30.0..60.0, 25.0..90.0),
            (Tier::Hard, _) => (Skiff, 7, 19.0..24.0, 50.0..75.0, 35.0..90.0),
        };
        Self { boat, legs, leg, turn, into_w }
    }

    fn line(&self) -> &'static str {
        match self.boat {
            BoatKind::Triad => "Round the buoys in order, wherever in w they lie.",
            BoatKind::Catamaran => "Ease off before you turn the catamaran into w.",
            BoatKind::Skiff => "Keep the skiff moving, and the cat will keep it up.",
        }
    }

    /// `None` if it wanders into a corner.
    fn route(&self, rng: &mut Pcg32) -> Option<Route> {
        let start = DVec3::new(rng.random_range(-20.0..20.0), -62.0, rng.random_range(-8.0..8.0));
        let mut route = vec![(start.round(), Frame::START)];
        while route.len() <= self.legs {
            let fits = |&(buoy, _): &(DVec3, Frame)| {
                ground::remoteness(buoy) <= MOST_REMOTE
                    && route.iter().all(|(earlier, _)| earlier.distance(buoy) >= SPACING)
            };
            let next =
                iter::repeat_with(|| self.next_buoy(&route, rng)).take(TRIES_A_LEG).find(fits)?;
            route.push(next);
        }
        Some(route)
    }

    fn next_buoy(&self, route: &Route, rng: &mut Pcg32) -> (DVec3, Frame) {
        let (from, frame) = route[route.len() - 1];
        let mut radians = |degrees: &Range<f64>| rng.random_range(degrees.clone()) * PI / 180.0;
        // The first buoy lies dead ahead, where it can be seen during the countdown.
        let turn = if route.len() == 1 { 0.0 } else { radians(&self.turn) };
        let (ana, right) = libm::sincos(radians(&self.into_w));
        let way = DVec2::new(right * sign(rng), ana * sign(rng));
        let frame = frame.turned(way * libm::tan(turn / 2.0));
        ((from + frame.heading * rng.random_range(self.leg.clone())).round(), frame)
    }
}

/// One beside each leg that has room, in the slice of a boat sailing that leg.
fn islands(route: &Route, rng: &mut Pcg32) -> Vec<IslandFile> {
    let beside = |&(buoy, frame): &(DVec3, Frame)| {
        let radius = f64::from(rng.random_range(9..=15));
        let off = (radius + SEA_ROOM + rng.random_range(1.0..8.0)) * sign(rng);
        let centre = (buoy + frame.e1 * off).round();
        let height = f64::from(rng.random_range(3..=8));
        let clear = |leg: &[(DVec3, Frame)]| {
            let (to, along) = (centre - leg[0].0, leg[1].0 - leg[0].0);
            let share = (to.dot(along) / along.length_squared()).clamp(0.0, 1.0);
            to.distance(along * share) >= radius + SEA_ROOM
        };
        (ground::remoteness(centre) < ground::SHELF && route.windows(2).all(clear))
            .then(|| IslandFile { at: written(centre), radius, height })
    };
    route[1..].iter().filter_map(beside).collect()
}

fn sign(rng: &mut Pcg32) -> f64 {
    if rng.random() { 1.0 } else { -1.0 }
}

/// As (ahead, right, ana). Adding zero keeps −0 out of the file.
fn written(place: DVec3) -> [f64; 3] {
    [place.y, place.x, place.z].map(|metres| metres + 0.0)
}
