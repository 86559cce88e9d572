//! Stairs, arches, repeats and mirrors, in every lattice.

use glam::{DVec4, IVec4};
use katabasis_rules::{
    cave::{Cave, CaveFile, Form, Grid, Lattice, Shape, Sketch, Voxel},
    job::finish,
    level::{self, Level},
    space::{Axis, Direction},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::shapes::kind_at;

const SIZE: IVec4 = IVec4::new(14, 12, 13, 10);

fn random_form(rng: &mut Pcg32, lattice: Lattice) -> Form {
    let from = SIZE.map(|side| rng.random_range(-2..side - 3));
    let to = from.map(|at| at + rng.random_range(1..10));
    let (centre, radius) = (from.as_dvec4() + 2.3, rng.random_range(1.5..3.5));
    let up = *Direction::ALL.choose(rng).unwrap();
    let toward = *Vec::from_iter(up.across()).choose(rng).unwrap();
    let slant = *Vec::from_iter(lattice.ups()).choose(rng).unwrap();
    let originals = [
        Form::Stairs { from, to, up, toward },
        Form::Arch { from, to, up, across: toward.axis },
        Form::Room { centre, radius },
        Form::Shaft { from: centre, up: slant, length: 5.1, radius },
    ];
    let original = originals.choose(rng).unwrap().clone();
    // Mirroring twice across one axis would undo the reference's nudge of a box's faces.
    let axes = Vec::from_iter(Axis::ALL.sample(rng, 3).copied());
    axes.into_iter().fold(original, |form, across| match rng.random_range(0..3) {
        0 => Form::Mirror { across, at: f64::from(rng.random_range(6..18)) / 2.0, of: form.into() },
        1 => {
            let step = SIZE.map(|_| rng.random_range(-4..5));
            Form::Repeat { times: rng.random_range(1..4), step, of: form.into() }
        }
        _ => form,
    })
}

#[test]
fn each_cell_is_what_the_forms_say_of_its_centre_and_the_file_survives_writing_and_a_link() {
    let rng = &mut Pcg32::seed_from_u64(3);
    for lattice in Lattice::ALL.repeat(25) {
        let kinds = [Voxel::Air, Voxel::Crystal, Voxel::Rock, Voxel::Air];
        let shapes = kinds.map(|kind| Shape::new(kind, random_form(rng, lattice))).into();
        let file = CaveFile { lattice, size: SIZE, shapes, ..CaveFile::default() };
        let sketch = finish(Sketch::of(file.clone())).unwrap();
        let ups = Vec::from_iter(lattice.ups().map(|up| up.vector()));
        for point in Grid::positions(IVec4::ZERO, SIZE).map(|at| at.as_dvec4() + 0.5) {
            let centre = lattice.cell_shape().map_or(point, |it| it.centre(it.cell_at(point)));
            let found = sketch.cells().kind_at(centre);
            assert_eq!(found, kind_at(&file, &ups, centre), "{centre} in {}", file.to_ron());
            let bounds = file.shapes[1].form().bounds(lattice);
            let is_within = |(least, most): (DVec4, DVec4)| centre.clamp(least, most) == centre;
            assert!(found != Voxel::Crystal || is_within(bounds));
        }
        assert_eq!(level::parse(&file.to_ron()).as_ref(), Ok(&file));
        // Only a level that builds has a code.
        let mut file = file;
        file.shapes.push(Shape::Crystal(Form::Box { from: IVec4::ZERO, to: SIZE }));
        let level = Level::Cave(CaveFile { start: IVec4::splat(4), ..file });
        assert_eq!(Level::from_code(&level.build().unwrap().to_code()), Ok(level));
    }
}

#[test]
fn bad_forms_are_refused_with_their_cause() {
    let (corners, ball) =
        ("from: (1, 1, 1, 1), to: (9, 9, 9, 9)", "Ball(centre: (1, 1, 1, 1), radius: 1)");
    let repeated =
        |times: u32, of: &str| format!("Repeat(times: {times}, step: (1, 0, 0, 0), of: {of})");
    let nested = |times, depth| (0..depth).fold(ball.to_owned(), |of, _| repeated(times, &of));
    for (form, cause) in [
        (
            format!("Stairs({corners}, up: \"+y\", toward: \"-y\")"),
            "up and toward are both along y",
        ),
        (format!("Arch({corners}, up: \"-w\", across: w)"), "up and across are both along w"),
        (
            format!("Arch({corners}, up: \"+a\", across: X)"),
            "expected one of +x -x +y -y +z -z +w -w",
        ),
        (format!("Arch({corners}, up: \"+y\", across: \"x\")"), "X"),
        (format!("Mirror(across: X, at: 2.25, of: {ball})"), "a whole or half number"),
        (repeated(0, ball), "times is 0"),
        (nested(1, 5), "more than 4 times over"),
        (nested(u32::MAX, 4), "more shapes than the limit of 2000: shape 1"),
    ] {
        let text = format!(
            "Cave(name: \"\", size: (9, 9, 9, 9), start: (1, 1, 1, 1), shapes: [Air({form})])"
        );
        let error = match level::parse::<CaveFile>(&text) {
            Ok(file) => Cave::build(&file).unwrap_err().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(error.contains(cause), "{error}");
    }
}
