//! Keeps the web page in step with the game.

use bevy::prelude::*;
use bevy_egui::EguiContext;

use crate::{
    host,
    link::Link,
    notices::Notices,
    requests::Request,
    save::Settings,
    session::{Driver, Session, TiltOverride},
    states::Menu,
    ui::{describe, focus},
};

/// The address bar follows play, so that a link is the level.
pub fn follow_play(
    session: Res<Session>,
    tilt: Res<TiltOverride>,
    mut shown: Local<Option<(Link, String, u32)>>,
) {
    if !session.begun {
        return;
    }
    let arrived_by = || Link::from_query(&host::query()).unwrap_or_default();
    let before = shown.as_ref().map_or_else(arrived_by, |(address, ..)| address.clone());
    let (address, name) = match session.driver {
        Driver::Backdrop => default(),
        _ => (session.address(&before), session.name.clone()),
    };
    let address = address.map(|link| Link { tilt: tilt.0, ..link }).unwrap_or_default();
    let now = (address, name, session.fingerprint);
    if shown.as_ref() != Some(&now) {
        host::follow(&now.0.query(), &now.1, now.2);
        if shown.replace(now).is_none() {
            host::ready();
        }
    }
}

/// The browser's Back pauses, or leaves a menu. From the first menu it leaves the page.
pub fn follow_back(menu: Res<State<Menu>>, mut requests: MessageWriter<Request>) {
    if host::catch_back(!matches!(**menu, Menu::Title | Menu::Pause | Menu::Results)) {
        requests.write(if **menu == Menu::Closed { Request::Interrupt } else { Request::Back });
    }
}

pub fn share_modifiers(settings: Res<Settings>) {
    let codes = settings.bindings.free_modifiers().map(|key| format!("{key:?}"));
    host::set_free_modifiers(codes.collect());
}

/// A canvas says nothing to a screen reader, so the page is told what has just happened.
pub fn announce(
    session: Res<Session>,
    notices: Res<Notices>,
    menu: Res<State<Menu>>,
    mut egui: Single<&mut EguiContext>,
    mut said: Local<String>,
) {
    let news = match (**menu, notices.alerts.front(), focus(egui.get_mut()), &session.outcome) {
        (Menu::Closed, ..) => {
            let phrase = notices.latest_remark().or(notices.advice.as_ref());
            phrase.map(|phrase| phrase.text.clone()).unwrap_or_default()
        }
        (_, Some(alert), ..) => alert.text.clone(),
        // A menu that has just opened is announced once it has given something the focus.
        (_, _, None, _) => return,
        (Menu::Results, _, Some(focus), Some(outcome)) => {
            let watched = if session.is_played() { "" } else { "Watched " };
            format!("{watched}{}: {}. {}", session.name, describe(outcome.score), focus.name)
        }
        (menu, _, Some(focus), _) => format!("{menu:?} menu. {}", focus.name),
    };
    if *said != news {
        host::announce(&news);
        *said = news;
    }
}
