//! Nothing on the HUD overlaps, or leaves the screen.

use bevy::prelude::*;
use bevy_egui::egui;
use katabasis::{
    plugins::{
        cave::{self, VisibleButtons},
        hud::{HudLayout, HudPlan, PhrasePlates},
        lake::{self, LakeHudPlan},
        levels::{Driver, LevelId, Progress, Request},
        screen::Viewing,
    },
    resources::{Action, Notices, Phrase},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{cave::Flip, level::World};

use crate::support::{Game, lessons_of, texts};

/// What a phone's browser leaves of its screen.
const PHONES: [(f32, f32); 5] =
    [(390.0, 664.0), (375.0, 553.0), (750.0, 342.0), (667.0, 331.0), (844.0, 390.0)];

#[test]
fn every_part_has_room_of_its_own_on_every_screen() {
    let everything = VisibleButtons {
        twists: true,
        flips: true,
        flips_without_touch: true,
        sidesteps: true,
        undo: true,
        glance: true,
        back: true,
        in_map: false,
    };
    let screens =
        [(360, 780), (360, 560), (844, 390), (667, 330), (768, 1024), (960, 540), (1920, 1080)];
    let in_map = VisibleButtons { in_map: true, ..everything };
    let plans: [(_, &dyn HudPlan); 3] =
        [("cave", &everything), ("map", &in_map), ("lake", &LakeHudPlan)];
    for ((width, height), (world, plan)) in
        screens.into_iter().flat_map(|screen| plans.map(|plan| (screen, plan)))
    {
        for (scale, touch) in
            [0.8, 1.0, 1.6].into_iter().flat_map(|scale| [(scale, false), (scale, true)])
        {
            let case = format!("{world} at {width}×{height}, scale {scale}, touch {touch}");
            let layout = HudLayout::new(IVec2::new(width, height).as_vec2(), scale, touch, plan);
            let parts: Vec<_> = layout
                .parts()
                .chain([layout.prompts])
                .chain((layout.remarks != layout.prompts).then_some(layout.remarks))
                .collect();
            for (index, part) in parts.iter().enumerate() {
                assert_eq!(layout.screen.union(*part), layout.screen, "{case}: {part:?}");
                assert!(
                    parts[..index].iter().all(|other| other.intersect(*part).is_empty()),
                    "{case}: {part:?}"
                );
            }
            for zone in [layout.prompts, layout.remarks] {
                assert!(zone.size().cmpge(Vec2::new(190.0, 50.0)).all(), "{case}: {zone:?}");
            }
            assert_eq!(layout.stick.is_some(), touch && world != "map", "{case}");
            assert!(
                !touch
                    || layout
                        .buttons
                        .iter()
                        .all(|(_, button)| button.size().min_element() * layout.zoom >= 44.0),
                "{case}"
            );
        }
    }
}

/// Where a ball of this `radius` is on the screen.
fn seen(game: &Game, at: Vec4, radius: f32) -> egui::Rect {
    let (view, screen) = (game.get::<Viewing>().viewpoint, game.get::<HudLayout>().screen.size());
    let corner = |reach: f32| {
        let shown = view.lens.project(view.slice.locate(at) + Vec4::new(reach, reach, 0.0, 0.0));
        let share = (shown.unwrap() * Vec2::new(1.0, -1.0) + 1.0) / 2.0;
        egui::Pos2::from((share * screen).to_array())
    };
    egui::Rect::from_two_pos(corner(-radius), corner(radius))
}

fn parts(game: &Game) -> Vec<egui::Rect> {
    let rect = |part: Rect| {
        egui::Rect::from_min_max(part.min.to_array().into(), part.max.to_array().into())
    };
    game.get::<HudLayout>().parts().map(rect).collect()
}

/// Shows every prompt of the world with its longest remarks, and gives each pair to `check`.
fn with_each_pair(game: &mut Game, mut check: impl FnMut(&Game, &[egui::Rect], &str)) {
    let world = game.session().level.world();
    let levels = LevelId::all_shipped().filter(|level| level.world() == world);
    let lines = levels.filter_map(|level| level.build().line().map(String::from));
    let longest = lines.max_by_key(String::len).unwrap();
    let worded = match world {
        World::Cave => {
            ("No flip or detour is needed. Face the crystal, and walk", cave::actions::FACE_CRYSTAL)
        }
        World::Lake => (
            "The skiff is flat in w, so it falls unless it is balanced at speed",
            lake::actions::NEXT_BOAT,
        ),
    };
    for (width, height) in PHONES {
        game.use_phone(width, height);
        for (_, lesson) in lessons_of(world) {
            for (remark, actions) in [(&longest[..], &[][..]), (worded.0, &[worded.1])] {
                let (prompt, remark, actions) =
                    (lesson.clone(), remark.to_owned(), actions.to_vec());
                let case = format!("{width}×{height}: {} / {remark}", prompt.text);
                game.app.insert_resource(Forced(prompt, remark, actions));
                let shown = texts(&game.shapes());
                assert!(shown.iter().any(|(text, _)| *text == lesson.text), "{case}");
                let plates = &game.get::<PhrasePlates>().0;
                assert!(
                    plates.len() == 2 && !plates[0].intersects(plates[1]),
                    "{case}: {plates:?}"
                );
                for (plate, part) in plates
                    .iter()
                    .flat_map(|plate| parts(game).into_iter().map(move |part| (plate, part)))
                {
                    assert!(!plate.intersects(part), "{case}: {plate:?} is over {part:?}");
                }
                check(game, plates, &case);
            }
        }
    }
}

/// A prompt, and a remark with its actions, to show whatever the game has to say.
#[derive(Resource)]
struct Forced(Phrase, String, Vec<Action>);

fn with_forced_phrases(query: &str) -> Game {
    let mut game = Game::at(query);
    let force = |forced: Res<Forced>, mut notices: ResMut<Notices>| {
        notices.advice = Some(forced.0.clone());
        notices.remark(forced.1.clone(), &forced.2);
    };
    game.app.add_systems(SpawnScene, force.run_if(resource_exists::<Forced>));
    game.app
        .world_mut()
        .resource_mut::<Progress>()
        .lessons
        .extend(["Sidestep".into(), "Twist".into()]);
    game
}

#[test]
fn on_a_phone_a_prompt_and_a_remark_leave_the_boat_and_its_buoy_in_sight() {
    let mut game = with_forced_phrases("course=cast-off");
    with_each_pair(&mut game, |game, plates, case| {
        let boat = seen(game, game.race().pose(1.0).position, 1.5);
        let buoy = seen(game, game.race().next_buoy().unwrap().1, 1.2);
        assert!(
            plates
                .iter()
                .copied()
                .chain(parts(game))
                .all(|part| !part.intersects(boat) && !part.intersects(buoy)),
            "{case}: {plates:?} {boat:?} {buoy:?}"
        );
    });
}

#[test]
fn on_a_phone_nothing_hides_the_crystal_that_the_first_flip_is_for() {
    let mut game = with_forced_phrases("level=wall");
    with_each_pair(&mut game, |game, plates, case| {
        let crystal = seen(game, game.run().cave().crystal_centre(), 1.0);
        let hiding =
            plates.iter().copied().chain(parts(game)).find(|part| part.intersects(crystal));
        assert_eq!(hiding, None, "{case}: {crystal:?}");
    });
}

#[test]
fn no_marker_or_label_is_painted_over_text() {
    let mut random = Pcg32::seed_from_u64(6);
    for query in ["course=corkscrew", "level=geode"] {
        let mut game = Game::at(query);
        for (width, height) in PHONES {
            game.ask(Request::Reopen(Driver::Player));
            for _ in 0..20 {
                let looks = [KeyCode::KeyJ, KeyCode::KeyL, KeyCode::KeyI, KeyCode::KeyK];
                game.hold(looks[random.random_range(0..4)], random.random_range(2..14));
                game.use_phone(width, height);
                let shapes = game.shapes();
                let texts = texts(&shapes);
                for (index, (text, at)) in texts.iter().enumerate() {
                    let under =
                        texts[..index].iter().find(|(_, other)| other.shrink(1.0).intersects(*at));
                    assert_eq!(under, None, "{query} at {width}×{height}: {text}");
                }
                // The disc behind a marker's arrow is the only circle of this size.
                for shape in &shapes {
                    if let egui::Shape::Circle(disc) = shape
                        && disc.radius == 16.0
                    {
                        let under =
                            texts.iter().find(|(_, at)| at.distance_to_pos(disc.center) < 16.0);
                        assert_eq!(under, None, "{query} at {width}×{height}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_marker_points_up_or_down_at_what_is_far_above_or_below() {
    for (level, pitch_key, way) in [("wall", KeyCode::KeyK, -1.0), ("keyhole", KeyCode::KeyI, 1.0)]
    {
        let mut game = Game::at(&format!("level={level}"));
        game.hold(pitch_key, 60);
        let located =
            game.get::<Viewing>().viewpoint.slice.locate(game.run().cave().crystal_centre());
        assert!(located.z < located.y.abs() / 2.0 && located.y * way < 0.0, "{level}: {located}");
        let offset = (game.find("crystal").unwrap() - game.get::<HudLayout>().screen.center())
            * Vec2::new(1.0, way);
        assert!(offset.y > offset.x.abs(), "{level}: {offset}");
    }
}

#[test]
fn a_marker_does_not_point_down_when_the_head_can_go_no_lower() {
    let mut game = Game::at("level=keyhole");
    game.hold(KeyCode::KeyK, 90);
    game.key(KeyCode::ShiftLeft, true);
    let is_behind = |game: &Game| game.run().facing().orientation().wall(Flip::Behind).step().z > 0;
    while !is_behind(&game) {
        game.hold(KeyCode::KeyL, 10);
    }
    let offset = game.find("crystal").unwrap() - game.get::<HudLayout>().screen.center();
    assert!(offset.x < 0.0 && offset.y < 0.0, "{offset}");
}
