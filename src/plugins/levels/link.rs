//! What to play, as the command line and an address's query both say it.

use clap::{Args, CommandFactory, Parser};
use rules::level::{BoatKind, Made, World};

use super::id::{LevelId, today};
use crate::resources::Settings;

/// The worlds that a link's boat and its tilt apply to.
const WORLD_OF_BOAT: World = World::Lake;
const WORLD_OF_TILT: World = World::Cave;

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
    let tilt = text.parse().ok().filter(|tilt| Settings::TILT.contains(tilt));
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

    /// A level that is carried whole has none.
    pub fn to(level: &LevelId) -> Option<Self> {
        let mut link = Self::default();
        match level {
            LevelId::Shipped(level) => *link.name_in(level.world) = Some(level.name.clone()),
            LevelId::Made(made) => link.made = Some(*made),
            LevelId::Carried(_) => return None,
        }
        Some(link)
    }

    /// The field that names a shipped level of `world`.
    fn name_in(&mut self, world: World) -> &mut Option<String> {
        match world {
            World::Cave => &mut self.level,
            World::Lake => &mut self.course,
        }
    }

    /// The level that this names, unless a `file` takes its place. A boat alone, or a tilt alone,
    /// means the first level of its world.
    pub fn level(&self, file: Option<LevelId>) -> Result<Option<LevelId>, String> {
        let mut names = self.clone();
        let named = World::ALL.into_iter().find_map(|it| Some((it, names.name_in(it).take()?)));
        let level = match (file, named, self) {
            (Some(file), ..) => file,
            (_, Some((world, name)), _) => LevelId::named(world, &name)?,
            (.., Self { made: Some(made), .. }) => LevelId::Made(*made),
            (.., Self { daily: Some(world), .. }) => LevelId::Made(Made::daily(*world, today())),
            (.., Self { boat: Some(_), .. }) => LevelId::first(WORLD_OF_BOAT),
            (.., Self { tilt: Some(_), .. }) => LevelId::first(WORLD_OF_TILT),
            _ => return Ok(None),
        };
        if self.boat.is_some() && level.world() != WORLD_OF_BOAT {
            return Err(format!(
                "a boat goes with a {WORLD_OF_BOAT}, not with a {}",
                level.world()
            ));
        }
        Ok(Some(level))
    }

    pub fn query(&self) -> String {
        let pairs = [
            ("level", self.level.clone()),
            ("course", self.course.clone()),
            ("made", self.made.map(|made| made.to_string())),
            ("daily", self.daily.map(|world| world.to_string())),
            ("boat", self.boat.map(|boat| boat.to_string())),
            ("tilt", self.tilt.map(|tilt| tilt.to_string())),
        ];
        let given = pairs.into_iter().filter_map(|(name, value)| Some((name, value?)));
        form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
    }
}
