//! A level as the code in a link.

use glam::{DVec4, IVec4};
use katabasis_rules::{
    CodeError, MAX_CODE_CHARS,
    cave::{CaveFile, Form, Lattice, LightFile, Shape, Sign, UpSet, Voxel},
    job::finish,
    level::{Level, Made, World, shipped},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::samples::{CAVE, COURSE, read};

fn code_of(level: &Level) -> String {
    level.build().unwrap().to_code()
}

/// Its shapes are of every kind and form, all over a cave of the campaign's largest size. Their
/// numbers are multiples of `step`.
fn random_cave(seed: u64, shapes: usize, step: f64) -> CaveFile {
    let (random, size) = (&mut Pcg32::seed_from_u64(seed), IVec4::new(44, 30, 44, 36));
    let mut shape = || {
        let mut point =
            || (DVec4::from_array(random.random()) * size.as_dvec4() / step).floor() / step.recip();
        let (from, to, up) = (point(), point(), "+w".parse().unwrap());
        let [radius, length] =
            [(); 2].map(|()| (random.random_range(1.0..6.0) / step).ceil() / step.recip());
        let forms = [
            Form::Box { from: from.min(to).as_ivec4(), to: from.max(to).as_ivec4() + 1 },
            Form::Ball { centre: from, radius },
            Form::Tube { from, to, radius },
            Form::Room { centre: from, radius },
            Form::Shaft { from, up, length, radius },
            Form::Slab { top: from, up, thickness: length, radius },
        ];
        let ups: UpSet = Lattice::Cubic.ups().filter(|_| random.random()).collect();
        let kinds = [
            Voxel::Air,
            Voxel::Rock,
            Voxel::Veil(ups),
            Voxel::Gate(Sign::Moon),
            Voxel::Socket(Sign::Star),
        ];
        Shape::new(*kinds.choose(random).unwrap(), forms.choose(random).unwrap().clone())
    };
    let mut shapes = Vec::from_iter((2..shapes).map(|_| shape()));
    shapes.push(Shape::Air(Form::Box { from: IVec4::ZERO, to: IVec4::splat(8) }));
    shapes.push(Shape::Crystal(Form::Box { from: IVec4::splat(6), to: IVec4::splat(8) }));
    let (name, line) =
        ("The long way round".into(), "The crystal is nearer than it looks, and further.".into());
    CaveFile { name, line, size, shapes, scenery_seed: Some(seed), ..Default::default() }
}

#[test]
fn every_level_comes_back_from_its_code_as_it_was() {
    let shipped = World::ALL.into_iter().flat_map(shipped::all).map(|it| it.level().clone());
    let made = World::ALL.map(|world| {
        finish(format!("{world}.hard.5").parse::<Made>().unwrap().making()).to_level()
    });
    let random = (0..12).map(|seed| {
        let step = [1.0, 0.5, 0.1, 1e-3, std::f64::consts::PI / 10.0, 0.25][seed as usize % 6];
        Level::Cave(CaveFile {
            name: "Σπηλιά пещера 洞窟 \"\\\n".into(),
            hints: vec!["Look up.".into(), "كهف".into()],
            lights: vec![LightFile { at: DVec4::new(1.5, 2.25, 3.0, 0.1), hue: 4 }],
            ..random_cave(seed, 20, step)
        })
    });
    let samples = [CAVE, COURSE].map(|text| read(text).unwrap());
    for level in shipped.chain(made).chain(random).chain(samples) {
        let code = code_of(&level);
        assert!(code.bytes().all(|it| it.is_ascii_alphanumeric()), "{code}");
        assert_eq!(Level::from_code(&code).as_ref(), Ok(&level));
        assert_eq!(read(&level.to_ron()).as_ref(), Ok(&level));
    }
}

#[test]
fn thirty_shapes_take_at_most_600_characters() {
    for (seed, step) in (0..16).zip([1.0, 0.5].into_iter().cycle()) {
        let length = code_of(&Level::Cave(random_cave(seed, 30, step))).len();
        assert!(length <= 550, "{length} leaves no room for the site's address");
    }
}

/// Players keep links, so the fixture is never edited.
#[test]
fn the_codes_of_format_1_give_the_same_levels() {
    let fixture = include_str!("../../../../tests/fixtures/codes-1.txt");
    let pairs =
        Vec::from_iter(fixture.split("code=").skip(1).map(|it| it.split_once('\n').unwrap()));
    for (code, text) in &pairs {
        assert_eq!(Level::from_code(code).unwrap(), read(text).unwrap());
    }
    assert_eq!(pairs.len(), 4);
}

#[test]
fn a_cut_or_altered_code_is_refused() {
    for level in [CAVE, COURSE].map(|text| read(text).unwrap()) {
        let code = code_of(&level);
        for at in 1..code.len() {
            let other = if &code[at..=at] == "x" { "y" } else { "x" };
            let (before, after) = (&code[..at], &code[at + 1..]);
            for wrong in [before.into(), [before, other, after].concat(), [before, after].concat()]
            {
                assert_eq!(Level::from_code(&wrong), Err(CodeError::Damaged), "{wrong}");
            }
        }
        let wrapped = format!(" {}\r\n> {}.", &code[..30], &code[30..]);
        assert_eq!(Level::from_code(&wrapped), Ok(level));
    }
    assert_eq!(Level::from_code(" "), Err(CodeError::Empty));
}

/// A code with a true checksum round any contents.
fn forged(version: u8, contents: &[u8]) -> String {
    let mut bytes =
        [&[0, 0, 0, 0, version][..], &miniz_oxide::deflate::compress_to_vec(contents, 6)].concat();
    bytes.resize(bytes.len().next_multiple_of(16), 0);
    let checksum = crc32fast::hash(&bytes[4..]).to_le_bytes();
    bytes[..4].copy_from_slice(&checksum);
    let group = |&group: &[u8; 16]| format!("{:0>22}", base62::encode(u128::from_le_bytes(group)));
    bytes.as_chunks().0.iter().map(group).collect()
}

#[test]
fn a_code_past_the_limits_or_from_a_later_game_says_so() {
    assert_eq!(Level::from_code(&forged(1, &vec![0; 20_000_000])), Err(CodeError::TooLarge));
    assert_eq!(Level::from_code(&"x".repeat(MAX_CODE_CHARS + 1)), Err(CodeError::TooLarge));
    assert_eq!(Level::from_code(&forged(2, &[0; 40])), Err(CodeError::Newer));
}

#[test]
fn any_contents_give_an_error_or_a_level_that_can_be_checked() {
    let (mut random, mut levels) = (Pcg32::seed_from_u64(1), 0);
    for _ in 0..3000 {
        // Sparse bits make short lists, which get further.
        let mut byte = || random.random::<u8>() & random.random::<u8>() & random.random::<u8>();
        let contents = Vec::from_iter((0..200).map(|_| byte()));
        if let Ok(level) = Level::from_code(&forged(1, &contents)) {
            levels += 1;
            if let Ok(built) = level.build() {
                assert_eq!(Level::from_code(&built.to_code()), Ok(level));
            }
        }
    }
    assert!(levels > 300, "{levels}");
}

#[test]
fn hints_and_lights_past_their_limits_are_named() {
    let light = |x, hue| vec![LightFile { at: DVec4::new(x, 3.0, 3.0, 3.0), hue }];
    let cave = random_cave(0, 2, 1.0);
    for (file, cause) in [
        (CaveFile { hints: vec!["a".into(); 4], ..cave.clone() }, "4 hints, over the limit of 3"),
        (
            CaveFile { hints: vec!["é".repeat(401)], ..cave.clone() },
            "a hint is over the limit of 400",
        ),
        (CaveFile { lights: vec![light(3.0, 1)[0]; 17], ..cave.clone() }, "17 lights"),
        (CaveFile { lights: light(44.0, 1), ..cave.clone() }, "light 1: x is 44.0"),
        (CaveFile { lights: light(f64::NAN, 1), ..cave.clone() }, "light 1: x is NaN"),
        (CaveFile { lights: light(3.0, 5), ..cave.clone() }, "hue is 5"),
    ] {
        let error = Level::Cave(file).build().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
