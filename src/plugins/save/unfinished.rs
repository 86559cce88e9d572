//! Runs that are under way. They are written often, so they are stored apart from the save.

use std::io;

use rules::replay::Replay;

use super::{storage::Storage, store::SaveStore};

const NAME: &str = "unfinished";
/// Beyond this many levels, the run that was left longest ago goes.
const MOST_RUNS: usize = 50;

/// Each level's key, and the text of the run so far as a replay, oldest first.
fn read(storage: &Storage) -> io::Result<Vec<(String, String)>> {
    Ok(storage.read(NAME)?.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default())
}

impl SaveStore {
    /// By [`Session::key`](crate::plugins::levels::Session::key).
    pub fn unfinished_run(&mut self, key: &str) -> Option<Replay> {
        let runs = self.attempt(|storage, _| Ok(read(storage)?))?;
        let (_, text) = runs.into_iter().find(|(level, _)| level == key)?;
        Replay::read(text.as_bytes()).ok()
    }

    /// With no `run`, forgets the one that was kept.
    pub fn keep_unfinished_run(&mut self, key: &str, run: Option<&Replay>) {
        self.attempt(|storage, _| {
            Ok(storage.exclusively(|| {
                let mut runs = read(storage)?;
                let replaced = runs.extract_if(.., |(level, _)| level == key).count();
                if replaced == 0 && run.is_none() {
                    return Ok(());
                }
                runs.extend(run.map(|run| (key.into(), run.to_text_quickly())));
                let newest = &runs[runs.len().saturating_sub(MOST_RUNS)..];
                storage.write(NAME, &serde_json::to_string(newest)?)
            })??)
        });
    }
}
