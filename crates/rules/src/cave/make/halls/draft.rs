//! One draft's halls, and what is set in them.

use glam::{DVec4, IVec4};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    Brief,
    hall::{Hall, column, nugget},
    track::Track,
};
use crate::{
    cave::{CaveFile, Form, Lattice, Shape, Sign, UpName, UpSet, Voxel, random::pick},
    space::Direction,
};

pub struct Draft {
    rng: Pcg32,
    lattice: Lattice,
    halls: Vec<Hall>,
    /// The walls of the last hall that have something on them, by the up whose floor each is.
    taken: Vec<UpName>,
    /// The up that the last errand leaves.
    last_up: UpName,
    /// The signs that can be opened so far, and that have no gate yet.
    spare_signs: Vec<Sign>,
    pearls: Vec<IVec4>,
    /// These are painted in this order.
    stone: Vec<Shape>,
    hollows: Vec<Shape>,
    fittings: Vec<Shape>,
}

impl Draft {
    /// `centre` is the first hall's.
    pub fn new(brief: &Brief, seed: u64, centre: DVec4) -> Option<Self> {
        let (lattice, mut rng) = (brief.lattice, Pcg32::seed_from_u64(seed));
        let is_roomy = lattice.is_cubic() || brief.wells < 2 || brief.keys > 0;
        let hall = Hall { centre, ..Hall::random(&mut rng, lattice, is_roomy) };
        let mut draft = Self {
            stone: hall.shapes(&mut rng),
            rng,
            lattice,
            halls: vec![hall],
            taken: vec![lattice.first_up().name],
            last_up: lattice.first_up().name,
            spare_signs: Vec::new(),
            pearls: Vec::new(),
            hollows: Vec::new(),
            fittings: Vec::new(),
        };
        let mut signs = Sign::ALL.into_iter();
        if brief.legs > 0 {
            draft.add_track(brief.legs, signs.next()?)?;
        }
        for sign in signs.take(brief.keys) {
            draft.add_key(sign, brief.has_veils, brief.is_paid_for())?;
        }
        for _ in 0..brief.wells {
            draft.add_hall()?;
        }
        let up =
            if brief.is_paid_for() { draft.last_up } else { draft.take_wall(brief.has_veils)? };
        // A large honeycomb is slow to prove, so its crystal goes where it surely costs a flip.
        let is_dear = !lattice.is_cubic() && *brief.pars.start() > 3;
        draft.add_crystal(up, brief.has_veils, !brief.is_paid_for() && !is_dear);
        Some(draft)
    }

    pub fn into_file(self) -> CaveFile {
        CaveFile {
            lattice: self.lattice,
            size: self.bounds().1.ceil().as_ivec4() + 1,
            start: self.start(),
            pearls: self.pearls,
            shapes: [self.stone, self.hollows, self.fittings].concat(),
            ..CaveFile::default()
        }
    }

    fn hall(&self) -> Hall {
        *self.halls.last().expect("there is a first hall")
    }

    /// Near the back of the first hall, looking across it.
    fn start(&self) -> IVec4 {
        let Hall { centre, half, .. } = self.halls[0];
        let back = if self.lattice.is_cubic() { half.z - 3.0 } else { half.z / 2.0 };
        let feet = centre - DVec4::new(0.0, half.y - 1.0, back, 0.0);
        feet.ceil().as_ivec4() - IVec4::new(1, 0, 1, 1)
    }

    /// The least and greatest corners of the box round its air.
    pub fn bounds(&self) -> (DVec4, DVec4) {
        let open = self.stone.iter().chain(&self.hollows).filter(|it| it.kind() != Voxel::Rock);
        let joined = |(a, b): (DVec4, DVec4), (c, d)| (a.min(c), b.max(d));
        open.map(|it| it.form().bounds(self.lattice)).fold((DVec4::MAX, DVec4::MIN), joined)
    }

    fn has_veils(&self) -> bool {
        self.fittings.iter().any(|it| matches!(it, Shape::Veil(..)))
    }

    /// A wall of the last hall that is bare, and not next to one that is taken. Among 24-cells a well
    /// admits every up of its frame, so unless a veil will guard it, it is 120° from the last up.
    fn take_wall(&mut self, is_veiled: bool) -> Option<UpName> {
        let is_bare = |&up: &UpName| {
            let is_aslant = self.last_up.degrees_to(up) == 120;
            self.taken.iter().all(|it| it.degrees_to(up) >= 90)
                && (self.lattice != Lattice::TwentyFour || is_veiled || is_aslant)
        };
        let bare = Vec::from_iter(self.lattice.ups().filter(is_bare));
        self.last_up = (!bare.is_empty()).then(|| pick(&mut self.rng, &bare))?;
        self.taken.push(self.last_up);
        Some(self.last_up)
    }

    /// The voxels through a wall that has no holes, and the radius of a well that one up alone can use.
    fn gauge(&self) -> (f64, f64) {
        match self.lattice {
            Lattice::Cubic => (1.0, 2.0),
            Lattice::TwentyFour => (2.0, 2.1),
            Lattice::Kelvin => (2.0, 3.7),
        }
    }

    /// In voxels. A body of another frame can lean some way into a well among 24-cells.
    fn shortest_well(&self) -> f64 {
        if self.lattice == Lattice::TwentyFour { 8.0 } else { 4.0 }
    }

    fn paint(&mut self, kind: Voxel, form: Form) {
        self.fittings.push(Shape::new(kind, form));
    }

    /// A veil that parts for `up`, and among cubes perhaps for one other.
    fn veil_but_for(&mut self, up: UpName) -> Voxel {
        let ups = Vec::from_iter(self.lattice.ups());
        let is_double = self.lattice.is_cubic() && self.rng.random_bool(0.3);
        let other = if is_double { pick(&mut self.rng, &ups) } else { up };
        Voxel::Veil(UpSet::from_iter(ups.into_iter().filter(|&it| it != up && it != other)))
    }

    fn add_track(&mut self, legs: u32, sign: Sign) -> Option<()> {
        let hall = self.hall();
        let Track { pearl, last_up, shapes } = Track::random(&mut self.rng, &hall, legs, sign)?;
        self.taken.push((-Direction::Z).into());
        self.last_up = last_up.into();
        self.spare_signs.push(sign);
        self.pearls.push(pearl);
        self.hollows.extend(shapes);
        Some(())
    }

    /// On a wall or in mid-air; and bare, or cased in a veil or in the gate of an earlier sign.
    fn add_key(&mut self, sign: Sign, has_veils: bool, must_hang: bool) -> Option<()> {
        let (lattice, hall, up) = (self.lattice, self.hall(), self.take_wall(has_veils)?);
        let case = match self.rng.random_range(0..4) {
            _ if has_veils && !lattice.is_cubic() => Some(self.veil_but_for(up)),
            0 | 1 if !self.spare_signs.is_empty() => self.spare_signs.pop().map(Voxel::Gate),
            0 if lattice.is_cubic() => None,
            _ => has_veils.then(|| self.veil_but_for(up)),
        };
        let hangs = must_hang || lattice.is_cubic() && self.rng.random_bool(0.5);
        let foot =
            if hangs { hall.aloft(&mut self.rng) } else { hall.spot_aside(&mut self.rng, up) };
        // Among cubes a fall from the first floor is level, and passes nothing that hangs higher.
        let is_low = must_hang && lattice.is_cubic();
        let foot = if is_low {
            foot.with_y(hall.centre.y - hall.half.y + 2.0) - up.vector()
        } else {
            foot
        };
        if let Some(case) = case {
            let below = if hangs { 1.0 } else { 0.0 };
            let (height, radius) = if lattice.is_cubic() { (3.0, 2.0) } else { (4.2, 3.3) };
            self.paint(
                case,
                column(lattice, foot - up.vector() * below, up, below + height, radius),
            );
        }
        self.paint(Voxel::Key(sign), nugget(lattice, foot + up.vector()));
        self.spare_signs.push(sign);
        Some(())
    }

    /// Digs a well from `mouth`, with lids at its top, and gives the middle of its bottom.
    fn dig(&mut self, mouth: DVec4, up: UpName, lids: &[Voxel], depth: f64) -> DVec4 {
        let ((wall, radius), lattice) = (self.gauge(), self.lattice);
        let bottom = mouth - up.vector() * depth;
        self.hollows.push(Shape::Air(column(lattice, bottom, up, depth + 1.0, radius)));
        for (number, &lid) in (1..).zip(lids) {
            let underside = mouth - up.vector() * wall * f64::from(number);
            self.paint(lid, column(lattice, underside, up, wall, radius));
        }
        bottom
    }

    /// A smaller hall, at the bottom of a well. The last sign to be opened shuts the well.
    fn add_hall(&mut self) -> Option<()> {
        let (hall, up) = (self.hall(), self.take_wall(false)?);
        let mut next = Hall::random(&mut self.rng, self.lattice, false);
        let (mouth, lid) = (hall.spot(&mut self.rng, up), self.spare_signs.pop().map(Voxel::Gate));
        // An even distance keeps the next hall's wells in line with the 24-cells.
        let apart =
            ((hall.depth(up) + next.headroom(up) + self.shortest_well() - 1.0) / 2.0).ceil() * 2.0;
        next.centre = self.dig(mouth, up, lid.as_slice(), apart - hall.depth(up));
        let is_clear = |other: &Hall| other.centre.distance(next.centre) > 2.0 * other.half.x + 2.0;
        if !self.halls[..self.halls.len() - 1].iter().all(is_clear) {
            return None;
        }
        // Its floors are painted first, so that they cannot cut into an earlier hall's air.
        self.stone.splice(0..0, next.shapes(&mut self.rng));
        let ceiling = up.opposite().filter(|_| self.lattice.is_cubic());
        self.taken = [up].into_iter().chain(ceiling).collect();
        self.halls.push(next);
        Some(())
    }

    /// In a well, or in mid-air, behind a gate for each sign that has none.
    fn add_crystal(&mut self, up: UpName, has_veils: bool, may_hang: bool) {
        let (lattice, hall) = (self.lattice, self.hall());
        let mut covers = Vec::from_iter(self.spare_signs.drain(..).map(Voxel::Gate));
        let is_veiled = match lattice {
            Lattice::Cubic => !self.has_veils() || self.rng.random_bool(0.4),
            Lattice::TwentyFour => true,
            Lattice::Kelvin => !self.has_veils(),
        };
        if has_veils && is_veiled {
            covers.push(self.veil_but_for(up));
        }
        let can_hang = may_hang && covers.len() <= if lattice.is_cubic() { 2 } else { 0 };
        let centre = match self.rng.random_range(0..4) {
            0 | 1 if can_hang => {
                let centre = hall.aloft(&mut self.rng);
                for (depth, &cover) in covers.iter().enumerate() {
                    let reach = (covers.len() - depth + 1) as f64;
                    self.paint(
                        cover,
                        column(lattice, centre - up.vector() * reach, up, 2.0 * reach, reach),
                    );
                }
                centre
            }
            2 if covers.is_empty() => hall.spot_aside(&mut self.rng, up) + up.vector() * 2.0,
            _ => {
                let mouth = hall.spot(&mut self.rng, up);
                let depth = (4.0 + self.gauge().0 * covers.len() as f64).max(self.shortest_well());
                self.dig(mouth, up, &covers, depth) + up.vector() * 2.0
            }
        };
        self.paint(Voxel::Crystal, nugget(lattice, centre));
    }
}
