//! `check`: proves caves and rides courses.

use std::path::PathBuf;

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
pub fn run(options: &Options) -> Result<(), String> {
    let mut faults = Vec::new();
    for (blame, level) in super::levels(&options.files) {
        match level.map(|level| Builder::new(level).finish()) {
            Ok(built) => {
                let (finding, verdict) = check(&built);
                print_line(&finding, options.json)?;
                faults.extend(verdict.err().map(|cause| format!("{blame}: {cause}")));
            }
            Err(fault) => faults.push(fault),
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n")) }
}
