//! `replay`: runs a replay through the rules.

use std::path::PathBuf;

use rules::replay::{Outcome, Replay};
use serde_json::json;

use super::{read, report::print};
use crate::levels::{self, LevelId};

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// The level file that it was played on, if it was not a shipped or a made level
    level_file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<(), String> {
    let level = options.level_file.as_ref().map(|path| read(path, levels::read)).transpose()?;
    let (level, outcome) = read(&options.file, |bytes| {
        let replay = Replay::read(bytes).map_err(|error| error.to_string())?;
        levels::verify(&replay, level.map(LevelId::File))
    })?;
    let name = level.title();
    print(&match outcome {
        _ if !options.json => format!("{name}: {outcome}"),
        Outcome::Cave { time, flips, guided } => {
            json!({ "name": name, "seconds": time.seconds(), "flips": flips, "guided": guided })
                .to_string()
        }
        Outcome::Course { time, boat, capsizes, medal, .. } => json!({
            "name": name,
            "seconds": time.seconds(),
            "boat": boat.to_string(),
            "capsizes": capsizes,
            "medal": medal.map(|medal| medal.to_string()),
        })
        .to_string(),
    })
}
