//! `bench`: the tuned path against the plain one, in one run.

use std::{fmt, path::PathBuf};

use bevy::math::UVec2;
use rules::level::World;
use serde::Serialize;

use super::{
    offscreen::{OffscreenRenderer, differing},
    report::{print, print_line},
};
use crate::{
    plugins::{screen::ShaderVariant, tools::Baked, worlds},
    timing::timed,
};

#[derive(clap::Args)]
pub struct Options {
    /// Level files; with none, all the shipped levels
    files: Vec<PathBuf>,
    #[arg(long, value_name = "WxH", default_value = "640x360", value_parser = super::parse_size)]
    size: UVec2,
    /// Random views to time in each level
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u16).range(1..=1000))]
    views: u16,
    /// Chooses the views
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Time everything but the picture: opening, the rules and HUD, making levels and saving
    #[arg(long)]
    waits: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct FrameTimes {
    kind: String,
    name: String,
    adapter: String,
    tuned_ms: f64,
    plain_ms: f64,
    differing: f64,
    full_ms: f64,
    /// The slowest view, as players get it.
    worst_full_ms: f64,
    /// The level view, as players get it.
    level_view_ms: f64,
    /// The map, from all round, in a world that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    map_ms: Option<f64>,
    /// The full picture's time over that of the same views with no pieces, in a level that has some.
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces_cost: Option<f64>,
    /// The same over that of a cubic cave of the same shape, in a cave of another lattice.
    #[serde(skip_serializing_if = "Option::is_none")]
    lattice_cost: Option<f64>,
    /// All the baking, of which most is done during play.
    bake_ms: f64,
}

pub fn run(options: &Options) -> Result<(), String> {
    let levels: Vec<_> = super::levels(&options.files)
        .into_iter()
        .map(|(_, level)| level)
        .collect::<Result<_, _>>()?;
    if options.waits {
        return super::waits::run(&levels, options.seed, options.json);
    }
    let mut renderer = OffscreenRenderer::new(options.size);
    let mut timings = Vec::new();
    for level in levels {
        let built = level.build();
        let (mut baked, bake_ms) = timed(|| (worlds::tools(built.world()).bake)(&built));
        renderer.upload(built.world(), baked.take_texels());
        let views =
            |swing| baked.random_frames(options.size, options.seed, options.views.into(), swing);
        let (frames, level_views) = (views(0.0), views(1.0));
        // Two rounds, taking turns, and each view's better time: a busy moment then favours neither path.
        let mut times = [ShaderVariant::Plain, ShaderVariant::Tuned, ShaderVariant::Fine]
            .map(|style| (style, renderer.time(style, &frames)));
        for (style, best) in &mut times {
            keep_best(best, renderer.time(*style, &frames));
        }
        let [plain, tuned, full] = times.map(|(_, times)| times);
        let level_view_ms = mean(&renderer.time(ShaderVariant::Fine, &level_views));
        let [plain_pixels, tuned_pixels] = [ShaderVariant::Plain, ShaderVariant::Tuned]
            .map(|style| renderer.trace(style, &frames));
        let shares: Vec<_> = plain_pixels
            .iter()
            .zip(&tuned_pixels)
            .map(|(plain, tuned)| differing(plain, tuned))
            .collect();
        let maps = baked.map_frames(options.size, options.views.into());
        renderer.upload(built.world(), baked.take_texels());
        let map_ms = (!maps.is_empty()).then(|| mean(&renderer.time(ShaderVariant::Fine, &maps)));
        let afresh = || (worlds::tools(built.world()).bake)(&built);
        let mut ratio = |levels| cost_ratio(&mut renderer, built.world(), levels, options);
        let pieces_cost = baked.without_pieces().map(|bare| ratio([afresh(), bare]));
        let lattice_cost = baked
            .in_cubes()
            .map(|cubic| ratio([baked.without_pieces().unwrap_or_else(afresh), cubic]));
        let timing = FrameTimes {
            kind: built.world().to_string(),
            name: built.name().into(),
            adapter: renderer.adapter(),
            tuned_ms: mean(&tuned),
            plain_ms: mean(&plain),
            differing: mean(&shares),
            full_ms: mean(&full),
            worst_full_ms: full.into_iter().fold(0.0, f64::max),
            level_view_ms,
            map_ms,
            pieces_cost,
            lattice_cost,
            bake_ms,
        };
        print_line(&timing, options.json)?;
        timings.push(timing);
    }
    if options.json { Ok(()) } else { summarise(&timings) }
}

/// The first level's time for the full picture over the second's. They take turns, and each view
/// counts its best time.
fn cost_ratio(
    renderer: &mut OffscreenRenderer,
    world: World,
    levels: [Box<dyn Baked>; 2],
    options: &Options,
) -> f64 {
    let mut trials = levels.map(|mut level| {
        let frames = level.random_frames(options.size, options.seed, options.views.into(), 0.0);
        (level.take_texels(), vec![f64::MAX; frames.len()], frames)
    });
    for _ in 0..3 {
        for (texels, best, frames) in &mut trials {
            renderer.upload(world, texels.clone());
            keep_best(best, renderer.time(ShaderVariant::Fine, frames));
        }
    }
    mean(&trials[0].1) / mean(&trials[1].1)
}

fn keep_best(best: &mut [f64], times: Vec<f64>) {
    best.iter_mut().zip(times).for_each(|(best, time)| *best = best.min(time));
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn summarise(timings: &[FrameTimes]) -> Result<(), String> {
    for world in World::ALL {
        let timings: Vec<_> =
            timings.iter().filter(|timing| timing.kind == world.to_string()).collect();
        let gain = |of: fn(&FrameTimes) -> f64| {
            mean(&Vec::from_iter(timings.iter().map(|timing| (timing.plain_ms / of(timing)).ln())))
                .exp()
        };
        if let Some(FrameTimes { adapter, .. }) = timings.first() {
            let (tuned, full) = (gain(|timing| timing.tuned_ms), gain(|timing| timing.full_ms));
            print(&format!(
                "{world}s, geometric mean on {adapter}: tuned {tuned:.2}× plain, full {full:.2}×"
            ))?;
        }
    }
    Ok(())
}

impl fmt::Display for FrameTimes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { kind, name, tuned_ms, plain_ms, full_ms, .. } = self;
        write!(
            f,
            "{kind} {name}: plain {plain_ms:.1} ms, tuned {tuned_ms:.1} ms ({:.2}×, {:.3}% differing), full {full_ms:.1} ms ({:.2}×)",
            plain_ms / tuned_ms,
            self.differing * 100.0,
            plain_ms / full_ms,
        )?;
        let costs = [(self.pieces_cost, "with no pieces"), (self.lattice_cost, "in cubes")];
        costs.into_iter().try_for_each(|(cost, other)| {
            cost.map_or(Ok(()), |cost| write!(f, ", {cost:.2}× the time {other}"))
        })
    }
}
