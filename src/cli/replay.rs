//! `replay`: runs a replay through the rules.

use std::path::PathBuf;

use rules::replay::Replay;

use crate::plugins::{
    levels::{LevelId, verify},
    worlds,
};

use super::{read, report::print};

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// The level file that it was played on, if the replay does not hold its level
    level_file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<(), String> {
    let level = options.level_file.as_ref().map(|path| read(path, LevelId::read)).transpose()?;
    let (level, outcome) = read(&options.file, |bytes| {
        let replay = Replay::read(bytes).map_err(|error| error.to_string())?;
        verify(&replay, level)
    })?;
    let name = level.title();
    if !options.json {
        return print(&format!("{name}: {outcome}"));
    }
    let mut object = (worlds::tools(level.world()).outcome_json)(outcome);
    object["name"] = name.into();
    print(&object.to_string())
}
