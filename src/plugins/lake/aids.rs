//! The lake's aids, which the player can turn off one by one.

use crate::resources::Aid;

pub const GHOST: Aid = Aid { id: "ghost", name: "Race the ghost of your best" };

/// In the order of the settings' rows.
pub const ALL: &[Aid] = &[GHOST];
