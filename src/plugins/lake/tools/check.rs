//! `check`, for a course: the oracle's rides.

use std::fmt;

use rules::lake::{self, Course};
use serde::Serialize;

use crate::{plugins::tools::Finding, timing::timed};

#[derive(Serialize)]
#[serde(tag = "kind", rename = "course")]
struct RideReport<'a> {
    name: &'a str,
    par: Option<f64>,
    difficulty: Option<f64>,
    gm: [f64; 2],
    score_ms: f64,
}

pub fn ride(course: &Course) -> Finding {
    let (rating, score_ms) = timed(|| lake::rate(course));
    let ridden = RideReport {
        name: course.name(),
        par: rating.ok().map(|rating| rating.par.seconds()),
        difficulty: rating.ok().map(|rating| rating.difficulty),
        gm: course.boat().hydrostatics().metacentric_heights().into(),
        score_ms,
    };
    match rating {
        Ok(rating) => Finding::new(&ridden, &rating.check_claims(course.file())),
        Err(failure) => Finding::new(&ridden, &[failure]),
    }
}

impl fmt::Display for RideReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, gm: [across, w], .. } = self;
        let Some((par, difficulty)) = self.par.zip(self.difficulty) else {
            return write!(f, "course {name}: the oracle cannot finish");
        };
        write!(
            f,
            "course {name}: par {par:.2} s, difficulty {difficulty:.2}, GM {across:.3} m across and {w:.3} m in w"
        )
    }
}
