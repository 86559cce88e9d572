//! The files of caves in every lattice: reading, carving, errors and fingerprints.

use glam::{DVec4, IVec4};
use katabasis_rules::{
    cave::{Shape::*, *},
    level::Level,
    space::Direction,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    fixtures::*,
    naive::{Geometry, points},
    random::{form, piece_caves, plain_caves, point_near},
    shapes::kind_at,
};

const SAMPLE: &str = r#"(
    name: "sample",
    lattice: LATTICE,
    size: (20, 22, 20, 20),
    start: (9, 8, 9, 9),
    pearls: [(11, 9, 9, 9)],
    shapes: [
        Air(Room(centre: (10, 9, 10, 10), radius: 5)),
        Air(Shaft(from: (10, 9, 10, 10), up: "UP", length: 9, radius: 3.5)),
        Veil(["UP"], Slab(top: (10, 14, 10, 10), up: "UP", thickness: 2, radius: 3)),
        Crystal(Ball(centre: (10, 12, 6, 10), radius: 1.5)),
    ],
    weather: (seed: 3, passes: 1),
)"#;

fn sample_text(lattice: Lattice) -> String {
    let up = match lattice {
        Lattice::Cubic => "+y",
        Lattice::TwentyFour => "+a",
        Lattice::Kelvin => "amber",
    };
    SAMPLE.replace("LATTICE", &format!("{lattice:?}")).replace("UP", up)
}

fn read(text: &str) -> CaveFile {
    match Level::read(text.as_bytes()) {
        Ok(Level::Cave(file)) => file,
        other => panic!("{other:?} from {text}"),
    }
}

fn error(file: &CaveFile) -> CaveError {
    Cave::build(file).unwrap_err()
}

fn fingerprint(file: &CaveFile) -> u32 {
    Cave::fingerprint_of(file).unwrap()
}

#[test]
fn a_lattice_and_its_ups_read_in_any_letter_case() {
    for lattice in Lattice::ALL {
        let text = sample_text(lattice);
        assert_eq!(read(&text).lattice, lattice);
        for typed in [text.to_lowercase(), text.to_uppercase()] {
            assert_eq!(CaveFile { name: "sample".into(), ..read(&typed) }, read(&text));
        }
    }
    assert!(UpName::all().all(|name| up(&name.to_string()) == name));
}

#[test]
fn a_written_file_reads_back_and_names_its_lattice_unless_that_is_cubic() {
    let random = LATTICES.into_iter().flat_map(|it| plain_caves(it).iter().chain(piece_caves(it)));
    let samples = Lattice::ALL.map(|lattice| read(&sample_text(lattice)));
    for mut file in random.map(|cave| cave.file().clone()).chain(samples) {
        let angle = *file.lattice.flip_angles().last().unwrap();
        let last = file.lattice.ups().last().unwrap();
        let handicaps =
            [Handicap::NoFlipTo(last), Handicap::NoFlipOf(angle), Handicap::OnlyFlipsOf(angle)];
        file.par_if = handicaps.map(|handicap| (handicap, Par::Impossible)).into();
        let text = file.to_ron();
        assert_eq!(text.contains("lattice:"), file.lattice != Lattice::Cubic);
        assert_eq!(read(&text), file);
    }
}

#[test]
fn claims_that_are_filled_in_build_and_hold() {
    for cave in LATTICES.map(|it| plain_caves(it).iter().find(|cave| cave.par() > Some(0)).unwrap())
    {
        let file = prove(cave).fill_claims(cave.file().clone());
        assert_eq!((file.par, prove(&build(&file)).check(&file)), (cave.par(), Vec::new()));
    }
}

#[test]
fn every_form_takes_the_cells_whose_centres_it_holds_in_every_lattice() {
    let (mut rng, size) = (rng(1), IVec4::new(14, 10, 11, 9));
    for lattice in Lattice::ALL {
        let (ups, centres): (Vec<_>, Vec<_>) = if lattice == Lattice::Cubic {
            let ups = Direction::ALL.map(|way| way.step().as_dvec4());
            (ups.into(), points(-IVec4::ONE, size + 1).map(|at| at.as_dvec4() + 0.5).collect())
        } else {
            let (geometry, half) = (Geometry::of(lattice), size.as_dvec4() / 2.0);
            let near = geometry.centres_near(half, half.length() + 2.0);
            let near = near.filter(|&at| (at - half).abs().cmplt(half + 2.0).all());
            (geometry.up_vectors, near.collect())
        };
        for _ in 0..60 {
            let mut shapes = Vec::from_iter((0..6).map(|_| {
                let at = point_near(&mut rng, DVec4::splat(5.0), 7.0);
                let (number, radius) = (rng.random_range(0..6), rng.random_range(1..10));
                let form = form(&mut rng, lattice, number, at, f64::from(radius) / 2.0);
                [Air, Air, Rock, Crystal].choose(&mut rng).unwrap()(form)
            }));
            shapes.push(Crystal(block([0; 4], [5, 7, 5, 5])));
            let file = CaveFile { lattice, size, start: IVec4::ONE, shapes, ..CaveFile::default() };
            let cave = build(&file);
            for &at in &centres {
                assert_eq!(cave.cells().kind_at(at), kind_at(&file, &ups, at), "{at} in {file:?}");
            }
        }
    }
}

#[test]
fn a_pass_of_weather_wears_only_some_inner_rock_that_touches_air() {
    for lattice in LATTICES {
        let bare = CaveFile { size: IVec4::splat(21), ..nook_file(lattice, &[]) };
        let caves = [0, 1, 2].map(|passes| {
            build(&CaveFile { weather: Some(Weather { seed: 7, passes }), ..bare.clone() })
        });
        let shape = lattice.cell_shape().unwrap();
        let is_inside = |cell| {
            let centre: DVec4 = shape.centre(cell);
            centre.min_element() >= 0.0 && centre.max_element() < 21.0 - 1e-6
        };
        for pair in caves.windows(2) {
            let [before, after] = [0, 1].map(|it| pair[it].cells().honeycomb().unwrap());
            let names = points(IVec4::ZERO, (22.0 / shape.scale).as_ivec4() + 1);
            let (mut exposed, mut worn) = (0, 0);
            for cell in names.filter(|&name| shape.is_cell(name)) {
                let beside = || shape.faces.iter().map(|&step| cell + step);
                let can_wear = before.get(cell) == Voxel::Rock
                    && beside().any(|it| before.get(it) == Voxel::Air)
                    && beside().all(is_inside);
                exposed += u32::from(can_wear);
                if before.get(cell) != after.get(cell) {
                    assert!(can_wear && after.get(cell) == Voxel::Air, "{cell}");
                    worn += 1;
                }
            }
            assert!(worn > exposed / 10 && worn < exposed / 2, "{worn} of {exposed}");
        }
    }
}

#[test]
fn an_up_of_another_lattice_is_refused_with_a_list_of_the_right_ones() {
    let strangers = [
        (Lattice::Cubic, "+a", "the cubic lattice has no up \"+a\": its ups are +x -x +y"),
        (Lattice::TwentyFour, "jade", "the twenty-four lattice has no up \"jade\": its ups are +x"),
        (Lattice::Kelvin, "+y", "no up \"+y\": its ups are ivory amber jade azure violet"),
    ];
    for (lattice, name, expected) in strangers {
        let (up, at) = (up(name), DVec4::splat(12.0));
        for shape in [
            Air(Form::Shaft { from: at, up, length: 3.0, radius: 2.0 }),
            Rock(Form::Slab { top: at, up, thickness: 3.0, radius: 2.0 }),
            Veil([up].into_iter().collect(), ball([12.0; 4], 2.0)),
        ] {
            let message = error(&hall_file(lattice, &[shape])).to_string();
            assert!(message.starts_with("shape 2 (") && message.contains(expected), "{message}");
        }
        let par_if = vec![(Handicap::NoFlipTo(up), Par::Impossible)];
        let message = error(&CaveFile { par_if, ..hall_file(lattice, &[]) }).to_string();
        assert!(message.starts_with("par_if NoFlipTo(") && message.contains(expected), "{message}");
    }
}

#[test]
fn an_unknown_lattice_or_up_is_refused_with_the_choices() {
    for (clean, typed, expected) in [("Kelvin", "Foam", "TwentyFour"), ("amber", "ochre", "ivory")]
    {
        let text = sample_text(Lattice::Kelvin).replace(clean, typed);
        let message = Level::read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn an_angle_that_no_flip_has_is_refused_with_those_that_do() {
    for (lattice, angle, angles) in [
        (Lattice::Cubic, 60, "90"),
        (Lattice::TwentyFour, 180, "60 90 120"),
        (Lattice::Kelvin, 105, "104"),
    ] {
        for handicap in [Handicap::NoFlipOf(angle), Handicap::OnlyFlipsOf(angle)] {
            let par_if = vec![(handicap, Par::Impossible)];
            let message = error(&CaveFile { par_if, ..hall_file(lattice, &[]) }).to_string();
            let expected = format!("no flip of {angle}°: its angles are {angles}");
            assert!(message.ends_with(&expected), "{message}");
        }
    }
}

#[test]
fn a_length_that_is_not_positive_and_finite_is_refused_by_name() {
    let (at, up) = (DVec4::splat(12.0), up("jade"));
    for bad in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        for (form, field) in [
            (Form::Room { centre: at, radius: bad }, "(Air Room): radius"),
            (Form::Shaft { from: at, up, length: bad, radius: 2.0 }, "(Air Shaft): length"),
            (Form::Slab { top: at, up, thickness: bad, radius: 2.0 }, "(Air Slab): thickness"),
        ] {
            let message = error(&hall_file(Lattice::Kelvin, &[Air(form)])).to_string();
            assert!(message.contains(field), "{message}");
        }
    }
}

#[test]
fn par_without_w_is_refused_outside_the_cubic_lattice() {
    let claiming = |it| CaveFile { par_without_w: Some(Par::Impossible), ..hall_file(it, &[]) };
    assert!(Cave::build(&claiming(Lattice::Cubic)).is_ok());
    for lattice in LATTICES {
        assert_eq!(error(&claiming(lattice)), CaveError::WithoutWIsCubic);
    }
}

#[test]
fn air_that_is_too_wide_when_turned_is_refused() {
    for lattice in LATTICES {
        let mut file = hall_file(lattice, &[Air(block([0; 4], [44; 4]))]);
        file.size = IVec4::splat(44);
        let error = error(&file);
        assert!(matches!(error, CaveError::TooWideTurned(sides) if sides.max_element() > MAX_SIDE));
        assert!(error.to_string().contains("make it smaller"), "{error}");
    }
}

#[test]
fn a_crystal_that_holds_no_cells_centre_is_refused() {
    for lattice in LATTICES {
        let mut file = hall_file(lattice, &[]);
        file.shapes[1] = Crystal(ball([5.5, 5.5, 5.5, 5.0], 0.1));
        assert_eq!(error(&file), CaveError::NoCrystal);
        assert!(error(&file).to_string().contains("holds the centre of a cell"));
    }
}

#[test]
fn a_cave_with_no_room_for_the_body_is_refused() {
    let everywhere = || block([-9; 4], [99; 4]);
    let contents = [
        vec![],
        vec![Rock(everywhere())],
        vec![Air(everywhere()), Rock(everywhere())],
        vec![Air(ball([500.0; 4], 3.0)), Crystal(ball([-500.0; 4], 3.0))],
        vec![Air(block([0, 0, 0, 30], [9, 9, 9, 40])), Crystal(block([-9, 0, 0, 0], [0, 9, 9, 9]))],
        vec![Air(Form::Room { centre: DVec4::splat(-1000.0), radius: 1.0 })],
        vec![Crystal(block([0; 4], [1; 4]))],
    ];
    for lattice in Lattice::ALL {
        for (shapes, passes) in contents.iter().flat_map(|shapes| [(shapes, 0), (shapes, 2)]) {
            let file = CaveFile {
                shapes: shapes.clone(),
                weather: Some(Weather { seed: 1, passes }),
                ..hall_file(lattice, &[])
            };
            assert_eq!(error(&file), CaveError::StartInRock(file.start), "{file:?}");
        }
    }
}

#[test]
fn a_tiny_size_is_refused() {
    for lattice in LATTICES {
        for size in
            [[1; 4], [1, 4, 1, 1], [2, 4, 2, 2], [64, 4, 2, 2], [2, 64, 2, 2], [2, 4, 2, 64]]
        {
            let shapes = vec![Air(block([0; 4], [64; 4])), Crystal(block([0; 4], [1; 4]))];
            let weather = Some(Weather { seed: 1, passes: 1 });
            let file =
                CaveFile { lattice, size: size.into(), shapes, weather, ..Default::default() };
            let error = error(&file);
            let is_clear =
                matches!(error, CaveError::StartOutside { .. } | CaveError::StartInRock(_));
            assert!(is_clear, "{error}");
        }
    }
}

#[test]
fn a_start_or_a_pearl_in_something_solid_is_refused() {
    for lattice in LATTICES {
        let gated = hall_file(lattice, &[Gate(Sign::Sun, ball([12.0; 4], 2.0))]);
        assert!(matches!(error(&gated), CaveError::StartInPiece(Voxel::Gate(Sign::Sun), _)));
        let buried = CaveFile { pearls: vec![IVec4::splat(22)], ..hall_file(lattice, &[]) };
        assert_eq!(error(&buried), CaveError::PearlInRock { number: 1, at: IVec4::splat(22) });
    }
}

#[test]
fn a_start_in_a_gate_is_blamed_on_the_gate_though_a_key_is_as_near() {
    for lattice in LATTICES {
        let shapes = [Gate(Sign::Sun, ball([12.0; 4], 2.0)), Key(Sign::Moon, ball([12.0; 4], 1.0))];
        for shapes in [shapes.clone(), [Key(Sign::Moon, ball([12.0; 4], 5.0)), shapes[0].clone()]] {
            let error = error(&hall_file(lattice, &shapes));
            assert!(matches!(error, CaveError::StartInPiece(Voxel::Gate(_), _)), "{error}");
        }
    }
}

#[test]
fn the_fingerprint_does_not_depend_on_the_box_round_the_shapes() {
    for lattice in LATTICES {
        for weather in [None, Some(Weather { seed: 2, passes: 2 })] {
            let small = CaveFile { weather, size: IVec4::splat(30), ..nook_file(lattice, &[]) };
            for from in [[0; 4], [1, 2, 3, 0], [3, 1, 0, 2]] {
                let (mut large, all) = (small.clone(), block(from, [30, 29, 28, 27]));
                large.shapes.splice(0..0, [Key(Sign::Sun, all.clone()), Rock(all)]);
                let [small, large] = [&small, &large].map(build);
                let count = |cave: &Cave| cave.cells().honeycomb().unwrap().layout().count();
                assert_ne!(count(&small), count(&large));
                assert_eq!(small.fingerprint(), large.fingerprint());
                // A tape's walks are along the frames' axes.
                assert_eq!(small.cells().frames(), large.cells().frames());
            }
        }
    }
}

#[test]
fn the_fingerprint_depends_on_the_lattice_on_every_cell_and_on_a_veils_ups() {
    let mut prints = Vec::from(Lattice::ALL.map(|lattice| fingerprint(&hall_file(lattice, &[]))));
    for lattice in LATTICES {
        for up in lattice.ups() {
            let veil = Veil([up].into_iter().collect(), ball([12.0, 18.0, 12.0, 12.0], 1.5));
            prints.push(fingerprint(&nook_file(lattice, &[veil])));
        }
        let shape = lattice.cell_shape().unwrap();
        let middle = shape.cell_at(DVec4::new(12.0, 14.0, 12.0, 12.0));
        for &step in &shape.faces {
            let cell = Rock(Form::Ball { centre: shape.centre(middle + step), radius: 0.1 });
            let file = nook_file(lattice, &[cell]);
            prints.push(fingerprint(&CaveFile { start: IVec4::new(11, 8, 11, 8), ..file }));
        }
    }
    assert!(prints.iter().enumerate().all(|(at, it)| !prints[..at].contains(it)), "{prints:?}");
}

/// Replays hold these, so a change here breaks every replay of such a cave.
#[test]
fn the_fingerprint_of_each_lattices_sample_is_pinned() {
    let prints = Lattice::ALL.map(|lattice| fingerprint(&read(&sample_text(lattice))));
    assert_eq!(prints, [2770669904, 274460660, 3721455963]);
}
