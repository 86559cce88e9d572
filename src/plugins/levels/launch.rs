//! From a link to the start of the game.

use std::path::PathBuf;

use bevy::prelude::*;
use rules::level::World;

use super::{id::LevelId, link::Link, request::Request, session::Driver};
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
        Link::from_query(query).and_then(|link| link.launch(None)).unwrap_or_else(|cause| Self {
            problem: Some(format!("This link cannot be followed: {cause}")),
            ..Self::default()
        })
    }

    pub(super) fn apply(self, app: &mut App) {
        let Self { request, tilt, problem, .. } = self;
        let opens = matches!(request, Some(Request::Open { .. }));
        let (screen, menu) = if opens { (Screen::Playing, Menu::Closed) } else { default() };
        let backdrop = Request::Open {
            level: LevelId::first(World::default()),
            boat: None,
            driver: Driver::Backdrop,
        };
        app.insert_state(screen).insert_state(menu).insert_resource(TiltOverride(tilt));
        if let Some(problem) = problem {
            app.world_mut().resource_mut::<Notices>().problem(problem);
        }
        app.world_mut()
            .write_message_batch(request.into_iter().chain((!opens).then_some(backdrop)));
    }
}

impl Link {
    pub fn launch(&self, file: Option<LevelId>) -> Result<Launch, String> {
        let open = |level| Request::Open { level, boat: self.boat, driver: Driver::Player };
        Ok(Launch { request: self.level(file)?.map(open), tilt: self.tilt, ..Launch::default() })
    }
}
