//! Levels and runs that travel in a link.

use bevy::prelude::*;
use katabasis::{
    plugins::{
        lake::LakeWorld,
        levels::{Launch, LevelId, Link, Request},
        save::request_for_file,
    },
    resources::{Menu, Notices},
};
use rules::replay::Replay;
use tempfile::TempDir;

use crate::{command_line::PORCH, support::Game};

const BEND: &str =
    r#"(name: "bend", boat: Triad, start: (-65, 0, 0), buoys: [(-45, 4, 0), (-25, 8, 5)])"#;

fn link_to(text: &str) -> Link {
    Link::to(&LevelId::read(text.as_bytes()).unwrap())
}

/// The link that the results of a good run offer.
fn link_with_run(query: &str) -> Link {
    let mut game = Game::at(query);
    game.win();
    game.frames(120);
    Link::from_pasted(&game.copied_by("Share with your run")).unwrap()
}

#[test]
fn a_link_is_found_however_it_is_pasted() {
    let code = link_to(PORCH).code.unwrap();
    let (head, tail) = code.split_at(40);
    for pasted in [
        format!(" {code}\n"),
        format!("code={code}"),
        format!("?CODE={code}&utm_source=chat"),
        format!("https://example.org/game/?fbclid=1&amp;code={code}"),
        format!("https://example.org/game/#code={code}"),
        format!("Try this (https://example.org/?code={code}). It is hard!"),
        format!("> https://example.org/?code={head}\r\n> {tail}"),
        format!("https://example.org/?code={code}\nSee you on Monday"),
        format!("katabasis --code {code}"),
        format!("katabasis --code={code}"),
    ] {
        let level = Link::file_in(&pasted).unwrap_or_else(|cause| panic!("{pasted}: {cause}"));
        assert_eq!(level.name(), "porch");
    }
}

#[test]
fn a_cut_link_gets_a_message_and_the_title() {
    let query = link_to(PORCH).query();
    let game = Game::at(&query[..query.len() - 3]);
    assert!(game.alert().unwrap().contains("cut short") && game.menu() == Menu::Title);
}

#[test]
fn a_sent_level_is_continued_keeps_its_best_and_travels_with_its_replay() {
    for text in [PORCH, BEND] {
        let (folder, query) = (TempDir::new().unwrap(), link_to(text).query());
        Game::saving_in(folder.path(), &query).frames(2);
        let mut game = Game::saving_in(folder.path(), "");
        game.choose("Continue");
        game.settle();
        assert_eq!(game.session().address(&Link::default()).query(), query);
        assert_eq!(game.get::<Notices>().verdict, None);
        game.win();
        game.frames(2);

        let game = Game::saving_in(folder.path(), &query);
        let replay = game.session().best(game.get()).unwrap().replay.clone().unwrap();
        let mut friend = Game::at("");
        friend.ask(request_for_file(replay.as_bytes(), None).unwrap());
        assert_eq!(friend.session().fingerprint, game.session().fingerprint);
    }
}

#[test]
fn a_friend_races_the_ghost_in_a_link() {
    for query in [link_to(BEND).query(), "course=cast-off&boat=catamaran".into()] {
        let link = link_with_run(&query);
        let mut friend = Game::at(&link.query());
        assert!(friend.menu() == Menu::Challenge && friend.find("Their run").is_some());
        assert_eq!(friend.session().address(&Link::default()), link);
        friend.choose("Race their ghost");
        friend.press(KeyCode::KeyR);
        friend.frames(400);
        let ghost = friend.get::<LakeWorld>().ghost().unwrap();
        assert!(
            ghost.kind() == friend.race().kind()
                && ghost.pose(1.0).speed > friend.race().pose(1.0).speed
        );
    }
}

#[test]
fn a_friend_watches_the_solution_in_a_link_and_wins_nothing_by_it() {
    let mut friend = Game::at(&link_with_run(&link_to(PORCH).query()).query());
    let theirs = friend.session().challenge.as_ref().unwrap().outcome.score();
    friend.choose("Watch their run");
    friend.frames(1200);
    assert_eq!(friend.session().finish.as_ref().unwrap().score, theirs);
    assert!(friend.session().best(friend.get()).is_none());
}

#[test]
fn the_rules_refuse_a_run_that_is_cut_or_is_of_another_level() {
    let link = link_with_run(&link_to(BEND).query());
    let run = Replay::from_code(link.run.as_ref().unwrap()).unwrap();
    let other = link_to(&BEND.replace("8, 5", "8, -25"));
    let fingerprint = other.level(None).unwrap().unwrap().build().fingerprint();
    let forged = Replay { fingerprint, ..run }.to_code();
    for (link, cause) in [
        (Link { run: Some(link.run.as_ref().unwrap()[1..].into()), ..link.clone() }, "cut short"),
        (Link { run: link.run.clone(), ..other.clone() }, "the level has changed"),
        (Link { run: Some(forged), ..other }, "ends before the level is finished"),
    ] {
        let Launch { request, problem, .. } = Launch::from_query(&link.query());
        assert!(request.is_none() && problem.as_ref().unwrap().contains(cause), "{problem:?}");
    }
}

#[test]
fn hints_come_before_the_guide_and_cost_nothing() {
    let mut game = Game::in_file(
        &PORCH.replace("size:", r#"hints: ["Look up.", "Walk <b>up</b> it."], size:"#),
    );
    for said in ["Hint 1 of 2: Look up.", "Hint 2 of 2: Walk <b>up</b> it.", "1 flip to go"] {
        game.press(KeyCode::KeyH);
        assert!(game.get::<Notices>().advice.as_ref().unwrap().text.starts_with(said));
    }
    game.win();
    assert!(!game.session().finish.as_ref().unwrap().score.guided());
}

/// Needs fonts for these scripts on the system, which `scripts/test` installs.
#[test]
fn each_script_is_given_its_room_and_drawn_in_letters_of_its_own() {
    let names = ["Σπηλιά", "Пещера", "四维的洞穴啊", "珍珠落下来了"];
    let pictures = names.map(|name| katabasis::host::draw_text(name, 20.0, 34, 24.0));
    for (index, name) in names.into_iter().enumerate() {
        let drawn = pictures[index].len() as f32 / 34.0;
        assert!(
            pictures[index].iter().any(|&it| it > 200)
                && !pictures[..index].contains(&pictures[index])
        );

        let mut game = Game::in_file(&PORCH.replace("porch", name));
        let context = game.egui();
        let font = katabasis::ui::theme::body(20.0);
        let room = context.fonts_mut(|it| it.layout_no_wrap(name.into(), font, default())).size().x;
        assert!((0.8..1.25).contains(&(drawn / room)), "{name}: {drawn} in {room}");
        game.ask(Request::Interrupt);
        let textures = context.tex_manager();
        assert!(textures.read().allocated().any(|(_, it)| it.name == "text"), "{name}");
    }
}
