//! The caster and the bakes of the two lattices that are not cubic.

use glam::{IVec4, Vec4};
use katabasis_scenery::{
    cave::{Scenery, cast_cells, nearest_wall, sight},
    glyph::Glyph,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{
    cave::{Cave, Honeycomb, Lattice, Voxel},
    level,
};

use crate::baked::ROCK;

const MIDDLE: Vec4 = Vec4::splat(15.0);

fn room(lattice: Lattice, rest: &str) -> Cave {
    let text = format!(
        "(name: \"room\", lattice: {lattice:?}, size: (30, 30, 30, 30), start: (14, 13, 14, 14), shapes: [
            Air(Room(centre: (15, 15, 15, 15), radius: 8)),
            Crystal(Ball(centre: (15, 20, 15, 15), radius: 1.8)), {rest})"
    );
    Cave::build(&level::parse(&text).unwrap()).unwrap()
}

/// A weathered room with a boulder in it, of each lattice.
fn rough_rooms() -> [Cave; 2] {
    let rest = "Rock(Ball(centre: (19, 12, 19, 15), radius: 2.5))], weather: (seed: 3, passes: 2)";
    [Lattice::TwentyFour, Lattice::Kelvin].map(|lattice| room(lattice, rest))
}

fn is_rock(kind: Voxel) -> bool {
    kind == Voxel::Rock
}

fn open_cells(honeycomb: &Honeycomb) -> impl Iterator<Item = (usize, IVec4)> {
    let open = (0..honeycomb.layout().count()).filter(|&it| !is_rock(honeycomb.numbered(it)));
    open.map(|number| (number, honeycomb.layout().cell(number)))
}

fn any_direction(rng: &mut Pcg32) -> Vec4 {
    (Vec4::from_array(rng.random()) - 0.5).normalize()
}

/// The words of each slot, when all is baked.
fn baked(cave: &Cave) -> (Scenery, Vec<Vec<u32>>) {
    let mut scenery = Scenery::of(cave);
    while scenery.refine() {}
    let slots =
        scenery.take_texels().into_iter().map(|(_, it)| bytemuck::pod_collect_to_vec(&it.bytes));
    let slots = slots.collect();
    (scenery, slots)
}

#[test]
fn a_ray_stops_at_the_first_point_that_is_in_rock() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for cave in rough_rooms() {
        let honeycomb = cave.cells().honeycomb().unwrap();
        for _ in 0..300 {
            let (origin, ray) = (MIDDLE + any_direction(rng), any_direction(rng));
            let hit = cast_cells(honeycomb, origin, ray, is_rock);
            let cell_at = |far: f32| honeycomb.shape().cell_at((origin + ray * far).as_dvec4());
            let mut before = (0..200).map(|step| cell_at(hit.distance * step as f32 / 200.0));
            assert!(before.all(|cell| !is_rock(honeycomb.get(cell))));
            assert!(is_rock(honeycomb.get(hit.cell)));
            // The hit point is on the face between the two cells.
            let [to_rock, to_air] = [hit.cell, hit.before].map(|cell| {
                honeycomb.shape().centre(cell).as_vec4().distance(origin + ray * hit.distance)
            });
            assert!(
                (to_rock - to_air).abs() < 1e-3
                    && to_rock < honeycomb.shape().circumradius as f32 + 1e-3
            );
        }
    }
}

#[test]
fn each_wall_of_a_room_is_known_for_the_floor_of_its_up() {
    for lattice in [Lattice::TwentyFour, Lattice::Kelvin] {
        let cave = room(lattice, "]");
        for up in lattice.ups() {
            let seen = sight(cave.cells(), MIDDLE + 0.03, -up.vector().as_vec4(), is_rock);
            assert_eq!(nearest_wall(lattice, seen.normal), Some(up));
            assert!((seen.distance - 8.0).abs() < 1.5, "{up}: {seen:?}");
        }
    }
    assert_eq!(nearest_wall(Lattice::Kelvin, Vec4::NEG_Y), None);
}

#[test]
fn no_leap_reaches_rock_and_most_leaps_nearly_do() {
    let rng = &mut Pcg32::seed_from_u64(2);
    for cave in rough_rooms() {
        let (honeycomb, (_, slots)) = (cave.cells().honeycomb().unwrap(), baked(&cave));
        let centre = |cell| honeycomb.shape().centre(cell).as_vec4();
        let rock = honeycomb.bordering(|kind| !is_rock(kind)).into_iter();
        let rock = Vec::from_iter(rock.map(|number| centre(honeycomb.layout().cell(number))));
        let mut longest: f32 = 0.0;
        for (number, cell) in open_cells(honeycomb).filter(|_| rng.random_bool(0.2)) {
            let nearest = rock.iter().map(|at| at.distance(centre(cell))).fold(f32::MAX, f32::min);
            let clear = (nearest - honeycomb.shape().circumradius as f32).max(0.0);
            let radius = slots[0][number] as f32 / 64.0;
            assert!(radius <= clear && radius > clear - 0.3, "{cell}: {radius} of {clear}");
            longest = longest.max(radius);
        }
        assert!(longest > 4.0);
    }
}

#[test]
fn every_cell_beside_rock_knows_its_neighbours_and_its_shadows() {
    for cave in rough_rooms() {
        let (honeycomb, (scenery, slots)) = (cave.cells().honeycomb().unwrap(), baked(&cave));
        let (shape, mut shadows) = (honeycomb.shape(), [0; 2]);
        for (number, cell) in open_cells(honeycomb).step_by(7) {
            let [dark, lit, _, neighbours] = slots[1].as_chunks().0[slots[2][number] as usize];
            for (bit, &step) in shape.faces.iter().enumerate() {
                assert_eq!(neighbours >> bit & 1 == 1, is_rock(honeycomb.get(cell + step)));
                let code = slots[0][honeycomb.layout().number(cell + step)];
                assert_eq!(neighbours >> bit & 1 == 1, code >= ROCK);
            }
            let from = shape.centre(cell).as_vec4();
            for (bit, light) in
                scenery.furnishing().lights.iter().enumerate().filter(|_| neighbours != 0)
            {
                assert_eq!((dark ^ lit) >> bit & 1, 1);
                let is_dark = cast_cells(honeycomb, from, light.at - from, is_rock).distance < 1.0;
                shadows[usize::from(is_dark == (dark >> bit & 1 == 1))] += 1;
            }
        }
        // The bake's rays start a little off the centre, so a few that graze rock may differ.
        assert!(shadows[1] > 1000 && shadows[0] < shadows[1] / 25, "{shadows:?}");
    }
}

#[test]
fn no_two_ups_of_a_lattice_look_alike_even_without_colour() {
    for lattice in Lattice::ALL {
        let look = |up| Glyph { colour: 0, ..Glyph::of(lattice, up) };
        let looks = std::collections::HashSet::<_>::from_iter(lattice.ups().map(look));
        assert_eq!(looks.len(), lattice.ups().len());
    }
}
