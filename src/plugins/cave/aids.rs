//! The cave's aids, which the player can turn off one by one.

use crate::resources::Aid;

pub const WALL_TINTS: Aid = Aid { id: "wall_tints", name: "Tint walls that end in w" };
pub const WALL_GLYPHS: Aid = Aid { id: "wall_signs", name: "Mark each wall with its glyph" };
pub const DRIFT: Aid = Aid { id: "drift", name: "Show drift out of your slice" };
pub const UNSEEN_ROCK: Aid = Aid { id: "unseen_rock", name: "Show unseen rock that stops you" };
pub const COMPASS: Aid = Aid { id: "compass", name: "Compass" };
pub const CRYSTAL_MARKER: Aid = Aid { id: "crystal_marker", name: "Crystal marker" };
pub const PIECE_MARKERS: Aid = Aid { id: "piece_markers", name: "Mark and name the pieces" };
/// Fingers have it regardless, since it is their only way to flip.
pub const FLIP_PAD: Aid = Aid { id: "flip_pad", name: "Show the six flips" };
pub const FLIP_MARKS: Aid = Aid { id: "flip_marks", name: "Mark room to flip" };
pub const TRAP_WARNING: Aid = Aid { id: "trap_warning", name: "Warn when there is no way on" };
pub const GUIDE_OFFER: Aid = Aid { id: "guide_offer", name: "Offer the guide when stuck" };

/// In the order of the settings' rows.
pub const ALL: &[Aid] = &[
    WALL_TINTS,
    WALL_GLYPHS,
    DRIFT,
    UNSEEN_ROCK,
    COMPASS,
    CRYSTAL_MARKER,
    PIECE_MARKERS,
    FLIP_PAD,
    FLIP_MARKS,
    TRAP_WARNING,
    GUIDE_OFFER,
];
