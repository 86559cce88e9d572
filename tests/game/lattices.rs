//! Flipping by pointing, and the other aids, in the two lattices that are not cubic.

use bevy::{input::touch::TouchPhase, prelude::*};
use katabasis::{
    plugins::{
        cave::{CaveMap, CaveWorld, FlipAim, GuideHints, Raft, actions},
        hud::HudLayout,
    },
    resources::Notices,
};
use rules::cave::{Look, Up};

use crate::support::{Game, HONEYCOMBS};

fn in_view(game: &Game) -> Up {
    game.get::<FlipAim>().in_view.unwrap()
}

fn look_at_floor_of(game: &mut Game, up: Up) {
    let facing = game.run().facing().facing_floor_of(up);
    game.app.world_mut().resource_mut::<CaveWorld>().turn_to(facing, true);
    game.frames(2);
}

fn advice(game: &Game) -> String {
    game.get::<Notices>().advice.as_ref().map_or(String::new(), |advice| advice.text.to_string())
}

#[test]
fn every_flip_is_picked_by_looking_at_it_and_lands_where_it_was_shown() {
    for (text, count) in HONEYCOMBS.into_iter().zip([22, 4]) {
        let mut game = Game::in_file(text);
        let flips = Vec::from_iter(game.run().flips_from_here());
        assert_eq!(flips.len(), count);
        for up in flips {
            look_at_floor_of(&mut game, up);
            game.key(KeyCode::KeyG, true);
            game.frames(20);
            assert_eq!(game.get::<FlipAim>().previewed_up(), Some(up));
            let landing = game.run().preview(up).unwrap().landing;
            assert!(advice(&game).contains("Let go to"), "{}", advice(&game));
            game.key(KeyCode::KeyG, false);
            game.frames(30);
            assert_eq!((game.run().state(), game.run().flips()), (landing, 1), "{up}");
            game.press(KeyCode::KeyU);
        }
    }
}

#[test]
fn the_flip_in_view_holds_against_small_movements() {
    for text in HONEYCOMBS {
        let mut game = Game::in_file(text);
        let mut picked = Vec::new();
        for _ in 0..24 {
            let mut turn = |turn: f32| {
                let facing = game.run().facing().looked(Look { turn, ..default() }, 0.0);
                game.app.world_mut().resource_mut::<CaveWorld>().turn_to(facing, true);
                game.frames(1);
                in_view(&game)
            };
            // Once a tremor has been seen both ways, it changes nothing more.
            let settled = [0.26, 0.004, -0.008].map(&mut turn)[2];
            assert_eq!([0.008, -0.008, 0.004].map(turn), [settled; 3]);
            picked.push(settled);
        }
        picked.dedup();
        assert!(picked.len() >= 4, "{picked:?}");
    }
}

#[test]
fn a_gamepad_and_a_finger_flip_onto_the_wall_in_view() {
    for text in HONEYCOMBS {
        let mut game = Game::in_file(text);
        let up = game.run().flips_from_here().last().unwrap();
        look_at_floor_of(&mut game, up);
        let gamepad = game.plug_in();
        game.push(gamepad, GamepadButton::RightTrigger2);
        game.frames(30);
        assert_eq!(game.run().up(), up);

        game.press(KeyCode::KeyU);
        game.use_phone(844.0, 390.0);
        let buttons = &game.get::<HudLayout>().buttons;
        let at = buttons.iter().find(|(it, _)| *it == actions::FLIP_LOOKED).unwrap().1.center();
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            game.touch(1, phase, at);
            game.frames(30);
        }
        assert_eq!((game.run().up(), game.run().flips()), (up, 1));
    }
}

#[test]
fn the_guide_leads_the_player_to_a_flip_and_turns_them_to_its_wall() {
    for name in ["syzygy", "horns"] {
        let mut game = Game::at(&format!("level={name}"));
        game.app.world_mut().resource_mut::<CaveWorld>().show_way();
        game.frames(2);
        assert!(advice(&game).ends_with("the wisp, or be led"), "{}", advice(&game));
        game.hold(KeyCode::KeyF, 600);
        assert_eq!(game.run().flips(), 0);
        let wanted = game.run().advice().unwrap().flip.unwrap();
        let other = game.run().flips_from_here().find(|&up| up != wanted).unwrap();
        look_at_floor_of(&mut game, other);
        game.press(KeyCode::KeyH);
        game.frames(2);
        assert!(advice(&game).ends_with(&format!("face the {} wall", wanted.name.wall())));
        game.hold(KeyCode::KeyF, 40);
        assert_eq!((in_view(&game), advice(&game).starts_with("Flip onto the")), (wanted, true));
    }
}

#[test]
fn the_map_opens_square_to_the_floor_underfoot() {
    for text in HONEYCOMBS {
        let mut game = Game::in_file(text);
        let up = game.run().flips_from_here().last().unwrap();
        look_at_floor_of(&mut game, up);
        game.press(KeyCode::KeyG);
        game.frames(120);
        game.press(KeyCode::KeyT);
        let shown = game.get::<CaveMap>().shown;
        assert!(
            up.frame() > 0 && shown.along(shown.axes.up).abs_diff_eq(up.vector().as_vec4(), 1e-6)
        );
        assert_eq!(shown.layer_of(game.run().slice(1.0, 0.0).eye), shown.layer);
    }
}

#[test]
fn a_raft_spreads_at_the_brink_of_a_ledge_of_foam() {
    let mut game = Game::in_file(HONEYCOMBS[1]);
    game.frames(30);
    assert_eq!(game.get::<Raft>().shown(), None);
    let mut widest: f32 = 0.0;
    for _ in 0..60 {
        game.hold(KeyCode::KeyW, 4);
        game.frames(20);
        if game.run().place().y < game.run().cave().place(game.run().cave().start()).y - 2.5 {
            break;
        }
        widest = game.get::<Raft>().shown().map_or(0.0, |(_, strength)| strength);
    }
    assert!(widest > 0.9, "{widest}");
}

#[test]
fn a_preview_tells_of_a_near_miss_and_of_the_way_to_room() {
    let eave = rules::level::shipped::find(rules::level::World::Cave, "eave").unwrap().text;
    let mut game = Game::in_file(&eave.replace("start: (9, 1, 7, 13)", "start: (11, 1, 4, 11)"));
    let crystal = game.run().cave().crystal_centre() - game.run().place();
    let miss = |up: &Up| up.vector().as_vec4().dot(crystal);
    let up = game.run().flips_from_here().min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap();
    look_at_floor_of(&mut game, up);
    game.key(KeyCode::KeyG, true);
    game.frames(20);
    assert!(advice(&game).starts_with("The crystal is "), "{}", advice(&game));

    let cramped = HONEYCOMBS[1].replace("(15, 12, 9, 15)", "(26, 3, 26, 26)");
    let mut game = Game::in_file(&cramped);
    game.key(KeyCode::KeyG, true);
    game.frames(20);
    assert!(advice(&game).contains("too close"), "{}", advice(&game));
    assert!(game.get::<GuideHints>().room.is_some());
}
