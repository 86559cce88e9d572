//! A cave, built from its file and ready to prove, draw or play.

use std::sync::{Mutex, OnceLock, PoisonError};

use glam::{IVec4, Vec4};

use super::{
    CaveError, CaveFile, CaveState, Cells, Chart, ChartSearch, Cost, CrystalBounds, Grid, Lattice,
    Move, Piece, Terrain, Up, Voxel,
    solver::{AllowedMoves, Flood},
    state::{Layer, Layers},
};
use crate::space::BitGrid;

pub struct Cave {
    file: CaveFile,
    terrain: Terrain,
    start: CaveState,
    crystal: CrystalBounds,
    /// Every layer that play can lead to.
    layers: Layers,
    pieces: OnceLock<Vec<Piece>>,
    /// The search for the chart, from when it is begun until `chart` takes its result.
    charting: Mutex<Option<ChartSearch>>,
    chart: OnceLock<Chart>,
}

impl std::fmt::Debug for Cave {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.file.fmt(f)
    }
}

impl Cave {
    /// A cave that cannot be won, or whose claims are false, still builds: see [`super::prove`].
    pub fn build(file: &CaveFile) -> Result<Self, CaveError> {
        let mut cave = Self::with_one_arrangement(file)?;
        if cave.can_be_rearranged() {
            let flood = cave.flood();
            flood.check_limit()?;
            cave.layers = flood.layers().clone();
        }
        Ok(cave)
    }

    /// The [fingerprint](Self::fingerprint) that a file's cave would have, found with no search.
    pub fn fingerprint_of(file: &CaveFile) -> Result<u32, CaveError> {
        Ok(Self::with_one_arrangement(file)?.fingerprint())
    }

    /// Its layers are those of the first arrangement only.
    fn with_one_arrangement(file: &CaveFile) -> Result<Self, CaveError> {
        let (terrain, start) = (Terrain::new(file.cells()?), file.start_state());
        let grid = || terrain.cells().grid();
        let mut body = Grid::positions(start.stance.corner(), start.stance.far_corner());
        if let Some(at) = body.find(|&at| terrain.is_solid(start, at)) {
            // The voxel may also touch cells that are not solid.
            let is_to_blame = |&kind: &Voxel| {
                kind.is_solid(start.stance.up, start.arrangement.open)
                    && !terrain.cells().voxels_within(|other| other != kind)[0].contains(at)
            };
            return Err(match terrain.cells().kinds().iter().copied().find(is_to_blame) {
                Some(Voxel::Rock) | None => CaveError::StartInRock(at),
                Some(piece) => CaveError::StartInPiece(piece, at),
            });
        }
        for (number, &corner) in (1..).zip(&file.pearls) {
            let mut pearl = Grid::positions(corner, corner + 2);
            if let Some(at) = pearl.find(|&at| grid().get(at) == Voxel::Rock) {
                return Err(CaveError::PearlInRock { number, at });
            }
        }
        let crystal = CrystalBounds::of(&terrain.cells().crystal_voxels()[0]);
        let crystal = crystal.ok_or(CaveError::NoCrystal)?;
        let start = terrain.fall(start);
        let ups = terrain.ups().iter().copied();
        let layers = ups.map(|up| Layer { up, ..start.layer() }).collect();
        let (pieces, charting, chart) = Default::default();
        Ok(Self { file: file.clone(), terrain, start, crystal, layers, pieces, charting, chart })
    }

    pub fn file(&self) -> &CaveFile {
        &self.file
    }

    /// The voxels of the first frame. Ask [`Terrain::is_solid`] which of them stop the body.
    pub fn grid(&self) -> &Grid {
        self.cells().grid()
    }

    pub fn cells(&self) -> &Cells {
        self.terrain.cells()
    }

    pub fn lattice(&self) -> Lattice {
        self.file.lattice
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The body's centre in a state, in the cave's coordinates.
    pub fn place(&self, state: CaveState) -> Vec4 {
        self.terrain.place(state.stance).as_vec4()
    }

    /// The state in which play begins, after the fall from the file's start.
    pub fn start(&self) -> CaveState {
        self.start
    }

    pub fn crystal(&self) -> CrystalBounds {
        self.crystal
    }

    /// The least and greatest corners of the box round all the crystal.
    pub fn crystal_box(&self) -> (IVec4, IVec4) {
        (self.crystal.from, self.crystal.to)
    }

    /// See [`CrystalBounds::centre`].
    pub fn crystal_centre(&self) -> Vec4 {
        self.crystal.centre
    }

    /// Whether it has any veil, gate, key, socket or pearl.
    pub fn has_pieces(&self) -> bool {
        !self.file.pearls.is_empty() || self.cells().kinds().iter().any(|kind| kind.is_piece())
    }

    /// Whether some veil is air under the first up and solid under the second.
    pub fn closes_a_veil(&self, from: Up, to: Up) -> bool {
        let closes = |kind: &Voxel| matches!(kind, Voxel::Veil(ups) if !ups.contains(from.name) && ups.contains(to.name));
        self.cells().kinds().iter().any(closes)
    }

    /// All its pieces other than the pearls, which are in each state's arrangement.
    pub fn pieces(&self) -> &[Piece] {
        self.pieces.get_or_init(|| Piece::find_all(self.grid()))
    }

    /// The first call finishes building the chart.
    pub fn chart(&self) -> &Chart {
        self.chart.get_or_init(|| {
            let begun = self.charting.lock().unwrap_or_else(PoisonError::into_inner).take();
            begun.unwrap_or_else(|| self.chart_search()).finish(&self.terrain)
        })
    }

    /// Builds a little of the chart, for a caller that must keep drawing frames. Says whether there
    /// is more to build.
    pub fn chart_a_little(&self) -> bool {
        self.chart.get().is_none() && {
            let mut charting = self.charting.lock().unwrap_or_else(PoisonError::into_inner);
            charting.get_or_insert_with(|| self.chart_search()).advance(&self.terrain)
        }
    }

    /// A search for the chart, from its beginning.
    pub fn chart_search(&self) -> ChartSearch {
        ChartSearch::new(&self.terrain, self.layers.clone())
    }

    /// Whether the chart is sure to be exact for this standing state. It may search the whole cave.
    pub(super) fn is_charted(&self, state: CaveState) -> bool {
        let is_among = |(layer, centres): (Layer, BitGrid)| {
            layer == state.layer() && centres.contains(state.stance.centre)
        };
        self.layers.contains(&state.layer())
            && (!self.can_be_rearranged() || self.flood().standing().any(is_among))
    }

    fn can_be_rearranged(&self) -> bool {
        self.terrain.has_keys() || !self.file.pearls.is_empty()
    }

    /// Of all that play can lead to.
    pub(super) fn flood(&self) -> Flood<'_> {
        Flood::new(&self.terrain, self.start, AllowedMoves::All).with_unlimited_flips()
    }

    /// The states with this stance, in every arrangement that play can lead to under its up.
    pub(super) fn rearranged(&self, state: CaveState) -> impl Iterator<Item = CaveState> {
        let layers = self.layers.iter().filter(move |layer| layer.up == state.stance.up);
        layers.map(move |layer| layer.state_at(state.stance.centre))
    }

    /// The fewest flips that win.
    pub fn par(&self) -> Option<u32> {
        self.cost(self.start).map(|cost| cost.flips)
    }

    /// The flips and steps needed to win from `state`, or `None` in a trap.
    pub fn cost(&self, state: CaveState) -> Option<Cost> {
        self.chart().cost(&self.terrain, state)
    }

    /// A route with the fewest flips, and then the fewest steps. It is empty in a trap.
    pub fn route(&self, from: CaveState) -> impl Iterator<Item = (Move, CaveState)> {
        self.chart().route(&self.terrain, from, self.crystal.centre.as_dvec4().trunc())
    }

    /// A checksum of all that play depends on: the cells, the start and the pearls.
    pub fn fingerprint(&self) -> u32 {
        let numbers = [self.file.size, self.start.stance.centre].map(|vector| vector.to_array());
        let mut bytes: Vec<u8> = numbers.as_flattened().iter().map(|&n| n as u8).collect();
        bytes.extend(self.cells().fingerprint_bytes());
        bytes.extend(
            self.start.arrangement.pearls().flat_map(|it| it.centre.as_u8vec4().to_array()),
        );
        bytes.extend(self.start.arrangement.open.iter().map(|sign| sign as u8));
        crc32fast::hash(&bytes)
    }

    /// The seed that places the lights, decorative crystals and moss: the file's, or else the
    /// fingerprint.
    pub fn scenery_seed(&self) -> u64 {
        self.file.scenery_seed.unwrap_or_else(|| self.fingerprint().into())
    }
}
