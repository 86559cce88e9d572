use base64::{Engine, prelude::BASE64_STANDARD};
use glam::Vec2;
use katabasis_rules::{
    Ticks,
    cave::{Pilot, Run},
    lake::{Balance, Helm, Oracle, Phase, Race},
    level::{Built, Level, World, shipped},
    replay::{Outcome, ReadError, Recording, Replay, Source, VerifyError},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{mangle::mangle, saving::as_people_save};

const SAMPLES: [(World, &str); 2] = [(World::Cave, "wall"), (World::Lake, "spiral-stair")];
const TICKS_A_MINUTE: u32 = 3600;

fn level(world: World, name: &str) -> Level {
    shipped::find(world, name).unwrap().level().clone()
}

/// Plays for at most `ticks`, and gives the time on the clock. On the lake the stick wanders and
/// trembles about the oracle's, as under a thumb.
fn play((world, name): (World, &str), ticks: u32) -> (Replay, Built, Ticks) {
    let built = level(world, name).build().unwrap();
    let (recording, time) = match &built {
        Built::Cave(cave) => {
            let (mut run, mut pilot) = (Run::new(cave.clone()), Pilot::default());
            while !run.won() && run.ticks() < ticks {
                run.tick(pilot.intent(&run));
            }
            (Recording::Cave(run.tape().clone()), Ticks(run.ticks()))
        }
        Built::Course(course) => {
            let mut race = Race::new(course.clone(), course.boat(), Balance::Cat);
            let (mut rng, mut wander) = (Pcg32::seed_from_u64(1), Vec2::ZERO);
            while race.phase() != Phase::Finished && race.time() < Ticks(ticks) {
                wander = wander * 0.97 + (Vec2::new(rng.random(), rng.random()) - 0.5) * 0.05;
                let helm = Oracle::default().helm(&race);
                race.tick(Helm { stick: helm.stick + wander, ..helm });
            }
            (Recording::Course(race.tape().clone()), race.time())
        }
    };
    let level = Source::Shipped(name.to_owned());
    (
        Replay {
            level,
            fingerprint: built.fingerprint(),
            recording,
            guided: false,
            level_code: None,
        },
        built,
        time,
    )
}

/// A container with a true checksum round any contents.
fn with_checksum(packed: &[u8]) -> Vec<u8> {
    let deflated = miniz_oxide::deflate::compress_to_vec(packed, 1);
    let body = [&crc32fast::hash(&deflated).to_le_bytes(), &deflated[..]].concat();
    format!("katabasis-replay 1\n{}", BASE64_STANDARD.encode(body)).into_bytes()
}

#[test]
fn a_replay_gives_its_runs_result_however_it_was_saved() {
    for sample in SAMPLES {
        let (replay, built, played) = play(sample, 5 * TICKS_A_MINUTE);
        let text = replay.to_text();
        let wrapped = format!("  {}\n {}", &text[..60], &text[60..]).into_bytes();
        for saved in as_people_save(&text).into_iter().chain([wrapped]) {
            assert_eq!(Replay::read(&saved).as_ref(), Ok(&replay));
        }
        match (replay.verify(&built).unwrap(), &built) {
            (Outcome::Cave { time, flips, .. }, Built::Cave(cave)) => {
                assert_eq!((time, Some(flips)), (played, cave.par()));
            }
            (Outcome::Course { time, boat, .. }, Built::Course(course)) => {
                assert_eq!((time, boat), (played, course.boat()));
            }
            (outcome, _) => panic!("{outcome} is of the other world"),
        }
    }
}

#[test]
fn a_replay_reads_from_within_a_mail() {
    // Runs of these lengths end their base64 with and without padding.
    for ticks in 60..90 {
        let replay = play(SAMPLES[1], ticks).0;
        let text = replay.to_text();
        let quoted = format!("> {}\n> {}", text[..40].replace('\n', "\n> "), &text[40..]);
        for mail in [
            format!("Here is my katabasis-replay file.\n\n{quoted}\nSent from my phone"),
            format!("```\n{text}```\nand again: {text}"),
            format!("Look: {} Bye", text.replace('\n', " ")),
        ] {
            assert_eq!(Replay::read(mail.as_bytes()).as_ref(), Ok(&replay), "{mail}");
        }
    }
}

#[test]
fn a_replay_file_holds_its_level_and_a_replay_code_leaves_it_to_the_link() {
    for sample in SAMPLES {
        let (bare, built, _) = play(sample, TICKS_A_MINUTE);
        let whole = Replay { level_code: Some(built.to_code()), ..bare.clone() };
        assert_eq!(Replay::read(whole.to_text().as_bytes()).as_ref(), Ok(&whole));
        let code = whole.to_code();
        assert_eq!(Replay::from_code(&code), Ok(bare));
        assert!(Replay::from_code(&code[..code.len() - 1]).is_err());
    }
}

#[test]
fn a_replay_remembers_that_it_was_guided() {
    let (replay, built, _) = play(SAMPLES[0], TICKS_A_MINUTE);
    for guided in [false, true] {
        let read = Replay::read(Replay { guided, ..replay.clone() }.to_text().as_bytes()).unwrap();
        assert_eq!(read.verify(&built).unwrap().to_string().ends_with(", guided"), guided);
    }
}

#[test]
fn a_minute_of_analogue_steering_takes_under_five_kilobytes() {
    let (replay, _, time) = play((World::Lake, "last-light"), TICKS_A_MINUTE);
    let a_minute = replay.to_text().len() as f64 * 60.0 / time.seconds();
    assert!(time.seconds() > 30.0 && a_minute < 5000.0, "{a_minute} bytes");
}

#[test]
fn an_unfinished_run_or_another_level_is_refused() {
    for sample in SAMPLES {
        let (replay, built, _) = play(sample, 30);
        assert_eq!(replay.verify(&built), Err(VerifyError::Unfinished));
    }
    let [(cave, ..), (course, built, _)] = SAMPLES.map(|sample| play(sample, 5 * TICKS_A_MINUTE));
    assert_eq!(cave.verify(&built), Err(VerifyError::OtherWorld(World::Cave)));
    for (replay, other) in [(cave, "down"), (course, "cast-off")] {
        let other = level(replay.world(), other).build().unwrap();
        assert_eq!(replay.verify(&other), Err(VerifyError::LevelChanged));
    }
}

#[test]
fn what_cannot_be_read_says_why() {
    let text = play(SAMPLES[1], 60).0.to_text();
    let read = |text: &str| Replay::read(text.as_bytes()).unwrap_err();
    assert_eq!(read(&level(World::Cave, "down").to_ron()), ReadError::NotAReplay);
    assert_eq!(read(""), ReadError::NotAReplay);
    assert_eq!(read(&text.replace("replay 1", "replay 2")), ReadError::Newer(2));
    // The last digit may hold no bits but zeros.
    for length in "katabasis-replay".len()..text.trim_end_matches(['=', '\n']).len() - 2 {
        assert!(matches!(read(&text[..length]), ReadError::Damaged(_)), "cut at {length}");
    }
    let bomb = with_checksum(&vec![0; 20_000_000]);
    assert!(Replay::read(&bomb).unwrap_err().to_string().contains("limit of 2 MB"));
}

#[test]
fn a_name_from_a_replay_prints_without_control_codes() {
    assert_eq!(Source::File("café\u{1b}[2J".to_owned()).to_string(), "café?[2J");
}

#[test]
fn mangled_text_is_refused_or_unchanged() {
    let mut rng = Pcg32::seed_from_u64(9);
    for sample in SAMPLES {
        let replay = play(sample, 600).0;
        let text = replay.to_text();
        let read = (0..2000).filter_map(|_| Replay::read(&mangle(text.as_bytes(), &mut rng)).ok());
        // Those that read have gained only what a mail might add.
        assert!(read.inspect(|read| assert_eq!(*read, replay)).count() < 500);
    }
}

#[test]
fn mangled_contents_under_a_true_checksum_never_panic() {
    let mut rng = Pcg32::seed_from_u64(10);
    for sample in SAMPLES {
        let (replay, built, _) = play(sample, 5 * TICKS_A_MINUTE);
        let packed = postcard::to_vec(&replay).unwrap();
        let [mut unread, mut refused] = [0; 2];
        for _ in 0..400 {
            match Replay::read(&with_checksum(&mangle(&packed, &mut rng))) {
                Ok(read) => refused += u32::from(read.verify(&built).is_err()),
                Err(_) => unread += 1,
            }
        }
        assert!(unread > 10 && refused > 10, "{sample:?}: {unread} {refused}");
    }
}
