//! The results of a run, and the way on.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui, vec2};
use rules::level::shipped::Shipped;

use super::{
    challenge,
    endless::share_line,
    links,
    page::{MenuRequests, Page, Pages},
    story,
    wording::Wording,
};
use crate::{
    plugins::levels::{Best, Driver, Finish, LevelId, Progress, Request, Session, ToEdit},
    resources::{ByWorld, Menu},
    ui::{theme, widgets},
};

pub const BACK_TO_EDITOR: (&str, Request) = ("Back to the editor", Request::Edit(ToEdit::Tried));

pub fn show(
    mut pages: Pages,
    session: Res<Session>,
    progress: Res<Progress>,
    wordings: Res<ByWorld<Wording>>,
) -> Result {
    let Some(finish) = &session.finish else { return Ok(()) };
    let world = session.level.world();
    let title = match session.driver {
        Driver::Par => "That is how par is made",
        Driver::Replay(_) => "End of the replay",
        Driver::Player | Driver::Backdrop => wordings[world].finished,
    };
    let best = session.best(&progress);
    let next = session.level.next().filter(|_| session.is_player_driven());
    let again = (
        if session.is_player_driven() { "Again" } else { "Play it yourself" },
        Request::Reopen(Driver::Player),
    );
    let mut buttons =
        Vec::from_iter((next.is_some() || session.trial.is_some()).then(|| again.clone()));
    let onward = session.level.next().filter(|_| !session.is_player_driven() && best.is_some());
    buttons.extend(onward.map(|next| ("Next level", Request::play(next))));
    let shipped = session.level.shipped().filter(|_| session.is_player_driven());
    let ended = shipped.filter(|level| level.ends_chapter()).map(Shipped::chapter);
    buttons.push(wordings.list_button(world));
    buttons.extend(replay_buttons(best));
    buttons.extend(challenge::watch_button(&session));
    buttons.push(("Title screen", Request::Leave));

    pages.show(Page { width: 480.0, ..Page::dialog(title) }, |ui, requests| {
        if session.is_player_driven() {
            summary(ui, &session, finish, &wordings[world]);
        } else {
            watched_summary(ui, finish);
        }
        if let Some(chapter) = ended {
            let title = RichText::new(format!("The end of {}", chapter.title));
            widgets::centred(ui, title.font(theme::display(17.0)).color(theme::GOLD));
            story::passage(ui, &chapter.ending);
        }
        match next {
            _ if ended.is_some_and(|chapter| chapter.finale.is_some()) => {
                requests.lead(ui, "On to the end", Request::Show(Menu::Finale(world)))
            }
            Some(next) => lead_on(ui, requests, next),
            None if session.trial.is_some() => {
                requests.lead(ui, BACK_TO_EDITOR.0, BACK_TO_EDITOR.1)
            }
            None => requests.lead(ui, again.0, again.1),
        }
        let branches = Vec::from_iter(shipped.into_iter().flat_map(Shipped::branches));
        widgets::grid(ui, 140.0, &branches, |ui, width, &branch| {
            let text = format!("Side path: {}", branch.name);
            if widgets::sized_button(ui, width, &text, false).clicked() {
                requests.push(Request::play(LevelId::Shipped(branch)));
            }
        });
        requests.buttons(ui, 140.0, &buttons);
        if let Some(run) = &finish.replay {
            let width = widgets::share(ui, 2);
            ui.horizontal(|ui| {
                let line = |link| share_line(&session.level, finish.score, &link, &progress);
                links::copy_button(ui, width, "Copy result and link", || line(session.link()));
                links::copy_button(ui, width, "Share with your run", || {
                    line(session.link_with(run))
                });
            });
        }
    })
}

/// The first level of a chapter is opened behind that chapter's opening.
fn lead_on(ui: &mut Ui, requests: &mut MenuRequests, next: LevelId) {
    let opener = next.shipped().filter(|&level| *level == level.chapter().levels[0]);
    let name = opener.map_or(next.title(), |level| level.chapter().title.clone());
    if widgets::sized_button(ui, ui.available_width(), &format!("Next: {name}"), true).clicked() {
        requests.push(Request::play(next));
        if let Some(level) = opener {
            requests.push(Request::Show(Menu::Chapter(level.world, level.chapter_index)));
        }
    }
}

/// The buttons that are offered once the player has a best with its replay.
pub fn replay_buttons(best: Option<&Best>) -> impl Iterator<Item = (&'static str, Request)> {
    let buttons = [
        ("Watch your best", Request::WatchBest),
        ("Watch par", Request::Reopen(Driver::Par)),
        ("Export your best", Request::ExportReplay),
    ];
    best.and_then(|best| best.replay.as_ref()).map(|_| buttons).into_iter().flatten()
}

/// A watched run has no badge, since the player has won nothing by watching.
fn watched_summary(ui: &mut Ui, finish: &Finish) {
    widgets::centred(ui, RichText::new(format!("That run: {}", finish.score)).size(19.0));
    let own = finish.previous.map_or("You have not finished this level yet.".into(), |best| {
        format!("Your best: {best}.")
    });
    widgets::centred(ui, RichText::new(own).size(15.0).color(theme::MUTED));
}

fn summary(ui: &mut Ui, session: &Session, finish: &Finish, wording: &Wording) {
    let text =
        ui.painter().layout_no_wrap(finish.score.to_string(), theme::body(24.0), theme::TEXT);
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 38.0));
    let left = line.center() - vec2(text.size().x / 2.0 - 20.0, 0.0);
    wording.badge_for(finish.score, session.par).paint(ui.painter(), left - vec2(24.0, 0.0), 16.0);
    ui.painter().galley(left - vec2(0.0, text.size().y / 2.0), text, theme::TEXT);

    let against_par = match session.from_the_start {
        true => session.par.and_then(|par| (wording.against_par)(finish.score, par)),
        false if session.trial.is_some() => Some("This run began part of the way through.".into()),
        false => Some("The level was edited during this run, so it is not kept.".into()),
    };
    let against_best = match finish.previous {
        Some(previous) if finish.score.beats(previous) => " A new best!".into(),
        Some(previous) => format!(" Your best: {previous}."),
        None => String::new(),
    };
    widgets::centred(
        ui,
        RichText::new(against_par.unwrap_or_default() + &against_best)
            .size(15.0)
            .color(theme::MUTED),
    );
    if let Some(theirs) = session.challenge.as_ref().map(|it| it.outcome.score()) {
        let verdict = if finish.score.beats(theirs) { "You beat their run" } else { "Their run" };
        widgets::centred(ui, RichText::new(format!("{verdict}: {theirs}.")).color(theme::GOLD));
    }
}
