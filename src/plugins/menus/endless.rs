//! Today's levels, levels from a seed, and levels from a file.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use rules::{
    Tier,
    level::{Made, Score, World},
};

use super::{
    page::{MenuRequests, Page, Pages},
    seed::SeedField,
    wording::Wording,
};
use crate::{
    host,
    plugins::levels::{LevelId, Link, Progress, Request, today},
    resources::{ByWorld, Device},
    ui::{theme, widgets},
};

pub struct EndlessChoices {
    world: World,
    tier: Tier,
    seed: SeedField,
    copied: Option<World>,
}

impl Default for EndlessChoices {
    fn default() -> Self {
        Self { world: default(), tier: Tier::Easy, seed: default(), copied: None }
    }
}

/// One line to paste to a friend.
pub fn share_line(made: Made, score: Score, progress: &Progress) -> String {
    let level = match progress.streak(made.world, today()) {
        streak if made == Made::daily(made.world, today()) => {
            format!("the {} of {}, streak {streak}", made.world, today())
        }
        _ => LevelId::Made(made).title(),
    };
    let link = Link { made: Some(made), ..default() };
    format!("Katabasis & Wake, {level}: {score}. {}", host::share(&link.query()))
}

pub fn show(
    mut pages: Pages,
    progress: Res<Progress>,
    device: Res<Device>,
    wordings: Res<ByWorld<Wording>>,
    mut choices: Local<EndlessChoices>,
) -> Result {
    pages.show(Page { tall: false, ..Page::large("Daily & endless", 560.0) }, |ui, requests| {
        for world in World::ALL {
            daily(ui, requests, world, &progress, &mut choices.copied);
        }
        widgets::subheading(ui, "From a seed");
        widgets::tabs(
            ui,
            &mut choices.world,
            &World::ALL.map(|world| (world, wordings[world].level)),
        );
        widgets::tabs(
            ui,
            &mut choices.tier,
            &[(Tier::Easy, "Easy"), (Tier::Medium, "Medium"), (Tier::Hard, "Hard")],
        );
        let entered = choices.seed.show(ui, *device);
        match choices.seed.seed() {
            Some(seed) => {
                let level = LevelId::Made(Made { world: choices.world, tier: choices.tier, seed });
                if entered {
                    requests.push(Request::play(level.clone()));
                }
                requests.lead(ui, &format!("Play {}", level.title()), Request::play(level));
            }
            None => widgets::note(ui, "A seed is a whole number, from 0 to 18446744073709551615."),
        }
        widgets::subheading(ui, "From a file");
        requests.buttons(ui, f32::MAX, &[("Open a level or a replay", Request::PickFile)]);
    })
}

fn daily(
    ui: &mut Ui,
    requests: &mut MenuRequests,
    world: World,
    progress: &Progress,
    copied: &mut Option<World>,
) {
    let made = Made::daily(world, today());
    let best = progress.standing(&LevelId::Made(made)).map(|best| best.score);
    let width = ui.available_width() - if best.is_some() { 76.0 + theme::GAP } else { 0.0 };
    let name = LevelId::Made(made).title();
    let streak = progress.streak(world, today());
    let detail =
        format!("{} · streak {streak}", best.map_or(today().to_string(), |best| best.to_string()));
    ui.horizontal(|ui| {
        let response =
            widgets::control(ui, vec2(width, 56.0), Sense::click(), &name, theme::RAISED);
        let (top, bottom) =
            response.rect.shrink2(vec2(14.0, 6.0)).split_top_bottom_at_fraction(0.55);
        widgets::fitted_in(
            ui.painter(),
            top,
            Align2::LEFT_CENTER,
            &name,
            theme::display(18.0),
            theme::GOLD,
        );
        widgets::fitted(ui, bottom, Align2::LEFT_CENTER, &detail, 14.0, theme::MUTED);
        if response.clicked() {
            requests.push(Request::play(LevelId::Made(made)));
        }
        if let Some(best) = best
            && widgets::sized_button(
                ui,
                76.0,
                if *copied == Some(world) { "Copied" } else { "Copy" },
                false,
            )
            .clicked()
        {
            host::copy(ui.ctx(), share_line(made, best, progress));
            *copied = Some(world);
        }
    });
}
