//! A course's live proof: the oracle's ride.

use rules::{
    lake::{self, Course, CourseFile, ground},
    level::Level,
};

use crate::{Findings, Sketched, Verdict, findings::sentence, prover::Outbox};

/// Ticks between the points of the oracle's line that are drawn.
const LINE_STEP: usize = 12;

pub async fn prove(file: CourseFile, outbox: Outbox) -> Findings {
    let sketched = Course::sketch(&file).ok().map(|it| Sketched::Course(it.into()));
    let mut found = Findings { sketched, ..Default::default() };
    let course = match Course::build(&file) {
        Ok(course) => course,
        Err(error) => return Findings { verdict: Verdict::Unfit(sentence(error)), ..found },
    };
    let line = lake::line(&course);
    found.route =
        line.iter().step_by(LINE_STEP).chain(line.last()).map(|&it| ground::to_world(it)).collect();
    match lake::par(&course) {
        Ok(par) => found.verdict = Verdict::Par(format!("{par} s")),
        Err(failure) => {
            found.captions.extend(found.route.last().map(|&end| (end, "The oracle stops".into())));
            return Findings { verdict: Verdict::NoWin, notes: vec![sentence(failure)], ..found };
        }
    }
    outbox.send(&found).await;

    if let Ok(rating) = lake::rate(&course) {
        let hundredths = |number: f64| Some((number * 100.0).round() / 100.0);
        let (par, difficulty) = (hundredths(rating.par.seconds()), hundredths(rating.difficulty));
        found.notes.push(format!("Its difficulty is {:.1} out of 10.", rating.difficulty));
        found.claimed = Some(Level::Course(CourseFile { par, difficulty, ..file }));
    }
    found
}
