//! The results of a run, and the way on.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui, vec2};
use rules::lake::{Medal, Ticks};

use super::{
    endless::share_line,
    page::{Page, Pages},
};
use crate::{
    host,
    levels::LevelId,
    requests::Request,
    save::{Progress, Score},
    session::{Driver, Outcome, Session},
    states::Menu,
    ui::{scores, theme, widgets},
};

pub fn show(
    mut pages: Pages,
    session: Res<Session>,
    progress: Res<Progress>,
    mut copied: Local<bool>,
) -> Result {
    let Some(outcome) = &session.outcome else { return Ok(()) };
    *copied &= !session.is_changed();
    let (title, list, list_menu) = match outcome.score {
        Score::Cave { .. } => ("The crystal", "Caves", Menu::Caves),
        Score::Course { .. } => ("Course sailed", "Courses", Menu::Courses),
    };
    let title = match session.driver {
        Driver::Par => "That is how par is made",
        Driver::Replay(_) => "End of the replay",
        Driver::Player | Driver::Backdrop => title,
    };
    let best = session.best(&progress);
    let next = session.level.next().filter(|_| session.is_played());
    let again = (
        if session.is_played() { "Again" } else { "Play it yourself" },
        Request::Reopen(Driver::Player),
    );
    let mut buttons = Vec::from_iter(next.is_some().then(|| again.clone()));
    let onward = session.level.next().filter(|_| !session.is_played() && best.is_some());
    buttons.extend(onward.map(|next| ("Next level", Request::play(next))));
    buttons.push((list, Request::Show(list_menu)));
    if best.is_some_and(|best| best.replay.is_some()) {
        buttons.extend([
            ("Watch your best", Request::WatchBest),
            ("Watch par", Request::Reopen(Driver::Par)),
            ("Export your best", Request::ExportReplay),
        ]);
    }
    buttons.push(("Title screen", Request::Leave));

    pages.show(Page { width: 480.0, ..Page::dialog(title) }, |ui, asks| {
        if session.is_played() {
            summary(ui, &session, outcome);
        } else {
            watched_summary(ui, outcome);
        }
        match next {
            Some(next) => asks.lead(ui, &format!("Next: {}", next.title()), Request::play(next)),
            None => asks.lead(ui, again.0, again.1),
        }
        if let (LevelId::Made(made), true) = (&session.level, session.is_played())
            && widgets::button(ui, if *copied { "Copied" } else { "Copy result and link" })
        {
            host::copy(ui.ctx(), share_line(*made, outcome.score, &progress));
            *copied = true;
        }
        asks.buttons(ui, 140.0, &buttons);
    })
}

/// It has no badge, since the player has won nothing by watching.
fn watched_summary(ui: &mut Ui, outcome: &Outcome) {
    widgets::centred(
        ui,
        RichText::new(format!("That run: {}", scores::describe(outcome.score))).size(19.0),
    );
    let own = outcome.previous.map_or("You have not finished this level yet.".into(), |best| {
        format!("Your best: {}.", scores::describe(best))
    });
    widgets::centred(ui, RichText::new(own).size(15.0).color(theme::MUTED));
}

fn summary(ui: &mut Ui, session: &Session, outcome: &Outcome) {
    let text = ui.painter().layout_no_wrap(
        scores::describe(outcome.score),
        theme::body(24.0),
        theme::TEXT,
    );
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 38.0));
    let left = line.center() - vec2(text.size().x / 2.0 - 20.0, 0.0);
    scores::badge(
        ui.painter(),
        left - vec2(24.0, 0.0),
        16.0,
        outcome.score,
        outcome.score.medal(),
        session.par,
    );
    ui.painter().galley(left - vec2(0.0, text.size().y / 2.0), text, theme::TEXT);

    let against_par = match (outcome.score, session.par) {
        _ if !session.from_the_start => {
            "The level was edited during this run, so it is not kept.".into()
        }
        (_, None) => String::new(),
        (Score::Cave { flips, .. }, Some(par)) if flips == par => {
            "That is par: it is proved that no way has fewer flips.".into()
        }
        (Score::Cave { .. }, Some(par)) => {
            format!("It can be done in {}.", scores::count_flips(par))
        }
        (Score::Course { medal: None, .. }, _) => "No medal is given on another boat.".into(),
        (Score::Course { medal: Some(medal), .. }, Some(par)) => {
            let better = Medal::ALL.into_iter().find(|&other| other > medal);
            let limit = better.and_then(|better| {
                let barred = outcome.score.capsized() && better > Medal::MOST_AFTER_CAPSIZE;
                let clean = if barred { " with no capsize" } else { "" };
                Some(format!(", and {better} takes {} s{clean}", better.limit(Ticks(par))?))
            });
            format!("Par is {} s{}.", Ticks(par), limit.unwrap_or_default())
        }
    };
    let against_best = match outcome.previous {
        Some(previous) if outcome.score.beats(previous) => " A new best!".into(),
        Some(previous) => format!(" Your best: {}.", scores::describe(previous)),
        None => String::new(),
    };
    widgets::centred(ui, RichText::new(against_par + &against_best).size(15.0).color(theme::MUTED));
}
