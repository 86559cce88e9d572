//! A level file, edited while it is played.

use std::fs;

use bevy::prelude::*;
use katabasis::{
    plugins::cave::CaveScenery,
    plugins::levels::{Launch, LevelId, Link, Progress},
    resources::Notices,
};
use tempfile::NamedTempFile;

use crate::{command_line::PORCH, support::Game};

const DOG_LEG: &str =
    r#"(name: "dog-leg", boat: Triad, start: (-65, 0, 0), buoys: [(-35, 4, 0), (-5, 18, 9)])"#;

struct Editor {
    game: Game,
    file: NamedTempFile,
}

impl Editor {
    fn open(text: &str) -> Self {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        let launch = Link::default().launch(Some(LevelId::read(text.as_bytes()).unwrap())).unwrap();
        Self { game: Game::launch(Launch { watch: Some(file.path().into()), ..launch }), file }
    }

    fn save(&mut self, text: &str) -> Result<String, String> {
        fs::write(&self.file, text).unwrap();
        self.game.frames(8);
        let verdict = |game: &Game| game.get::<Notices>().verdict.clone().unwrap();
        // The game goes on while another thread proves the level.
        while verdict(&self.game).is_ok_and(|text| text == "Proving…") {
            self.game.frames(1);
        }
        self.game.settle();
        verdict(&self.game)
    }
}

#[test]
fn a_saved_cave_is_proved_again_and_the_player_stays_put() {
    let mut editor = Editor::open(PORCH);
    editor.game.hold(KeyCode::KeyW, 60);
    editor.game.frames(20);
    let place = editor.game.run().stance();
    let lowered = PORCH.replace("(5, 14, 21, 6), to: (7, 16", "(5, 2, 21, 6), to: (7, 4");
    assert!(editor.save(&lowered).unwrap_err().contains("claims par: 1"));
    assert!(editor.save(&lowered.replace("par: 1,", "")).unwrap().contains("par 0"));
    assert_eq!((editor.game.run().stance(), editor.game.session().par), (place, Some(0)));

    editor.game.win();
    assert!(editor.game.get::<Progress>().best(&editor.game.session().key()).is_none());
}

#[test]
fn a_player_who_was_only_sent_the_file_is_shown_no_proof() {
    let mut editor = Editor::open(PORCH);
    editor.game.frames(30);
    assert_eq!(editor.game.get::<Notices>().verdict, None);
}

#[test]
fn a_broken_save_shows_its_line_over_the_last_good_version() {
    let mut editor = Editor::open(PORCH);
    let level = editor.game.session().built.clone();
    assert!(editor.save(&PORCH.replace("start", "strat")).unwrap_err().contains("line 4"));
    assert_eq!(editor.game.session().built, level);
    assert!(editor.save(PORCH).is_ok());
}

#[test]
fn a_player_buried_by_an_edit_goes_back_to_the_start() {
    let mut editor = Editor::open(PORCH);
    editor.game.hold(KeyCode::KeyW, 90);
    editor
        .save(
            &PORCH.replace(
                "Crystal(",
                "Rock(Box(from: (2, 2, 9, 2), to: (22, 8, 20, 12))), Crystal(",
            ),
        )
        .unwrap();
    assert_eq!(editor.game.run().state(), editor.game.run().cave().start());
}

#[test]
fn a_boat_sails_on_over_an_edited_course() {
    let mut editor = Editor::open(DOG_LEG);
    editor.game.hold(KeyCode::KeyE, 300);
    let time = editor.game.race().time();
    assert!(editor.save(&DOG_LEG.replace("18, 9", "18, -9")).unwrap().contains("par "));
    assert!(editor.game.race().time() > time && editor.game.race().course().buoys()[1].z < 0.0);
}

#[test]
fn an_edit_leaves_the_lights_where_they_were() {
    let lights = |editor: &Editor| {
        let lights = editor.game.get::<CaveScenery>().furnishing().lights.iter();
        Vec::from_iter(lights.map(|light| light.at))
    };
    let mut editor = Editor::open(PORCH);
    let before = lights(&editor);
    let boulder = "Rock(Box(from: (18, 2, 4, 9), to: (20, 4, 6, 11))), Crystal(";
    editor.save(&PORCH.replace("Crystal(", boulder)).unwrap();
    let kept = lights(&editor).into_iter().filter(|light| before.contains(light)).count();
    assert!(before.len() > 12 && kept + 1 >= before.len(), "{kept} of {}", before.len());
}

#[test]
fn an_edit_keeps_an_open_gate_and_tells_of_a_hole() {
    let latch = rules::level::shipped::find(rules::level::World::Cave, "latch").unwrap().text;
    let mut editor = Editor::open(latch);
    editor.game.hold(KeyCode::KeyW, 130);
    editor.game.frames(20);
    let state = editor.game.run().state();
    assert!(!state.arrangement.open.is_empty());
    assert!(editor.save(&latch.replace("Ember", "Frost")).unwrap().contains("2 arrangements"));
    assert_eq!(editor.game.run().state(), state);

    // With the key gone, nothing could have opened the gate.
    assert!(editor.save(&latch.replace("Key(Sun, ", "Air(")).is_err());
    assert_eq!(editor.game.run().stance(), state.stance);
    assert!(editor.game.run().state().arrangement.open.is_empty());

    let wall = "Rock(Box(from: (2, 2, 12, 2), to: (9, 9, 13, 9))),
        Key(Moon, Box(from: (4, 4, 12, 4), to: (5, 5, 13, 5))), Crystal(";
    let verdict = editor.save(&PORCH.replace("Crystal(", wall)).unwrap();
    assert!(verdict.contains("a Key makes a hole through rock at (4, 4, 12, 4)"), "{verdict}");
}
