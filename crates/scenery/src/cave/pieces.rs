//! What the scenery keeps of a cave's pieces.

use rules::{
    cave::{Piece, ShownPieces, Sketch, Voxel},
    space::BitGrid,
};

use super::membranes::Membrane;

pub struct PieceScenery {
    pub membranes: Vec<Membrane>,
    pub pieces: Vec<Piece>,
    pub at_start: ShownPieces,
}

impl PieceScenery {
    /// None if the cave has no pieces.
    pub fn of(cave: &Sketch) -> Option<Self> {
        cave.has_pieces().then(|| Self {
            membranes: Membrane::all_in(cave.cells()),
            pieces: cave.pieces().to_vec(),
            at_start: ShownPieces::at_rest(cave.terrain(), cave.start()),
        })
    }

    pub fn pearl_count(&self) -> usize {
        self.at_start.pearls.iter().flatten().count()
    }

    /// `open` without the gates, or `None` if there are none.
    pub fn with_gates_shut(&self, open: &BitGrid) -> Option<BitGrid> {
        let gates = self.membranes.iter().filter(|it| matches!(it.kind, Voxel::Gate(_)));
        gates
            .fold(None, |set, gate| Some(set.unwrap_or_else(|| open.clone()).without(&gate.voxels)))
    }
}
