//! From a link to the start of the game.

use std::path::PathBuf;

use bevy::prelude::*;
use rules::level::World;

use super::{
    challenge::Challenge,
    id::LevelId,
    link::Link,
    request::{Request, ToEdit},
    session::Driver,
};
use crate::resources::{Menu, Notices, Screen};

/// A tilt from the command line or a link, which holds for this visit and is not saved.
#[derive(Resource, Default)]
pub struct TiltOverride(pub Option<f32>);

/// How the game starts.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// What to open. With none, the game starts at the title.
    pub request: Option<Request>,
    pub tilt: Option<f32>,
    /// What was wrong with the link, to tell the player.
    pub problem: Option<String>,
    /// The level's file, to reload whenever it is saved.
    pub watch: Option<PathBuf>,
}

impl Launch {
    pub fn from_query(query: &str) -> Self {
        Link::from_query(query)
            .and_then(|link| link.launch(None))
            .unwrap_or_else(|cause| Self { problem: Some(unfollowable(&cause)), ..Self::default() })
    }

    pub(super) fn apply(self, app: &mut App) {
        let Self { request, tilt, problem, .. } = self;
        let (screen, menu) = match request {
            Some(Request::Open { .. } | Request::Challenge(..)) => (Screen::Playing, Menu::Closed),
            Some(Request::Edit(_)) => (Screen::Editing, Menu::Editor),
            _ => default(),
        };
        let backdrop = Request::Open {
            level: LevelId::first(World::default()),
            boat: None,
            driver: Driver::Backdrop,
        };
        app.insert_state(screen).insert_state(menu).insert_resource(TiltOverride(tilt));
        if let Some(problem) = problem {
            app.world_mut().resource_mut::<Notices>().problem(problem);
        }
        app.world_mut().write_message_batch(
            request.into_iter().chain((screen == Screen::Title).then_some(backdrop)),
        );
    }
}

pub fn unfollowable(cause: &str) -> String {
    format!("This link cannot be followed: {cause}")
}

impl Link {
    pub fn launch(&self, file: Option<LevelId>) -> Result<Launch, String> {
        Ok(Launch { request: self.request(file)?, tilt: self.tilt, ..Launch::default() })
    }

    /// What following it asks of the game, if anything.
    pub fn request(&self, file: Option<LevelId>) -> Result<Option<Request>, String> {
        if let Some(number) = &self.edit {
            let draft = ToEdit::Draft(number.parse().ok());
            return Ok(Some(Request::Edit(self.file()?.map_or(draft, ToEdit::copy_of))));
        }
        let Some(level) = self.level(file)? else { return Ok(None) };
        Ok(Some(match self.replay()? {
            Some(replay) => {
                let challenge = Challenge::verified(replay, &level.build())?;
                Request::Challenge(level, challenge)
            }
            None => Request::Open { level, boat: self.boat, driver: Driver::Player },
        }))
    }
}
