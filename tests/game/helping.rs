//! Prompts, refusals, the trap warning and the guide, as the player meets them.

use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use katabasis::{
    input::Action,
    lessons::Lesson,
    levels::{self, LevelId},
    link::Link,
    notices::{Notices, Phrase},
    render::Picture,
    save::{Progress, Score},
    viewing::Viewing,
    worlds::{LakeWorld, Signs},
};

use crate::support::Game;

/// A corridor too tight to flip in, with a pit before the crystal's side passage.
const PIT: &str = r#"(name: "pit", size: (12, 14, 14, 4), start: (1, 8, 1, 1), shapes: [
    Air(Box(from: (1, 8, 1, 1), to: (3, 13, 12, 3))),
    Air(Box(from: (1, 1, 8, 1), to: (3, 8, 12, 3))),
    Air(Box(from: (1, 8, 1, 1), to: (11, 13, 3, 3))),
    Crystal(Box(from: (9, 8, 1, 1), to: (11, 10, 3, 3))),
])"#;

fn in_the_pit_cave() -> Game {
    let level = LevelId::File(levels::read(PIT.as_bytes()).unwrap());
    Game::launch(Link::default().launch(Some(level)).unwrap())
}

fn advice(game: &Game) -> Option<&Phrase> {
    game.get::<Notices>().advice.as_ref()
}

#[test]
fn a_prompt_goes_when_the_player_has_done_the_thing() {
    let mut game = Game::at("level=down");
    game.frames(120);
    let asked = |game: &Game| game.get::<Notices>().lesson.as_ref().map(|phrase| phrase.actions[0]);
    assert_eq!(asked(&game), Some(Action::WalkForward));
    game.hold(KeyCode::KeyW, 45);
    assert_eq!(asked(&game), None);
    assert!(game.get::<Progress>().lessons.contains(&Lesson::Walk));
    game.frames(120);
    assert_eq!(asked(&game), Some(Action::LookLeft));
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
    assert_eq!(advice(&game).unwrap().actions, [Action::Undo]);
    game.press(KeyCode::KeyU);
    assert_eq!((advice(&game), game.run().trapped()), (None, false));
}

#[test]
fn unseen_rock_is_shown_on_its_side() {
    let mut game = in_the_pit_cave();
    game.hold(KeyCode::Space, 20);
    assert_eq!(game.get::<Signs>().rock.unwrap().0, rules::cave::Hidden::Ana);
}

#[test]
fn the_guide_tells_more_each_time_and_only_the_route_marks_the_win() {
    let mut game = Game::at("level=ceiling");
    assert_eq!(advice(&game), None);
    game.press(KeyCode::KeyH);
    assert!(advice(&game).unwrap().text.starts_with("2 flips to go"));
    assert_eq!(game.get::<Signs>().wisp, None);
    game.win();
    assert!(matches!(
        game.session().outcome.as_ref().unwrap().score,
        Score::Cave { guided: false, .. }
    ));

    game.press(KeyCode::KeyR);
    (0..3).for_each(|_| game.press(KeyCode::KeyH));
    assert!(game.get::<Signs>().wisp.is_some());
    let mut named = 0;
    game.play_well(|rig| {
        let flips = |rig: &katabasis::cli::rig::Rig| {
            rig.get::<katabasis::worlds::CaveWorld>().run().flips()
        };
        let (before, told) = (flips(rig), rig.get::<Notices>().advice.clone());
        rig.frames(1);
        named += u32::from(
            flips(rig) > before
                && told
                    .is_some_and(|told| told.actions.iter().any(|action| action.flip().is_some())),
        );
    });
    assert_eq!(named, 2);
    assert!(matches!(
        game.session().outcome.as_ref().unwrap().score,
        Score::Cave { guided: true, .. }
    ));
}

#[test]
fn the_guide_is_offered_after_a_minute_without_headway() {
    let mut game = Game::at("level=round");
    game.set_frame_time(std::time::Duration::from_millis(250));
    let offered = |game: &Game| {
        game.get::<Notices>()
            .latest_remark()
            .is_some_and(|remark| remark.actions == [Action::Guide])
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
            assert_eq!(game.get::<Picture>().showing, 0.0);
            tipped_frames += 1;
        }
    }
    assert!(tipped_frames > 10);
    assert_eq!(game.get::<Picture>().showing, 1.0);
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
