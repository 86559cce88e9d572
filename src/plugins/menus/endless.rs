//! Today's levels, levels from a seed, and levels from a link or a file.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use rules::{
    Tier,
    level::{Lattice, Made, Score, Style, World},
};

use super::{
    links,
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

/// The controls that name a made level.
pub struct MadeChoice {
    world: World,
    tier: Tier,
    style: Style,
    seed: SeedField,
}

impl Default for MadeChoice {
    fn default() -> Self {
        Self { world: default(), tier: Tier::Easy, style: default(), seed: default() }
    }
}

impl MadeChoice {
    /// Gives the level when its button, which starts with `verb`, is pressed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        wordings: &ByWorld<Wording>,
        device: Device,
        verb: &str,
    ) -> Option<LevelId> {
        widgets::tabs(ui, &mut self.world, &World::ALL.map(|world| (world, wordings[world].level)));
        let names = ["Easy", "Medium", "Hard", "Fiendish"];
        let tiers = Vec::from_iter(self.world.tiers().iter().copied().zip(names));
        self.tier = self.tier.min(tiers[tiers.len() - 1].0);
        widgets::tabs(ui, &mut self.tier, &tiers);
        let style = if self.world.has_styles() { self.choose_style(ui) } else { default() };
        let entered = self.seed.show(ui, device);
        let Some(seed) = self.seed.seed() else {
            widgets::note(ui, "A seed is a whole number, from 0 to 18446744073709551615.");
            return None;
        };
        let level = LevelId::Made(Made::new(self.world, self.tier, style, seed).ok()?);
        let text = format!("{verb} {}", level.title());
        (widgets::sized_button(ui, ui.available_width(), &text, true).clicked() || entered)
            .then_some(level)
    }

    fn choose_style(&mut self, ui: &mut Ui) -> Style {
        let lattices = Vec::from_iter(Lattice::ALL.into_iter().zip(["Cubes", "Gems", "Foam"]));
        widgets::tabs(ui, &mut self.style.lattice, &lattices);
        if self.tier != Tier::Fiendish {
            widgets::tabs(
                ui,
                &mut self.style.pieces,
                &[(false, "Rock alone"), (true, "With pieces")],
            );
        }
        self.style
    }
}

/// One line to paste to a friend.
pub fn share_line(level: &LevelId, score: Score, link: &Link, progress: &Progress) -> String {
    let world = level.world();
    let name = match level.is_todays() {
        true => format!("the {world} of {}, streak {}", today(), progress.streak(world, today())),
        false => level.title(),
    };
    format!("Katabasis & Wake, {name}: {score}. {}", host::share(&link.query()))
}

pub fn show(
    mut pages: Pages,
    progress: Res<Progress>,
    device: Res<Device>,
    wordings: Res<ByWorld<Wording>>,
    mut made: Local<MadeChoice>,
    mut pasted: Local<String>,
) -> Result {
    pages.show(Page { tall: false, ..Page::large("Daily & endless", 560.0) }, |ui, requests| {
        for world in World::ALL {
            daily(ui, requests, world, &progress);
        }
        widgets::subheading(ui, "From a seed");
        if let Some(level) = made.show(ui, &wordings, *device, "Play") {
            requests.push(Request::play(level));
        }
        widgets::subheading(ui, "From a link or a file");
        if let Some(text) = links::paste_field(ui, &mut pasted, "Play") {
            requests.push(Request::Follow(text));
        }
        requests.buttons(ui, f32::MAX, &[("Open a level or a replay", Request::PickFile)]);
    })
}

fn daily(ui: &mut Ui, requests: &mut MenuRequests, world: World, progress: &Progress) {
    let made = Made::daily(world, today());
    let best = progress.standing(&LevelId::Made(made)).map(|best| best.score);
    let width = ui.available_width() - if best.is_some() { 76.0 + theme::GAP } else { 0.0 };
    let name = LevelId::Made(made).title();
    let streak = progress.streak(world, today());
    let unplayed = || format!("{} · {}", today(), made.sort());
    let detail = format!("{} · streak {streak}", best.map_or_else(unplayed, |it| it.to_string()));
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
        if let Some(best) = best {
            let level = LevelId::Made(made);
            ui.push_id(world, |ui| {
                links::copy_button(ui, 76.0, "Copy", || {
                    share_line(&level, best, &Link::to(&level), progress)
                })
            });
        }
    });
}
