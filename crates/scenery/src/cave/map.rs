//! The map: one slice of the whole cave, square to the grid and seen from outside.
//!
//! Its rays start at the box round the cave's air, and pass through rock until they first meet air.
//! So the near rock is cut away, and the far walls are seen from within.

use std::sync::OnceLock;

use bytemuck::{Pod, Zeroable};
use glam::{IVec4, Mat4, UVec2, Vec4};
use rules::{
    cave::{Frame, Grid, Orientation},
    space::{Axis, BitGrid, Direction, Lens, RowBits, Slice, rotate},
};

use super::{
    membranes::{KIND_SHIFT, PIECE},
    surface::ROCK,
    texture::{VoxelTexture, voxel_in_row},
};
use crate::{TexelFormat, Texels};

/// Texels in a row of the cells' texture.
pub const MAP_ROW: u32 = 512;
/// A cell's lowest bit says that it is rock. Above that are two counts of this many bits: the
/// voxels ana, then kata, to the nearest slice in which the cell differs, or 0 if there is none.
pub const MAP_OFFSET_BITS: u32 = 4;
/// The next bit, set in the cells of this slice's own landmarks.
pub const MAP_LANDMARK: u32 = 2 << (2 * MAP_OFFSET_BITS);
const FURTHEST_SHOWN: i32 = (1 << MAP_OFFSET_BITS) - 1;
/// In voxels. Rock that is thicker than this every way is no landmark; nor is a lower bump on a wall.
const THICKEST_LANDMARK: usize = 10;
const BUMP_HEIGHT: usize = 2;
/// Voxels from the camera to what it looks at, when fully zoomed in.
const NEAREST: f32 = 16.0;

/// Which slice of a cave the map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapSlice {
    /// The frame whose grid it is square to. Its other fields are in that grid's coordinates.
    pub frame: Frame,
    /// Its `ana` is the direction that is left out.
    pub axes: Orientation,
    /// The coordinate, on that direction's axis, of the voxels that are shown.
    pub layer: i32,
}

impl MapSlice {
    /// Like every point here, `point` is in the cave's coordinates.
    pub fn through(frame: Frame, axes: Orientation, point: Vec4) -> Self {
        let layer = frame.to_grid(point.as_dvec4())[axes.ana.axis.index()].floor() as i32;
        Self { frame, axes, layer }
    }

    /// One of its frame's directions, in the cave's coordinates.
    pub fn along(self, direction: Direction) -> Vec4 {
        self.frame.basis.along(direction).as_vec4()
    }

    /// The layer, of those parallel to this one, that holds `point`.
    pub fn layer_of(self, point: Vec4) -> i32 {
        Self::through(self.frame, self.axes, point).layer
    }

    /// Leaves out `axis`, and shows the direction that was left out in its place. The newly hidden
    /// axis grows toward ana.
    pub fn leaving_out(self, axis: Axis, point: Vec4) -> Self {
        let mut axes = self.axes;
        let Orientation { right, up, forward, ana } = &mut axes;
        if let Some(shown) = [right, up, forward].into_iter().find(|shown| shown.axis == axis) {
            *shown = if shown.positive { -*ana } else { *ana };
            *ana = Direction::along(axis);
        }
        Self::through(self.frame, axes, point)
    }

    fn hidden_index(self) -> usize {
        self.axes.ana.axis.index()
    }
}

/// The box round all of a cave's air. `most` is exclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AirBounds {
    pub least: IVec4,
    pub most: IVec4,
}

impl AirBounds {
    /// A cave with no air is given one voxel.
    fn of(open: &BitGrid) -> Self {
        let corners = (IVec4::MAX, IVec4::MIN);
        let ends = |row: RowBits| {
            [row.bits.trailing_zeros(), row.bits.ilog2()]
                .map(|x| voxel_in_row(x as i32, open.index().place_of(row.row)))
        };
        let (least, most) =
            open.occupied_rows().flat_map(ends).fold(corners, |(a, b), at| (a.min(at), b.max(at)));
        Self { least: least.min(most.max(IVec4::ZERO)), most: most.max(IVec4::ZERO) + 1 }
    }

    /// The layers of `axis` that hold air.
    pub fn layers(self, axis: Axis) -> std::ops::RangeInclusive<i32> {
        self.least[axis.index()]..=self.most[axis.index()] - 1
    }

    /// The voxels of `slice` that have cells: the air, and a rim of rock round it.
    fn cells_in(self, slice: MapSlice) -> (IVec4, IVec4) {
        let (mut least, mut most) = (self.least - 1, self.most + 1);
        (least[slice.hidden_index()], most[slice.hidden_index()]) = (slice.layer, slice.layer + 1);
        (least, most)
    }
}

/// Where the map is seen from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapCamera {
    /// Radians turned right from the slice's forward, and looked up.
    pub yaw: f32,
    pub pitch: f32,
    /// From 0, which shows the whole cave, to 1, which is close to the focus.
    pub zoom: f32,
}

impl Default for MapCamera {
    fn default() -> Self {
        Self { yaw: -0.7, pitch: -0.5, zoom: 0.0 }
    }
}

impl MapCamera {
    /// How much narrower than the player's lens the map's is, so that walls look parallel.
    pub const LENS_SHARE: f32 = 0.5;

    /// `lift` runs from 0, with the eye at `focus`, to 1, with the camera in its place.
    pub fn slice(
        self,
        shown: MapSlice,
        bounds: AirBounds,
        lens: Lens,
        focus: Vec4,
        lift: f32,
    ) -> Slice {
        let Orientation { right, up, forward, ana } = shown.axes;
        let focus = shown.frame.to_grid(focus.as_dvec4()).as_vec4();
        let (forward, right) = rotate(forward.vector(), right.vector(), self.yaw * lift);
        let turned = Slice { eye: focus, right, up: up.vector(), forward, ana: ana.vector() }
            .pitched(self.pitch * lift);

        let (least, most) = bounds.cells_in(shown);
        let (least, most) = (least.as_vec4(), most.as_vec4());
        // The ball round the box is used, so that the distance does not change as the camera orbits.
        let radius = 0.72 * least.distance(most) / 2.0;
        let whole = radius / lens.tan_half_fov.min_element().atan().sin();
        let distance = whole * (NEAREST / whole).min(1.0).powf(self.zoom);
        // Perspective makes the near floor the largest part, so the camera aims a little low.
        let middle = least.midpoint(most) + turned.up * radius * 0.25 * self.pitch.sin();
        let target = middle.lerp(focus, (2.0 * self.zoom).min(1.0));
        let mut eye = focus.lerp(target - turned.forward * distance, lift);
        eye[shown.hidden_index()] = shown.layer as f32 + 0.5;
        let [right, up, forward, ana] = [turned.right, turned.up, turned.forward, turned.ana]
            .map(|axis| shown.frame.basis.to_cave(axis.as_dvec4()).as_vec4());
        Slice { eye: shown.frame.to_cave(eye.as_dvec4()).as_vec4(), right, up, forward, ana }
    }
}

/// `Map` in `bindings.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct MapUniform {
    /// The voxels that have cells. `most` is exclusive.
    least: IVec4,
    most: IVec4,
    /// A cell's number is its voxel's offset from `least`, dotted with these.
    strides: IVec4,
    /// In x, how strongly the other slices are shown.
    others: Vec4,
    /// The axes of the slice's frame, as columns, and the cave's origin in its grid.
    axes: Mat4,
    origin: Vec4,
}

impl MapUniform {
    pub(super) fn new(bounds: AirBounds, slice: MapSlice, is_alone: bool) -> Self {
        let (least, most) = bounds.cells_in(slice);
        let [x, y, z, _] = (most - least).to_array();
        let others = Vec4::X * f32::from(!is_alone);
        let axes = slice.frame.basis.matrix().as_mat4();
        let origin = slice.frame.to_grid(Default::default()).as_vec4();
        Self { least, most, strides: IVec4::new(1, x, x * y, x * y * z), others, axes, origin }
    }
}

/// Grows a set by so many steps along the axes other than `hidden`.
fn grown(set: BitGrid, hidden: Axis, steps: usize) -> BitGrid {
    let ways = || Direction::along(hidden).across();
    // A point that is moved off a grid must be dropped, or a second move would wrap it round.
    let grid = BitGrid::full(set.size());
    (0..steps).fold(set, |set, _| {
        ways().fold(set.clone(), |all, way| all.or(&set.shifted(way))).and(&grid)
    })
}

/// The rock that stands out in its own slice, where `hidden` is left out: bridges, pillars and
/// partitions. A room's own walls are not among it, nor are the bumps on them. They differ in every
/// slice, and showing them all would fill the room with fog.
fn landmarks(open: &BitGrid, hidden: Axis) -> BitGrid {
    let axes = || Axis::ALL.into_iter().filter(move |&axis| axis != hidden);
    let grid = BitGrid::full(open.size());
    // Pits in a wall that ends the cave ana or kata are air in one slice only, and make no room.
    let deep = open.narrowed(hidden);
    let air_behind = |way| {
        (0..THICKEST_LANDMARK).fold(deep.clone(), |set, _| set.shifted(way).and(&grid).or(&deep))
    };
    let between_air =
        axes().map(Direction::along).map(|way| air_behind(way).and(&air_behind(-way)));
    let room = between_air.fold(deep.clone(), |room, between| room.or(&between));
    let narrowed =
        |set: BitGrid| axes().fold(set.clone(), |all, axis| all.and(&set.narrowed(axis)));
    let core = (0..BUMP_HEIGHT).fold(room.clone(), |set, _| narrowed(set)).without(open);
    grown(core, hidden, BUMP_HEIGHT).and(&room).without(open)
}

/// The rock, sorted for every slice that leaves out one axis.
#[derive(Clone, Debug)]
struct SortedRock {
    landmarks: BitGrid,
    /// The air, and the outer layers of the rooms' walls.
    skin: BitGrid,
}

impl SortedRock {
    fn of(open: &BitGrid, hidden: Axis) -> Self {
        let landmarks = landmarks(open, hidden);
        let skin = grown(open.clone(), hidden, BUMP_HEIGHT + 1).without(&landmarks);
        Self { landmarks, skin }
    }
}

/// The cave's voxels in one frame, as the map needs them.
pub(super) struct MapRock {
    open: BitGrid,
    pub bounds: AirBounds,
    /// For each axis that is left out.
    sorted: [OnceLock<SortedRock>; 4],
}

impl MapRock {
    pub fn new(open: BitGrid) -> Self {
        Self { bounds: AirBounds::of(&open), open, sorted: Default::default() }
    }

    /// The texture of a slice's cells: see [`MAP_OFFSET_BITS`]. An air cell differs in a slice where it
    /// is one of the `landmarks`. A rock cell differs in one where it is air, unless it is only the skin
    /// of a room's wall. A piece's cell also has the kind and the group of its code, if there are `codes`.
    pub fn cells(&self, slice: MapSlice, codes: Option<&VoxelTexture<1>>) -> Texels {
        let (Self { open, bounds, .. }, hidden) = (self, slice.axes.ana.axis);
        let SortedRock { landmarks, skin } =
            self.sorted[hidden.index()].get_or_init(|| SortedRock::of(open, hidden));
        let (least, most) = bounds.cells_in(slice);
        let ana = slice.axes.ana;
        let cell = |at: IVec4| {
            let is_rock = !open.contains(at);
            if is_rock && skin.contains(at) {
                return 1;
            }
            let differing = if is_rock { open } else { landmarks };
            let nearest = |way: Direction| {
                (1..=FURTHEST_SHOWN)
                    .find(|&offset| differing.contains(at + way.step() * offset))
                    .unwrap_or(0) as u32
            };
            let landmark = if landmarks.contains(at) { MAP_LANDMARK } else { 0 };
            let [code] = codes.map_or([0], |codes| codes.get(at));
            let piece =
                if (PIECE..ROCK).contains(&code) { code >> KIND_SHIFT << KIND_SHIFT } else { 0 };
            piece
                | landmark
                | u32::from(is_rock)
                | (nearest(ana) | nearest(-ana) << MAP_OFFSET_BITS) << 1
        };
        let mut cells: Vec<u32> = Grid::positions(least, most).map(cell).collect();
        let size = UVec2::new(MAP_ROW, (cells.len() as u32).div_ceil(MAP_ROW));
        cells.resize(size.element_product() as usize, 0);
        Texels { size, format: TexelFormat::R32Uint, bytes: bytemuck::cast_slice(&cells).to_vec() }
    }
}
