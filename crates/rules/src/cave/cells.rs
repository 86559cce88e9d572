//! What a cave is built of, in any lattice, and the voxels that each frame sees.

use std::sync::{Arc, OnceLock};

use glam::{DVec4, IVec4};

use super::{CaveError, Frame, Grid, Honeycomb, Lattice, Up, Voxel};
use crate::space::BitGrid;

#[derive(Clone, Debug)]
pub struct Cells {
    lattice: Lattice,
    frames: Vec<Frame>,
    /// None in the cubic lattice, whose cells are the voxels of `grid`.
    honeycomb: Option<Arc<Honeycomb>>,
    /// A honeycomb's is worked out when it is first needed.
    grid: OnceLock<Arc<Grid>>,
}

impl From<Grid> for Cells {
    fn from(grid: Grid) -> Self {
        let frames = vec![Frame::first(grid.size())];
        Self { lattice: Lattice::Cubic, frames, honeycomb: None, grid: Arc::new(grid).into() }
    }
}

impl Cells {
    pub(super) fn of_honeycomb(
        lattice: Lattice,
        size: IVec4,
        honeycomb: Honeycomb,
    ) -> Result<Self, CaveError> {
        let mut frames = honeycomb.turned_frames(lattice.bases().skip(1))?;
        frames.insert(0, Frame::first(size));
        Ok(Self { lattice, frames, honeycomb: Some(honeycomb.into()), grid: OnceLock::new() })
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// The frame with the most rows.
    pub(super) fn largest_frame(&self) -> &Frame {
        self.frames.iter().max_by_key(|frame| frame.rows().row_count()).expect("there is a frame")
    }

    /// In the order of [`Lattice::ups`].
    pub fn ups(&self) -> Vec<Up> {
        let up = |name| {
            let frame = self.lattice.frame_of(name);
            Up::new(self.lattice, name, frame, self.frames[frame].basis)
        };
        self.lattice.ups().map(up).collect()
    }

    pub fn honeycomb(&self) -> Option<&Arc<Honeycomb>> {
        self.honeycomb.as_ref()
    }

    /// Every kind that it holds, and perhaps some others that are not pieces.
    pub fn kinds(&self) -> &[Voxel] {
        self.honeycomb.as_ref().map_or_else(|| self.grid().kinds(), |it| it.kinds())
    }

    /// The kind of the cell that holds a point.
    pub fn kind_at(&self, point: DVec4) -> Voxel {
        match &self.honeycomb {
            Some(honeycomb) => honeycomb.kind_at(point),
            None => self.grid().get(point.floor().as_ivec4()),
        }
    }

    /// The voxels of the first frame. One that touches cells of several kinds is rock if any is, and
    /// air only if all are. The rules never need it, since they ask [`Self::voxels_within`].
    pub fn grid(&self) -> &Grid {
        self.grid.get_or_init(|| {
            let honeycomb = self.honeycomb.as_ref().expect("a cubic cave begins with its grid");
            let mut grid = Grid::solid(self.frames[0].size);
            let clear_of = |kind| {
                let test = |other| other != kind;
                honeycomb.voxels_within(&self.frames[0], &honeycomb.border(test), test)
            };
            let open = clear_of(Voxel::Rock);
            grid.set_all(&open, Voxel::Air);
            let kinds = self.kinds().iter().filter(|it| !matches!(it, Voxel::Air | Voxel::Rock));
            // Keys go last, or a small one in a veil or a gate would have no voxel, and so no marker.
            let (keys, others): (Vec<Voxel>, Vec<_>) =
                kinds.partition(|it| matches!(it, Voxel::Key(_)));
            for kind in others.into_iter().chain(keys) {
                grid.set_all(&open.clone().without(&clear_of(kind)), kind);
            }
            grid.into()
        })
    }

    /// For each frame, the voxels that touch only cells which pass `test`.
    pub fn voxels_within(&self, test: impl Fn(Voxel) -> bool) -> Vec<BitGrid> {
        let border = self.border(&test);
        (0..self.frames.len()).map(|frame| self.voxels_in(frame, &border, &test)).collect()
    }

    /// What [`Self::voxels_in`] needs for a test, and all frames share. A grid needs nothing.
    pub(super) fn border(&self, test: impl Fn(Voxel) -> bool) -> Vec<DVec4> {
        self.honeycomb.as_ref().map_or_else(Vec::new, |honeycomb| honeycomb.border(test))
    }

    /// One frame of [`Self::voxels_within`].
    pub(super) fn voxels_in(
        &self,
        frame: usize,
        border: &[DVec4],
        test: impl Fn(Voxel) -> bool,
    ) -> BitGrid {
        match &self.honeycomb {
            Some(honeycomb) => honeycomb.voxels_within(&self.frames[frame], border, test),
            None => self.grid().select(test),
        }
    }

    /// For each frame, the voxels that touch a crystal cell.
    pub(super) fn crystal_voxels(&self) -> Vec<BitGrid> {
        self.voxels_within(|kind| !kind.wins()).into_iter().map(BitGrid::inverted).collect()
    }

    /// A copy with each kind of cell replaced. Rock must stay rock.
    pub(super) fn with_kinds(&self, replace: impl Fn(Voxel) -> Voxel) -> Self {
        match &self.honeycomb {
            Some(honeycomb) => {
                let honeycomb = Some(honeycomb.with_kinds(replace).into());
                Self { honeycomb, grid: OnceLock::new(), ..self.clone() }
            }
            None => self.grid().with_kinds(replace).into(),
        }
    }

    pub(super) fn fingerprint_bytes(&self) -> Vec<u8> {
        match &self.honeycomb {
            Some(honeycomb) => honeycomb.fingerprint_bytes(),
            None => self.grid().fingerprint_bytes(),
        }
    }
}
