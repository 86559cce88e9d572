//! `shot`: one frame from the game's own renderer.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::ArgGroup;
use image::{DynamicImage, ImageFormat};
use rules::{
    TICK,
    cave::{Command, DEFAULT_TILT, Facing, Flip, Intent, Look, Run},
    space::Direction,
};
use scenery::{
    cave::Marks,
    lake::{Moment, Orbit},
};

use super::{
    baked::{BakedCave, BakedLake, BakedLevel, viewpoint},
    offscreen::{Frame, OffscreenRenderer},
};
use crate::{
    levels::{self, Builder, LevelId},
    link::Link,
    render::Style,
    worlds::felt_up,
};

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
    #[arg(long, value_name = "S", default_value_t = 0.0, value_parser = |text: &str| within(text, 0.0, Moment::LONGEST))]
    time: f32,
    /// Degrees to turn right, or to swing the camera round the boat
    #[arg(long, value_name = "DEG", default_value_t = 0.0, value_parser = degrees)]
    turn: f32,
    /// Degrees to look up
    #[arg(long, value_name = "DEG", default_value_t = 0.0, value_parser = degrees)]
    pitch: f32,
    /// Show w in the place of up
    #[arg(long)]
    level_view: bool,
    /// Cave: degrees to twist right toward ana
    #[arg(long, value_name = "DEG", default_value_t = 0.0, value_parser = degrees)]
    twist: f32,
    /// Cave: the centre of the body, which falls from there
    #[arg(long, value_name = "X,Y,Z,W", value_parser = parse_place)]
    at: Option<IVec4>,
    /// Cave: which way is up
    #[arg(long, value_name = "DIRECTION", default_value = "+y", allow_hyphen_values = true)]
    up: Direction,
    /// Cave: begin this flip at the start
    #[arg(long, value_name = "WALL", value_parser = parse_flip)]
    flip: Option<Flip>,
}

fn within(text: &str, least: f32, most: f32) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or(format!("expected a number from {least} to {most}"))
}

fn degrees(text: &str) -> Result<f32, String> {
    within(text, -360.0, 360.0)
}

fn parse_place(text: &str) -> Result<IVec4, &'static str> {
    let numbers: Option<Vec<i32>> =
        text.split(',').map(|number| number.trim().parse::<u8>().ok().map(i32::from)).collect();
    numbers
        .filter(|numbers| numbers.len() == 4)
        .map(|numbers| IVec4::from_slice(&numbers))
        .ok_or("expected four whole numbers, such as 15,3,6,7")
}

fn parse_flip(text: &str) -> Result<Flip, String> {
    let flip = Flip::ALL.into_iter().find(|flip| flip.name().eq_ignore_ascii_case(text));
    flip.ok_or(format!("expected one of {}", Flip::ALL.map(Flip::name).join(", ")))
}

pub fn run(options: &Options) -> Result<(), String> {
    let out = options.out.display();
    let format = ImageFormat::from_path(&options.out).ok().filter(ImageFormat::writing_enabled);
    let format = format.ok_or(format!("{out}: expected a name that ends in .png or .jpg"))?;
    let file = options.file.as_deref().map(|path| super::read(path, levels::read)).transpose()?;
    let level = options.link.level(file.map(LevelId::File))?.ok_or("no level was named")?;
    let mut baked = BakedLevel::new(&Builder::new(level).finish());
    let frame = match &baked {
        BakedLevel::Cave(baked) => options.in_cave(baked)?,
        BakedLevel::Lake(baked) => options.on_lake(baked),
    };
    let mut renderer = OffscreenRenderer::new(options.size);
    baked.upload(&mut renderer);
    let pixels = renderer.present(if options.plain { Style::Plain } else { Style::Fine }, &frame);
    DynamicImage::from(pixels)
        .into_rgb8()
        .save_with_format(&options.out, format)
        .map_err(|error| format!("{out}: {error}"))
}

impl Options {
    fn in_cave(&self, baked: &BakedCave) -> Result<Frame, String> {
        let centre = self.at.unwrap_or(baked.cave.start().centre);
        let run = Run::placed(baked.cave.clone(), centre, Facing::square(self.up));
        let mut run =
            run.ok_or(format!("a body centred at {centre} with up {} would be in rock", self.up))?;
        let [turn, pitch, twist] = [self.turn, self.pitch, self.twist].map(f32::to_radians);
        run.look(Look { turn, pitch, twist }, self.link.tilt.map_or(DEFAULT_TILT, f32::to_radians));
        let mut command = self.flip.map(Command::Flip);
        for _ in 0..(self.time / TICK as f32).round() as u32 {
            run.tick(Intent { command: command.take(), ..default() });
        }
        let swing = f32::from(self.level_view);
        let marks = Marks { up: felt_up(&run, 1.0), ..default() };
        Ok(baked.frame(&viewpoint(run.slice(1.0, swing), self.size, self.time, swing), &marks))
    }

    fn on_lake(&self, baked: &BakedLake) -> Frame {
        let mut moment = Moment::sailed(
            baked.course.clone(),
            self.link.boat.unwrap_or(baked.course.boat()),
            self.time,
        );
        moment.orbit = Orbit { yaw: self.turn.to_radians(), pitch: -self.pitch.to_radians() };
        baked.frame(&moment, self.size, self.level_view.into())
    }
}
