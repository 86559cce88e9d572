use katabasis_rules::{
    lake,
    level::{Built, FileError, Level, MAX_FILE_BYTES, World, shipped},
};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::{mangle::mangle, saving::as_people_save};

const SAMPLES: [(World, &str); 2] = [(World::Cave, "down"), (World::Lake, "flying-start")];

fn text(world: World, name: &str) -> &'static str {
    shipped::find(world, name).unwrap().text
}

#[test]
fn every_shipped_level_reads_as_its_world_and_name_and_writes_back() {
    for world in World::ALL {
        for shipped in shipped::all(world) {
            let level = shipped.level();
            assert_eq!((shipped.build().world(), level.name()), (world, &shipped.name[..]));
            assert_eq!(Level::read(level.to_ron().as_bytes()).as_ref(), Ok(level));
        }
    }
}

#[test]
fn the_campaign_lists_each_level_file_once() {
    for world in World::ALL {
        let folder = format!("{}/../../assets/levels/{world}s", env!("CARGO_MANIFEST_DIR"));
        let files = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
        let mut files: Vec<_> = files.map(|name| name.into_string().unwrap()).collect();
        let mut listed: Vec<_> =
            shipped::all(world).map(|level| format!("{}.{world}.ron", level.name)).collect();
        files.sort();
        listed.sort();
        assert_eq!(listed, files);
    }
}

#[test]
fn a_built_level_describes_itself() {
    for (world, name) in SAMPLES {
        let level = shipped::find(world, name).unwrap().level();
        let built = level.build().unwrap();
        assert_eq!(
            (built.world(), built.name(), built.to_level().to_ron()),
            (world, name, level.to_ron())
        );
        assert!(built == built.clone() && built != level.build().unwrap());
        let lineless = text(world, name).replace(built.line().unwrap(), "");
        assert_eq!(Level::read(lineless.as_bytes()).unwrap().build().unwrap().line(), None);
    }
}

#[test]
fn the_manuals_examples_are_sound_and_their_claims_hold() {
    let manual = include_str!("../../../../docs/levels.md");
    let example = |block: &str| Level::read(block.split("```").next().unwrap().as_bytes()).unwrap();
    let examples: Vec<_> = manual.split("```ron").skip(1).map(example).collect();
    let worlds = Vec::from_iter(examples.iter().map(|it| it.build().unwrap().world()));
    assert!(World::ALL.iter().all(|world| worlds.contains(world)), "{worlds:?}");
    for example in examples {
        match example.build().unwrap() {
            Built::Cave(cave) => {
                assert_eq!(katabasis_rules::cave::prove(&cave).check(cave.file()), [])
            }
            Built::Course(course) => {
                assert_eq!(lake::rate(&course).unwrap().check_claims(course.file()), [])
            }
        }
    }
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    for (world, name) in SAMPLES {
        let text = text(world, name).replace(&format!("\"{name}\""), "\"Ægir’s café\"");
        let clean = Level::read(text.as_bytes()).unwrap();
        assert_eq!(clean.name(), "Ægir’s café");
        for saved in as_people_save(&text) {
            assert_eq!(Level::read(&saved).as_ref(), Ok(&clean));
        }
    }
}

#[test]
fn a_misspelt_field_gives_its_line_and_column() {
    for ((world, name), fields) in
        SAMPLES.into_iter().zip([["size", "shapes", "start"], ["boat", "buoys", "hour"]])
    {
        for field in fields {
            let text =
                text(world, name).replace(&format!("    {field}:"), &format!("    {field}x:"));
            let line =
                1 + text.lines().position(|line| line.contains(&format!("{field}x:"))).unwrap();
            for saved in as_people_save(&text).iter().filter(|saved| !saved.contains(&b'\t')) {
                let message = Level::read(saved).unwrap_err().to_string();
                assert!(message.starts_with(&format!("line {line}, column 5:")), "{message}");
                assert!(message.contains(&format!("`{field}x`")), "{message}");
            }
        }
    }
}

#[test]
fn what_is_no_level_is_refused() {
    assert_eq!(Level::read(b" \n"), Err(FileError::NoLevel));
    assert_eq!(Level::read(b"(name: \"x\")"), Err(FileError::NoLevel));
    assert_eq!(Level::read(b"(name: \"caf\xe9\")"), Err(FileError::NotText));
    assert_eq!(Level::read(&vec![b' '; MAX_FILE_BYTES + 1]), Err(FileError::TooLarge));
    for nest in ["(", "[", "(a: ", "Some(", "/*"] {
        let deep = format!("(buoys: {}", nest.repeat(150_000));
        assert!(matches!(Level::read(deep.as_bytes()), Err(FileError::Syntax { .. })), "{nest}");
    }
    assert!(matches!(Level::read(b"hello"), Err(FileError::Syntax { line: 1, .. })));
}

#[test]
fn a_megabyte_of_buoys_or_shapes_is_refused_by_its_count() {
    for (head, item, count) in [
        ("boat: Triad, start: (0, 0, 0), buoys", "(1,2,3),", 120_000),
        (
            "size: (9, 9, 9, 9), start: (2, 2, 2, 2), shapes",
            "Air(Ball(centre:(1,2,3,4),radius:1)),",
            26_000,
        ),
    ] {
        let text = format!("(name: \"x\", {head}: [{}])", item.repeat(count));
        let message = Level::read(text.as_bytes()).unwrap().build().unwrap_err().to_string();
        assert!(message.contains(&count.to_string()), "{message}");
    }
}

#[test]
fn mangled_levels_are_read_or_refused_and_never_panic() {
    let mut rng = Pcg32::seed_from_u64(8);
    for ((world, name), rounds) in SAMPLES.into_iter().zip([500, 2000]) {
        let [mut unread, mut unsound, mut played] = [0; 3];
        for _ in 0..rounds {
            match Level::read(&mangle(text(world, name).as_bytes(), &mut rng)).map(|it| it.build())
            {
                Err(_) => unread += 1,
                Ok(Err(_)) => unsound += 1,
                Ok(Ok(built)) => played += u32::from(built.par().is_some()),
            }
        }
        assert!(unread.min(unsound).min(played) > 20, "{world}: {unread} {unsound} {played}");
    }
}
