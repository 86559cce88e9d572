use glam::{DVec4, IVec4};
use katabasis_rules::{cave::*, level, space::Direction};
use rand::{RngExt, seq::IndexedRandom};

use crate::fixtures::*;

const PORCH: &str = r#"(
    name: "porch",
    size: (24, 20, 24, 14),
    start: (5, 2, 5, 5),
    shapes: [
        Air(Box(from: (2, 2, 2, 2), to: (22, 18, 22, 12))),
        Rock(Ball(centre: (12, 2, 12, 7), radius: 2.5)),
        Air(Tube(from: (12, 9, 20, 7), to: (12, 9, 23, 7), radius: 1.5)),
        Crystal(Box(from: (5, 14, 21, 6), to: (7, 16, 22, 8))),
    ],
    par: 1,
)"#;

fn check(text: &str) -> Result<(), Box<dyn std::error::Error>> {
    let file = level::parse(text)?;
    prove(&Cave::build(&file)?).check(&file).into_iter().next().map_or(Ok(()), |it| Err(it.into()))
}

#[test]
fn each_fault_is_named_with_its_place() {
    check(PORCH).unwrap();
    let many = format!("shapes: [{}", "Air(Ball(centre: (1, 1, 1, 1), radius: 1)),".repeat(1997));
    let long = format!("\"{}\"", "é".repeat(81));
    for (sound, faulty, message) in [
        ("start:", "strat:", "line 4, column 5"),
        ("radius: 2.5", "radios: 2.5", "line 7"),
        ("\"porch\"", &long, "name is over the limit of 80"),
        ("(24, 20, 24, 14)", "(24, 65, 24, 14)", "size.y is 65"),
        ("(24, 20, 24, 14)", "(24, 20, 24, -2147483648)", "size.w is -2147483648"),
        ("(24, 20, 24, 14)", "(64, 20, 33, 14)", "x times z is 2112"),
        ("shapes: [", &many, "2001 shapes"),
        ("to: (22, 18,", "to: (2, 18,", "shape 1 (Air Box): from.x is not below to.x"),
        ("radius: 2.5", "radius: NaN", "shape 2 (Rock Ball): radius is NaN"),
        ("radius: 2.5", "radius: 1e300", "radius is 1e300"),
        ("radius: 1.5", "radius: -1", "shape 3 (Air Tube): radius is -1"),
        ("(12, 9, 23, 7)", "(12, 9, inf, 7)", "shape 3 (Air Tube): to.z is inf"),
        ("(5, 2, 5, 5)", "(5, 1, 5, 5)", "in rock at (5, 1, 5, 5)"),
        ("(5, 2, 5, 5)", "(2147483647, 2, 5, 5)", "start.x is 2147483647"),
        ("Crystal(", "Air(", "there is no crystal"),
        (
            "(5, 14, 21, 6), to: (7, 16, 22, 8)",
            "(0, 0, 0, 0), to: (1, 1, 1, 1)",
            "cannot be reached",
        ),
        ("par: 1", "weather: (seed: 1, passes: 4000000000)", "passes is 4000000000"),
        ("par: 1", "par: 2", "claims par: 2, but the solver proves 1"),
        ("par: 1", "par_without_w: Impossible", "claims par_without_w: Impossible"),
        ("par: 1", "par_without_w: never", "a number of flips, or Impossible"),
        ("par: 1", "walkable_in_slice: true", "claims walkable_in_slice: true"),
        ("par: 1", "traps: 99999", "claims traps: 99999"),
    ] {
        let error = check(&PORCH.replace(sound, faulty)).unwrap_err().to_string();
        assert!(error.contains(message), "{error:?} lacks {message:?}");
    }
}

#[test]
fn an_unwinnable_cave_has_its_false_claims_listed_too() {
    let buried =
        PORCH.replace("(5, 14, 21, 6), to: (7, 16, 22, 8)", "(0, 0, 0, 0), to: (1, 1, 1, 1)");
    let claims = "par: 1, par_without_w: Impossible, walkable_in_slice: true";
    let file = level::parse(&buried.replace("par: 1", claims)).unwrap();
    let faults = prove(&Cave::build(&file).unwrap()).check(&file);
    assert_eq!(
        Vec::from_iter(faults.iter().map(FalseClaim::to_string)),
        [
            "the crystal cannot be reached from the start",
            "the file claims par: 1, but the solver proves Impossible",
            "the file claims walkable_in_slice: true, but the solver proves false",
        ]
    );
}

#[test]
fn mangled_numbers_build_or_are_refused() {
    let words: Vec<_> = PORCH.split_inclusive([' ', '(', ')', ',']).collect();
    let numbers = ["0", "1", "-1", "3", "64", "999", "-1000", "1e-320", "NaN", "2147483647"];
    let (mut rng, mut sound) = (rng(8), 0);
    for _ in 0..400 {
        let mangle = |word: &&str| match word.split_at(word.len() - 1) {
            (number, end) if number.parse::<f64>().is_ok() && rng.random_ratio(1, 15) => {
                format!("{}{end}", numbers.choose(&mut rng).unwrap())
            }
            _ => word.to_string(),
        };
        sound += u32::from(check(&words.iter().map(mangle).collect::<String>()).is_ok());
    }
    assert!((10..390).contains(&sound), "{sound} were sound");
}

#[test]
fn a_written_file_reads_back_with_one_shape_a_line() {
    for file in SHIPPED.iter().map(|cave| cave.file()) {
        let text = file.to_ron();
        assert_eq!(level::parse(&text).as_ref(), Ok(file));
        assert_eq!(text.lines().filter(|line| line.ends_with(")),")).count(), file.shapes.len());
    }
}

fn takes(form: &Form, at: IVec4) -> bool {
    let point = at.as_dvec4() + 0.5;
    let within = |nearest: DVec4, radius: f64| point.distance(nearest) <= radius + 1e-10;
    match *form {
        Form::Box { from, to } => at.cmpge(from).all() && at.cmplt(to).all(),
        Form::Ball { centre, radius } => within(centre, radius),
        Form::Tube { from, to, radius } => {
            let along = (point - from).dot(to - from) / from.distance_squared(to).max(1e-12);
            within(from.lerp(to, along.clamp(0.0, 1.0)), radius)
        }
        _ => unreachable!("tests/lattices covers the other forms"),
    }
}

#[test]
fn shapes_take_the_voxels_whose_centres_are_inside_and_apply_in_order() {
    let mut rng = rng(9);
    for size in [IVec4::new(12, 9, 10, 8), IVec4::new(64, 5, 3, 3)].repeat(60) {
        let mut shapes: Vec<_> = (0..8)
            .map(|_| {
                [Shape::Air, Shape::Rock, Shape::Crystal].choose(&mut rng).unwrap()(random_form(
                    &mut rng, size, 5,
                ))
            })
            .collect();
        shapes.push(Shape::Crystal(block([0; 4], [2, 4, 2, 2])));
        let cave = Cave::build(&CaveFile { size, shapes, ..CaveFile::default() }).unwrap();
        for at in Grid::positions(IVec4::ZERO, size) {
            let last = cave.file().shapes.iter().rfind(|shape| takes(shape.form(), at));
            let expected = last.map_or(Voxel::Rock, Shape::kind);
            assert_eq!(cave.grid().get(at), expected, "at {at} in {:?}", cave.file().shapes);
        }
    }
}

#[test]
fn a_pass_of_weather_wears_only_some_inner_rock_that_touches_air() {
    let weathered = |passes| {
        let weather = Some(Weather { seed: 7, passes });
        let file = CaveFile { weather, ..level::parse(PORCH).unwrap() };
        Cave::build(&file).unwrap().grid().clone()
    };
    let grids = [0, 1, 2].map(weathered);
    for [before, after] in grids.array_windows() {
        let size = before.size();
        let exposed = |at: IVec4| {
            is_rock(before, at)
                && Direction::ALL.iter().any(|way| before.get(at + way.step()) == Voxel::Air)
        };
        let worn: Vec<_> = Grid::positions(IVec4::ZERO, size)
            .filter(|&at| before.get(at) != after.get(at))
            .collect();
        for &at in &worn {
            assert!(exposed(at) && after.get(at) == Voxel::Air);
            assert!(at.min_element() > 0 && (size - at).min_element() > 1);
        }
        let share = worn.len() as f32
            / Grid::positions(IVec4::ONE, size - 1).filter(|&at| exposed(at)).count() as f32;
        assert!((0.1..0.4).contains(&share), "{share}");
    }
}

#[test]
fn the_scenery_seed_is_the_stated_one_or_else_the_fingerprint_and_can_be_kept_through_an_edit() {
    let seed = |file: CaveFile| Cave::build(&file).unwrap().scenery_seed();
    let porch = Cave::build(&level::parse(PORCH).unwrap()).unwrap();
    assert_eq!(porch.scenery_seed(), u64::from(porch.fingerprint()));

    let edited: CaveFile = level::parse(&PORCH.replace("radius: 2.5", "radius: 3.5")).unwrap();
    assert_ne!(seed(edited.clone()), porch.scenery_seed());
    assert_eq!(seed(edited.with_scenery_seed_of(&porch)), porch.scenery_seed());

    let stated: CaveFile = level::parse(&PORCH.replace("par: 1", "scenery_seed: 9")).unwrap();
    assert_eq!(seed(stated.with_scenery_seed_of(&porch)), 9);
}
