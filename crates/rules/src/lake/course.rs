//! A course whose file has passed every check.

use std::{fmt, iter, ops::RangeInclusive};

use glam::DVec3;

use super::{BoatKind, CourseFile, Island, IslandFile, ground};
use crate::level_text::{MAX_LINE_CHARS, MAX_NAME_CHARS};

pub const MAX_BUOYS: usize = 32;
pub const MAX_ISLANDS: usize = 16;
/// Metres within which a buoy is rounded.
pub const ROUNDING_RADIUS: f64 = 3.5;
/// A buoy is a 4D ball with this radius, in metres.
pub const BUOY_RADIUS: f64 = 0.9;
const MIN_BUOY_SPACING: f64 = 3.0 * ROUNDING_RADIUS;
const MIN_DEPTH: f64 = 1.5;
/// The greatest [`ground::remoteness`] of a buoy.
pub const MAX_REMOTENESS: f64 = 0.78;
pub const DEFAULT_HOUR: f64 = 10.0;
pub const ISLAND_RADII: RangeInclusive<f64> = 1.0..=60.0;
pub const ISLAND_HEIGHTS: RangeInclusive<f64> = -3.0..=30.0;

/// The part of a course file that an error is about. Buoys and islands count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Course,
    Start,
    Buoy(usize),
    Island(usize),
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Course => write!(f, "the course"),
            Self::Start => write!(f, "the start"),
            Self::Buoy(number) => write!(f, "buoy {number}"),
            Self::Island(number) => write!(f, "island {number}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CourseError {
    #[error("the course has no buoys")]
    NoBuoys,
    #[error("the course has {count} {what}, over the limit of {limit}")]
    TooMany { what: &'static str, count: usize, limit: usize },
    #[error("{part} has {field} = {value:?}, which must be a number from {} to {}", .range.start(), .range.end())]
    OutOfRange { part: Part, field: &'static str, value: f64, range: RangeInclusive<f64> },
    #[error("{0} is on land")]
    OnLand(Part),
    #[error("{part} is in only {depth:.2} m of water, and needs over {MIN_DEPTH} m")]
    Shallow { part: Part, depth: f64 },
    #[error(
        "{part} is too near the shore: {remoteness:.3} of the way out, and the limit is {MAX_REMOTENESS}"
    )]
    NearShore { part: Part, remoteness: f64 },
    #[error("{part} is too close to {other}: {distance:.2} m apart, and the least is {least} m")]
    Crowded { part: Part, other: Part, distance: f64, least: f64 },
}

/// Places are on the water, as in [`ground`].
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    file: CourseFile,
    start: DVec3,
    buoys: Vec<DVec3>,
    islands: Vec<Island>,
}

impl Course {
    pub fn build(file: &CourseFile) -> Result<Self, CourseError> {
        let course = Self::sketch(file)?;
        course.check_layout().map(|()| course)
    }

    /// A course to draw, whose start and buoys may be aground or crowded.
    pub fn sketch(file: &CourseFile) -> Result<Self, CourseError> {
        let line = file.line.as_deref().unwrap_or_default();
        check_count("characters in its name", file.name.chars().count(), MAX_NAME_CHARS)?;
        check_count("characters in its line", line.chars().count(), MAX_LINE_CHARS)?;
        check_count("buoys", file.buoys.len(), MAX_BUOYS)?;
        check_count("islands", file.islands.len(), MAX_ISLANDS)?;
        for (field, value, most) in [
            ("start_speed", file.start_speed, file.boat.design().top_speed),
            ("hour", file.hour, 24.0),
            ("par", file.par, 3600.0),
            ("difficulty", file.difficulty, 10.0),
        ] {
            check_range(Part::Course, field, value.unwrap_or_default(), 0.0..=most)?;
        }
        let buoys = iter::zip(1.., &file.buoys).map(|(n, &at)| checked_place(Part::Buoy(n), at));
        let islands =
            iter::zip(1.., &file.islands).map(|(n, it)| checked_island(Part::Island(n), it));
        let course = Self {
            start: checked_place(Part::Start, file.start)?,
            buoys: buoys.collect::<Result<_, _>>()?,
            islands: islands.collect::<Result<_, _>>()?,
            file: file.clone(),
        };
        if course.buoys.is_empty() { Err(CourseError::NoBuoys) } else { Ok(course) }
    }

    pub fn file(&self) -> &CourseFile {
        &self.file
    }

    pub fn name(&self) -> &str {
        &self.file.name
    }

    pub fn boat(&self) -> BoatKind {
        self.file.boat
    }

    pub fn start(&self) -> DVec3 {
        self.start
    }

    pub fn start_speed(&self) -> f64 {
        self.file.start_speed.unwrap_or_default()
    }

    /// The buoys, in the order that they are rounded. There is at least one.
    pub fn buoys(&self) -> &[DVec3] {
        &self.buoys
    }

    pub fn islands(&self) -> &[Island] {
        &self.islands
    }

    /// Time of day, from 0 to 24.
    pub fn hour(&self) -> f64 {
        self.file.hour.unwrap_or(DEFAULT_HOUR)
    }

    /// The ground's height above the water.
    pub fn height(&self, place: DVec3) -> f64 {
        ground::height(&self.islands, place)
    }

    /// Metres from the start through every buoy, in straight lines.
    pub fn length(&self) -> f64 {
        let from = iter::once(&self.start).chain(&self.buoys);
        from.zip(&self.buoys).map(|(from, &to)| from.distance(to)).sum()
    }

    /// A checksum of all that affects sailing. It omits the name, line, hour and claims.
    pub fn fingerprint(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&[self.boat() as u8, self.buoys.len() as u8]);
        let places = iter::once(&self.start).chain(&self.buoys).flat_map(DVec3::to_array);
        let islands = self.islands.iter().flat_map(|island| {
            island.centre.to_array().into_iter().chain([island.radius, island.height])
        });
        for number in places.chain(islands).chain([self.start_speed()]) {
            // Adding zero makes −0 and 0 the same bits.
            hasher.update(&(number + 0.0).to_le_bytes());
        }
        hasher.finalize()
    }

    fn check_layout(&self) -> Result<(), CourseError> {
        let first = self.buoys[0];
        self.check_depth(Part::Start, self.start)?;
        for (index, &buoy) in self.buoys.iter().enumerate() {
            let part = Part::Buoy(index + 1);
            self.check_depth(part, buoy)?;
            let remoteness = ground::remoteness(buoy);
            if remoteness > MAX_REMOTENESS {
                return Err(CourseError::NearShore { part, remoteness });
            }
            for (number, earlier) in iter::zip(1.., &self.buoys[..index]) {
                check_spacing(part, Part::Buoy(number), earlier.distance(buoy), MIN_BUOY_SPACING)?;
            }
        }
        check_spacing(Part::Buoy(1), Part::Start, first.distance(self.start), ROUNDING_RADIUS)
    }

    fn check_depth(&self, part: Part, place: DVec3) -> Result<(), CourseError> {
        match -self.height(place) {
            ..=0.0 => Err(CourseError::OnLand(part)),
            depth @ ..=MIN_DEPTH => Err(CourseError::Shallow { part, depth }),
            _ => Ok(()),
        }
    }
}

fn checked_place(part: Part, [ahead, right, ana]: [f64; 3]) -> Result<DVec3, CourseError> {
    let reach = ground::VALLEY_REACH;
    Ok(DVec3 {
        y: check_range(part, "ahead", ahead, -reach.y..=reach.y)?,
        x: check_range(part, "right", right, -reach.x..=reach.x)?,
        z: check_range(part, "ana", ana, -reach.z..=reach.z)?,
    })
}

fn checked_island(part: Part, file: &IslandFile) -> Result<Island, CourseError> {
    Ok(Island {
        centre: checked_place(part, file.at)?,
        radius: check_range(part, "radius", file.radius, ISLAND_RADII)?,
        height: check_range(part, "height", file.height, ISLAND_HEIGHTS)?,
    })
}

fn check_range(
    part: Part,
    field: &'static str,
    value: f64,
    range: RangeInclusive<f64>,
) -> Result<f64, CourseError> {
    range.contains(&value).then_some(value).ok_or(CourseError::OutOfRange {
        part,
        field,
        value,
        range,
    })
}

fn check_count(what: &'static str, count: usize, limit: usize) -> Result<(), CourseError> {
    (count <= limit).then_some(()).ok_or(CourseError::TooMany { what, count, limit })
}

fn check_spacing(part: Part, other: Part, distance: f64, least: f64) -> Result<(), CourseError> {
    (distance >= least).then_some(()).ok_or(CourseError::Crowded { part, other, distance, least })
}
