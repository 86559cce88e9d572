//! Single frames of a cave, for `shot` and `bench`.

use std::{f32::consts::TAU, sync::Arc};

use bevy::prelude::*;
use clap::{ArgMatches, Args, FromArgMatches};
use rules::{
    TICK,
    cave::{
        Cave, Command, DEFAULT_TILT, Facing, Flip, Grid, Intent, Look, Orientation, Run, Sampler,
        Shape, ShapeFault, Slant, UpName, Voxel,
    },
    space::Slice,
};
use scenery::{
    Texels, Viewpoint,
    cave::{MapCamera, MapSlice, Overlay, Scenery, nearest_wall},
};

use crate::plugins::{
    cave::picture::{CaveMaterial, MapMaterial},
    cave::{raft::Raft, world::felt_up},
    screen::{TracedFrame, Tracer},
    tools::{Baked, ShotView, parse_degrees, viewpoint},
};

#[derive(Args)]
#[group(skip)]
pub struct ShotOptions {
    /// Cave: degrees to twist right toward ana
    #[arg(long, value_name = "DEG", default_value_t = 0.0, value_parser = parse_degrees)]
    twist: f32,
    /// Cave: the centre of the body, which falls from there
    #[arg(long, value_name = "X,Y,Z,W", value_parser = parse_place)]
    at: Option<IVec4>,
    /// Cave: which way is up, if not as at the start
    #[arg(long, value_name = "UP", allow_hyphen_values = true)]
    up: Option<UpName>,
    /// Cave: begin this flip at the start
    #[arg(long, value_name = "WALL", value_parser = parse_flip)]
    flip: Option<Flip>,
    /// Cave: draw the map, of the slice through the body. --turn and --pitch orbit it
    #[arg(long)]
    map: bool,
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

pub struct BakedCave {
    pub cave: Arc<Cave>,
    scenery: Scenery,
    /// The slice whose map texture has yet to be taken.
    mapped: Option<MapSlice>,
}

impl BakedCave {
    pub fn new(cave: &Arc<Cave>) -> Self {
        Self::drawn_as(cave, Scenery::of(cave))
    }

    fn drawn_as(cave: &Arc<Cave>, mut scenery: Scenery) -> Self {
        while scenery.refine() {}
        Self { cave: cave.clone(), scenery, mapped: None }
    }

    pub fn frame(&self, view: &Viewpoint, overlay: &Overlay) -> TracedFrame {
        CaveMaterial::frame(&self.scenery.uniforms(view, overlay), self.scenery.shader_defs())
    }

    /// The map of one slice. Its texture is among the next that are taken.
    pub fn map_frame(&mut self, shown: MapSlice, camera: MapCamera, size: UVec2) -> TracedFrame {
        self.mapped = Some(shown);
        let mut view = viewpoint(Slice::squared_up(Vec4::ZERO), size, 0.0, 0.0);
        view.lens.tan_half_fov *= MapCamera::LENS_SHARE;
        let focus = self.cave.place(self.cave.start());
        view.slice =
            camera.slice(shown, self.scenery.air_bounds(shown.frame), view.lens, focus, 1.0);
        let overlay = Overlay { up: shown.along(shown.axes.up), label_walls: true, ..default() };
        MapMaterial::frame(
            &self.scenery.map_uniforms(&view, &overlay, shown),
            self.scenery.shader_defs(),
        )
    }
}

impl Baked for BakedCave {
    fn take_texels(&mut self) -> Vec<(usize, Texels)> {
        let map = self.mapped.take().map(|shown| self.scenery.map_texels(shown));
        self.scenery.take_texels().into_iter().chain(map).collect()
    }

    fn random_frames(&self, size: UVec2, seed: u64, count: u64, swing: f32) -> Vec<TracedFrame> {
        let mut sampler = Sampler::new(&self.cave, seed);
        let start = Run::new(self.cave.clone()).slice(1.0, 0.0);
        let frame = |view| {
            let slice = sampler.slice(None, Slant::Slanted).unwrap_or(start);
            let up = nearest_wall(self.cave.lattice(), slice.up)
                .map_or(slice.up, |it| it.vector().as_vec4());
            let overlay = Overlay {
                up,
                tint_walls: true,
                show_flip_room: true,
                label_walls: true,
                ..Overlay::default()
            };
            self.frame(&viewpoint(slice.swung(swing), size, view as f32, swing), &overlay)
        };
        (0..count).map(frame).collect()
    }

    fn map_frames(&mut self, size: UVec2, count: u64) -> Vec<TracedFrame> {
        let shown = MapSlice::through(
            self.cave.cells().frames()[0],
            Orientation::UPRIGHT,
            self.cave.place(self.cave.start()),
        );
        let camera = |view| MapCamera { yaw: 0.3 + TAU * view as f32 / count as f32, ..default() };
        (0..count).map(|view| self.map_frame(shown, camera(view), size)).collect()
    }

    fn without_pieces(&self) -> Option<Box<dyn Baked>> {
        let mut file = self.cave.has_pieces().then(|| self.cave.file().clone())?;
        file.pearls.clear();
        for shape in file.shapes.iter_mut().filter(|shape| shape.kind().is_piece()) {
            *shape = Shape::Air(shape.form().clone());
        }
        let bare = Cave::build(&file.with_scenery_seed_of(&self.cave)).ok()?;
        Some(Box::new(Self::drawn_as(&self.cave, Scenery::of(&bare))))
    }

    fn in_cubes(&self) -> Option<Box<dyn Baked>> {
        let (file, honeycomb) = (self.cave.file(), self.cave.cells().honeycomb()?);
        let mut grid = Grid::solid(file.size);
        for at in Grid::positions(IVec4::ZERO, file.size) {
            let kind = honeycomb.kind_at(at.as_dvec4() + 0.5);
            grid.set(at, if kind.is_piece() { Voxel::Air } else { kind });
        }
        let scenery = Scenery::new(&grid, self.cave.scenery_seed(), file.palette);
        Some(Box::new(Self::drawn_as(&self.cave, scenery)))
    }

    fn shot(&mut self, view: &ShotView, options: &ArgMatches) -> Result<TracedFrame, String> {
        let ShotOptions { twist, at, up, flip, map } =
            ShotOptions::from_arg_matches(options).map_err(|error| error.to_string())?;
        let ShotView { size, seconds, turn, pitch, swing, .. } = *view;
        let centre = at.unwrap_or(self.cave.start().stance.centre);
        let (lattice, name) = (self.cave.lattice(), up.unwrap_or(self.cave.start().stance.up.name));
        let up = self
            .cave
            .terrain()
            .up_named(name)
            .ok_or(ShapeFault::NoSuchUp(name, lattice).to_string())?;
        let mut run = Run::placed(self.cave.clone(), centre, Facing::square(up))
            .ok_or(format!("a body centred at {centre} with up {up} would be in rock"))?;
        if map {
            let shown = MapSlice::through(
                *self.cave.terrain().frame(up),
                run.facing().orientation(),
                run.place(),
            );
            let MapCamera { yaw, pitch: from_above, zoom } = default();
            return Ok(self.map_frame(
                shown,
                MapCamera { yaw: yaw + turn, pitch: from_above + pitch, zoom },
                size,
            ));
        }
        let tilt = view.link.tilt.map_or(DEFAULT_TILT, f32::to_radians);
        run.look(Look { turn, pitch, twist: twist.to_radians() }, tilt);
        let mut command = flip.map(Command::Flip);
        for _ in 0..(seconds / TICK as f32).round() as u32 {
            run.tick(Intent { command: command.take(), ..default() });
        }
        let overlay = Overlay {
            up: felt_up(&run, 1.0),
            pieces: Some(run.shown_pieces(1.0)),
            raft: Raft::needed(&run, 1.0).shown(),
            ..default()
        };
        Ok(self.frame(&viewpoint(run.slice(1.0, swing), size, seconds, swing), &overlay))
    }
}
