//! A cave, built from its file and ready to prove, draw or play.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use glam::Vec4;

use super::{
    CaveError, CaveFile, CaveState, Cells, Chart, ChartSearch, Cost, CrystalBounds, Grid, Lattice,
    Move, Piece, Sign, Sketch, Terrain, Up, Voxel,
    solver::{AllowedMoves, Flood, Reach},
    state::{Layer, Layers},
};
use crate::job::{finish, pause};

pub struct Cave {
    sketch: Arc<Sketch>,
    start: CaveState,
    crystal: CrystalBounds,
    /// Every layer that play can lead to.
    layers: Layers,
    reach: OnceLock<Reach>,
    /// The search for the chart, from when it is begun until `chart` takes its result.
    charting: Mutex<Option<ChartSearch>>,
    chart: OnceLock<Chart>,
}

impl std::fmt::Debug for Cave {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.file().fmt(f)
    }
}

impl Cave {
    /// A cave that cannot be won, or whose claims are false, still builds: see [`super::prove`].
    pub fn build(file: &CaveFile) -> Result<Self, CaveError> {
        finish(Self::building(file.clone()))
    }

    /// [`Self::build`], a little at a time.
    pub async fn building(file: CaveFile) -> Result<Self, CaveError> {
        Self::of_sketch(Sketch::of(file).await?.into()).await
    }

    pub async fn of_sketch(sketch: Arc<Sketch>) -> Result<Self, CaveError> {
        let mut cave = Self::with_one_arrangement(sketch)?;
        if cave.can_be_rearranged() {
            pause().await;
            let reach = cave.flood().reach().await?;
            (cave.layers, cave.reach) = (reach.layers.clone(), reach.into());
        }
        Ok(cave)
    }

    /// The [fingerprint](Self::fingerprint) that a file's cave would have, found with no search.
    pub fn fingerprint_of(file: &CaveFile) -> Result<u32, CaveError> {
        Ok(Self::with_one_arrangement(finish(Sketch::of(file.clone()))?.into())?.fingerprint())
    }

    /// Its layers are those of the first arrangement only.
    fn with_one_arrangement(sketch: Arc<Sketch>) -> Result<Self, CaveError> {
        sketch.check_start()?;
        let (crystal, start) = (sketch.crystal().ok_or(CaveError::NoCrystal)?, sketch.start());
        let layers = sketch.terrain.ups().iter().map(|&up| Layer { up, ..start.layer() }).collect();
        let (reach, charting, chart) = Default::default();
        Ok(Self { sketch, start, crystal, layers, reach, charting, chart })
    }

    /// The same cave with a file that differs only in its words and claims. Nothing may share its sketch.
    pub(super) fn restated(mut self, file: CaveFile) -> Self {
        Arc::get_mut(&mut self.sketch).expect("the sketch is not shared").file = file;
        self
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn file(&self) -> &CaveFile {
        &self.sketch.file
    }

    /// The voxels of the first frame. Ask [`Terrain::is_solid`] which of them stop the body.
    pub fn grid(&self) -> &Grid {
        self.cells().grid()
    }

    pub fn cells(&self) -> &Cells {
        self.terrain().cells()
    }

    pub fn lattice(&self) -> Lattice {
        self.file().lattice
    }

    pub fn terrain(&self) -> &Terrain {
        &self.sketch.terrain
    }

    /// The body's centre in a state, in the cave's coordinates.
    pub fn place(&self, state: CaveState) -> Vec4 {
        self.terrain().place(state.stance).as_vec4()
    }

    /// The state in which play begins, after the fall from the file's start.
    pub fn start(&self) -> CaveState {
        self.start
    }

    pub fn crystal(&self) -> CrystalBounds {
        self.crystal
    }

    /// See [`CrystalBounds::centre`].
    pub fn crystal_centre(&self) -> Vec4 {
        self.crystal.centre
    }

    /// See [`Sketch::has_pieces`].
    pub fn has_pieces(&self) -> bool {
        self.sketch.has_pieces()
    }

    /// Whether some veil is air under the first up and solid under the second.
    pub fn closes_a_veil(&self, from: Up, to: Up) -> bool {
        let closes = |kind: &Voxel| matches!(kind, Voxel::Veil(ups) if !ups.contains(from.name) && ups.contains(to.name));
        self.cells().kinds().iter().any(closes)
    }

    /// See [`Sketch::pieces`].
    pub fn pieces(&self) -> &[Piece] {
        self.sketch.pieces()
    }

    /// The first call finishes building the chart.
    pub fn chart(&self) -> &Chart {
        self.chart.get_or_init(|| {
            let begun = self.charting.lock().unwrap_or_else(PoisonError::into_inner).take();
            begun.unwrap_or_else(|| self.chart_search()).finish(self.terrain())
        })
    }

    /// Builds a little of the chart, for a caller that must keep drawing frames. Says whether there
    /// is more to build.
    pub fn chart_a_little(&self) -> bool {
        self.chart.get().is_none() && {
            let mut charting = self.charting.lock().unwrap_or_else(PoisonError::into_inner);
            charting.get_or_insert_with(|| self.chart_search()).advance(self.terrain())
        }
    }

    /// [`Self::chart`], a little at a time.
    pub async fn charted(&self) -> &Chart {
        while self.chart_a_little() {
            pause().await;
        }
        self.chart()
    }

    /// A search for the chart, from its beginning.
    pub fn chart_search(&self) -> ChartSearch {
        ChartSearch::new(self.terrain(), self.layers.clone())
    }

    /// Whether the chart is sure to be exact for this standing state.
    pub(super) fn is_charted(&self, state: CaveState) -> bool {
        let is_reached = || finish(self.reach()).contains(self.terrain(), state);
        self.layers.contains(&state.layer())
            && (!self.can_be_rearranged() || self.terrain().stands(state) && is_reached())
    }

    fn can_be_rearranged(&self) -> bool {
        self.terrain().has_keys() || !self.file().pearls.is_empty()
    }

    fn flood(&self) -> Flood<'_> {
        Flood::new(self.terrain(), self.start, AllowedMoves::All)
    }

    pub(super) async fn reach(&self) -> &Reach {
        if let Some(reach) = self.reach.get() {
            return reach;
        }
        let reach = self.flood().reach().await.expect("one arrangement is within the limit");
        self.reach.get_or_init(|| reach)
    }

    /// Whether any play opens this sign.
    pub fn can_open(&self, sign: Sign) -> bool {
        self.layers.iter().any(|layer| layer.arrangement.open.contains(sign))
    }

    /// Par, found without the chart. That is sooner, for a caller that has no chart yet.
    pub async fn quick_par(&self) -> Option<u32> {
        self.flood().flips_to_win().await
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
        self.chart().cost(self.terrain(), state)
    }

    /// A route with the fewest flips, and then the fewest steps. It is empty in a trap.
    pub fn route(&self, from: CaveState) -> impl Iterator<Item = (Move, CaveState)> {
        self.chart().route(self.terrain(), from, self.crystal.centre.as_dvec4().trunc())
    }

    /// A checksum of all that play depends on: the cells, the start and the pearls.
    pub fn fingerprint(&self) -> u32 {
        let numbers = [self.file().size, self.start.stance.centre].map(|vector| vector.to_array());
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
        self.file().scenery_seed.unwrap_or_else(|| self.fingerprint().into())
    }
}
