//! Seeded random caves.

use std::{
    ops::RangeInclusive,
    sync::{Arc, LazyLock},
};

use glam::{DVec4, IVec4};
use katabasis_rules::cave::{Shape::*, *};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_pcg::Pcg32;

use crate::fixtures::{LATTICES, build, rng};

type Caves = LazyLock<Vec<Arc<Cave>>>;

// By `LATTICES`. Most draws are dull, do not build or have too many states, so the seeds are
// chosen. The solver's tests assert the variety that they were chosen for.
static PLAIN: [Caves; 2] = [
    LazyLock::new(|| plain_and_relay(LATTICES[0], &[0, 2, 3, 4, 10, 35, 50, 175, 259])),
    LazyLock::new(|| plain_and_relay(LATTICES[1], &[0, 3, 5, 7, 10, 14, 21])),
];
static WITH_PIECES: [Caves; 2] = [
    LazyLock::new(|| drawn(LATTICES[0], with_pieces, &[28, 100, 111, 144, 147, 183])),
    LazyLock::new(|| drawn(LATTICES[1], with_pieces, &[2, 6, 13, 16, 18, 36, 54, 86, 107])),
];

pub fn plain_caves(lattice: Lattice) -> &'static [Arc<Cave>] {
    &PLAIN[usize::from(lattice == LATTICES[1])]
}

pub fn piece_caves(lattice: Lattice) -> &'static [Arc<Cave>] {
    &WITH_PIECES[usize::from(lattice == LATTICES[1])]
}

fn plain_and_relay(lattice: Lattice, seeds: &[u64]) -> Vec<Arc<Cave>> {
    [drawn(lattice, plain, seeds), drawn(lattice, relay, &[3])].concat()
}

fn drawn(lattice: Lattice, draw: fn(Lattice, u64) -> CaveFile, seeds: &[u64]) -> Vec<Arc<Cave>> {
    let file = |seed| CaveFile { name: format!("{lattice} {seed}"), ..draw(lattice, seed) };
    seeds.iter().map(|&seed| build(&file(seed))).collect()
}

/// A multiple of a half, so that many cells lie exactly on a surface.
fn halves(rng: &mut Pcg32, least: f64, most: f64) -> f64 {
    (rng.random_range(least..=most) * 2.0).round() / 2.0
}

pub fn point_near(rng: &mut Pcg32, centre: DVec4, reach: f64) -> DVec4 {
    centre + DVec4::from([(); 4].map(|()| halves(rng, -reach, reach)))
}

pub fn random_up(rng: &mut Pcg32, lattice: Lattice) -> UpName {
    lattice.ups().choose(rng).unwrap()
}

/// The form with this number, of six, round a point. Its surface is about `radius` from there.
pub fn form(rng: &mut Pcg32, lattice: Lattice, number: u64, centre: DVec4, radius: f64) -> Form {
    let (up, half) = (random_up(rng, lattice), halves(rng, radius * 0.75, radius * 1.5).max(0.5));
    match number % 6 {
        0 => {
            let [from, to] = [(centre - radius).floor(), (centre + radius).ceil()];
            Form::Box { from: from.as_ivec4(), to: to.as_ivec4() }
        }
        1 => Form::Ball { centre, radius: radius + 1.0 },
        2 => Form::Room { centre, radius },
        3 => Form::Tube { from: centre, to: point_near(rng, centre, radius), radius },
        4 => Form::Shaft { from: centre - up.vector() * half, up, length: 2.0 * half, radius },
        _ => Form::Slab { top: centre + up.vector() * half, up, thickness: 2.0 * half, radius },
    }
}

fn any_form(rng: &mut Pcg32, lattice: Lattice, centre: DVec4, [least, most]: [f64; 2]) -> Form {
    let (number, radius) = (rng.random_range(0..6), halves(rng, least, most));
    form(rng, lattice, number, centre, radius)
}

/// One chamber, of the form with this number. It often reaches past the cave's size.
fn chamber(
    rng: &mut Pcg32,
    lattice: Lattice,
    number: u64,
    sides: RangeInclusive<i32>,
) -> (CaveFile, DVec4) {
    let size = IVec4::from([(); 4].map(|()| rng.random_range(sides.clone())));
    let centre = point_near(rng, size.as_dvec4() / 2.0, 1.0);
    let radius = halves(rng, 5.0, 6.0) + if number % 6 > 2 { 1.0 } else { 0.0 };
    let shapes = vec![Air(form(rng, lattice, number, centre, radius))];
    let start = point_near(rng, centre, 2.0).as_ivec4() - IVec4::new(1, 2, 1, 1);
    (CaveFile { lattice, size, start, shapes, ..CaveFile::default() }, centre)
}

fn plain(lattice: Lattice, seed: u64) -> CaveFile {
    let rng = &mut rng(seed);
    let (mut file, centre) = chamber(rng, lattice, seed, 11..=16);
    let mut crystal = point_near(rng, centre, 5.0);
    if rng.random_ratio(3, 4) {
        // A second chamber, by way of a bent passage.
        file.size += 6;
        let [bend, far] = [(); 2].map(|()| point_near(rng, centre + 7.0, 4.0));
        file.shapes.push(Air(any_form(rng, lattice, far, [2.0, 4.5])));
        for (from, to) in [(centre, bend), (bend, far)] {
            file.shapes.push(Air(Form::Tube { from, to, radius: halves(rng, 2.5, 5.0) }));
        }
        crystal = point_near(rng, far, 2.5);
    }
    for _ in 0..rng.random_range(0..4) {
        let at = point_near(rng, centre, 7.0);
        file.shapes.push(Rock(any_form(rng, lattice, at, [0.5, 2.0])));
    }
    file.shapes.push(Crystal(Form::Ball { centre: crystal, radius: 1.0 }));
    file.weather = rng.random_ratio(1, 4).then(|| Weather { seed, passes: 1 + seed as u32 % 2 });
    file
}

fn with_pieces(lattice: Lattice, seed: u64) -> CaveFile {
    let rng = &mut rng(seed);
    // A pearl multiplies the states, and 24 ups have many already.
    let sides = if lattice == Lattice::Kelvin { 11..=16 } else { 8..=11 };
    let (mut file, centre) = chamber(rng, lattice, seed, sides);
    let near = |rng: &mut Pcg32, centre, reach, radii| {
        let at = point_near(rng, centre, reach);
        any_form(rng, lattice, at, radii)
    };
    let some_ups = |rng: &mut Pcg32| lattice.ups().filter(|_| rng.random_ratio(2, 5)).collect();
    let [first, second] = [(); 2].map(|()| *Sign::ALL.choose(rng).unwrap());
    let crystal = point_near(rng, centre, 4.5);
    file.shapes.extend([
        Veil(some_ups(rng), near(rng, centre, 5.0, [0.5, 2.0])),
        Gate(first, Form::Ball { centre: crystal, radius: 2.5 }),
        Gate(second, near(rng, centre, 5.0, [0.5, 1.5])),
        Key(*[first, second].choose(rng).unwrap(), near(rng, centre, 4.0, [0.5, 1.0])),
    ]);
    if rng.random_ratio(1, 4) {
        file.shapes.push(Socket(first, near(rng, centre, 4.5, [1.5, 3.0])));
        file.pearls.push(point_near(rng, centre, 3.0).as_ivec4() - 1);
    }
    if rng.random_ratio(3, 4) {
        // A slot in which a pearl has little room to turn, and few places to rest.
        let from = IVec4::new(file.size.x + 2, 2, 2, 2);
        let to = from + IVec4::from([(); 4].map(|()| rng.random_range(4..=8)));
        let middle = (from + to).as_dvec4() / 2.0;
        file.size.x = to.x + 1;
        file.shapes.extend([
            Air(Form::Box { from, to }),
            Veil(some_ups(rng), near(rng, middle, 2.5, [0.5, 1.0])),
            Gate(second, near(rng, middle, 2.5, [0.5, 0.5])),
            Socket(first, near(rng, middle, 3.0, [0.5, 1.0])),
        ]);
        file.pearls.push(middle.as_ivec4() - 1);
    }
    file.shapes.push(Crystal(Form::Ball { centre: crystal, radius: 1.0 }));
    file
}

/// Two rooms, the second down a shaft from the first, and the crystal down a shaft from that. Other
/// draws seldom need two flips.
fn relay(lattice: Lattice, seed: u64) -> CaveFile {
    let rng = &mut rng(seed);
    let [first, second] = [(); 2].map(|()| random_up(rng, lattice));
    let [top, bottom] = [8.0, -8.0].map(|by| point_near(rng, 17.0 + first.vector() * by, 1.0));
    let crystal = bottom - second.vector() * 10.0;
    let shapes = vec![
        Air(Form::Room { centre: top, radius: 4.5 }),
        Air(Form::Room { centre: bottom, radius: 4.5 }),
        Air(Form::Shaft { from: bottom, up: first, length: 16.0, radius: halves(rng, 3.0, 4.0) }),
        Air(Form::Shaft { from: crystal, up: second, length: 10.0, radius: halves(rng, 3.0, 4.0) }),
        Crystal(Form::Ball { centre: crystal, radius: 1.5 }),
    ];
    let start = top.as_ivec4() - IVec4::new(1, 2, 1, 1);
    CaveFile { lattice, size: IVec4::splat(34), start, shapes, ..CaveFile::default() }
}
