//! How pearls fall, and how a flip carries them into another frame.

use glam::{DVec4, IVec4};

use super::Terrain;
use crate::cave::{Arrangement, Grid, Pearl, Signs, Up, lattice::TIE_MARGIN, state::Layer};

/// The most voxels that a pearl rolls to fit a new frame. Its two boxes then all but meet, so no wall
/// can lie between them.
const MOST_ROLL: f64 = 2.5;

impl Terrain {
    /// A pearl's centre, in the cave's coordinates.
    pub fn pearl_place(&self, pearl: Pearl) -> DVec4 {
        self.cells.frames()[pearl.frame].to_cave(pearl.centre.as_dvec4())
    }

    /// The signs of the sockets that a pearl overlaps.
    pub fn sockets_at(&self, Pearl { centre, frame }: Pearl) -> Signs {
        let sockets = self.clear_of_sockets.iter();
        sockets.filter(|(_, clear)| !clear[frame].contains(centre)).map(|&(sign, _)| sign).collect()
    }

    /// Whether a pearl is in this up's frame, and holds nothing solid. Any other is held where it is.
    pub fn pearl_fits(&self, pearl: Pearl, up: Up, open: Signs) -> bool {
        let fits = &self.footing_for(up, open).clearance.pearl_fits;
        pearl.frame == up.frame() && fits.contains(pearl.centre)
    }

    /// Where a pearl comes to rest, if no more signs open.
    pub fn pearl_landing(&self, mut pearl: Pearl, up: Up, open: Signs) -> Pearl {
        let (fits, down) = (&self.footing_for(up, open).clearance.pearl_fits, -up.step());
        if self.pearl_fits(pearl, up, open) {
            while self.sockets_at(pearl).is_empty() && fits.contains(pearl.centre + down) {
                pearl.centre += down;
            }
        }
        pearl
    }

    /// The layer in which a flip to `up` leaves the pearls, before they fall.
    pub(in crate::cave) fn carried(&self, from: Layer, up: Up) -> Layer {
        let open = from.arrangement.open;
        let carry = |pearl: Pearl| {
            let must_roll = pearl.frame != up.frame() && self.sockets_at(pearl).is_empty();
            must_roll.then(|| self.rolled(pearl, [from.up, up], open)).flatten().unwrap_or(pearl)
        };
        Layer { up, arrangement: Arrangement::new(open, from.arrangement.pearls().map(carry)) }
    }

    /// The nearest place in the new up's frame that is clear of all that is solid under both ups. So a
    /// veil that closes holds the pearl, and one that parts lets it go. Of equally near places it takes
    /// the one with the least x, then y, z and w, in the cave's coordinates.
    fn rolled(&self, pearl: Pearl, [old, new]: [Up; 2], open: Signs) -> Option<Pearl> {
        let solid = self.solid_kinds(old, open) & self.solid_kinds(new, open);
        let (clearance, frame) = (self.clearance(new.frame(), solid), self.frame(new));
        let at = frame.to_grid(self.pearl_place(pearl));
        let (least, most) = ((at - MOST_ROLL).floor().as_ivec4(), (at + MOST_ROLL).as_ivec4() + 2);
        let gap = |centre: IVec4| centre.as_dvec4().distance_squared(at);
        let rounded = |value: f64| (value / TIE_MARGIN).round() as i64;
        let centre = Grid::positions(least, most)
            .filter(|&it| gap(it) < MOST_ROLL * MOST_ROLL + TIE_MARGIN)
            .filter(|&it| clearance.pearl_fits.contains(it))
            .min_by_key(|&it| {
                (rounded(gap(it)), frame.to_cave(it.as_dvec4()).to_array().map(rounded))
            })?;
        Some(Pearl { centre, frame: new.frame() })
    }

    /// The same layer, once its pearls have fallen and their sockets have opened.
    pub(super) fn settled(&self, Layer { up, mut arrangement }: Layer) -> Layer {
        while arrangement.pearls().next().is_some() {
            let open = arrangement.open;
            let pearls = arrangement.pearls().map(|pearl| self.pearl_landing(pearl, up, open));
            arrangement = Arrangement::new(open, pearls);
            arrangement.open = open | arrangement.pearls().map(|at| self.sockets_at(at)).collect();
            if arrangement.open == open {
                break;
            }
        }
        Layer { up, arrangement }
    }
}
