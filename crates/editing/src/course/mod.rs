//! A course in the editor.

mod proof;

use std::ops::RangeInclusive;

use glam::{DVec4, Vec2, Vec4};
use rules::{
    MAX_LINE_CHARS, MAX_NAME_CHARS,
    lake::{
        BoatKind, CourseFile, DEFAULT_HOUR, ISLAND_HEIGHTS, ISLAND_RADII, IslandFile, MAX_BUOYS,
        MAX_ISLANDS, ROUNDING_RADIUS, ground,
    },
    space::Direction,
};

use crate::{
    Extent, Fields, Listed, Numbers, Part, Projection, Sketched, Surface, Tool,
    editable::{Editable, check_room},
    fields::{choose, optional},
    part::PartList,
    pointing::Stroke,
};
pub(crate) use proof::prove;

/// Metres a second at which a skiff starts, since at rest it falls over.
const SKIFF_START_SPEED: f64 = 6.0;
const LEVEL: DVec4 = DVec4::new(1.0, 0.0, 1.0, 1.0);

pub(crate) fn open_water() -> CourseFile {
    let (start, buoys) = ([-60.0, 0.0, 0.0], vec![[-35.0, 0.0, 0.0]]);
    CourseFile { name: "My course".into(), start, buoys, ..Default::default() }
}

fn to_point([ahead, right, ana]: [f64; 3]) -> DVec4 {
    DVec4::new(right, 0.0, ahead, ana)
}

/// The nearest place in the valley.
fn to_place(point: DVec4) -> [f64; 3] {
    let point = point.clamp(-valley(), valley());
    // Adding zero turns −0 into 0.
    [point.z, point.x, point.w].map(|it| it + 0.0)
}

fn valley() -> DVec4 {
    ground::to_world(ground::VALLEY_REACH).as_dvec4()
}

fn place_of(file: &mut CourseFile, part: Part) -> &mut [f64; 3] {
    match part {
        Part::Buoy(at) => &mut file.buoys[at],
        Part::Island(at) => &mut file.islands[at].at,
        _ => &mut file.start,
    }
}

pub(crate) fn surface_at(view: &Projection, at: Vec2) -> Option<Surface> {
    let point = view
        .on_plane(at, Vec4::ZERO, Vec4::Y)
        .filter(|it| it.with_y(0.0).abs().cmple(valley().as_vec4()).all())?;
    Some(Surface { point, normal: Vec4::Y, facing: Direction::Y })
}

/// The islands whose outlines hold this place, the last first.
pub(crate) fn islands_at(file: &CourseFile, view: &Projection, at: Vec2) -> Vec<Part> {
    let holds = |island: &IslandFile| {
        let middle = view.shown(to_point(island.at).as_vec4());
        view.on_plane(at, middle, Vec4::Y)
            .is_some_and(|it| it.distance(middle) < island.radius as f32)
    };
    (0..file.islands.len()).rev().filter(|&at| holds(&file.islands[at])).map(Part::Island).collect()
}

impl Editable for CourseFile {
    fn bounds(&self) -> Extent {
        Extent::round(DVec4::ZERO, valley())
    }

    fn parts(&self) -> Vec<Listed> {
        let listed = |part: Part, tool: Tool, at, radius: f64| Listed {
            part,
            name: part
                .index()
                .map_or(tool.name(), |index| format!("{} {}", tool.name(), index + 1)),
            colour: tool.colour(),
            extent: Extent::round(to_point(at), LEVEL * radius),
            is_labelled: tool != Tool::Island,
        };
        let buoys = self
            .buoys
            .iter()
            .enumerate()
            .map(|(at, &it)| listed(Part::Buoy(at), Tool::Buoy, it, ROUNDING_RADIUS));
        let islands = self
            .islands
            .iter()
            .enumerate()
            .map(|(at, it)| listed(Part::Island(at), Tool::Island, it.at, it.radius));
        [listed(Part::Start, Tool::Start, self.start, 2.0)]
            .into_iter()
            .chain(buoys)
            .chain(islands)
            .collect()
    }

    fn list_of(&mut self, part: Part) -> Option<(&mut dyn PartList, RangeInclusive<usize>)> {
        match part {
            Part::Buoy(_) => Some((&mut self.buoys, 1..=MAX_BUOYS)),
            Part::Island(_) => Some((&mut self.islands, 0..=MAX_ISLANDS)),
            _ => None,
        }
    }

    fn shift(&mut self, part: Part, by: DVec4) {
        let place = place_of(self, part);
        *place = to_place(to_point(*place) + by);
    }

    fn stretch(&mut self, part: Part, _: Direction, by: f64) {
        if let Part::Island(at) = part {
            let radius = &mut self.islands[at].radius;
            *radius = (*radius + by).clamp(*ISLAND_RADII.start(), *ISLAND_RADII.end());
        }
    }

    fn place(&mut self, tool: Tool, stroke: &Stroke, _: &Sketched) -> Result<Part, String> {
        let [first, last] = [stroke.from.point, stroke.to.unwrap_or(stroke.from.point)];
        let whole = |point: Vec4| to_place(point.round().as_dvec4());
        match tool {
            Tool::Buoy => {
                check_room("buoys", self.buoys.len(), MAX_BUOYS)?;
                let index = if let Some(Part::Buoy(at)) = stroke.picked {
                    at + 1
                } else {
                    self.buoys.len()
                };
                self.buoys.insert(index, whole(last));
                Ok(Part::Buoy(index))
            }
            Tool::Island => {
                check_room("islands", self.islands.len(), MAX_ISLANDS)?;
                self.islands.push(IslandFile { at: whole(first), radius: 0.0, height: 4.0 });
                let (part, radius) = (
                    Part::Island(self.islands.len() - 1),
                    stroke.to.map_or(11.0, |to| to.distance(first)),
                );
                self.stretch(part, Direction::X, radius.round().into());
                Ok(part)
            }
            _ => {
                self.start = whole(last);
                Ok(Part::Start)
            }
        }
    }

    fn part_fields(&mut self, part: Part, _: Option<&Sketched>, fields: &mut dyn Fields) {
        let (place, reach) = (place_of(self, part), valley().max_element());
        let mut point = to_point(*place);
        fields.point("At", point.as_mut(), &Numbers::by(1.0, -reach..=reach));
        *place = to_place(point);
        match part {
            Part::Island(at) => {
                fields.number(
                    "Radius",
                    &mut self.islands[at].radius,
                    &Numbers::by(1.0, ISLAND_RADII),
                );
                fields.number(
                    "Height",
                    &mut self.islands[at].height,
                    &Numbers::by(0.5, ISLAND_HEIGHTS),
                );
                fields.note("In metres. A height below 0 makes a shoal.");
            }
            Part::Buoy(_) => {
                fields.note("In metres. A new buoy comes after the one that is picked.")
            }
            _ => fields.note("In metres. The boat starts heading ahead."),
        }
    }

    fn level_fields(&mut self, fields: &mut dyn Fields) {
        fields.text("Name", &mut self.name, MAX_NAME_CHARS);
        let mut line = self.line.take().unwrap_or_default();
        fields.text("A line that sets the scene", &mut line, MAX_LINE_CHARS);
        self.line = Some(line).filter(|line| !line.is_empty());
        let before = self.boat;
        choose(fields, "Boat", &mut self.boat, &BoatKind::ALL, |boat| format!("{boat:?}"));
        if self.boat != before {
            self.start_speed = (self.boat == BoatKind::Skiff).then_some(SKIFF_START_SPEED);
        }
        let speeds = Numbers::by(0.5, 0.0..=self.boat.design().top_speed);
        optional(fields, "Speed at the start", &mut self.start_speed, 0.0, &speeds);
        optional(
            fields,
            "Hour of the day",
            &mut self.hour,
            DEFAULT_HOUR,
            &Numbers::by(0.5, 0.0..=24.0),
        );
    }

    /// Each change keeps to the limits by itself.
    fn tidy(&mut self, _: Option<Part>, _: Option<Extent>, _: bool) -> DVec4 {
        DVec4::ZERO
    }

    fn forget_claims(&mut self) {
        (self.par, self.difficulty) = (None, None);
    }

    fn forget_words(&mut self) {
        (self.name, self.line) = Default::default();
    }
}
