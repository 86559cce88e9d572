//! The player's own levels, as they are stored.

use std::{fs, path::Path};

use katabasis::{plugins::save::SaveStore, resources::Menu};
use rules::level::Level;
use tempfile::TempDir;

use crate::{editor::FAR_FLOOR, support::Game};

/// Written by the first release that had an editor. It must open in every later one: never edit it.
const FORMAT_1: &str = include_str!("../fixtures/levels-1.json");

fn stored(game: &mut Game) -> Vec<Level> {
    let drafts = game.app.world_mut().resource_mut::<SaveStore>().drafts();
    drafts.iter().map(|draft| Level::read(draft.text.as_bytes()).unwrap()).collect()
}

fn folder_with_levels(text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("levels.json"), text).unwrap();
    folder
}

fn edited_in(folder: &Path, at: [f32; 4]) -> Game {
    let mut game = Game::saving_in(folder, "edit");
    game.tap_in_level(at);
    game
}

#[test]
fn a_draft_is_there_after_a_crash() {
    let folder = TempDir::new().unwrap();
    // It is never told to exit.
    let level = edited_in(folder.path(), FAR_FLOOR).editor().level().clone();
    assert_eq!(Game::saving_in(folder.path(), "edit").editor().level(), &level);

    let mut game = Game::saving_in(folder.path(), "");
    game.choose("Make a level");
    game.choose("My cave");
    assert_eq!((game.menu(), game.editor().level()), (Menu::Editor, &level));
    assert_eq!(stored(&mut game), [level]);
}

#[test]
fn two_windows_on_one_draft_lose_neither_edit() {
    let folder = TempDir::new().unwrap();
    let mut windows = [(); 2].map(|()| Game::saving_in(folder.path(), "edit"));
    windows[0].tap_in_level(FAR_FLOOR);
    windows[1].tap_in_level([4.0, 1.0, 15.0, 7.5]);
    let levels = [1, 0].map(|window| windows[window].editor().level().clone());
    assert!(levels[0] != levels[1] && stored(&mut windows[0]) == levels);
}

#[test]
fn the_drafts_of_format_1_open_whole() {
    let folder = folder_with_levels(FORMAT_1);
    let mut game = Game::saving_in(folder.path(), "edit=1");
    assert_eq!(game.editor().level().name(), "Σπηλιά 洞窟");
    assert!(game.find("Par 2").is_some());
    assert!(Game::saving_in(folder.path(), "edit=2").find("Par 31").is_some());
    assert_eq!(fs::read_to_string(folder.path().join("levels.json")).unwrap(), FORMAT_1);
}

#[test]
fn a_draft_is_deleted_only_by_a_second_press() {
    let folder = folder_with_levels(FORMAT_1);
    let mut game = Game::saving_in(folder.path(), "");
    game.choose("Make a level");
    game.choose("Delete");
    assert_eq!(stored(&mut game).len(), 2);
    game.choose("For good?");
    assert_eq!(stored(&mut game).len(), 1);
}

#[test]
fn damaged_drafts_are_kept_aside_and_later_ones_are_left_alone() {
    let cut = &FORMAT_1[..FORMAT_1.len() - 9];
    let folder = folder_with_levels(cut);
    let game = Game::saving_in(folder.path(), "edit");
    let aside = game.alert().unwrap().split(" aside as ").nth(1).unwrap().trim_end_matches('.');
    assert_eq!(fs::read_to_string(aside).unwrap(), cut);

    let later = FORMAT_1.replace("\"version\":1", "\"version\":2");
    let folder = folder_with_levels(&later);
    let mut game = Game::saving_in(folder.path(), "edit");
    assert!(game.alert().unwrap().contains("newer version"));
    game.choose("Carry on");
    game.tap_in_level(FAR_FLOOR);
    assert!(game.texts().iter().any(|(text, _)| text.contains("This draft cannot be saved")));
    assert_eq!(fs::read_to_string(folder.path().join("levels.json")).unwrap(), later);
}
