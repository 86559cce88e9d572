use katabasis_rules::{TICK_HZ, cave::*};
use rand::RngExt;

use crate::{fixtures::*, pieces::PIECE_CAVES};

fn outcome(run: &Run) -> (CaveState, u32, u32, bool) {
    (run.state(), run.flips(), run.ticks(), run.won())
}

fn bytes(run: &Run) -> Vec<u8> {
    postcard::to_vec(run.tape()).unwrap()
}

#[test]
fn any_play_replays_exactly() {
    let caves = (0..20).map(random_cave).chain([shipped("down")]).chain(PIECE_CAVES.clone());
    let seen = |run: &Run| (run.slice(1.0, 0.0).eye, run.shown_pieces(1.0));
    for (seed, cave) in (0..).zip(caves) {
        let (mut run, mut monkey) = (Run::new(cave.clone()), Monkey::new(seed));
        let sights: Vec<_> = (0..30 * TICK_HZ)
            .map(|_| {
                monkey.tick(&mut run);
                seen(&run)
            })
            .collect();
        let mut playback =
            Playback::new(cave, postcard::from_bytes(&bytes(&run)).unwrap()).unwrap();
        for sight in sights {
            playback.tick();
            assert_eq!(seen(playback.run()), sight);
        }
        assert!(playback.ended());
        assert_eq!(outcome(playback.run()), outcome(&run));
    }
}

#[test]
fn a_watched_run_looks_where_the_player_looked() {
    let mut run = Run::new(shipped("ceiling"));
    fly(&mut run, true);
    let watched = Playback::new(run.cave().clone(), run.tape().clone()).unwrap().finish();
    assert_eq!(outcome(&watched), outcome(&run));
    assert!(watched.slice(1.0, 0.0).forward.distance(run.slice(1.0, 0.0).forward) < 0.3);
}

#[test]
fn a_minute_of_ceaseless_mouse_play_is_a_few_kilobytes() {
    let (mut run, mut rng) = (hall([11, 0, 11, 7], &[]), rng(6));
    let mut look = Look::default();
    for _ in 0..60 * TICK_HZ {
        look.turn = look.turn * 0.95 + rng.random_range(-0.012..0.012);
        look.pitch = look.pitch * 0.9 + rng.random_range(-0.004..0.004);
        run.look(look, DEFAULT_TILT);
        run.tick(walk(0.0, 1.0, 0.0));
    }
    let size = miniz_oxide::deflate::compress_to_vec(&bytes(&run), 9).len();
    println!("{size} bytes");
    assert!(size < 6000, "{size} bytes");
}

#[test]
fn a_mangled_tape_is_refused_or_plays_by_the_rules() {
    let mut run = Run::new(shipped("ceiling"));
    fly(&mut run, true);
    let (sound, mut rng) = (bytes(&run), rng(7));
    let (mut played, mut refused) = (0, 0);
    for _ in 0..600 {
        let mut mangled = sound.clone();
        for _ in 0..rng.random_range(1..40) {
            mangled[rng.random_range(0..sound.len())] = rng.random();
        }
        let Ok(tape) = postcard::from_bytes(&mangled) else { continue };
        match Playback::new(run.cave().clone(), tape).map(Playback::finish) {
            Ok(end) => {
                assert!(!end.won() || end.flips() >= 2);
                assert!(end.slice(0.5, 0.0).forward.is_normalized());
                played += 1;
            }
            Err(_) => refused += 1,
        }
    }
    assert!(played > 50 && refused > 0, "{played} played, {refused} refused");
}

#[test]
fn the_fingerprint_covers_the_voxels_and_the_start_and_not_the_name_or_the_scenery() {
    let print = |file: &CaveFile| Cave::build(file).unwrap().fingerprint();
    let file = hall_file([11, 0, 11, 7], &[]);
    assert_eq!(print(&file), print(&CaveFile { name: "other".into(), ..file.clone() }));
    assert_eq!(print(&file), print(&CaveFile { scenery_seed: Some(5), ..file.clone() }));
    assert_ne!(print(&file), print(&hall_file([12, 0, 11, 7], &[])));
    assert_ne!(
        print(&file),
        print(&hall_file([11, 0, 11, 7], &[Shape::Rock(block([0; 4], [1; 4]))]))
    );
}
