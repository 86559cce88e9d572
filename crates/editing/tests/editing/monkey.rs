//! Random pointing, commands and fields.

use glam::{Vec2, Vec3};
use katabasis_editing::{Command, Mark};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use rules::{
    level::{Level, World},
    space::Direction,
};

use crate::support::{Answering, Maker, SCREEN};

fn act(maker: &mut Maker, random: &mut Pcg32) {
    let mut place = || SCREEN * (Vec2::from(random.random::<[f32; 2]>()) * 0.6 + 0.2);
    let (from, to, space) = (place(), place(), maker.space());
    let commands = [
        Command::Undo,
        Command::Redo,
        Command::Duplicate,
        Command::Delete,
        Command::Reorder(*[-1, 1].choose(random).unwrap()),
        Command::Nudge(*Direction::ALL.choose(random).unwrap()),
        Command::ShowLayer(random.random_range(-5..20)),
        Command::LeaveOut(space.axes.choose(random).unwrap().0),
        Command::Pick(Some(maker.parts().choose(random).unwrap().part)),
        Command::Fly(random.random_bool(0.3)),
        Command::Frame,
    ];
    match random.random_range(0..8) {
        0 | 1 => maker.obey(*commands.choose(random).unwrap()),
        2 => maker.obey(Command::Use(*space.tools.choose(random).unwrap())),
        3 => {
            let at = maker.handles().choose(random).map_or(from, |it| it.at);
            maker.press(at);
        }
        4 => {
            maker.drag_to(to);
            maker.camera.travel(Vec3::from(random.random::<[f32; 3]>()) * 0.1 - 0.05);
        }
        5 | 6 => {
            maker.press(from);
            maker.drag_to(if random.random() { from } else { to });
            maker.release(random.random());
        }
        _ => {
            let mut form = Answering(|name: &str, options: &[String]| {
                let answer = options
                    .choose(random)
                    .cloned()
                    .unwrap_or(random.random_range(-4..24).to_string());
                random.random_bool(if name == "Lattice" { 0.02 } else { 0.1 }).then_some(answer)
            });
            maker.part_fields(&mut form);
            maker.level_fields(&mut form);
        }
    }
}

#[test]
fn a_draft_always_reads_back_and_all_of_it_can_be_undone() {
    for (seed, world) in (0..12).zip(World::ALL.into_iter().cycle()) {
        let (mut maker, mut random) = (Maker::blank(world), Pcg32::seed_from_u64(seed));
        let (first, mut most_parts) = (maker.level().clone(), 0);
        for _ in 0..250 {
            act(&mut maker, &mut random);
            let is_busy = maker.is_dragging();
            maker.settle(is_busy);
            // The next edit often comes before the proof has ended.
            (0..random.random_range(0..30)).for_each(|_| _ = maker.prove_a_little());
            assert_eq!(Level::read(maker.level().to_ron().as_bytes()).as_ref(), Ok(maker.level()));
            for mark in maker.marks(Some(SCREEN / 2.0), true) {
                assert!(!matches!(mark, Mark::Line { ends: [a, b], .. } if !(a + b).is_finite()));
            }
            most_parts = most_parts.max(maker.parts().len());
        }
        while maker.can(Command::Undo) {
            maker.obey(Command::Undo);
        }
        assert!(most_parts > 4, "seed {seed} made only {most_parts}");
        assert_eq!(maker.level(), &first);
    }
}
