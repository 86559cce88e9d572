//! Building caves.

use glam::{IVec4, Vec2};
use katabasis_editing::{Command, Grip, Mark, Part, TRAP_COLOUR, Tool, Verdict};
use rules::{
    cave::{self, Cave, Form, Lattice, Shape, Voxel},
    level::{Level, World, shipped},
    space::{Axis, Direction},
};

use crate::support::Maker;

fn last_box(maker: &Maker) -> ([i32; 4], [i32; 4]) {
    let Form::Box { from, to } = *maker.cave().shapes.last().unwrap().form() else { panic!() };
    (from.into(), to.into())
}

fn par(maker: &Maker) -> &str {
    let Verdict::Par(par) = &maker.findings().verdict else {
        panic!("{:?}", maker.findings().verdict)
    };
    par
}

fn copy_of(name: &str) -> Maker {
    Maker::on(shipped::find(World::Cave, name).unwrap().level().clone())
}

#[test]
fn the_proof_follows_each_edit() {
    let mut maker = Maker::blank(World::Cave);
    assert!(
        matches!(&maker.findings().verdict, Verdict::Unfit(cause) if cause.contains("no crystal"))
    );
    maker.click(Tool::Crystal, [10.0, 1.0, 22.0, 7.5]);
    assert_eq!((last_box(&maker), par(&maker)), (([9, 1, 21, 6], [11, 3, 23, 8]), "0"));
    assert!(maker.findings().route.last().unwrap().z > 19.0);

    maker.draw(Tool::Rock, [1.5, 1.0, 14.5, 7.5], [18.5, 1.0, 14.5, 7.5]);
    assert_eq!(last_box(&maker), ([1, 1, 14, 1], [19, 15, 15, 13]));
    let found = maker.findings();
    assert_eq!(
        (&found.verdict, &found.notes[0][..]),
        (&Verdict::NoWin, "The player gets no nearer the crystal than 7 blocks.")
    );
    assert!(found.footholds.len() > 1000 && found.footholds.iter().all(|it| it.feet.z <= 14.0));

    // The wall is cut back in w, and the body walks round its end.
    maker.pull(Grip::Stretch(Direction::W), -60.0);
    assert!(last_box(&maker).1[3] < 12 && par(&maker) == "0");
    assert!(maker.findings().route.iter().any(|it| it.w > 9.0));
}

#[test]
fn a_pearl_that_needs_w_is_made_by_pointing() {
    let mut maker = Maker::blank(World::Cave);
    maker.click(Tool::Crystal, [10.0, 1.0, 22.0, 7.5]);
    maker.draw(Tool::Gate, [1.5, 1.0, 17.5, 7.5], [18.5, 1.0, 17.5, 7.5]);
    assert_eq!(maker.findings().notes[1], "The Sun gate never opens: it has no key or socket.");
    maker.click(Tool::Pearl, [5.0, 1.0, 10.0, 7.5]);
    assert_eq!(maker.findings().notes[2], "There is no socket for a pearl.");
    maker.does(Command::ShowLayer(12));
    maker.click(Tool::Socket, [5.0, 1.0, 10.0, 12.5]);
    assert_eq!(par(&maker), "2");
    assert_eq!(
        maker.findings().notes[..4],
        [
            "Flip onto the ana wall, then the far wall.",
            "Flip 1 drops a pearl into the Sun socket.",
            "It needs a flip into w.",
            "It needs the Sun gate opened."
        ]
    );
    assert_eq!(maker.findings().pearl_falls.len(), 1);

    // Typing its corner moves the socket, whole, behind its own gate.
    maker.set("Corner z", "20");
    assert_eq!(last_box(&maker), ([4, 1, 20, 11], [6, 3, 22, 13]));
    assert!(maker.findings().notes[1].ends_with("no pearl can fall into its socket."));
}

#[test]
fn every_axis_moves_and_resizes_alike_whichever_is_left_out() {
    for (hidden, axis) in Axis::ALL.into_iter().flat_map(|it| Axis::ALL.map(|axis| (it, axis))) {
        let mut maker = Maker::blank(World::Cave);
        maker.click(Tool::Key, [10.0, 1.0, 12.0, 7.5]);
        maker.does(Command::LeaveOut(hidden));
        let before = maker.picked().unwrap().extent;
        maker.pull(Grip::Move(axis), 60.0);
        let moved = maker.picked().unwrap().extent;
        let (way, by) = (Direction::along(axis).vector().as_dvec4(), moved.least - before.least);
        assert!(
            by.dot(way) >= 2.0 && by == way * by.length() && moved.size() == before.size(),
            "{hidden:?} {by}"
        );
        assert_eq!(moved.offset_from(hidden, maker.camera.depth().into()), 0.0);

        maker.pull(Grip::Stretch(-Direction::along(axis)), 30.0);
        let stretched = maker.picked().unwrap().extent;
        assert!(stretched.most == moved.most && (moved.least - stretched.least).normalize() == way);
    }
}

#[test]
fn clicks_pick_the_nearest_part_and_then_those_behind_it() {
    let mut maker = Maker::blank(World::Cave);
    maker.click(Tool::Rock, [10.0, 1.0, 18.0, 7.5]);
    maker.draw(Tool::Glass, [1.5, 1.0, 14.5, 7.5], [18.5, 1.0, 14.5, 7.5]);
    maker.does(Command::Pick(None));
    let picks = [(); 4].map(|()| {
        maker.click(Tool::Pick, [10.0, 4.0, 18.0, 7.5]);
        maker.picked().map(|it| it.part)
    });
    assert_eq!(picks, [Some(Part::Shape(2)), Some(Part::Shape(1)), Some(Part::Shape(0)), None]);
    // A click somewhere else begins at the nearest again.
    for x in [10.0, 9.0] {
        maker.click(Tool::Pick, [x, 4.0, 18.0, 7.5]);
        assert_eq!(maker.picked().unwrap().part, Part::Shape(2));
    }
}

#[test]
fn a_drag_is_one_step_of_the_history_and_order_matters() {
    let mut maker = Maker::blank(World::Cave);
    let mut levels = vec![maker.level().clone()];
    maker.click(Tool::Crystal, [10.0, 1.0, 22.0, 7.5]);
    levels.push(maker.level().clone());
    maker.pull(Grip::Move(Axis::Y), 150.0);
    levels.push(maker.level().clone());
    assert_eq!(par(&maker), "1");
    for command in [
        Command::Duplicate,
        Command::Delete,
        Command::Pick(Some(Part::Shape(1))),
        Command::Reorder(-1),
    ] {
        maker.does(command);
        levels.push(maker.level().clone());
    }
    levels.dedup();
    assert!(
        matches!(maker.findings().verdict, Verdict::Unfit(_)),
        "the air now overwrites the crystal"
    );
    assert_eq!(levels.len(), 6);
    for level in levels.iter().rev().skip(1) {
        maker.does(Command::Undo);
        assert_eq!(maker.level(), level);
    }
    assert!(!maker.can(Command::Undo));
    for level in &levels[1..] {
        maker.does(Command::Redo);
        assert_eq!(maker.level(), level);
    }
}

#[test]
fn digging_past_the_edge_grows_the_cave_and_keeps_the_view() {
    let mut maker = Maker::blank(World::Cave);
    let seen = |maker: &Maker| maker.on_screen(maker.parts()[0].extent.centre().as_vec4().into());
    let (size, start) = (maker.cave().size, seen(&maker));
    maker.click(Tool::Air, [10.0, 6.0, 25.0, 7.5]);
    maker.click(Tool::Air, [1.0, 6.0, 16.0, 7.5]);
    assert_eq!(maker.cave().size - size, IVec4::new(6, 0, 6, 0));
    assert_eq!((maker.cave().start.x, last_box(&maker).0[0]), (15, 1));
    assert!(seen(&maker).distance(start) < 0.01);
    maker.does(Command::Undo);
    assert!(maker.cave().start.x == 9 && seen(&maker).distance(start) < 0.01);
}

#[test]
fn fields_set_what_pointing_does_not() {
    let mut maker = Maker::blank(World::Cave);
    maker.click(Tool::Crystal, [10.0, 1.0, 22.0, 7.5]);
    maker.set("Span", "w");
    assert_eq!(last_box(&maker), ([9, 1, 21, 1], [11, 3, 23, 13]));
    maker.set("Form", "Ball");
    maker.set("Radius", "2.5");
    maker.click(Tool::Rock, [4.0, 1.0, 12.0, 7.5]);
    for (name, answer) in [
        ("Kind", "Veil"),
        ("Solid while up is", "-w"),
        ("Name", "Σπηλιά"),
        ("Hint 1, given when asked for", "Walk."),
        ("Palette", "Frost"),
        ("Roughen the rock", "1"),
        ("Lattice", "Kelvin"),
    ] {
        maker.set(name, answer);
    }
    let text = maker.level().to_ron();
    for part in [
        "Crystal(Ball(",
        "radius: 2.5",
        "Veil([\"ivory\"",
        "Σπηλιά",
        "Walk.",
        "Frost",
        "passes: 1",
        "Kelvin",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
}

#[test]
fn words_need_no_new_proof() {
    let mut maker = copy_of("wall");
    maker.level_fields(&mut crate::support::Answering(|name: &str, _: &[String]| {
        (name == "Name").then(|| "mine".into())
    }));
    maker.settle(false);
    assert_eq!(maker.level_with_claims().unwrap().name(), "mine");
}

#[test]
fn a_copy_is_exported_as_it_came_and_an_edit_with_true_claims() {
    for name in ["cascade", "oyster"] {
        let mut maker = copy_of(name);
        assert_eq!(
            maker.level_with_claims().as_ref(),
            Some(shipped::find(World::Cave, name).unwrap().level())
        );
        let crystal = maker.cave().shapes.iter().position(|it| matches!(it, Shape::Crystal(_)));
        maker.does(Command::Pick(crystal.map(Part::Shape)));
        maker.set("Corner z", "8");
        maker.set("Corner y", "1");
        let Some(Level::Cave(file)) = maker.level_with_claims() else { panic!() };
        assert!(file.par == Some(0) && !file.par_if.is_empty());
        assert_eq!(cave::prove(&Cave::build(&file).unwrap()).check(&file), []);
    }
}

#[test]
fn traps_are_marked_where_the_solver_finds_no_win() {
    let mut maker = Maker::blank(World::Cave);
    maker.click(Tool::Crystal, [10.0, 1.0, 22.0, 7.5]);
    let crosses = |maker: &Maker| {
        let marks = maker.marks(None, true);
        marks
            .iter()
            .filter(|it| matches!(it, Mark::Patch { paint, .. } if paint.colour == TRAP_COLOUR))
            .count()
    };
    assert_eq!(crosses(&maker), 0);
    // A pit too narrow to flip in.
    maker.draw(Tool::Air, [8.5, 1.0, 12.5, 7.5], [9.5, 1.0, 13.5, 7.5]);
    maker.camera.turn(Vec2::new(0.0, 500.0));
    let cave = Cave::build(maker.cave()).unwrap();
    let traps = cave::reachable_states(&cave).into_iter().filter(|&it| cave.cost(it).is_none());
    let marked = Vec::from_iter(maker.findings().footholds.iter().filter(|it| it.is_trap));
    assert!(marked.len() == traps.count() && crosses(&maker) > 0);
    assert!(
        marked.iter().all(|it| cave.cells().kind_at((it.feet - 0.5).as_dvec4()) == Voxel::Rock)
    );
}

#[test]
fn a_block_becomes_a_stair_to_the_crystal() {
    let mut maker = Maker::blank(World::Cave);
    maker.click(Tool::Crystal, [10.0, 1.0, 22.0, 7.5]);
    maker.set("Corner y", "4");
    maker.draw(Tool::Rock, [7.5, 1.0, 14.5, 7.5], [12.5, 1.0, 24.5, 7.5]);
    assert_eq!(par(&maker), "1");
    maker.set("Form", "Stairs");
    assert_eq!(par(&maker), "0");
    // An up along the flight turns the flight, so that the form stays sound.
    maker.set("Up", "-z");
    assert!(matches!(maker.findings().verdict, Verdict::Par(_)));
}

#[test]
fn a_column_becomes_a_colonnade_that_moves_and_grows_as_one() {
    let mut maker = Maker::blank(World::Cave);
    maker.draw(Tool::Rock, [3.5, 1.0, 8.5, 7.5], [4.5, 1.0, 9.5, 7.5]);
    let floor_plan = |maker: &Maker| {
        let form = maker.cave().shapes[1].form();
        let holds = |x, z| form.holds(Lattice::Cubic, IVec4::new(x, 1, z, 7).as_dvec4() + 0.5);
        let xs = Vec::from_iter((0..20).filter(|&x| (0..26).any(|z| holds(x, z))));
        (xs, Vec::from_iter((0..26).filter(|&z| (0..20).any(|x| holds(x, z)))))
    };
    maker.set("Mirror it", "");
    maker.set("Repeat it", "");
    maker.set("Times", "3");
    assert_eq!(floor_plan(&maker), (vec![3, 4, 15, 16], vec![8, 9, 13, 14, 18, 19]));
    // The side that is pulled belongs to the image.
    maker.pull(Grip::Stretch(Direction::X), 30.0);
    let xs = floor_plan(&maker).0;
    assert!(xs.len() > 4 && xs.iter().all(|x| xs.contains(&(19 - x)) && !(5..15).contains(x)));
    maker.set("Stop mirroring", "");
    maker.set("Stop repeating", "");
    assert_eq!(last_box(&maker).1, [5, 4, 10, 13]);
}
