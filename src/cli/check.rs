//! `check`: proves caves and rides courses.

use std::path::PathBuf;

use bevy::app::AppExit;

use super::report::print_line;
use crate::levels::{Builder, check};

#[derive(clap::Args)]
pub struct Options {
    /// Level files; with none, all the shipped levels
    files: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// Goes on past a bad file, so that one run names every fault.
pub fn run(options: &Options) -> AppExit {
    let mut exit = AppExit::Success;
    for (blame, level) in super::levels(&options.files) {
        let checked = level.and_then(|level| {
            let built = Builder::new(level).finish();
            let (finding, verdict) = check(&built);
            print_line(&finding, options.json)?;
            verdict.map_err(|cause| format!("{blame}: {cause}"))
        });
        if let Err(cause) = checked {
            exit = super::complain(&cause);
        }
    }
    exit
}
