//! Keeps the web page in step with the game.

use bevy::prelude::*;
use bevy_egui::EguiContext;

use crate::{
    host,
    link::Link,
    notices::Notices,
    session::{Driver, Session, TiltOverride},
    states::Menu,
    ui::{describe, focus},
};

/// The address bar follows play, so that a link is the level.
pub fn follow_play(
    session: Res<Session>,
    tilt: Res<TiltOverride>,
    mut shown: Local<Option<(Link, String)>>,
) {
    let now = match session.driver {
        _ if !session.begun => return,
        Driver::Backdrop => default(),
        _ => (
            session.link().map(|link| Link { tilt: tilt.0, ..link }).unwrap_or_default(),
            session.name.clone(),
        ),
    };
    if shown.as_ref() != Some(&now) {
        host::follow(&now.0.query(), &now.1, session.fingerprint);
        if shown.replace(now).is_none() {
            host::ready();
        }
    }
}

/// A canvas says nothing to a screen reader, so the page is told what has just happened.
pub fn announce(
    session: Res<Session>,
    notices: Res<Notices>,
    menu: Res<State<Menu>>,
    mut egui: Single<&mut EguiContext>,
    mut said: Local<String>,
) {
    let focus = focus(egui.get_mut()).map(|focus| focus.name).unwrap_or_default();
    let news = match (**menu, notices.problems.front(), &session.outcome) {
        (Menu::Closed, ..) => {
            notices.latest_remark().map(|remark| remark.text.clone()).unwrap_or_default()
        }
        (_, Some(problem), _) => problem.clone(),
        (Menu::Results, _, Some(outcome)) => {
            format!("{}: {}. {focus}", session.name, describe(outcome.score))
        }
        (menu, ..) => format!("{menu:?} menu. {focus}"),
    };
    if *said != news {
        host::announce(&news);
        *said = news;
    }
}
