//! How hard a course is, judged from the oracle's rides.

use glam::DVec2;

use super::{CAPSIZE_ANGLE, Course, CourseFile, OracleFailure, Ticks, oracle::ride};
use crate::TICK_HZ;

const REACTION_STEP_TICKS: u32 = TICK_HZ / 10;
const MAX_REACTION_STEPS: u32 = 15;
const HARD_OVER_STICK: f64 = 0.7;
/// A direction of turning counts if the stick passes this, at least 40° from every direction
/// already counted.
const MIN_DELIBERATE_STICK: f64 = 0.3;
const COS_40_DEGREES: f64 = 0.766_044_443_118_978;
/// A claim holds if it is right to one decimal place.
const CLAIM_TOLERANCE: f64 = 0.05 + 1e-9;

/// The four parts of difficulty each run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub par: Ticks,
    /// τ⋆: the last reaction time before the oracle's first failure, up to 1.5 s.
    pub reaction: Ticks,
    pub timing: f64,
    /// Half the share of turning that is into w, and half the variety of its directions.
    pub w: f64,
    /// The share of the time with the rudder hard over.
    pub rudder: f64,
    /// The greatest heel, as a share of the capsize angle.
    pub heel: f64,
    /// Out of 10.
    pub difficulty: f64,
}

pub fn rate(course: &Course) -> Result<Rating, OracleFailure> {
    let mut stats = RideStats::default();
    let par = ride(course, Ticks(0), |progress, helm| {
        stats.record(helm.stick.as_dvec2(), progress.boat.heel)
    })?;
    let finishes = |step: &u32| ride(course, Ticks(step * REACTION_STEP_TICKS), |_, _| {}).is_ok();
    let steps = (1..=MAX_REACTION_STEPS).take_while(finishes).last().unwrap_or(0);

    let timing = 1.0 - f64::from(steps) / f64::from(MAX_REACTION_STEPS);
    let into_w = if stats.turning > 0.0 { stats.turning_into_w / stats.turning } else { 0.0 };
    let variety = ((stats.directions.len() as f64 - 1.0) / 3.0).clamp(0.0, 1.0);
    let w = (into_w + variety) / 2.0;
    let rudder = f64::from(stats.hard_over_ticks) / f64::from(par.0);
    let heel = (stats.max_heel / CAPSIZE_ANGLE).min(1.0);
    let difficulty = 10.0 * (0.25 * timing + 0.3 * w + 0.2 * rudder + 0.25 * heel);
    let reaction = Ticks(steps * REACTION_STEP_TICKS);
    Ok(Rating { par, reaction, timing, w, rudder, heel, difficulty })
}

#[derive(Default)]
struct RideStats {
    turning: f64,
    turning_into_w: f64,
    directions: Vec<DVec2>,
    hard_over_ticks: u32,
    max_heel: f64,
}

impl RideStats {
    fn record(&mut self, stick: DVec2, heel: DVec2) {
        let size = stick.length();
        self.turning += size;
        self.turning_into_w += stick.y.abs();
        self.hard_over_ticks += u32::from(size > HARD_OVER_STICK);
        self.max_heel = self.max_heel.max(heel.length());
        let differs = |counted: &DVec2| counted.dot(stick) < COS_40_DEGREES * size;
        if size > MIN_DELIBERATE_STICK && self.directions.iter().all(differs) {
            self.directions.push(stick / size);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the file claims {field} {claimed}, but it is {found:.2}")]
pub struct FalseClaim {
    pub field: &'static str,
    pub claimed: f64,
    pub found: f64,
}

impl Rating {
    /// Every false claim in `file`: its par, then its difficulty.
    pub fn check_claims(&self, file: &CourseFile) -> Vec<FalseClaim> {
        let false_claim = |field, claim: Option<f64>, found: f64| {
            let claimed = claim.filter(|claimed| (claimed - found).abs() > CLAIM_TOLERANCE)?;
            Some(FalseClaim { field, claimed, found })
        };
        let par = false_claim("par", file.par, self.par.seconds());
        par.into_iter().chain(false_claim("difficulty", file.difficulty, self.difficulty)).collect()
    }
}
