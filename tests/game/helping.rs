//! Prompts, refusals, the trap warning and the guide, as the player meets them.

use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use katabasis::{
    plugins::{
        cave::{self, CaveWorld, GuideHints},
        lake::LakeWorld,
        levels::{LevelId, Link, Progress},
        screen::{Picture, Viewing},
    },
    resources::{Notices, Phrase, common},
};
use rules::level::Score;

use crate::support::Game;

/// A corridor too tight to flip in, with a pit before the crystal's side passage.
const PIT: &str = r#"(name: "pit", size: (12, 14, 14, 4), start: (1, 8, 1, 1), shapes: [
    Air(Box(from: (1, 8, 1, 1), to: (3, 13, 12, 3))),
    Air(Box(from: (1, 1, 8, 1), to: (3, 8, 12, 3))),
    Air(Box(from: (1, 8, 1, 1), to: (11, 13, 3, 3))),
    Crystal(Box(from: (9, 8, 1, 1), to: (11, 10, 3, 3))),
])"#;

fn in_the_pit_cave() -> Game {
    let level = LevelId::read(PIT.as_bytes()).unwrap();
    Game::launch(Link::default().launch(Some(level)).unwrap())
}

fn advice(game: &Game) -> Option<&Phrase> {
    game.get::<Notices>().advice.as_ref()
}

#[test]
fn a_refused_flip_says_which_side_is_tight() {
    let mut game = in_the_pit_cave();
    game.press(KeyCode::ArrowUp);
    let text = &game.get::<Notices>().latest_remark().unwrap().text;
    assert!(text.starts_with("No room to flip here. Rock is too close: "), "{text}");
    assert_eq!(game.run().flips(), 0);
}

#[test]
fn a_trap_is_announced_and_undone() {
    let mut game = in_the_pit_cave();
    game.hold(KeyCode::KeyW, 150);
    assert_eq!(advice(&game).unwrap().actions, [cave::actions::UNDO]);
    game.press(KeyCode::KeyU);
    assert_eq!((advice(&game), game.run().trapped()), (None, false));
}

#[test]
fn unseen_rock_is_shown_on_its_side() {
    let mut game = in_the_pit_cave();
    game.hold(KeyCode::Space, 20);
    assert_eq!(game.get::<GuideHints>().rock.unwrap().0, rules::cave::HiddenSide::Ana);
}

#[test]
fn the_guide_tells_more_each_time_and_only_the_route_marks_the_win() {
    let mut game = Game::without_hints("ceiling");
    assert_eq!(advice(&game), None);
    game.press(KeyCode::KeyH);
    assert!(advice(&game).unwrap().text.starts_with("2 flips to go"));
    assert_eq!(game.get::<GuideHints>().wisp, None);
    game.win();
    assert!(matches!(
        game.session().finish.as_ref().unwrap().score,
        Score::Cave { guided: false, .. }
    ));

    game.press(KeyCode::KeyR);
    game.press(KeyCode::KeyH);
    game.hold(KeyCode::KeyH, 60);
    game.press(KeyCode::KeyH);
    assert!(game.get::<GuideHints>().wisp.is_some());
    let mut named = 0;
    game.play_well(|headless| {
        let flips = |headless: &katabasis::cli::headless::HeadlessGame| {
            headless.get::<CaveWorld>().run().flips()
        };
        let (before, told) = (flips(headless), headless.get::<Notices>().advice.clone());
        headless.frames(1);
        named += u32::from(
            flips(headless) > before
                && told.is_some_and(|told| {
                    told.actions.iter().any(|action| cave::actions::FLIPS.contains(action))
                }),
        );
    });
    assert_eq!(named, 2);
    assert!(matches!(
        game.session().finish.as_ref().unwrap().score,
        Score::Cave { guided: true, .. }
    ));
}

#[test]
fn taps_show_and_dismiss_the_free_hint_and_only_a_warned_hold_costs_gold() {
    let mut game = Game::without_hints("ceiling");
    for _ in 0..3 {
        // A hold that began before the warning was in view counts as a tap.
        game.hold(KeyCode::KeyH, 90);
        assert!(advice(&game).unwrap().text.contains("give up gold"));
        game.hold(KeyCode::KeyH, 12);
        assert_eq!((advice(&game), game.get::<CaveWorld>().is_guided()), (None, false));
    }
    game.press(KeyCode::KeyH);
    game.hold(KeyCode::KeyH, 60);
    game.win();
    assert!(
        game.get::<Progress>()
            .best(&game.session().key())
            .unwrap()
            .replay
            .as_ref()
            .is_some_and(|text| rules::replay::Replay::read(text.as_bytes()).unwrap().guided)
    );
}

#[test]
fn the_guide_says_when_undo_is_the_way_to_par() {
    let mut game = Game::without_hints("wall");
    game.press(KeyCode::KeyH);
    assert!(!game.remark().contains("par"));
    game.press(KeyCode::ArrowDown);
    assert_eq!(game.remark(), "That is over par. Undo is the way to par");
}

#[test]
fn a_clear_way_is_spoken_of_only_where_walking_it_wins() {
    let told = ["down", "round", "span"].map(|name| {
        let mut game = Game::at(&format!("level={name}"));
        game.hold(KeyCode::KeyL, 50);
        game.frames(720);
        game.remark().starts_with("No flip or detour")
    });
    assert_eq!(told, [true, false, false]);
}

#[test]
fn the_guide_is_offered_after_a_minute_without_headway() {
    let mut game = Game::at("level=round");
    game.set_frame_time(std::time::Duration::from_millis(250));
    let offered = |game: &Game| {
        game.get::<Notices>()
            .latest_remark()
            .is_some_and(|remark| remark.actions == [common::GUIDE])
    };
    game.frames(230);
    assert!(!offered(&game));
    game.frames(15);
    assert!(offered(&game));
}

#[test]
fn the_oracle_sails_ahead_when_asked() {
    let mut game = Game::at("course=cast-off");
    game.press(KeyCode::KeyH);
    let ghost = game.get::<LakeWorld>().ghost().unwrap().pose(1.0).position;
    assert!(ghost.z > game.race().pose(1.0).position.z + 1.0);
}

#[test]
fn the_level_view_puts_w_in_the_place_of_up_while_it_is_held() {
    let mut game = Game::at("level=round");
    game.key(KeyCode::Tab, true);
    game.frames(40);
    assert!(game.get::<Viewing>().viewpoint.slice.up.w > 0.9);
    game.key(KeyCode::Tab, false);
    game.frames(40);
    assert!(game.get::<Viewing>().viewpoint.slice.up.y > 0.99);
}

#[test]
fn with_reduced_motion_the_view_never_tips_in_sight() {
    let mut game = Game::at("level=wall");
    game.settings().reduced_motion = true;
    game.tap(KeyCode::ArrowUp);
    let mut tipped_frames = 0;
    for _ in 0..70 {
        game.frames(1);
        if game.get::<Viewing>().viewpoint.slice.up.abs().max_element() < 0.995 {
            assert_eq!(game.get::<Picture>().opacity, 0.0);
            tipped_frames += 1;
        }
    }
    assert!(tipped_frames > 10);
    assert_eq!(game.get::<Picture>().opacity, 1.0);
}

#[test]
fn a_paused_game_traces_nothing_and_sleeps() {
    let mut game = Game::at("level=down");
    assert!(game.get::<Viewing>().needs_tracing());
    game.press(KeyCode::Escape);
    game.frames(40);
    assert!(!game.get::<Viewing>().needs_tracing());
    assert_ne!(game.get::<WinitSettings>().focused_mode, UpdateMode::Continuous);
    assert!(!game.egui().has_requested_repaint(), "{:?}", game.egui().repaint_causes());
}

#[test]
fn a_hint_is_still_given_in_a_trap_with_the_way_out() {
    let mut game = Game::in_file(&PIT.replace("size:", "hints: [\"Mind the pit.\"], size:"));
    game.hold(KeyCode::KeyW, 150);
    game.press(KeyCode::KeyH);
    let Phrase { text, actions, .. } = advice(&game).unwrap();
    assert!(text.contains("Mind the pit.") && actions == &[cave::actions::UNDO], "{text}");
}
