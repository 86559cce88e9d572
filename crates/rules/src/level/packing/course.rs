//! A course's fields, in a code's order.

use super::channel::{Channel, Packed, Ranged};
use crate::{
    MAX_LINE_CHARS, MAX_NAME_CHARS,
    lake::{BoatKind, CourseFile, IslandFile, MAX_BUOYS, MAX_ISLANDS},
};

pub fn pass(channel: &mut Channel, file: &mut CourseFile) -> Packed {
    let CourseFile { name, line, boat, start, start_speed, buoys, islands, hour, par, difficulty } =
        file;
    channel.text(name, MAX_NAME_CHARS)?;
    channel.option(line, |channel, line| channel.text(line, MAX_LINE_CHARS))?;
    channel.choice(1, boat, &[BoatKind::Triad, BoatKind::Catamaran, BoatKind::Skiff])?;
    place(channel, start)?;
    channel.list((buoys, MAX_BUOYS), [0.0; 3], place)?;
    channel.list((islands, MAX_ISLANDS), IslandFile::default(), |channel, island| {
        place(channel, &mut island.at)?;
        channel.number(&mut island.radius, 0, 32)?;
        channel.number(&mut island.height, -3, 16)
    })?;
    [start_speed, hour, par, difficulty]
        .into_iter()
        .try_for_each(|field| channel.option(field, |channel, it| channel.number(it, 0, 32)))
}

fn place(channel: &mut Channel, place: &mut [f64; 3]) -> Packed {
    channel.numbers(&mut place.each_mut().map(|value| Ranged { value, least: -64, width: 128 }))
}
