//! Proves the latest form of a level, a little at a time.

use std::sync::{Arc, Mutex, PoisonError};

use rules::{
    job::{Job, pause},
    level::Level,
};

use crate::{Findings, Sketched, cave, course};

/// How a proof hands over what it has found before it goes on.
#[derive(Clone, Default)]
pub(crate) struct Outbox(Arc<Mutex<Option<Findings>>>);

impl Outbox {
    pub async fn send(&self, findings: &Findings) {
        self.swap(Some(findings.clone()));
        pause().await;
    }

    fn swap(&self, findings: Option<Findings>) -> Option<Findings> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), findings)
    }
}

#[derive(Default)]
pub(crate) struct Prover {
    /// What `findings` are of.
    level: Option<Level>,
    job: Option<(Job<Findings>, Outbox)>,
    pub findings: Findings,
    /// Those of the last level that could be drawn. An edit may pass the limits, or be newer.
    pub sketched: Option<Sketched>,
}

impl Prover {
    /// Abandons any other level's proof.
    pub fn prove(&mut self, level: Level) {
        if self.level.as_ref() == Some(&level) {
            return;
        }
        let outbox = Outbox::default();
        let job = match level.clone() {
            Level::Cave(file) => Job::new(cave::prove(file, outbox.clone())),
            Level::Course(file) => Job::new(course::prove(file, outbox.clone())),
        };
        (self.level, self.job, self.findings) =
            (Some(level), Some((job, outbox)), Findings::default());
    }

    /// Says whether there is more to do.
    pub fn step(&mut self) -> bool {
        let Some((job, outbox)) = &mut self.job else { return false };
        let last = job.step().map(|findings| Findings { is_complete: true, ..findings });
        if let Some(findings) = last.or_else(|| outbox.swap(None)) {
            self.sketched = findings.sketched.clone().or(self.sketched.take());
            self.findings = findings;
        }
        self.job.take_if(|_| self.findings.is_complete);
        self.job.is_some()
    }
}
