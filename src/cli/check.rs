//! `check`: proves caves and rides courses.

use std::path::PathBuf;

use super::report;
use crate::plugins::{tools::Finding, worlds};

#[derive(clap::Args)]
pub struct Options {
    /// Level files; with none, all the shipped levels
    files: Vec<PathBuf>,
    /// Also print a shortest solution of each cave, or the nearest that the body gets
    #[arg(long)]
    route: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// Goes on past a bad file, so that one run names every fault.
pub fn run(options: &Options) -> Result<(), String> {
    let mut faults = Vec::new();
    for (name, level) in super::levels(&options.files) {
        match level {
            Ok(level) => {
                let Finding { text, json, faults: own } =
                    (worlds::tools(level.world()).check)(&level.build(), options.route);
                report::print(if options.json { &json } else { &text })?;
                faults.extend(own.iter().map(|cause| format!("{name}: {cause}")));
            }
            Err(fault) => faults.push(fault),
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n")) }
}
