//! Answers what menus, keys and the window ask for.

use std::sync::Arc;

use bevy::prelude::*;
use rules::level::World;

use super::{
    id::LevelId,
    launch::unfollowable,
    link::Link,
    opening::{Opening, Start},
    progress::Progress,
    request::Request,
    session::{Driver, Session},
};
use crate::{
    plugins::input::Controls,
    resources::{Menu, Notices, Screen, common},
};

pub fn restart_when_pressed(controls: Controls, mut requests: MessageWriter<Request>) {
    if controls.count(common::RESTART) > 0 {
        requests.write(Request::Reopen(Driver::Player));
    }
}

pub fn answer_requests(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    session: Option<Res<Session>>,
    pending: Option<Res<Opening>>,
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (menu, mut next_menu): (Res<State<Menu>>, ResMut<NextState<Menu>>),
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
    mut exit: MessageWriter<AppExit>,
) {
    // A level that is being replaced is no longer there to be restarted, finished or kept.
    let session = session.as_deref().filter(|_| pending.is_none());
    let mut finished = session.is_some_and(|session| session.finish.is_some());
    let again = |driver| {
        session.map(|session| Opening {
            start: if session.is_player_driven() { Start::Restarted } else { Start::Resumed },
            ..Opening::new(session.level.clone(), session.boat, driver)
        })
    };
    let backdrop = |world| {
        let showing =
            session.is_some_and(|session| session.is_backdrop() && session.level.world() == world);
        (!showing).then(|| Opening::new(LevelId::first(world), None, Driver::Backdrop))
    };
    let before = (**screen, **menu);
    let (mut screen, mut menu) = before;
    for request in requests.read() {
        let opening = match request.clone() {
            Request::Follow(text) => {
                match Link::from_pasted(&text).and_then(|link| link.request(None)) {
                    Ok(request) => {
                        request.into_iter().for_each(|it| _ = commands.write_message(it))
                    }
                    Err(cause) => notices.problem(unfollowable(&cause)),
                }
                None
            }
            Request::Challenge(level, challenge) => {
                let opening = Opening::new(level, challenge.outcome.boat(), Driver::Player);
                Some(Opening { challenge: Some(challenge), ..opening })
            }
            Request::Try(built, trial) => {
                let opening = Opening::new(LevelId::Carried(built), None, Driver::Player);
                Some(Opening { trial: Some(trial), ..opening })
            }
            Request::Open { level, boat, driver } => Some(Opening::new(level, boat, driver)),
            Request::Reopen(driver) => again(driver),
            Request::WatchBest => {
                match session.and_then(|session| session.best(&progress)?.run()) {
                    Some(Ok(replay)) => again(Driver::Replay(Arc::new(replay))),
                    Some(Err(error)) => {
                        notices.problem(format!("Your best run cannot be shown: {error}."));
                        None
                    }
                    None => None,
                }
            }
            Request::Show(shown) => {
                menu = shown;
                match (screen, shown) {
                    (Screen::Title, Menu::Levels(world)) => backdrop(world),
                    _ => None,
                }
            }
            Request::Back => {
                if notices.alerts.pop_front().is_none() || menu == Menu::Alert {
                    menu = menu.behind(screen, finished);
                }
                None
            }
            Request::Interrupt => {
                if menu == Menu::Closed {
                    menu = if finished { Menu::Results } else { Menu::Pause };
                }
                None
            }
            Request::Leave => {
                (screen, menu) = (Screen::Title, Menu::Title);
                backdrop(session.map_or(World::default(), |session| session.level.world()))
            }
            Request::Quit => {
                exit.write(AppExit::Success);
                None
            }
            // The editor and the save plugin answer these.
            Request::Edit(_)
            | Request::PickFile
            | Request::PickFileToEdit
            | Request::ExportReplay
            | Request::ExportLevel(_)
            | Request::ExportProgress
            | Request::Import(_) => None,
        };
        let Some(opening) = opening else { continue };
        if !matches!(opening.driver, Driver::Backdrop) {
            screen = Screen::Playing;
            menu = match (&opening.challenge, &opening.driver) {
                (Some(_), _) => Menu::Challenge,
                (_, Driver::Player) if !progress.welcomed && opening.trial.is_none() => {
                    Menu::Welcome
                }
                _ => Menu::Closed,
            };
        }
        finished = false;
        commands.insert_resource(opening);
    }
    if menu == Menu::Closed && !notices.alerts.is_empty() {
        menu = Menu::Alert;
    }
    if matches!(menu, Menu::Welcome | Menu::Flatland) && !progress.welcomed {
        progress.welcomed = true;
    }
    if (screen, menu) != before {
        next_screen.set_if_different(screen);
        next_menu.set_if_different(menu);
    }
}
