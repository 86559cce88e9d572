//! The command line. Only playing needs a window.

mod bench;
mod check;
pub mod headless;
pub mod offscreen;
mod replay;
mod report;
mod shot;
mod waits;

use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use clap::{Parser, Subcommand};
use rules::{
    Tier,
    level::{Lattice, Made, Style, World},
};

use crate::{
    host,
    plugins::{
        levels::{Driver, Launch, LevelId, Link, Request, ToEdit, unfollowable},
        save::request_for_file,
    },
};

/// Pixels a side. The game itself traces no more than 2048.
const LONGEST_SIDE: u32 = 4096;

/// Katabasis & Wake: a cave and a lake in four dimensions. With no arguments, opens the title menu.
#[derive(Parser)]
#[command(name = "katabasis", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    link: Link,
    /// Play a level file, watch a replay, or import exported progress
    #[arg(group = "what")]
    file: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Prove caves and ride courses
    Check(check::Options),
    /// Print the level made from a seed, as a level file
    Make {
        #[arg(value_name = "cave|course")]
        world: World,
        #[arg(long, value_name = "easy|medium|hard|fiendish")]
        tier: Tier,
        /// What a cave is built of
        #[arg(long, value_name = "cubic|twenty-four|kelvin", default_value_t)]
        lattice: Lattice,
        /// Give a cave veils, keys or a pearl, as the fiendish tier always does
        #[arg(long)]
        pieces: bool,
        #[arg(long, value_name = "N")]
        seed: u64,
    },
    /// Open the editor, on a copy of a level file or else on the last draft
    Edit { file: Option<PathBuf> },
    /// Print a level file as a link's query
    Link { file: PathBuf },
    /// Print the level that a link holds, as a level file
    Unlink {
        /// A bare code, a query or a whole address
        #[arg(allow_hyphen_values = true)]
        code: String,
    },
    /// Draw one frame into a PNG file
    Shot(Box<shot::Options>),
    /// Time the tuned renderer against the plain one
    Bench(bench::Options),
    /// Run a replay through the rules, and print its result
    Replay(replay::Options),
}

pub fn run() -> AppExit {
    let Arguments { command, link, file } = Arguments::parse();
    let outcome = match command {
        None => return play(&link, file.as_deref()).unwrap_or_else(|cause| complain(&cause)),
        Some(Command::Check(options)) => check::run(&options),
        Some(Command::Make { world, tier, lattice, pieces, seed }) => {
            let made = Made::new(world, tier, Style { lattice, pieces }, seed);
            made.map_err(|error| error.to_string()).and_then(|made| {
                report::print(LevelId::Made(made).build().to_level().to_ron().trim_end())
            })
        }
        Some(Command::Edit { file }) => {
            return edit(file.as_deref()).unwrap_or_else(|cause| complain(&cause));
        }
        Some(Command::Link { file }) => {
            read(&file, LevelId::read).and_then(|level| report::print(&Link::to(&level).query()))
        }
        Some(Command::Unlink { code }) => unlink(&code),
        Some(Command::Shot(options)) => shot::run(&options),
        Some(Command::Bench(options)) => bench::run(&options),
        Some(Command::Replay(options)) => replay::run(&options),
    };
    outcome.map_or_else(|cause| complain(&cause), |()| AppExit::Success)
}

fn complain(cause: &str) -> AppExit {
    host::complain(&report::printable(cause));
    AppExit::error()
}

fn play(link: &Link, file: Option<&Path>) -> Result<AppExit, String> {
    // A double click passes no options. On Windows it opens a console that closes with the game.
    if *link == Link::default() && (cfg!(windows) || !std::io::stderr().is_terminal()) {
        host::show_errors_in_dialogs();
    }
    // `--code` may be given all that `link` printed, or a whole address.
    let pasted = link.code.as_deref().map(Link::from_pasted).transpose()?.unwrap_or(link.clone());
    let Link { boat, tilt, run, .. } = link.clone();
    let link = &Link {
        boat: boat.or(pasted.boat),
        tilt: tilt.or(pasted.tilt),
        run: run.or(pasted.run),
        ..pasted
    };
    let request = file.map(|path| read(path, |bytes| request_for_file(bytes, None)));
    let launch = match request.transpose()? {
        Some(Request::Open { level, driver: Driver::Player, .. }) => {
            Launch { watch: file.map(Into::into), ..link.launch(Some(level))? }
        }
        Some(request) => Launch { request: Some(request), ..default() },
        None if link.code.is_some() => link.launch(None).map_err(|cause| unfollowable(&cause))?,
        None => link.launch(None)?,
    };
    Ok(crate::play(launch))
}

fn edit(file: Option<&Path>) -> Result<AppExit, String> {
    let copy = file.map(|path| read(path, ToEdit::read)).transpose()?;
    let request = Request::Edit(copy.unwrap_or(ToEdit::Draft(None)));
    Ok(crate::play(Launch { request: Some(request), ..default() }))
}

fn unlink(text: &str) -> Result<(), String> {
    report::print(Link::file_in(text).map_err(|cause| unfollowable(&cause))?.to_ron().trim_end())
}

/// An error starts with the file's name.
fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, String> {
    parse(&host::read_file(path)?).map_err(|cause| format!("{}: {cause}", path.display()))
}

/// Each file's level, or with no file all the shipped ones, with a name for error messages.
fn levels(files: &[PathBuf]) -> Vec<(String, Result<LevelId, String>)> {
    if files.is_empty() {
        return LevelId::all_shipped().map(|level| (level.title(), Ok(level))).collect();
    }
    files.iter().map(|path| (path.display().to_string(), read(path, LevelId::read))).collect()
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(across, down)| Some(UVec2::new(side(across)?, side(down)?)));
    size.ok_or(format!("expected WIDTHxHEIGHT, each from 1 to {LONGEST_SIDE}"))
}
