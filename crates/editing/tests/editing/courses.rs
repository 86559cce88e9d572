//! Laying out courses.

use katabasis_editing::{Command, Grip, Part, Tool, Verdict};
use rules::{
    lake::{self, Course},
    level::{Level, World},
    space::Axis,
};

use crate::support::Maker;

#[test]
fn buoys_are_laid_in_turn_and_in_any_slice() {
    let mut maker = Maker::blank(World::Lake);
    maker.click(Tool::Buoy, [10.0, 0.0, -5.0, 0.0]);
    maker.does(Command::ShowLayer(8));
    maker.click(Tool::Buoy, [0.0, 0.0, 30.0, 8.0]);
    assert_eq!(maker.course().buoys[1..], [[-5.0, 10.0, 0.0], [30.0, 0.0, 8.0]]);
    maker.pull(Grip::Move(Axis::W), 20.0);
    assert!(maker.course().buoys[2][2] > 9.0);

    let Some(Level::Course(file)) = maker.level_with_claims() else { panic!() };
    let rating = lake::rate(&Course::build(&file).unwrap()).unwrap();
    assert!(file.par.is_some() && rating.check_claims(&file).is_empty());
    assert_eq!(maker.findings().verdict, Verdict::Par(format!("{} s", rating.par)));
    assert!(maker.findings().route.last().unwrap().w > 6.0);
}

#[test]
fn an_island_in_the_way_stops_the_oracle() {
    let mut maker = Maker::blank(World::Lake);
    maker.click(Tool::Buoy, [0.0, 0.0, 30.0, 0.0]);
    maker.draw(Tool::Island, [0.0; 4], [14.0, 0.0, 0.0, 0.0]);
    assert_eq!(
        (maker.course().islands[0].radius, &maker.findings().verdict),
        (14.0, &Verdict::NoWin)
    );
    assert!(maker.findings().notes[0].contains("runs aground"));
    maker.set("At w", "20");
    assert!(matches!(maker.findings().verdict, Verdict::Par(_)));
    maker.set("Boat", "Skiff");
    assert!(matches!(maker.findings().verdict, Verdict::Par(_)));
}

#[test]
fn the_last_buoy_stays() {
    let mut maker = Maker::blank(World::Lake);
    maker.click(Tool::Pick, [0.0, 0.0, -35.0, 0.0]);
    assert_eq!(maker.picked().unwrap().part, Part::Buoy(0));
    maker.does(Command::Delete);
    assert_eq!((maker.course().buoys.len(), maker.take_message().is_some()), (1, true));
}
