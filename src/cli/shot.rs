//! `shot`: one frame from the game's own renderer.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::{ArgGroup, ArgMatches, Args, Command, FromArgMatches};
use image::{DynamicImage, ImageFormat};
use rules::level::World;

use super::offscreen::OffscreenRenderer;
use crate::plugins::{
    levels::{LevelId, Link},
    screen::ShaderVariant,
    tools::{ShotView, parse_degrees, parse_within},
    worlds,
};

/// The most that `--time` may be.
const MOST_SECONDS: f32 = 600.0;

#[derive(clap::Args)]
#[command(group(ArgGroup::new("what").required(true)), allow_negative_numbers = true)]
pub struct Options {
    #[command(flatten)]
    link: Link,
    /// A level file
    #[arg(group = "what")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "F.png")]
    out: PathBuf,
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = super::parse_size)]
    size: UVec2,
    /// Use the plain path, with no decoration
    #[arg(long)]
    plain: bool,
    /// Seconds since the start: on a course, of the oracle's run
    #[arg(long, value_name = "S", default_value_t = 0.0, value_parser = |text: &str| parse_within(text, 0.0, MOST_SECONDS))]
    time: f32,
    /// Degrees to turn right, or to swing the camera round the boat
    #[arg(long, value_name = "DEG", default_value_t = 0.0, value_parser = parse_degrees)]
    turn: f32,
    /// Degrees to look up
    #[arg(long, value_name = "DEG", default_value_t = 0.0, value_parser = parse_degrees)]
    pitch: f32,
    /// Show w in the place of up
    #[arg(long)]
    level_view: bool,
    #[command(flatten)]
    of_worlds: WorldOptions,
}

/// The options that each world adds, left for that world to read.
struct WorldOptions(ArgMatches);

impl Args for WorldOptions {
    fn augment_args(command: Command) -> Command {
        World::ALL
            .into_iter()
            .fold(command, |command, it| (worlds::tools(it).shot_options)(command))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for WorldOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = matches.clone();
        Ok(())
    }
}

pub fn run(options: &Options) -> Result<(), String> {
    let out = options.out.display();
    let format = ImageFormat::from_path(&options.out).ok().filter(ImageFormat::writing_enabled);
    let format = format.ok_or(format!("{out}: expected a name that ends in .png or .jpg"))?;
    let file = options.file.as_deref().map(|path| super::read(path, LevelId::read)).transpose()?;
    let level = options.link.level(file)?.ok_or("no level was named")?;
    let mut baked = (worlds::tools(level.world()).bake)(&level.build());
    let view = ShotView {
        size: options.size,
        seconds: options.time,
        turn: options.turn.to_radians(),
        pitch: options.pitch.to_radians(),
        swing: options.level_view.into(),
        link: options.link.clone(),
    };
    let frame = baked.shot(&view, &options.of_worlds.0)?;
    let mut renderer = OffscreenRenderer::new(options.size);
    renderer.upload(level.world(), baked.take_texels());
    let pixels = renderer
        .present(if options.plain { ShaderVariant::Plain } else { ShaderVariant::Fine }, &frame);
    DynamicImage::from(pixels)
        .into_rgb8()
        .save_with_format(&options.out, format)
        .map_err(|error| format!("{out}: {error}"))
}
