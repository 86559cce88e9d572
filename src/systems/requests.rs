//! Answers what menus, keys and the window ask for.

use std::sync::Arc;

use bevy::prelude::*;
use rules::{
    lake::{BoatKind, Phase},
    level::World,
};

use crate::{
    input::{Action, Controls},
    levels::LevelId,
    notices::Notices,
    requests::Request,
    save::{Progress, Settings},
    session::{Driver, Opening, Session, Start},
    states::{Menu, Screen},
    worlds::LakeWorld,
};

/// The keys that act on the level as a whole.
pub fn read_shortcuts(
    controls: Res<Controls>,
    session: Option<Res<Session>>,
    lake: Option<Res<LakeWorld>>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    let played = session.is_some_and(|session| session.is_played());
    let race = lake.as_deref().filter(|_| played).map(LakeWorld::race);
    let racing =
        race.is_some_and(|race| matches!(race.phase(), Phase::Sailing | Phase::Capsizing { .. }));
    let mut boat = race.map(|race| race.kind());
    for press in &controls.presses {
        match (press, &mut boat) {
            (Action::Restart, _) => _ = requests.write(Request::Reopen(Driver::Player)),
            // Another boat means another race, which one stray press must not cost.
            (Action::NextBoat, _) if racing => _ = requests.write(Request::Show(Menu::Boats)),
            (Action::NextBoat, Some(boat)) => {
                *boat = BoatKind::ALL[(*boat as usize + 1) % BoatKind::ALL.len()];
                requests.write(Request::UseBoat(*boat));
            }
            (Action::Mute, _) => {
                settings.muted ^= true;
                notices.remark(if settings.muted { "Sound off" } else { "Sound on" }, &[]);
            }
            _ => {}
        }
    }
}

pub fn answer_requests(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    session: Option<Res<Session>>,
    on_its_way: Option<Res<Opening>>,
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (menu, mut next_menu): (Res<State<Menu>>, ResMut<NextState<Menu>>),
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
    mut exit: MessageWriter<AppExit>,
) {
    // A level that is being replaced is no longer there to be restarted, finished or kept.
    let session = session.as_deref().filter(|_| on_its_way.is_none());
    let mut finished = session.is_some_and(|session| session.outcome.is_some());
    let again = |boat, driver| {
        session.map(|session| Opening {
            start: if session.is_played() { Start::Restarted } else { Start::Resumed },
            ..Opening::new(session.level.clone(), boat, driver)
        })
    };
    let own_boat = session.and_then(|session| session.boat);
    let backdrop = |world| {
        let showing =
            session.is_some_and(|session| session.is_backdrop() && session.level.world() == world);
        (!showing).then(|| Opening::new(LevelId::first(world), None, Driver::Backdrop))
    };
    let before = (**screen, **menu);
    let (mut screen, mut menu) = before;
    for request in requests.read() {
        let opening = match request.clone() {
            Request::Open { level, boat, driver } => Some(Opening::new(level, boat, driver)),
            Request::Reopen(driver) => again(own_boat, driver),
            Request::UseBoat(boat) => again(Some(boat), Driver::Player),
            Request::WatchBest => {
                match session.and_then(|session| session.best(&progress)?.run()) {
                    Some(Ok(replay)) => again(own_boat, Driver::Replay(Arc::new(replay))),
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
                    (Screen::Title, Menu::Caves) => backdrop(World::Cave),
                    (Screen::Title, Menu::Courses) => backdrop(World::Lake),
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
                backdrop(session.map_or(World::Cave, |session| session.level.world()))
            }
            Request::Quit => {
                exit.write(AppExit::Success);
                None
            }
            Request::PickFile
            | Request::ExportReplay
            | Request::ExportProgress
            | Request::Import(_) => None,
        };
        let Some(opening) = opening else { continue };
        if !matches!(opening.driver, Driver::Backdrop) {
            let newcomer = !progress.welcomed && matches!(opening.driver, Driver::Player);
            (screen, menu) = (Screen::Playing, if newcomer { Menu::Welcome } else { Menu::Closed });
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
        NextState::set_if_neq(&mut next_screen, screen);
        NextState::set_if_neq(&mut next_menu, menu);
    }
}
