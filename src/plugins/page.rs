//! Keeps the web page in step with the game.

use bevy::prelude::*;
use bevy_egui::EguiContext;
use rules::level::shipped;

use crate::{
    host,
    plugins::{
        editor::OpenDraft,
        levels::{Driver, Link, Request, Session, TiltOverride},
        menus::Wording,
    },
    resources::{AllActions, ByWorld, Menu, Notices, Settings},
    systems::Step,
    ui::widgets::focus,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_play, announce, follow_back, share_modifiers.run_if(resource_changed::<Settings>))
            .in_set(Step::Sync),
    );
}

/// The address bar follows play and the editor, so that a reload comes back to the same level.
fn follow_play(
    session: Option<Res<Session>>,
    draft: Option<Res<OpenDraft>>,
    tilt: Res<TiltOverride>,
    mut shown: Local<Option<(Link, String, u32)>>,
) {
    let now = match (session, draft) {
        (Some(session), _) if !session.begun || !(session.is_changed() || tilt.is_changed()) => {
            return;
        }
        (Some(session), _) if session.trial.is_none() => {
            let arrived_by = || Link::from_query(&host::query()).unwrap_or_default();
            let before = shown.as_ref().map_or_else(arrived_by, |(address, ..)| address.clone());
            match session.driver {
                Driver::Backdrop => (default(), default(), session.fingerprint),
                _ => (
                    Link { tilt: tilt.0, ..session.address(&before) },
                    session.name.clone(),
                    session.fingerprint,
                ),
            }
        }
        (_, Some(draft)) => {
            (Link { edit: Some(draft.number().to_string()), ..default() }, "Editor".into(), 0)
        }
        _ => return,
    };
    if shown.as_ref() != Some(&now) {
        host::follow(&now.0.query(), &now.1, now.2);
        if shown.replace(now).is_none() {
            host::ready();
        }
    }
}

/// The browser's Back pauses, or leaves a menu. From the first menu it leaves the page.
fn follow_back(menu: Res<State<Menu>>, mut requests: MessageWriter<Request>) {
    if host::catch_back(!matches!(**menu, Menu::Title | Menu::Pause | Menu::Results | Menu::Editor))
    {
        requests.write(if **menu == Menu::Closed { Request::Interrupt } else { Request::Back });
    }
}

fn share_modifiers(settings: Res<Settings>, actions: Res<AllActions>) {
    let codes = settings.bindings.free_modifiers(&actions).map(|key| format!("{key:?}"));
    host::set_free_modifiers(codes.collect());
}

/// A canvas says nothing to a screen reader, so the page is told what has just happened.
fn announce(
    session: Option<Res<Session>>,
    draft: Option<Res<OpenDraft>>,
    notices: Res<Notices>,
    menu: Res<State<Menu>>,
    wordings: Res<ByWorld<Wording>>,
    mut egui: Single<&mut EguiContext>,
    mut said: Local<String>,
) {
    let finished = session.as_ref().and_then(|it| Some((it, it.finish.as_ref()?)));
    let news = match (**menu, notices.alerts.front(), focus(egui.get_mut()), finished) {
        (Menu::Closed, ..) => {
            let phrase = notices.latest_remark().or(notices.advice.as_ref());
            phrase.map(|phrase| phrase.text.clone()).unwrap_or_default()
        }
        (_, Some(alert), ..) => alert.text.clone(),
        (Menu::Editor, ..) if let Some(draft) = draft => format!("Editor. {}", draft.summary()),
        // A menu that has just opened is announced once it has given something the focus.
        (_, _, None, _) => return,
        (Menu::Results, _, Some(focus), Some((session, finish))) => {
            let watched = if session.is_player_driven() { "" } else { "Watched " };
            format!("{watched}{}: {}. {}", session.name, finish.score, focus.name)
        }
        (Menu::Levels(world), _, Some(focus), _) => {
            format!("{} menu. {}", wordings[world].levels, focus.name)
        }
        (Menu::Chapter(world, index), ..) => {
            let chapter = &shipped::chapters(world)[index];
            format!("{}. {}", chapter.title, chapter.opening)
        }
        (Menu::Finale(_), _, Some(focus), _) => format!("The end. {}", focus.name),
        (Menu::OfWorld(title), _, Some(focus), _) => format!("{title} menu. {}", focus.name),
        (menu, _, Some(focus), _) => format!("{menu:?} menu. {}", focus.name),
    };
    if *said != news {
        host::announce(&news);
        *said = news;
    }
}
