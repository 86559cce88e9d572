//! What to play, as the command line and an address's query both say it.

use std::ops::RangeInclusive;

use clap::{Args, CommandFactory, Parser};
use rules::{
    lake::BoatKind,
    level::{Made, World},
};

/// Degrees that a turn may lean into w.
pub const TILTS: RangeInclusive<f32> = 0.0..=45.0;

#[derive(Args, Clone, Debug, Default, PartialEq)]
#[group(skip)]
pub struct Link {
    /// Play this cave
    #[arg(long, value_name = "NAME", group = "what")]
    pub level: Option<String>,
    /// Sail this course
    #[arg(long, value_name = "NAME", group = "what")]
    pub course: Option<String>,
    /// Play the level made from a seed, such as cave.hard.7 or course.easy.12
    #[arg(long, value_name = "WORLD.TIER.SEED", group = "what")]
    pub made: Option<Made>,
    /// Play today's cave or today's course
    #[arg(long, value_name = "cave|course", group = "what")]
    pub daily: Option<World>,
    /// Sail in the triad, the catamaran or the skiff
    #[arg(long, value_name = "NAME")]
    pub boat: Option<BoatKind>,
    /// How far a turn leans into w, from 0 to 45
    #[arg(long, value_name = "DEG", value_parser = parse_tilt, allow_negative_numbers = true)]
    pub tilt: Option<f32>,
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Query {
    #[command(flatten)]
    link: Link,
}

fn parse_tilt(text: &str) -> Result<f32, &'static str> {
    let tilt = text.parse().ok().filter(|tilt| TILTS.contains(tilt));
    tilt.ok_or("expected degrees from 0 to 45")
}

impl Link {
    /// A name that is not ours is ignored, since sites add their own to links that pass through.
    pub fn from_query(query: &str) -> Result<Self, String> {
        let command = Query::command();
        let arguments = form_urlencoded::parse(query.as_bytes()).filter_map(|(name, value)| {
            let mut ours = command.get_arguments().filter_map(|argument| argument.get_long());
            let name = ours.find(|ours| ours.eq_ignore_ascii_case(&name))?;
            Some(format!("--{name}={}", value.trim()))
        });
        Query::try_parse_from(arguments).map(|query| query.link).map_err(|error| {
            let text = error.to_string();
            text.lines()
                .next()
                .unwrap_or_default()
                .trim_start_matches("error: ")
                .replace("'--", "'")
        })
    }

    fn pairs(&self) -> impl Iterator<Item = (&'static str, String)> {
        let pairs = [
            ("level", self.level.clone()),
            ("course", self.course.clone()),
            ("made", self.made.map(|made| made.to_string())),
            ("daily", self.daily.map(|world| world.to_string())),
            ("boat", self.boat.map(|boat| boat.to_string())),
            ("tilt", self.tilt.map(|tilt| tilt.to_string())),
        ];
        pairs.into_iter().filter_map(|(name, value)| Some((name, value?)))
    }

    pub fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(self.pairs()).finish()
    }

    pub fn arguments(&self) -> Vec<String> {
        self.pairs().flat_map(|(name, value)| [format!("--{name}"), value]).collect()
    }
}
