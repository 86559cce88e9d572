//! What to play, as the command line and an address's query both say it.

use clap::{Args, CommandFactory, Parser};
use rules::{
    level::{BoatKind, Level, Made, World},
    replay::Replay,
};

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
    /// Play the level made from a seed, such as cave.hard.7, cave.easy.kelvin.pieces.7 or course.easy.12
    #[arg(long, value_name = "WORLD.TIER.SEED", group = "what")]
    pub made: Option<Made>,
    /// Play today's cave or today's course
    #[arg(long, value_name = "cave|course", group = "what")]
    pub daily: Option<World>,
    /// Play the level that this code holds; `katabasis link` prints one
    #[arg(long, value_name = "CODE", group = "what")]
    pub code: Option<String>,
    /// Race or watch the run that this code holds
    #[arg(long, value_name = "CODE", requires = "what")]
    pub run: Option<String>,
    /// Opens the editor, on the draft with this number if there is one. The command line has `edit`.
    #[arg(long, hide = true, num_args = 0..=1, default_missing_value = "")]
    pub edit: Option<String>,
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

    /// From what a player has pasted: an address, a query, a command line or a bare code, perhaps
    /// among other words.
    pub fn from_pasted(text: &str) -> Result<Self, String> {
        // Mail may have wrapped it, and marked each line as a quotation.
        let unwrapped: String =
            text.lines().map(|it| it.trim_end().trim_start_matches(['>', ' '])).collect();
        Self::among_words(&unwrapped)
            .ok()
            .filter(Self::is_whole)
            .map_or_else(|| Self::among_words(text), Ok)
    }

    fn among_words(text: &str) -> Result<Self, String> {
        let words = Vec::from_iter(text.split_whitespace());
        let options = words
            .windows(2)
            .filter_map(|it| Some(format!("{}={}", it[0].strip_prefix("--")?, it[1])));
        let queries = words.iter().filter(|word| word.contains('=')).map(|word| {
            let word = word.trim_matches(|c: char| c.is_ascii_punctuation());
            word.replace(['?', '#'], "&").replace("&amp;", "&")
        });
        let options = options.filter(|option| option.matches('=').count() == 1);
        Ok(match Self::from_query(&Vec::from_iter(options.chain(queries)).join("&"))? {
            link if link == Self::default() => Self { code: Some(text.into()), ..link },
            link => link,
        })
    }

    /// Whether it ends in a code, and that passes its checksum.
    fn is_whole(&self) -> bool {
        match &self.run {
            Some(run) => Replay::from_code(run).is_ok(),
            None => self.code.as_ref().is_some_and(|code| Level::from_code(code).is_ok()),
        }
    }

    pub fn to(level: &LevelId) -> Self {
        let mut link = Self::default();
        match level {
            LevelId::Shipped(level) => *link.name_in(level.world) = Some(level.name.clone()),
            LevelId::Made(made) => link.made = Some(*made),
            LevelId::Carried(built) => link.code = Some(built.to_code()),
        }
        link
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
            (.., Self { code: Some(code), .. }) => LevelId::from_code(code)?,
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

    /// The file of the level that this names. One that it holds need not be fit to play.
    pub fn file(&self) -> Result<Option<Level>, String> {
        let Some(code) = &self.code else {
            return Ok(self.level(None)?.map(|level| level.build().to_level()));
        };
        let level = Level::from_code(code).map_err(|error| error.to_string())?;
        level.check_limits().map_err(|error| error.to_string())?;
        Ok(Some(level))
    }

    /// The file of the level in what a player has pasted.
    pub fn file_in(text: &str) -> Result<Level, String> {
        Self::from_pasted(text)?.file()?.ok_or("it names no level".into())
    }

    pub fn replay(&self) -> Result<Option<Replay>, String> {
        let replay = self.run.as_deref().map(Replay::from_code).transpose();
        replay.map_err(|error| format!("its run cannot be read, as {error}"))
    }

    pub fn query(&self) -> String {
        let pairs = [
            ("level", self.level.clone()),
            ("course", self.course.clone()),
            ("made", self.made.map(|made| made.to_string())),
            ("daily", self.daily.map(|world| world.to_string())),
            ("code", self.code.clone()),
            ("edit", self.edit.clone()),
            ("boat", self.boat.map(|boat| boat.to_string())),
            ("tilt", self.tilt.map(|tilt| tilt.to_string())),
            ("run", self.run.clone()),
        ];
        let given = pairs.into_iter().filter_map(|(name, value)| Some((name, value?)));
        form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
    }
}
