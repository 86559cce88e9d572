//! Courses from a seed: a wandering line of buoys, kept only if the oracle rides it at the
//! tier's difficulty.

use std::{f64::consts::PI, iter, ops::Range};

use glam::{DVec2, DVec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    BoatFrame, BoatKind, Course, CourseFile, IslandFile, ground, progress::Waypoint, rate,
};
use crate::Tier;

/// Buoys are laid inside the limit that a file has, to leave room for a missed turn.
const MAX_MADE_REMOTENESS: f64 = 0.7;
const MIN_MADE_SPACING: f64 = 14.0;
/// Metres between an island's foot and the straight line from buoy to buoy.
const ISLAND_CLEARANCE: f64 = 4.0;
const TRIES_PER_LEG: usize = 12;

/// The difficulties of a tier's courses. No two tiers overlap.
pub const fn difficulties(tier: Tier) -> Range<f64> {
    match tier {
        Tier::Easy => 0.5..2.5,
        Tier::Medium => 2.6..3.9,
        Tier::Hard | Tier::Fiendish => 4.0..7.0,
    }
}

/// A valid course with its par and difficulty claimed. It is the same on every platform.
pub fn make(tier: Tier, seed: u64) -> CourseFile {
    let mut rng = Pcg32::seed_from_u64(seed ^ (tier as u64) << 62);
    // The recipe is chosen once, or retries would favour whichever boat the oracle finds easiest.
    let recipe = Recipe::choose(tier, &mut rng);
    loop {
        let Some(route) = recipe.route(&mut rng) else { continue };
        let file = CourseFile {
            name: format!("{tier}-{seed}"),
            line: Some(recipe.line().to_owned()),
            boat: recipe.boat,
            start: to_file_coordinates(route[0].place),
            start_speed: (!recipe.boat.design().is_stable())
                .then(|| recipe.boat.design().top_speed),
            buoys: route[1..].iter().map(|buoy| to_file_coordinates(buoy.place)).collect(),
            islands: islands(&route, &mut rng),
            hour: Some(f64::from(rng.random_range(13..=37)) / 2.0),
            par: None,
            difficulty: None,
        };
        let rating = Course::build(&file).ok().and_then(|course| rate(&course).ok());
        if let Some(rating) =
            rating.filter(|rating| difficulties(tier).contains(&rating.difficulty))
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

struct Recipe {
    boat: BoatKind,
    legs: usize,
    leg_metres: Range<f64>,
    /// Degrees between one leg and the next.
    turn_degrees: Range<f64>,
    /// How far into w a turn may point, in degrees from the slice.
    into_w_degrees: Range<f64>,
}

impl Recipe {
    fn choose(tier: Tier, rng: &mut Pcg32) -> Self {
        use BoatKind::{Catamaran, Skiff, Triad};
        let (boat, legs, leg_metres, turn_degrees, into_w_degrees) =
            match (tier, rng.random_range(0..100)) {
                (Tier::Easy, _) => (Triad, 5, 22.0..30.0, 8.0..30.0, 0.0..35.0),
                (Tier::Medium, ..70) => (Triad, 6, 20.0..28.0, 25.0..58.0, 15.0..85.0),
                (Tier::Medium, ..85) => (Skiff, 5, 24.0..30.0, 15.0..35.0, 15.0..70.0),
                (Tier::Medium, _) => (Catamaran, 5, 24.0..30.0, 18.0..40.0, 8.0..27.0),
                (Tier::Hard | Tier::Fiendish, ..75) => {
                    (Catamaran, 6, 20.0..27.0, 30.0..60.0, 25.0..90.0)
                }
                (Tier::Hard | Tier::Fiendish, _) => (Skiff, 7, 19.0..24.0, 50.0..75.0, 35.0..90.0),
            };
        Self { boat, legs, leg_metres, turn_degrees, into_w_degrees }
    }

    fn line(&self) -> &'static str {
        match self.boat {
            BoatKind::Triad => "Round the buoys in order, wherever in w they lie.",
            BoatKind::Catamaran => "Ease off before you turn the catamaran into w.",
            BoatKind::Skiff => "Keep the skiff moving, and the cat will keep it up.",
        }
    }

    /// The start and then each buoy, or `None` if there is no room for the next buoy.
    fn route(&self, rng: &mut Pcg32) -> Option<Vec<Waypoint>> {
        let start = DVec3::new(rng.random_range(-20.0..20.0), -62.0, rng.random_range(-8.0..8.0));
        let mut route = vec![Waypoint { place: start.round(), frame: BoatFrame::START }];
        while route.len() <= self.legs {
            let fits = |&Waypoint { place: buoy, .. }: &Waypoint| {
                ground::remoteness(buoy) <= MAX_MADE_REMOTENESS
                    && route.iter().all(|earlier| earlier.place.distance(buoy) >= MIN_MADE_SPACING)
            };
            let next =
                iter::repeat_with(|| self.next_buoy(&route, rng)).take(TRIES_PER_LEG).find(fits)?;
            route.push(next);
        }
        Some(route)
    }

    fn next_buoy(&self, route: &[Waypoint], rng: &mut Pcg32) -> Waypoint {
        let Waypoint { place: from, frame } = route[route.len() - 1];
        let mut radians = |degrees: &Range<f64>| rng.random_range(degrees.clone()) * PI / 180.0;
        // The first buoy lies dead ahead, where it can be seen during the countdown.
        let turn = if route.len() == 1 { 0.0 } else { radians(&self.turn_degrees) };
        let (ana, right) = libm::sincos(radians(&self.into_w_degrees));
        let way = DVec2::new(right * random_sign(rng), ana * random_sign(rng));
        let frame = frame.turned(way * libm::tan(turn / 2.0));
        let place = (from + frame.heading * rng.random_range(self.leg_metres.clone())).round();
        Waypoint { place, frame }
    }
}

/// Puts an island beside each leg that has room, in the slice of a boat sailing that leg.
fn islands(route: &[Waypoint], rng: &mut Pcg32) -> Vec<IslandFile> {
    let beside = |&Waypoint { place: buoy, frame }: &Waypoint| {
        let radius = f64::from(rng.random_range(9..=15));
        let offset = (radius + ISLAND_CLEARANCE + rng.random_range(1.0..8.0)) * random_sign(rng);
        let centre = (buoy + frame.right * offset).round();
        let height = f64::from(rng.random_range(3..=8));
        let clears_leg = |leg: &[Waypoint]| {
            let (to, along) = (centre - leg[0].place, leg[1].place - leg[0].place);
            let share = (to.dot(along) / along.length_squared()).clamp(0.0, 1.0);
            to.distance(along * share) >= radius + ISLAND_CLEARANCE
        };
        (ground::remoteness(centre) < ground::SHELF_REMOTENESS && route.windows(2).all(clears_leg))
            .then(|| IslandFile { at: to_file_coordinates(centre), radius, height })
    };
    route[1..].iter().filter_map(beside).collect()
}

fn random_sign(rng: &mut Pcg32) -> f64 {
    if rng.random() { 1.0 } else { -1.0 }
}

/// A file has (ahead, right, ana). Adding zero keeps −0 out of the file.
fn to_file_coordinates(place: DVec3) -> [f64; 3] {
    [place.y, place.x, place.z].map(|metres| metres + 0.0)
}
