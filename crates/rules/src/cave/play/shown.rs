//! The pieces as they are shown. The rules settle at once; here pearls take time to fall, and a gate
//! waits for the pearl or the body that opens it. The body is held back to suit, so what is shown
//! always catches up with the rules.

use glam::{DVec4, Vec4};

use super::Event;
use crate::{
    TICK,
    cave::{Arrangement, CaveState, MAX_PEARLS, Pearl, Sign, Signs, Terrain, Up},
};

/// In voxels and seconds. A pearl falls more gently than the body, so that it can be followed.
const PEARL_GRAVITY: f64 = 22.0;
const MAX_PEARL_SPEED: f64 = 16.0;
/// How many times as fast pearls fall while a flip waits for them.
const HURRY: f64 = 4.0;
/// The share of its roll into a new frame that a pearl has left after a tick.
const ROLL_KEPT: f64 = 0.9;
/// Seconds that a gate takes to dissolve.
const DISSOLVE_TIME: f32 = 1.1;

/// What to draw of a cave's pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownPieces {
    pub pearls: [Option<ShownPearl>; MAX_PEARLS],
    /// By [`Sign::index`]: 0 while the sign is shut, and then rising to 1 as its gates dissolve.
    pub opened: [f32; Sign::ALL.len()],
    /// Veils are shown `share` of the way from how they are under the first up to the second.
    pub ups: [Up; 2],
    pub share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownPearl {
    pub at: Vec4,
    pub is: PearlState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PearlState {
    Falling,
    Resting,
    /// A veil or a gate has closed round some of it, or it is wedged.
    Held,
    /// It is in a socket for good. If it overlaps several, this is the sign of the first.
    Caught(Sign),
}

impl PearlState {
    /// Of a pearl that has come to rest here, in this state.
    pub fn at_rest(terrain: &Terrain, state: CaveState, pearl: Pearl) -> Self {
        match terrain.sockets_at(pearl).iter().next() {
            Some(sign) => Self::Caught(sign),
            None if terrain.pearl_fits(pearl, state.stance.up, state.arrangement.open) => {
                Self::Resting
            }
            None => Self::Held,
        }
    }
}

impl ShownPieces {
    /// A state with nothing in motion.
    pub fn at_rest(terrain: &Terrain, state: CaveState) -> Self {
        MovingPieces::new(terrain, state).shown(terrain, state, 1.0)
    }

    pub fn is_open(&self, sign: Sign) -> bool {
        self.opened[sign.index()] > 0.0
    }
}

#[derive(Clone, Copy, Debug)]
struct MovingPearl {
    /// The last whole point that it has reached, and the voxels that it has fallen since.
    reached: Pearl,
    fallen: f64,
    speed: f64,
    /// Where it was a tick ago, and where it is, in the cave's coordinates.
    places: [DVec4; 2],
    /// How far it is shown from there, as it rolls into a new frame.
    unrolled: DVec4,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct MovingPieces {
    pub open: Signs,
    pearls: [Option<MovingPearl>; MAX_PEARLS],
    opened: [f32; Sign::ALL.len()],
}

impl MovingPieces {
    pub fn new(terrain: &Terrain, CaveState { arrangement, .. }: CaveState) -> Self {
        let mut pearls = arrangement.pearls().map(|reached| MovingPearl {
            reached,
            fallen: 0.0,
            speed: 0.0,
            places: [terrain.pearl_place(reached); 2],
            unrolled: DVec4::ZERO,
        });
        Self {
            open: arrangement.open,
            pearls: [(); _].map(|()| pearls.next()),
            opened: Sign::ALL.map(|sign| arrangement.open.contains(sign).into()),
        }
    }

    fn arrangement(&self) -> Arrangement {
        Arrangement::new(self.open, self.pearls.iter().flatten().map(|pearl| pearl.reached))
    }

    pub fn has_reached(&self, rules: Arrangement) -> bool {
        let shown = self.pearls.iter().flatten().map(|pearl| pearl.reached);
        self.open == rules.open && rules.pearls().zip(shown).all(|(rules, shown)| rules == shown)
    }

    /// Call this as a flip begins, when the pearls are as they are in `from`.
    pub fn carry(&mut self, terrain: &Terrain, from: CaveState, up: Up, events: &mut Vec<Event>) {
        let carried = terrain.carried(from.layer(), up).arrangement.pearls();
        let mut sockets = Signs::NONE;
        for (pearl, to) in self.pearls.iter_mut().flatten().zip(carried) {
            // A pearl that rolls into a socket has no fall to end there.
            if to != pearl.reached {
                let caught = terrain.sockets_at(to);
                events.extend(caught.iter().next().map(Event::PearlCaught));
                sockets = sockets | caught;
            }
            let place = terrain.pearl_place(to);
            pearl.unrolled += pearl.places[1] - place;
            (pearl.reached, pearl.places) = (to, [place; 2]);
        }
        self.open(sockets, events);
    }

    /// Opens whichever of these signs are shut.
    pub fn open(&mut self, signs: Signs, events: &mut Vec<Event>) {
        events.extend(signs.without(self.open).iter().map(Event::Opened));
        self.open = self.open | signs;
    }

    /// Open gates dissolve a little, and each pearl's place becomes its last.
    pub fn begin_tick(&mut self) {
        for sign in self.open.iter() {
            let opened = &mut self.opened[sign.index()];
            *opened = (*opened + TICK as f32 / DISSOLVE_TIME).min(1.0);
        }
        for pearl in self.pearls.iter_mut().flatten() {
            (pearl.places[0], pearl.unrolled) = (pearl.places[1], pearl.unrolled * ROLL_KEPT);
        }
    }

    /// Lets the pearls fall for a tick, and says whether any did.
    pub fn fall(
        &mut self,
        terrain: &Terrain,
        up: Up,
        hurry: bool,
        events: &mut Vec<Event>,
    ) -> bool {
        let (seconds, down) = (TICK * if hurry { HURRY } else { 1.0 }, -up.step());
        let (mut has_fallen, mut sockets) = (false, Signs::NONE);
        for pearl in self.pearls.iter_mut().flatten() {
            let landing = terrain.pearl_landing(pearl.reached, up, self.open);
            let gap = (landing.centre - pearl.reached.centre).dot(down);
            if gap == 0 {
                continue;
            }
            pearl.speed = (pearl.speed + PEARL_GRAVITY * seconds).min(MAX_PEARL_SPEED);
            pearl.fallen = (pearl.fallen + pearl.speed * seconds).min(gap.into());
            let whole = pearl.fallen as i32;
            pearl.reached.centre += down * whole;
            pearl.fallen = pearl.fallen.fract();
            pearl.places[1] = terrain.pearl_place(pearl.reached) - up.vector() * pearl.fallen;
            has_fallen = true;
            if whole == gap {
                let (speed, caught) = (pearl.speed as f32, terrain.sockets_at(pearl.reached));
                let landed = Event::PearlLanded { speed };
                events.push(caught.iter().next().map_or(landed, Event::PearlCaught));
                (pearl.speed, sockets) = (0.0, sockets | caught);
            }
        }
        self.open(sockets, events);
        has_fallen
    }

    /// `between` runs from 0 at the tick before to 1 at the latest.
    pub fn shown(&self, terrain: &Terrain, state: CaveState, between: f64) -> ShownPieces {
        let state = CaveState { arrangement: self.arrangement(), ..state };
        let pearl = |MovingPearl { reached, speed, places: [from, to], unrolled, .. }| ShownPearl {
            at: (from.lerp(to, between) + unrolled).as_vec4(),
            is: match speed > 0.0 {
                true => PearlState::Falling,
                false => PearlState::at_rest(terrain, state, reached),
            },
        };
        let (pearls, ups) = (self.pearls.map(|it| it.map(pearl)), [state.stance.up; 2]);
        ShownPieces { pearls, opened: self.opened, ups, share: 1.0 }
    }
}
